import { bergerOrder } from "../berger.js";
import type { Player, PlayerId, Round, System, Tournament } from "../model.js";

const OWN_TYPES: Readonly<Record<System, string>> = {
  "min-cost": "CUSTOM_SWISS",
  uscf: "CUSTOM_SWISS",
  dutch: "FIDE_DUTCH",
  "round-robin": "BERGER_ROUNDROBIN",
  "double-round-robin": "FIDE_DOUBLEROUNDROBIN",
  keizer: "CUSTOM_KEIZER",
};

export interface EventType {
  /** The nearest of our systems. */
  readonly system: System;
  /** Whether that system pairs by other rules than the code names. */
  readonly isForeign: boolean;
}

/** What a code of record 192 stands for, or null if it is no such code. */
export function parseEventType(code: string): EventType | null {
  if (!/^(FIDE|BERGER|CUSTOM)_\w+$/.test(code)) return null;
  const name = code.replace(/_BAKU$/, "");
  if (/^FIDE_DUTCH(_2025|_2026|_2017)?$/.test(name)) return { system: "dutch", isForeign: name.endsWith("2017") };
  if (name === "CUSTOM_SWISS") return { system: "min-cost", isForeign: false };
  if (name === "CUSTOM_KEIZER") return { system: "keizer", isForeign: false };
  if (name.includes("ROUNDROBIN")) {
    const isDouble = /DOUBLE|_G2$/.test(name);
    const isForeign = !/^(FIDE|BERGER)_(DOUBLE)?ROUNDROBIN(_G[12])?$/.test(name);
    return { system: isDouble ? "double-round-robin" : "round-robin", isForeign };
  }
  const isKnown = /^CUSTOM_|^FIDE_(DUBOV|BURSTEIN|DOUBLESWISS|TEAM|SCHILLER|SCHEVENINGEN|DOUBLESCHEVENINGEN)/.test(
    name,
  );
  return isKnown ? { system: "min-cost", isForeign: true } : null;
}

/** The code for record 192. Acceleration is written out in 250 records instead of being named here. */
export function eventTypeCode({ system, info }: Tournament): string {
  const foreign = info.foreignType ?? "";
  return parseEventType(foreign)?.system === system ? foreign.replace(/_BAKU$/, "") : OWN_TYPES[system];
}

/** In round r of the Berger tables, the places of two opponents, from 0, add up to r - 1 modulo the rounds in a cycle. */
function followsBerger(rounds: readonly Round[], order: readonly PlayerId[], cycle: number): boolean {
  const places = new Map(order.map((id, place) => [id, place]));
  return rounds.every(({ boards }, index) =>
    boards.every(({ white, black }) => {
      const [u = 0, v = 0] = [places.get(white), places.get(black)];
      const sum = (Math.max(u, v) === cycle ? 2 * Math.min(u, v) : u + v) % cycle;
      // A double round robin may exchange the last two rounds of its first cycle.
      return sum === index || (cycle > 3 && index >= cycle - 2 && sum === 2 * cycle - 3 - index);
    }),
  );
}

/** Two rounds of a small Swiss can fit the tables by chance, if the players may take any numbers. */
const ROUNDS_TO_TRUST_A_DRAW = 3;

/** The system of a file without record 192: Keizer where it says so, an all-play-all where the games show one, else `min-cost`. */
export function recognizeSystem(
  players: readonly Player[],
  rounds: readonly Round[],
  plannedRounds: number | null,
  description: string,
): System {
  if (/keizer/i.test(description)) return "keizer";
  const cycle = players.length - 1 + (players.length % 2);
  const hasPairingBye = rounds.some(({ byes }) => byes.some((bye) => bye.kind === "pairing-bye"));
  const saysSwiss = /swiss|schweiz|suisse|suizo|dutch/i.test(description);
  if (players.length < 3 || (hasPairingBye && saysSwiss)) return "min-cost";

  const meetings = new Map<string, number>();
  let [games, mostMeetings] = [0, 0];
  for (const { white, black } of rounds.flatMap((round) => round.boards)) {
    const pair = white < black ? `${white} ${black}` : `${black} ${white}`;
    const count = (meetings.get(pair) ?? 0) + 1;
    meetings.set(pair, count);
    mostMeetings = Math.max(mostMeetings, count);
    games++;
  }
  const pairs = (players.length * (players.length - 1)) / 2;
  const roundsInAll = plannedRounds ?? rounds.length;
  const isDouble = mostMeetings > 1 || roundsInAll === 2 * cycle || /double|doppel/i.test(description);
  const system = isDouble ? "double-round-robin" : "round-robin";
  const isOver = roundsInAll <= Math.max(rounds.length, cycle * mostMeetings);
  if (games > 0 && games === pairs * mostMeetings && isOver) return system;
  if (saysSwiss) return "min-cost";
  if (/round.?robin|all.play.all|berger|rundenturnier/i.test(description)) return system;

  // An unfinished one shows itself by more rounds than a Swiss could have, or by following the tables.
  const isFull = rounds.every(({ boards }) => boards.length === Math.floor(players.length / 2));
  if (!isFull || hasPairingBye || mostMeetings > Math.ceil(rounds.length / cycle)) return "min-cost";
  if (roundsInAll === 2 * cycle) return system;
  if (rounds.length === 0 || (plannedRounds ?? cycle) !== cycle) return "min-cost";
  if (rounds.length > cycle) return rounds.length < 2 * cycle && meetings.size === pairs ? system : "min-cost";
  const drawn = rounds.length >= ROUNDS_TO_TRUST_A_DRAW ? bergerOrder({ players, rounds }) : null;
  return followsBerger(rounds, drawn ?? players.map(({ id }) => id), cycle) ? system : "min-cost";
}
