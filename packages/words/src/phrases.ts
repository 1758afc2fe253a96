import type { PlayerId } from "@rookery/tournament";
import type { Say } from "./say.js";

/** Gives a player's display name, already escaped for wherever the text will go. */
export type NameOf = (player: PlayerId) => string;

/** "Alex Kim (1450)" or "Alex Kim (no. 2)", for a player who has a namesake. */
export function markedName(
  say: Say,
  name: string,
  mark: { readonly rating: number | null } | { readonly signedUp: number } | undefined,
): string {
  if (!mark) return name;
  if ("signedUp" in mark) return say("players.namesakeByNumber", { name, number: mark.signedUp });
  if (mark.rating === null) return say("players.namesakeUnrated", { name });
  return say("players.namesakeByRating", { name, rating: mark.rating });
}

/** "A", "A and B", "A, B and C"; past `most`, "A, B and 3 more". */
export function shortList(say: Say, all: readonly string[], most = 6): string {
  if (all.length < 2) return all.join("");
  const shown = all.length > most ? all.slice(0, most - 1) : all;
  // Names from a TRF have commas of their own.
  const separator = shown.some((item) => item.includes(",")) ? "; " : ", ";
  if (shown !== all)
    return say("players.listCutShort", { items: shown.join(separator), count: all.length - shown.length });
  // The language picks the last joiner, which in Spanish depends on the next word.
  return say.list([all.slice(0, -1).join(separator), ...all.slice(-1)]);
}

function asHalves(value: number): string | undefined {
  const [, sign, whole] = /^(-?)(\d+)\.5$/.exec(String(value)) ?? [];
  return whole && `${sign}${whole === "0" ? "" : whole}½`;
}

/** 3½, or 3.3 where the scoring has other fractions. */
export function withHalves(say: Say, value: number): string {
  return asHalves(value) ?? say.number(value);
}

/** Points for a message: `score` is shown, and `count` picks the plural: "½ point", "1½ points", French "1½ point". */
export function scoreValues(points: number): { score: string | number; count: number } {
  return { score: asHalves(points) ?? points, count: points > 1 ? points : Math.max(0, Math.ceil(points)) };
}
