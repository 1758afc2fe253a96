import { type Dump, rowsOfClub } from "./database.js";
import type { Populated } from "./populated.js";

/** The ids of a populated club, by the names that the authority table uses. */
export function idsOf(all: Dump, { guild, surname, ...people }: Populated): Record<string, string> {
  const rows = rowsOfClub(all, guild.id);
  function find(table: string, wanted: object) {
    const row = rows[table]!.find((each) => Object.entries(wanted).every(([column, value]) => each[column] === value));
    if (!row) throw new Error(`No row of ${table} has ${JSON.stringify(wanted)}.`);
    return { ...JSON.parse(String(row.details ?? "{}")), ...row };
  }
  const player = (name: string) => find("players", { name }).id;
  const event = (title: string) => find("events", { name: `${surname} ${title}` });
  const [ben, lou, league] = [player(people.ben.name), player(`Lou ${surname}`), event("League")];
  const entry = (title: string, player_id = ben) => find("event_entries", { event_id: event(title).id, player_id }).id;
  const board = find("event_boards", { event_id: league.id, number: 1 });
  const recurrence = find("recurrences", {});
  const attempt = find("puzzle_attempts", { player_id: ben, result: null });
  const ids = {
    ben,
    lou,
    cy: player(people.cy.name),
    kit: player(people.child),
    fay: find("players", { name: people.fay.name, account_id: null }).id,
    league: league.id,
    ...Object.fromEntries(
      ["Spring", "Summer", "Autumn", "Winter"].map((title) => [title.toLowerCase(), event(title).id]),
    ),
    version: league.version,
    group: league.groups[0].id,
    entry: entry("League"),
    lateEntry: entry("League", lou),
    autumnEntry: entry("Autumn"),
    board: board.id,
    pastBoard: find("event_boards", { event_id: event("Winter").id, number: 1 }).id,
    cup: event("Cup").id,
    cupEntry: entry("Cup", player(people.dee.name)),
    cupBoard: find("event_boards", { event_id: event("Cup").id }).id,
    tie: find("event_matches", { event_id: event("Cup").id }).id,
    teams: event("Teams").id,
    team: event("Teams").teams[0].id,
    reserve: entry("Teams", player(people.child)),
    resultClaim: board.claim.id,
    time: board.offers[0].time,
    draft: find("event_rounds", { event_id: event("Summer").id }).id,
    arena: find("arenas", { state: "running" }).id,
    sprint: find("arenas", { state: "open" }).id,
    series: find("series", {}).id,
    recurring: recurrence.id,
    day: recurrence.doneThrough,
    skipDay: `+${recurrence.doneThrough}`,
    attempt: attempt.id,
    puzzleMove: find("puzzles", { id: attempt.puzzle_id }).solution.split(" ")[0],
    list: find("imports", {}).id,
    recordClaim: find("record_claims", {}).id,
    live: find("games", { kind: "challenge", state: "live" }).id,
    over: find("games", { kind: "challenge", state: "over" }).id,
    offered: find("games", { state: "offered" }).id,
    engine: find("games", { kind: "engine" }).id,
  };
  return Object.fromEntries(Object.entries(ids).map(([name, id]) => [name, String(id)]));
}
