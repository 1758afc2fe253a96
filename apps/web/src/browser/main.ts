import { find, onRender } from "./dom.js";
import { followServer } from "./live.js";
import { enableSearch } from "./search.js";
import { showGame } from "./viewer.js";

const { classList } = document.body;
document.documentElement.classList.add("scripted");

if (classList.contains("event")) enableSearch();
if (classList.contains("projector")) void import("./projector.js").then(({ fillScreen }) => fillScreen());
if (classList.contains("director")) void import("./director.js").then(({ enableRows }) => enableRows());
if (classList.contains("lobby")) void import("./lobby.js").then(({ openLobby }) => openLobby());
else if (classList.contains("puzzle")) void import("./puzzle/page.js").then(({ openPuzzle }) => openPuzzle());
else if (classList.contains("play")) void import("./board/page.js").then(({ openLinkedGame }) => openLinkedGame());
else {
  void followServer();
  onRender(() => find("[data-socket]") && import("./spectator.js").then(({ spectate }) => spectate()));
}
onRender(showGame);
