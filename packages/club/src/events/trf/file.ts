import { parseTiebreaks, TiebreakError } from "@rookery/tiebreak";
import type { Tournament } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import { searchName } from "../../members/names.js";
import type { Entry } from "../model/event.js";
import { MOST_ROUNDS, MOST_TIEBREAKS } from "../model/settings.js";
import { stampOf } from "../model/tournament.js";

/** A TRF has this many columns for a name. */
const NAME_COLUMNS = 33;

/** A TRF's event in the terms of the event that it is imported into. */
export interface EventFile {
  /** Its players have their entries' ids. */
  readonly tournament: Tournament;
  /** In the order of its players. */
  readonly entries: readonly Entry[];
  /** Whether it still shows that it was exported from this event, and when. */
  readonly isOwn: boolean;
  readonly stamp: number | undefined;
}

/**
 * The entries that the file's players are for sure, by index: by the ids in its notes, or where another program has
 * dropped those, by a name that is alone in the field or has the same start number.
 */
export function matchEntries({ players }: Tournament, entries: readonly Entry[]): Map<number, Entry> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const noted = new Set(players.map(({ id }) => id));
  const keyOf = ({ name }: { name: string }): string => searchName(name.slice(0, NAME_COLUMNS));
  const field = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ id, seeded }) => seeded && !noted.has(id))) {
    field.set(keyOf(entry), [...(field.get(keyOf(entry)) ?? []), entry]);
  }
  const names = players.map(keyOf);
  const found = new Map<number, Entry>();
  for (const [index, player] of players.entries()) {
    const name = keyOf(player);
    const named = field.get(name) ?? [];
    const isAlone = named.length === 1 && names.indexOf(name) === names.lastIndexOf(name);
    const entry = byId.get(player.id) ?? named.find(({ startNumber }) => isAlone || startNumber === player.startNumber);
    if (entry) found.set(index, entry);
  }
  return found;
}

/** A file may name tie-breaks of another program's own, and then the system's usual list applies. */
export function knownTiebreaks({ tiebreaks }: Tournament): string[] | null {
  try {
    return tiebreaks && parseTiebreaks(tiebreaks).slice(0, MOST_TIEBREAKS);
  } catch (error) {
    if (error instanceof TiebreakError) return null;
    throw error;
  }
}

/** `entries` is in the order of the file's players. */
export function toEventFile(file: Tournament, entries: readonly Entry[]): EventFile {
  if (file.rounds.length > MOST_ROUNDS) throw new ClubError("bad-round-count", { least: 1, most: MOST_ROUNDS });
  const ids = new Map(file.players.map(({ id }, index) => [id, entries[index]?.id ?? ""]));
  const idOf = (player: string): string => ids.get(player) ?? "";
  const renamed = <Item extends { readonly player: string }>(item: Item): Item => ({
    ...item,
    player: idOf(item.player),
  });
  const { acceleration } = file;
  const tournament: Tournament = {
    ...file,
    players: file.players.map((player) => ({ ...player, id: idOf(player.id) })),
    rounds: file.rounds.map(({ boards, byes }) => ({
      boards: boards.map((board) => ({ ...board, white: idOf(board.white), black: idOf(board.black) })),
      byes: byes.map(renamed),
    })),
    requestedByes: file.requestedByes.map(renamed),
    adjustments: file.adjustments.map(renamed),
    keepApart: file.keepApart.map((group) => ({ ...group, players: group.players.map(idOf) })),
    acceleration:
      acceleration?.kind === "explicit"
        ? { kind: "explicit", points: acceleration.points.map(renamed) }
        : acceleration && {
            kind: "baku",
            ...(acceleration.lastPlayer && { lastPlayer: idOf(acceleration.lastPlayer) }),
          },
    lots: null,
  };
  const stamp = file.players.some(({ id }) => idOf(id) === id) ? stampOf(file) : undefined;
  return { tournament, entries, isOwn: stamp !== undefined, stamp };
}

/** Record 192 or 310 says so. Record 013 alone does not: an event between single players may list their clubs in it. */
export function hasTeamRounds({ rounds, info }: Tournament): boolean {
  const hasTeams =
    /TEAM|SCHEVENINGEN/.test(info.foreignType ?? "") || info.otherRecords?.some((each) => /^310 +\d/.test(each));
  return rounds.length > 0 && Boolean(hasTeams);
}
