import { PLAY_OFFS, type PlayOff } from "@rookery/pairing";
import { MOST_PLAY_OFFS } from "../model/cup.js";

/** Reads a list such as "replay, faster games, then Armageddon", or "none". Nothing can follow the director's pick. */
export function parsePlayOffs(typed: string): PlayOff[] | undefined {
  if (/^(none|no|off)$/i.test(typed)) return [];
  const words = typed.toLowerCase().replace(/\b(games?|then|and|the|pick)\b|['’]s\b/g, "");
  const named = words.split(/[\s,;>+]+/).filter(Boolean);
  const playOffs = named.flatMap((word) => PLAY_OFFS.find((each) => each === word) ?? []);
  const isWhole = playOffs.length === named.length && named.length >= 1 && named.length <= MOST_PLAY_OFFS;
  return isWhole && !playOffs.slice(0, -1).includes("director") ? playOffs : undefined;
}
