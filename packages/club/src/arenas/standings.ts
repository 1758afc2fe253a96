import { type ArenaResult, type ArenaRow, type ArenaScore, arenaStandings } from "@rookery/tiebreak";
import { playersById } from "../members/players.js";
import type { View } from "../transaction.js";
import { type Arena, type ArenaEntry, type ArenaGame, resultOf } from "./model.js";
import { entriesOf, gamesOf } from "./store.js";

export interface ArenaLine extends ArenaEntry, Omit<ArenaRow, "player" | "scores"> {
  readonly name: string;
  readonly accountId: string | null;
  /** Each has its game's number in the arena. */
  readonly scores: readonly ArenaScore[];
}

export interface NamedArenaGame extends ArenaGame {
  readonly whiteName: string;
  readonly blackName: string;
}

export interface ArenaTable {
  readonly arena: Arena;
  /** Without the players whom a director has removed. Their opponents keep what they earned against them. */
  readonly rows: readonly ArenaLine[];
  readonly removed: readonly ArenaLine[];
  /** All of them, oldest first. */
  readonly games: readonly NamedArenaGame[];
}

/** The table freezes at the end. Merging two records can leave a game of a player against themselves. */
function countedGames(arena: Arena, games: readonly ArenaGame[]): (ArenaResult & { readonly number: number })[] {
  return games.flatMap((game) => {
    const { number, white, black, plies, endedAt, ruling } = game;
    const result = resultOf(game);
    const isInTime = endedAt !== null && endedAt <= (arena.endedAt ?? endedAt);
    if (!isInTime || result === null || result === "void" || white === black) return [];
    return { number, white, black, result, plies: ruling ? undefined : (plies ?? undefined) };
  });
}

/** Closes the gaps that removed players leave. */
function renumbered(lines: readonly ArenaLine[]): ArenaLine[] {
  let rank = 1;
  return lines.map((line, index) => {
    if (line.rank !== lines[index - 1]?.rank) rank = index + 1;
    return { ...line, rank };
  });
}

/** `shown` gives the form in which a name is to appear. */
export async function tableOf(view: View, arena: Arena, shown = (name: string): string => name): Promise<ArenaTable> {
  const entries = new Map((await entriesOf(view, arena.id)).map((entry) => [entry.playerId, entry]));
  const [games, records] = [await gamesOf(view, arena.id), await playersById(view, [...entries.keys()])];
  const names = new Map([...records].map(([id, { name }]) => [id, shown(name)]));
  const nameOf = (playerId: string): string => names.get(playerId) ?? "";
  const counted = countedGames(arena, games);
  const players = [...entries].map(([id, { rating }]) => ({ id, rating }));
  const lines = arenaStandings({ players, games: counted, streaks: arena.settings.streaks }).flatMap(
    ({ player, scores, ...row }) => {
      const entry = entries.get(player);
      const numbered = scores.map((score) => ({ ...score, game: counted[score.game]?.number ?? 0 }));
      const accountId = records.get(player)?.accountId ?? null;
      return entry ? { ...entry, ...row, name: nameOf(player), accountId, scores: numbered } : [];
    },
  );
  return {
    arena,
    rows: renumbered(lines.filter(({ status }) => status !== "removed")),
    removed: lines.filter(({ status }) => status === "removed"),
    games: games.map((game) => ({ ...game, whiteName: nameOf(game.white), blackName: nameOf(game.black) })),
  };
}

/** Somebody with nothing but forfeits has not taken part. */
export function hasPlayed({ performance }: ArenaLine): boolean {
  return performance !== null;
}

/** Those that are being played, the leaders' first. */
export function gamesOn({ rows, games }: ArenaTable): NamedArenaGame[] {
  const places = new Map(rows.map(({ playerId }, index) => [playerId, index]));
  const best = ({ white, black }: ArenaGame): number => Math.min(places.get(white) ?? 0, places.get(black) ?? 0);
  return games.filter(({ result }) => result === null).sort((one, other) => best(one) - best(other));
}
