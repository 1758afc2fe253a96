import {
  availableIn,
  getLineup,
  isTeamEvent,
  type LineupChoice,
  type LineupRequest,
  type LineupSheet,
  orderSquad,
  setLineup,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { type Handlers, smallNumber, updating } from "../discord/actions.js";
import { optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, chunks, type Message, MOST_OPTIONS, menu, type Row } from "../discord/message.js";
import { bold, dotted, fitted, lines, plain } from "../discord/text.js";
import { eventCommand, roundOption } from "../events/options.js";
import { labelsOf } from "../events/words/names.js";
import { LINEUP, lineupButton, PICK_BOARD, PICK_PLAYERS, PICK_SEAT } from "./buttons.js";
import { LONGEST_LIST, teamOption } from "./options.js";
import { squadText, teamNames } from "./words.js";

/** In a menu of players. No entry has this id. */
const NOBODY = "-";

function idsOf({ event, team, round }: LineupSheet): Record<"event" | "team" | "round", string | number> {
  return { event: event.id, team: team.id, round };
}

/** The usual change in one step: some rest, and those below them move up. */
function whoPlaysRow(say: Say, sheet: LineupSheet): Row {
  const { team, entries, lineup, locked, keepsSeats } = sheet;
  const squad = availableIn(team, entries);
  if (keepsSeats || locked.includes(true) || squad.length > MOST_OPTIONS) return [];
  const labelOf = labelsOf(say, entries);
  const options = squad.map(({ id }) => ({ label: labelOf(id), value: id, default: lineup.includes(id) }));
  const most = Math.min(lineup.length, options.length);
  return [{ ...menu(PICK_PLAYERS(idsOf(sheet)), say("team.whoPlays"), options), min_values: 1, max_values: most }];
}

function lineupMessage(say: Say, sheet: LineupSheet, feedback: string = ""): Message {
  const { event, team, entries, round, lineup, match, locked, openRounds } = sheet;
  const labelOf = labelsOf(say, entries);
  const seats = lineup.map((id, index) => ({
    label: say("team.seat", { board: index + 1, name: id ? labelOf(id) : say("team.emptyBoard") }),
    value: String(index + 1),
  }));
  const shown = seats.map(({ label }, index) => dotted(plain(label), locked[index] && say("team.begun")));
  const reserves = availableIn(team, entries).flatMap(({ id }) => (lineup.includes(id) ? [] : plain(labelOf(id))));
  const opponent = match && teamNames(event)(match.home === team.id ? match.away : match.home);
  const description = lines(
    opponent ? say("team.against", { team: `**${opponent}**` }) : say("team.notPaired"),
    "",
    fitted(say, shown, 3000),
    reserves.length > 0 && `\n${say("team.reserves", { names: fitted(say, reserves, 700, reserves.length, ", ") })}`,
  );
  const open = seats.filter((_, index) => !locked[index]);
  const otherRounds = openRounds.filter((each) => each !== round).slice(-5);
  return {
    content: feedback,
    embeds: [{ title: say("team.lineupTitle", { team: plain(team.name), round }), description }],
    rows: [
      whoPlaysRow(say, sheet),
      ...chunks(open, MOST_OPTIONS).map((options, part) => [
        menu(PICK_BOARD({ ...idsOf(sheet), part }), say("team.changeBoard"), options),
      ]),
      otherRounds.map((each) =>
        button(LINEUP({ ...idsOf(sheet), round: each }), say("eventTerms.round", { round: each })),
      ),
    ],
  };
}

function seatMessage(say: Say, sheet: LineupSheet, board: number): Message {
  const { team, entries, round, lineup, locked, keepsSeats } = sheet;
  const labelOf = labelsOf(say, entries);
  const players = availableIn(team, entries).flatMap(({ id }) => {
    const now = lineup.indexOf(id) + 1;
    if (now > 0 && (now === board || keepsSeats || locked[now - 1])) return [];
    return { label: labelOf(id), value: id, ...(now > 0 && { description: say("team.swaps", { board: now }) }) };
  });
  const options = [...players, { label: say("team.leaveEmpty"), value: NOBODY }];
  return {
    content: say("team.whoOnBoard", { board, team: bold(team.name), round }),
    rows: chunks(options, MOST_OPTIONS).map((some, part) => [
      menu(PICK_SEAT({ ...idsOf(sheet), board, part }), say("team.pickPlayer"), some),
    ]),
    buttons: [button(LINEUP(idsOf(sheet)), say("eventButtons.back"))],
  };
}

function requestOf({ event, team, round }: Readonly<Record<"event" | "team" | "round", string>>): LineupRequest {
  return { eventId: event, team, round: round ? smallNumber(round) : undefined };
}

async function show({ services, actor, say }: Context, request: LineupRequest): Promise<Message> {
  return lineupMessage(say, await getLineup(services, actor, request));
}

async function save({ services, actor, say }: Context, request: LineupRequest, choice: LineupChoice): Promise<Message> {
  return lineupMessage(say, await setLineup(services, actor, request, choice), say("team.saved"));
}

export const lineupHandlers: Handlers = [
  eventCommand({
    name: "team lineup",
    suits: isTeamEvent,
    started: true,
    description: "teamCommands.lineup",
    options: {
      team: optional(teamOption("teamCommands.ownTeamOption", "captains")),
      round: roundOption("teamCommands.lineupRoundOption"),
      players: optional(text("teamCommands.lineupOption", { maxLength: LONGEST_LIST })),
    },
    run(context, { id: eventId }, { team, round, players }): Promise<Message> {
      const request = { eventId, team, round };
      return players ? save(context, request, { typed: players }) : show(context, request);
    },
  }),
  eventCommand({
    name: "team order",
    suits: isTeamEvent,
    description: "teamCommands.order",
    options: {
      players: text("teamCommands.orderOption", { maxLength: LONGEST_LIST }),
      team: optional(teamOption("teamCommands.ownTeamOption", "captains")),
    },
    async run({ services, actor, say }, { id: eventId }, { team, players }): Promise<Message> {
      const changed = await orderSquad(services, actor, { eventId, team, players });
      return {
        content: lines(say("team.saved"), squadText(say, changed, changed.team, 1600)),
        buttons: [lineupButton(say, eventId, changed.team.id)],
      };
    },
  }),
  updating(LINEUP, (context, ids, { picked }) => show(context, requestOf({ ...ids, team: picked[0] ?? ids.team }))),
  updating(PICK_PLAYERS, (context, ids, { picked }) => save(context, requestOf(ids), { playing: picked })),
  updating(PICK_BOARD, async ({ services, actor, say }, ids, { picked: [board = ""] }) =>
    seatMessage(say, await getLineup(services, actor, requestOf(ids)), smallNumber(board)),
  ),
  updating(PICK_SEAT, (context, ids, { picked: [player = ""] }) =>
    save(context, requestOf(ids), { board: smallNumber(ids.board), player: player === NOBODY ? null : player }),
  ),
];
