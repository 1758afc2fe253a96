export { labelPlayer, listLabeled, listLabels } from "./manage.js";
