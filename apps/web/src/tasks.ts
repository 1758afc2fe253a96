// What the pool runs for the web app. Each is a function of one argument, which takes and gives plain data.
export { renderArenaPage } from "./arenas/page.js";
export { packEventFile, renderEventPages } from "./events/render.js";
