import type { PuzzleView } from "@rookery/club/puzzles";
import { describePuzzle, type Say } from "@rookery/words";
import { html } from "hono/html";
import { promotionDialog } from "../board/view.js";
import type { PuzzleState } from "../browser/puzzle/protocol.js";
import { htmlPage } from "../markup/document.js";
import { gameMarkup } from "../markup/game.js";
import type { Resource } from "../resource.js";

function moodOf({ answer, gaveUp, wrongMove }: PuzzleView): PuzzleState["mood"] {
  if (answer) return gaveUp ? "shown" : "solved";
  return wrongMove ? "wrong" : "due";
}

function controlsOf(say: Say, { answer, solver }: PuzzleView): PuzzleState["controls"] {
  if (!answer) return { hint: say("puzzle.hintButton"), solution: say("puzzle.solutionButton") };
  const mistake = say("puzzle.mistakesButton", { count: solver.mistakes });
  return { regular: say("puzzle.nextButton"), ...(solver.mistakes > 0 && { mistake }) };
}

export function puzzleState(say: Say, puzzle: PuzzleView): PuzzleState {
  const { id, plies, side, position, hint, answer } = puzzle;
  const { title, headline, news, notes, standing } = describePuzzle(say, puzzle);
  return {
    id,
    plies,
    side,
    startFen: position.startFen,
    moves: position.history,
    allowed: answer ? [] : position.legalMoves.map(({ uci }) => uci),
    hintSquare: hint?.from ?? null,
    mood: moodOf(puzzle),
    texts: { terms: title, standing, headline, news, notes: notes.join("\n") },
    controls: controlsOf(say, puzzle),
  };
}

/** The script fills in the words and the buttons, as it does after each move. */
export function puzzlePage(say: Say, path: string, puzzle: PuzzleView): Resource {
  const state = puzzleState(say, puzzle);
  const controls = ["hint", "solution", "regular", "mistake"].map(
    (action) => html`<button type="button" data-action="${action}" hidden></button>`,
  );
  const panel = html`<div class="bulletin"><div aria-live="polite"><h1 id="headline"></h1><p id="news"></p></div></div>
<p id="message" role="alert"></p>
<div class="controls">${controls}</div>
<p id="standing"></p>
<p id="notes" aria-live="polite"></p>
${promotionDialog(say)}`;
  const board = gameMarkup(say, {
    position: puzzle.position,
    orientation: puzzle.side,
    players: { white: html``, black: html`` },
    turn: null,
    panel,
    tools: html`<button type="button" id="sound" aria-pressed="true">${say("webBoard.sound")}</button>`,
    liveWords: { notSent: say("puzzle.notSent") },
  });
  const body = html`<header><span class="logo"></span><p id="terms"></p></header>
<main data-puzzle="${JSON.stringify(state)}">${board}</main>`;
  return htmlPage(say, { path, title: say("puzzle.title", { kind: "regular" }), layout: "puzzle", body });
}
