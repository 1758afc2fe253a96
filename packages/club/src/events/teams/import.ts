import { listedTeams } from "@rookery/tournament";
import type { StagedList } from "../../members/import.js";
import { searchName } from "../../members/names.js";
import type { Change } from "../../transaction.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { addToSquad, enterTeam } from "./squads.js";

export interface ListedSquad {
  readonly name: string;
  /** Its rows of the list, from 0, in board order: that of its Board column, or else its own. */
  readonly rows: readonly number[];
}

/** The teams of a TRF, or of a list's Team column. Without one, the club or the school is the team. */
export function listedSquads({ tournament, players }: StagedList): ListedSquad[] {
  if (tournament) {
    const rowOf = new Map(tournament.players.map(({ id }, row) => [id, row]));
    return listedTeams(tournament).map(({ name, players: ids }) => ({
      name,
      rows: ids.flatMap((id) => rowOf.get(id) ?? []),
    }));
  }
  // A Team column beside a Club column is read as labels. The two together tell one club's "Team A" from another's.
  const labeled = players.map(({ labels }) => labels?.team?.[0]);
  const hasColumn = labeled.some(Boolean);
  const squads = new Map<string, { name: string; rows: number[] }>();
  for (const [row, { club }] of players.entries()) {
    const name = hasColumn
      ? labeled[row]?.replace(/^(team|mannschaft|equipo|[eé]quipe)(?= (\d+|\p{L})$)/iu, (word) => club ?? word)
      : club;
    if (!name) continue;
    const squad = squads.get(searchName(name)) ?? { name, rows: [] };
    squads.set(searchName(name), squad);
    squad.rows.push(row);
  }
  const boardOf = (row: number): number => players[row]?.board ?? Number.MAX_SAFE_INTEGER;
  for (const { rows } of squads.values()) rows.sort((one, other) => boardOf(one) - boardOf(other));
  return [...squads.values()];
}

/** Refuses, and changes nothing, if the event cannot take these teams. */
export function requireRoomFor(event: ClubEvent, squads: readonly ListedSquad[]): void {
  const trial = structuredClone(event);
  for (const { name } of squads) enterTeam(trial, name);
}

/** `listed` has the entry of each row. The caller commits the event. */
export async function importSquads(
  tx: Change,
  event: ClubEvent,
  list: StagedList,
  listed: readonly Entry[],
): Promise<void> {
  for (const { name, rows } of listedSquads(list)) {
    const team = enterTeam(event, name);
    for (const entry of rows.flatMap((row) => listed[row] ?? [])) await addToSquad(tx, event, team, entry);
  }
}
