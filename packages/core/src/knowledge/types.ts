import type { Color } from "../board/squares.js";

/** An earlier game against the same opponent, from the standard start. */
export interface PastGame {
  /** In UCI notation. Only the first 30 matter. */
  readonly moves: readonly string[];
  /** The engine's side, and its result. */
  readonly color: Color;
  readonly result: "win" | "draw" | "loss";
}

/** What a search may draw on besides alpha-beta. In Node only: the browser's engine ignores all of it. */
export interface Knowledge {
  /** Play as this level, from 1 to 13. It sets the effort and the evaluation; other limits can only cut it short. */
  readonly level?: number | undefined;
  /** Play from an opening book: `true` for the built-in one, or the path of a Polyglot file. */
  readonly book?: boolean | string | undefined;
  /** Decides the book's choices and a level's oversights. Use one for each game. 0 by default. */
  readonly seed?: number | undefined;
  /** Newest first. The engine avoids the lines that it lost, and varies from its last game with this color. */
  readonly pastGames?: readonly PastGame[] | undefined;
  /** Where `makeTables` keeps its tables. */
  readonly tablebaseFolder?: string | undefined;
  /** Folders of Syzygy files, separated as in `PATH`. */
  readonly syzygyPath?: string | undefined;
  /** `mcts` is Monte Carlo tree search, on one thread. Its `nodes` are playouts. */
  readonly search?: "alphabeta" | "mcts" | undefined;
  /** For `mcts`: the path of a policy file to use in place of the built-in one, or `uniform` for none. */
  readonly policy?: string | undefined;
}

/** What a search reports of its use of `Knowledge`. */
export interface Findings {
  /** Present if the move was looked up and not searched for. */
  readonly source?: "book" | "tablebase";
  /** An ending whose table would have answered, were it in `tablebaseFolder`. */
  readonly missingEnding?: string;
  /** Syzygy files that were found missing or damaged, each once. */
  readonly problems?: readonly string[];
}
