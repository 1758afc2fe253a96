import { type Color, opposite } from "@rookery/notation";
import { z } from "zod";

/** The share of a turn's time after which its player is reminded. */
const REMINDER_SHARE = 0.75;

/** One for each side. In real time they cost no time, and earn no increment. */
const FIRST_MOVES = 2;

/** A clock as it is stored. Times are in milliseconds. */
export const clockSchema = z.object({
  control: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("untimed") }),
    z.object({ kind: z.literal("per-move"), time: z.number() }),
    z.object({
      kind: z.literal("real-time"),
      /** The two differ in Armageddon, and for a player who has given up time. */
      base: z.object({ white: z.number(), black: z.number() }),
      increment: z.number(),
      /** How long each side may take for its first move, which costs it no time and earns no increment. */
      firstMoveWait: z.number(),
    }),
  ]),
  running: z.enum(["white", "black"]),
  /** When the running side's time began to pass. After a stop, that may be yet to come. */
  since: z.number(),
  /** Each side's time as of `since`; null for no limit. */
  left: z.object({ white: z.number().nullable(), black: z.number().nullable() }),
  /** How long the bot is known to have been out of reach in this turn. Nobody is charged for that. */
  downtime: z.number(),

  // Only in real time.
  /** How many of the two first moves are still to be made. */
  firstMoves: z.number().optional(),
  /** Black has come to the board of an event's game, and White has yet to move. */
  blackWaits: z.boolean().optional(),
  /** The clock stands still, and nobody may move. */
  stopped: z.boolean().optional(),
  /** The waiting side has until then to come back to the board, however soon the other moves. */
  returnBy: z.number().optional(),
  /** What each side has saved of its allowance for lag. */
  spareLag: z.object({ white: z.number(), black: z.number() }).optional(),
});

export type ClockState = Readonly<z.infer<typeof clockSchema>>;
export type TimeControl = ClockState["control"];
/** A base time and an increment, for a game that both players sit through. */
export type RealTimeControl = Extract<TimeControl, { kind: "real-time" }>;

/** Null gives an untimed game. */
export function perMove(time: number | null): TimeControl {
  return time === null ? { kind: "untimed" } : { kind: "per-move", time };
}

/** The time for each move; null in an untimed game. */
export function moveTimeOf(control: TimeControl): number | null {
  return control.kind === "per-move" ? control.time : null;
}

/** A game's chess clock. It never changes, and never looks at the time of day itself. */
export class GameClock {
  constructor(readonly state: ClockState) {}

  /** Both sides have their full time, and that of `running` starts now. */
  static start(control: TimeControl, running: Color, now: number): GameClock {
    const start = { control, running, since: now, downtime: 0 };
    if (control.kind === "real-time") return new GameClock({ ...start, left: control.base, firstMoves: FIRST_MOVES });
    const time = moveTimeOf(control);
    return new GameClock({ ...start, left: { white: time, black: time } });
  }

  /**
   * The running side has moved, and is charged until `movedAt`. It gets its increment, or its time for the next move,
   * and the other side's time starts now.
   */
  press(now: number, movedAt: number = now): GameClock {
    const { control, running, left, firstMoves = 0, returnBy = now, spareLag } = this.state;
    const next = {
      control,
      running: opposite(running),
      since: Math.max(now, returnBy),
      downtime: 0,
      ...(spareLag && { spareLag }),
    };
    if (firstMoves > 0) return new GameClock({ ...next, left, firstMoves: firstMoves - 1 });
    const time =
      control.kind === "real-time" ? (this.remaining(running, movedAt) ?? 0) + control.increment : moveTimeOf(control);
    return new GameClock({ ...next, left: { ...left, [running]: time } });
  }

  /** Keeps the time that each side had at that moment. */
  stop(at: number): GameClock {
    const { running, left } = this.state;
    return new GameClock({ ...this.state, left: { ...left, [running]: this.remaining(running, at) }, stopped: true });
  }

  /** Lets a stopped clock go on. Either side may move at once, but no time passes before `at`. */
  restart(at: number, running: Color = this.state.running): GameClock {
    const since = Math.max(at, this.state.since);
    return new GameClock({ ...this.state, running, since, returnBy: since, stopped: false });
  }

  addTime(side: Color, time: number): GameClock {
    const { left } = this.state;
    return new GameClock({ ...this.state, left: { ...left, [side]: left[side] === null ? null : left[side] + time } });
  }

  /**
   * The game goes back from `from` plies to `to`. The increments of those moves go too, or a move
   * and its take-back would make time. That leaves a side at least one increment, so it never brings down a flag.
   */
  takeBack(from: number, to: number): GameClock {
    const { control } = this.state;
    if (control.kind !== "real-time") return this;
    const left = { ...this.state.left };
    for (let ply = Math.max(to, FIRST_MOVES); ply < from; ply++) {
      const side = ply % 2 === 0 ? "white" : "black";
      const time = left[side] ?? 0;
      left[side] = Math.max(time - control.increment, Math.min(time, control.increment));
    }
    return new GameClock({ ...this.state, left, firstMoves: Math.max(0, FIRST_MOVES - to) });
  }

  /** Gives the running side this much time from now, for this one turn. */
  limitTurn(time: number, now: number): GameClock {
    const { running, left } = this.state;
    return new GameClock({ ...this.state, since: now, left: { ...left, [running]: time }, downtime: 0 });
  }

  /** `downtime` is the whole of this turn's, so crediting it twice does no harm. */
  withDowntime(downtime: number): GameClock {
    return new GameClock({ ...this.state, downtime });
  }

  /** Never below zero; null for a side with no limit. */
  remaining(side: Color, now: number): number | null {
    const { running, since, left, downtime, stopped, firstMoves } = this.state;
    const used = side === running && !stopped && !firstMoves ? Math.max(0, now - since - downtime) : 0;
    return left[side] === null ? null : Math.max(0, left[side] - used);
  }

  /** When the running side's time, or the wait for its first move, is up; null if it never is. */
  flagAt(): number | null {
    return this.#afterShare(1);
  }

  hasFlagged(at: number): boolean {
    return Math.max(at, this.state.since) >= (this.flagAt() ?? Number.POSITIVE_INFINITY);
  }

  remindAt(): number | null {
    return this.#afterShare(REMINDER_SHARE);
  }

  #afterShare(share: number): number | null {
    const { control, running, since, left, downtime, stopped, firstMoves } = this.state;
    const time = control.kind === "real-time" && firstMoves ? control.firstMoveWait : left[running];
    return time === null || stopped ? null : since + downtime + time * share;
  }
}
