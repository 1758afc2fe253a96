import type { Pairing, TeamPairing } from "@rookery/pairing";
import {
  type Color,
  type PlayerId,
  playerHistories,
  type TeamId,
  type TeamTournament,
  type Tournament,
  teamHistories,
} from "@rookery/tournament";
import type { Say } from "@rookery/words";
import type { Cell, Column, Table } from "./table.js";

function sideColumns(say: Say, color: Color, points: string = say("table.points")): Column[] {
  return [
    { header: say("table.number"), kind: "rank" },
    { header: say(`table.${color}`), kind: "name" },
    { header: points, kind: "points" },
  ];
}

/** A round that is about to be added to the event. */
export function pairingTable(
  say: Say,
  tournament: Tournament,
  pairing: Pairing,
  numbers: ReadonlyMap<PlayerId, number>,
): Table {
  const histories = new Map(playerHistories(tournament).map((history) => [history.player.id, history]));
  function side(id: PlayerId): Cell[] {
    const history = histories.get(id);
    return [numbers.get(id) ?? null, history?.player.name ?? null, history?.points ?? null];
  }
  const rows = pairing.boards.map(({ white, black }, index) => ({
    cells: [index + 1, ...side(white), ...side(black)],
  }));
  if (pairing.bye !== null) rows.push({ cells: [say("table.bye"), ...side(pairing.bye), null, null, null] });
  return {
    title: tournament.name,
    subtitle: say("table.pairedBy", pairing),
    columns: [{ header: say("table.board"), kind: "rank" }, ...sideColumns(say, "white"), ...sideColumns(say, "black")],
    rows,
    notes: [],
  };
}

/** A round of matches that is about to be added to a team event. */
export function teamPairingTable(say: Say, event: TeamTournament, pairing: TeamPairing): Table {
  const histories = new Map(teamHistories(event).map((history) => [history.team.id, history]));
  function side(id: TeamId): Cell[] {
    const history = histories.get(id);
    return [history?.team.number ?? null, history?.team.name ?? null, history?.[event.primary] ?? null];
  }
  const rows = pairing.matches.map(({ white, black }, index) => ({
    cells: [index + 1, ...side(white), ...side(black)],
  }));
  const rest = say(pairing.system === "swiss" ? "table.bye" : "teamTable.free");
  const score = say(`teamTable.${event.primary}`);
  return {
    title: event.name,
    subtitle: say("teamTable.round", pairing),
    columns: [
      { header: say("teamTable.match"), kind: "rank" },
      ...sideColumns(say, "white", score),
      ...sideColumns(say, "black", score),
    ],
    rows: pairing.bye === null ? rows : [...rows, { cells: [rest, ...side(pairing.bye), null, null, null] }],
    notes: [],
  };
}
