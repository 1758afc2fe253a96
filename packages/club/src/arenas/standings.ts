import { type ArenaResult, type ArenaRow, type ArenaScore, arenaStandings } from "@rookery/tiebreak";
import { type MarkedName, namesakeMarks } from "../events/model/namesakes.js";
import { playersById } from "../members/players.js";
import type { View } from "../transaction.js";
import { type Arena, type ArenaEntry, type ArenaGame, resultOf } from "./model.js";
import { entriesOf, gamesOf } from "./store.js";

interface ArenaPlayer extends ArenaEntry, MarkedName {
  readonly accountId: string | null;
}

/** What is stored of an arena. It is plain data, so that its table can be worked out in the pool. */
export interface ArenaFacts {
  readonly arena: Arena;
  /** By id, in the order in which they joined. */
  readonly players: ReadonlyMap<string, ArenaPlayer>;
  /** All of them, oldest first. */
  readonly games: readonly ArenaGame[];
}

export interface ArenaLine extends ArenaPlayer, Omit<ArenaRow, "player" | "scores"> {
  /** Each has its game's number in the arena. */
  readonly scores: readonly ArenaScore[];
}

export interface ArenaTable extends ArenaFacts {
  /** Without the players whom a director has removed. Their opponents keep what they earned against them. */
  readonly rows: readonly ArenaLine[];
  readonly removed: readonly ArenaLine[];
}

type CountedGame = ArenaResult & { readonly number: number };

/** The table freezes at the end. Merging two records can leave a game of a player against themselves. */
function countedGames({ arena, games }: ArenaFacts): CountedGame[] {
  const counted: CountedGame[] = [];
  for (const game of games) {
    const { number, white, black, plies, endedAt, ruling } = game;
    const result = resultOf(game);
    const isInTime = endedAt !== null && endedAt <= (arena.endedAt ?? endedAt);
    if (!isInTime || result === null || result === "void" || white === black) continue;
    counted.push({ number, white, black, result, plies: ruling ? undefined : (plies ?? undefined) });
  }
  return counted;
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
export async function factsOf(view: View, arena: Arena, shown = (name: string): string => name): Promise<ArenaFacts> {
  const entries = await entriesOf(view, arena.id);
  const records = await playersById(
    view,
    entries.map(({ playerId }) => playerId),
  );
  const named = entries.map(({ playerId: id, rating }, sequence) => {
    return { id, sequence, name: shown(records.get(id)?.name ?? ""), rating };
  });
  const marks = namesakeMarks(named);
  const players = entries.map(({ playerId, rating, status, readyAt }, index): [string, ArenaPlayer] => {
    const [name, accountId] = [named[index]?.name ?? "", records.get(playerId)?.accountId ?? null];
    return [playerId, { playerId, rating, status, readyAt, name, mark: marks.get(playerId), accountId }];
  });
  return { arena, players: new Map(players), games: await gamesOf(view, arena.id) };
}

/** It runs after every result, over thousands of games. So it names each field: a spread would take several times as long. */
export function tableFrom(facts: ArenaFacts): ArenaTable {
  const games = countedGames(facts);
  const players = [...facts.players].map(([id, { rating }]) => ({ id, rating }));
  const lines = arenaStandings({ players, games, streaks: facts.arena.settings.streaks }).flatMap(
    ({ player, scores, ...row }) => {
      const entry = facts.players.get(player);
      const numbered = scores.map(({ game, outcome, points, doubled }) => {
        return { game: games[game]?.number ?? 0, outcome, points, doubled };
      });
      return entry ? { ...entry, ...row, scores: numbered } : [];
    },
  );
  return {
    ...facts,
    rows: renumbered(lines.filter(({ status }) => status !== "removed")),
    removed: lines.filter(({ status }) => status === "removed"),
  };
}

export async function tableOf(view: View, arena: Arena): Promise<ArenaTable> {
  return tableFrom(await factsOf(view, arena));
}

export function nameIn({ players }: ArenaFacts, playerId: string): MarkedName {
  const { name = "", mark } = players.get(playerId) ?? {};
  return { name, mark };
}

/** Somebody with nothing but forfeits has not taken part. */
export function hasPlayed({ performance }: ArenaLine): boolean {
  return performance !== null;
}

/** Those that are being played, the leaders' first. */
export function gamesOn({ rows, games }: ArenaTable): ArenaGame[] {
  const places = new Map(rows.map(({ playerId }, index) => [playerId, index]));
  const best = ({ white, black }: ArenaGame): number => Math.min(places.get(white) ?? 0, places.get(black) ?? 0);
  return games.filter(({ result }) => result === null).sort((one, other) => best(one) - best(other));
}
