import type { Color, GameRecord, PlayedMove } from "@rookery/notation";
import { inOwnLetters, type Say } from "@rookery/words";
import { html } from "hono/html";
import { colorDisc, type Markup, withMarkup } from "./document.js";

export interface GameDisplay {
  readonly position: Pick<GameRecord, "startFen" | "history">;
  readonly orientation: Color;
  readonly players: Readonly<Record<Color, Markup>>;
  /** Whose name is marked as being to move. */
  readonly turn: Color | null;
  /** Goes above the moves. */
  readonly panel: Markup;
  /** For a game that the script follows over the socket: the sentences that it needs. It then owns all of the markup. */
  readonly liveWords?: Readonly<Record<string, string>>;
  /** Further buttons beside Flip. */
  readonly tools?: Markup;
}

const LICENSE_LINK: Markup = html`<a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>`;

/** For `phrase` in the script, which fills in the braces. A square's label goes by its piece's letter in FEN. */
function scriptWords(say: Say): Record<string, string> {
  const squares = [..."KQRBNPkqrbnp"].map((letter) => {
    const piece = letter.toLowerCase();
    return [letter, say("webScript.square", { square: "{square}", side: letter === piece ? "black" : "white", piece })];
  });
  const letters = [..."KQRBN"].map((letter) => [`letter${letter}`, inOwnLetters(say, `${letter}a1`).slice(0, -2)]);
  return Object.fromEntries([...squares, ...letters]);
}

function moveButton(say: Say, { color, moveNumber, san, uci, fen }: PlayedMove): Markup {
  return html`${color === "white" && html`<span>${moveNumber}.</span>`}<button type="button" data-move="${uci}" data-fen="${fen}">${inOwnLetters(say, san)}</button>`;
}

/** A game to step through. The script draws the squares from these attributes. */
export function gameMarkup(say: Say, display: GameDisplay): Markup {
  const { position, orientation, players, turn, panel, liveWords, tools } = display;
  const seat = (side: Color): Markup =>
    html`<div class="seat ${side} ${side === turn && "to-move"}">${colorDisc(say, side)}${players[side]}</div>`;
  return html`<div id="game" data-start="${position.startFen}" data-orientation="${orientation}" ${liveWords && "data-keep"} data-words="${JSON.stringify({ ...scriptWords(say), ...liveWords })}">
<div class="table">
${seat("black")}
<div id="board" data-keep role="group" aria-label="${say("gameViewer.board")}"><noscript>${say("gameViewer.needsScript")}</noscript></div>
${seat("white")}
</div>
<div class="beside">
${panel}
<div class="steps">
<button type="button" data-step="first" aria-label="${say("gameViewer.first")}">«</button>
<button type="button" data-step="back" aria-label="${say("gameViewer.back")}">‹</button>
<button type="button" data-step="forward" aria-label="${say("gameViewer.forward")}">›</button>
<button type="button" data-step="last" aria-label="${say("gameViewer.last")}">»</button>
<button type="button" data-step="flip">${say("gameViewer.flip")}</button>${tools}
</div>
<div class="moves card">${position.history.map((move) => moveButton(say, move))}</div>
${liveWords && html`<p id="opening"></p>`}
<p class="credit">${withMarkup(LICENSE_LINK, (license) => say("gameViewer.credit", { license }))}</p>
</div>
</div>`;
}
