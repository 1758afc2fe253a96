import { isDeepStrictEqual } from "node:util";
import { shownOpening } from "@rookery/club/games";
import type { GameFacts, GameProgress } from "@rookery/club/pages";
import { START_FEN } from "@rookery/notation";
import type { Say } from "@rookery/words";
import { gameDetails } from "../board/details.js";
import type { ClockReading, GameMessage, Glance } from "../browser/protocol.js";
import type { Role } from "./passes.js";

function clockReading({ clock, state, players }: GameProgress): ClockReading {
  const { control, left, running, since, downtime, stopped, firstMoves } = clock.state;
  if (control.kind !== "real-time") {
    const isDue = state === "live" && players[running] !== null;
    const shown = { white: null, black: null, [running]: isDue ? left[running] : null };
    return { left: shown, running: isDue ? running : null, since: since + downtime, increment: 0 };
  }
  const standing = { left, running: null, since, increment: control.increment };
  if (state !== "live") return standing;
  if (stopped) return { ...standing, stopped };
  return firstMoves ? { ...standing, firstMoveBy: since + control.firstMoveWait } : { ...standing, running };
}

function pliesInCommon({ history }: GameProgress, before: GameProgress | undefined): number {
  const firstOther = history.findIndex(({ uci }, ply) => uci !== before?.history[ply]?.uci);
  return firstOther < 0 ? history.length : firstOther;
}

/** A game after a change. Each of its messages is written once, however many are sent it. */
export class GameUpdate {
  /** False if a commit has changed nothing that a page shows. */
  readonly isNews: boolean;
  readonly #kept: number;
  readonly #hasNewFacts: boolean;
  readonly #texts: Map<string, string> = new Map();

  constructor(
    private readonly say: Say,
    readonly progress: GameProgress,
    readonly facts: GameFacts,
    before: GameUpdate | undefined,
  ) {
    this.#kept = pliesInCommon(progress, before?.progress);
    this.#hasNewFacts = facts !== before?.facts && !isDeepStrictEqual(facts, before?.facts);
    this.isNews =
      this.#hasNewFacts ||
      progress.version !== before?.progress.version ||
      !isDeepStrictEqual(progress, before.progress);
  }

  /** For a page that knows nothing of the game yet. */
  whole(role: Role): string {
    return this.#once(`whole ${role}`, () => this.#message(0, role));
  }

  /** For a page that had the update before. */
  change(role: Role): string {
    const reader = this.#hasNewFacts ? role : undefined;
    return this.#once(`change ${reader}`, () => this.#message(this.#kept, reader));
  }

  glance(): string {
    return this.#once("glance", (): Glance => {
      const { id, state, history, result } = this.progress;
      const { fen = START_FEN, uci: lastMove = "", san = "" } = history.at(-1) ?? {};
      const counted = this.facts.summary.ruling ? this.facts.summary.result : result;
      return { id, state, fen, lastMove, check: /[+#]/.test(san), clock: clockReading(this.progress), result: counted };
    });
  }

  #message(kept: number, reader: Role | undefined): GameMessage {
    const { id, version, state, history, offer, lastAsked } = this.progress;
    const opening = shownOpening({ ...this.facts.summary, position: { startFen: START_FEN, history } });
    return {
      type: "game",
      id,
      version,
      state,
      kept,
      moves: history.slice(kept).map(({ uci, san, fen }) => ({ uci, san, fen })),
      clock: clockReading(this.progress),
      ...(opening && { opening: opening.name }),
      ...(offer && { offer: { ...offer, version: lastAsked[offer.by] } }),
      ...(reader && { details: gameDetails(this.say, this.facts, reader === "spectator" ? null : reader) }),
    };
  }

  #once(key: string, write: () => object): string {
    const text = this.#texts.get(key) ?? JSON.stringify(write());
    this.#texts.set(key, text);
    return text;
  }
}
