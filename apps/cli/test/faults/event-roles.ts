import type { Reply } from "@rookery/sandbox";
import { DAY, HOUR } from "../events.js";
import { type Deed, lot, memberOf, type Role, type Scene, towardMate } from "./members.js";

/** Each board's result follows from its id, so that the audit knows it. */
export function planOf(boardId: string) {
  const way = (["director", "loser", "both", "both", "corrected", "unopposed"] as const)[lot(boardId, 6)]!;
  return { way, whiteWins: lot(`${boardId} winner`, 2) === 0 };
}

async function entrant(scene: Scene, entryId: string) {
  const [{ player_id }] = await scene.rows(`select player_id from event_entries where id = '${entryId}'`);
  return memberOf(scene, player_id);
}

/** In a league White proposes a time, and Black accepts it. */
async function agreeOnTime(scene: Scene, board): Promise<Deed | undefined> {
  if (board.details.agreedTime !== null) return undefined;
  const [event, now, offer] = [board.event_id, scene.stage.now(), board.details.offers.at(-1)];
  const logged = (action: string, time: number) => () =>
    `select 1 from log where action = '${action}' and subject_id = '${event}'
      and details like '{"round":${board.round},"number":${board.number},%"time":${time}}'`;
  if (offer?.time > now + HOUR) {
    return {
      by: await entrant(scene, board.black_id),
      command: "event schedule",
      values: { event, accept: true },
      button: new RegExp(`:ev-accept:${board.id}:${offer.time} `),
      done: /^Agreed/,
      proof: logged("time-agreed", offer.time),
    };
  }
  const time = Math.ceil(now / HOUR) * HOUR + 2 * DAY;
  return {
    by: await entrant(scene, board.white_id),
    command: "event schedule",
    values: { event, time: `<t:${time / 1000}>` },
    done: /^You proposed/,
    proof: logged("time-offered", time),
  };
}

async function report(scene: Scene, event, board): Promise<Deed | undefined> {
  if (board.details.play.gameId) {
    const [game] = await scene.rows(`select * from games where id = '${board.details.play.gameId}' and state = 'live'`);
    return game && towardMate(scene, game);
  }
  const { way, whiteWins } = planOf(board.id);
  const [right, wrong] = whiteWins ? ["win", "loss"] : ["loss", "win"];
  if (board.white_result === right) return undefined;
  const scheduling =
    event.details.settings.days && board.white_result === "pending" && (await agreeOnTime(scene, board));
  if (scheduling) return scheduling;
  const logged = (result: string) => () =>
    `select 1 from log where action = 'result-set' and subject_id = '${event.id}'
      and details like '{"round":${board.round},"number":${board.number},%"result":{"whiteResult":"${result}"%'`;
  if (way === "director" || way === "corrected") {
    const result = way === "corrected" && board.white_result === "pending" ? wrong : right;
    const values = {
      event: event.id,
      round: board.round,
      board: board.number,
      result: result === "win" ? "1-0" : "0-1",
    };
    return { by: scene.guild.member(0), command: "director result", values, done: /^\W*Round/, proof: logged(result) };
  }
  const admits = way === "loser" || (way === "both" && board.details.claim);
  if (!admits && board.details.claim) return undefined;
  const entryId = whiteWins === Boolean(admits) ? board.black_id : board.white_id;
  const claimed = () => `select 1 from log where action = 'result-reported' and subject_id = '${event.id}'
    and details like '{"round":${board.round},"number":${board.number},%'`;
  return {
    by: await entrant(scene, entryId),
    command: "event result",
    values: { event: event.id, round: board.round, result: admits ? "lost" : "won" },
    ...(admits && { button: new RegExp(`:ev-answer:${board.id}:.* Confirm$`) }),
    done: admits ? /^Recorded/ : /reports/,
    proof: admits ? logged(right) : claimed,
  };
}

/** The next step in filling an event. Undefined once it is full. */
type Entering = (scene: Scene, event) => Promise<Deed | undefined>;

function joining(field: number[]): Entering {
  return async ({ guild, rows }, event) => {
    const entries = `select account_id from event_entries e join players p on p.id = player_id where event_id = '${event.id}'`;
    const entered = (await rows(entries)).map(({ account_id }) => account_id);
    const by = field.map((index) => guild.member(index)).find(({ id }) => !entered.includes(id));
    if (!by) return undefined;
    const proof = () => `${entries} and account_id = '${by.id}'`;
    const button = new RegExp(`:ev-join:${event.id}:`);
    return { by, command: "event join", values: { event: event.id }, button, done: /You are in/, proof };
  };
}

/** The first of each squad is its captain, and hands in a line-up the other way round. */
function inTeams(squads: Record<string, number[]>): Entering {
  return async ({ guild }, { id, details: { round, teams = [] } }) => {
    for (const [name, squad] of round === 0 ? Object.entries(squads) : []) {
      const members = squad.map((index) => guild.member(index));
      const team = teams.find((each) => each.name === name);
      if (!team) {
        const players = members.map(({ mention }) => mention).join(" ");
        const values = { event: id, team: name, players, captain: members[0] };
        const proof = () => `select 1 from events where id = '${id}' and details like '%"name":"${name}"%'`;
        return { by: guild.member(0), command: "team add", values, done: new RegExp(`${name}.*aptain`), proof };
      }
      if (!team.handedIn) {
        const values = {
          event: id,
          players: members
            .map(({ name }) => name)
            .toReversed()
            .join(", "),
        };
        const proof = () => `select 1 from log where action = 'lineup-set' and details like '%${team.id}%'`;
        return { by: members[0], command: "team lineup", values, done: /line-up stands/, proof };
      }
    }
    return undefined;
  };
}

function eventIn(channel: string, enter: Entering, terms: object, settings: Record<string, string>): Role {
  return async (scene) => {
    const { guild, rows, random } = scene;
    const place = guild.channel(channel);
    const by = guild.member(0).in(place);
    const [event] = await rows(`select * from events where channel_id = '${place.id}' and state <> 'finished'`);
    if (!event) {
      const number = scene.fresh();
      const values = { name: `Cup ${number}`, ...terms };
      const proof = () => `select 1 from events where name = '${values.name}'`;
      const command = "format" in terms ? "team create" : "director create";
      return number === undefined ? undefined : { by, command, values, done: /Cup/, proof };
    }
    const direct = (command: string, done: RegExp, more = {}): Deed => ({
      by,
      command: `director ${command}`,
      values: { event: event.id, ...more },
      done,
    });
    const { round, paused, settings: set } = event.details;
    const isAutomatic = settings.automatic && lot(event.id, 2) === 0;
    if (settings.confirm && !set.confirmMinutes)
      return direct("settings", /Saved/, { setting: "confirm", value: settings.confirm });
    if (isAutomatic && !set.countdownMinutes)
      return direct("settings", /Saved/, { setting: "automatic", value: settings.automatic });
    if (paused) return direct("resume", /./);

    const entering = await enter(scene, event);
    if (entering) return entering;

    const boards = await rows(`select * from event_boards where event_id = '${event.id}' order by round, number`);
    const deeds = (await Promise.all(boards.map((board) => report(scene, event, board)))).filter(Boolean);
    if (deeds.length > 0) return random.of(deeds);
    if (boards.some(({ white_result }) => white_result === "pending") || (isAutomatic && round > 0)) return undefined;
    if (round >= set.rounds)
      return {
        ...direct("finish", /has finished/),
        button: new RegExp(`:ev-finish:${event.id}:`),
        proof: () => `select 1 from events where id = '${event.id}' and state = 'finished'`,
      };
    const proof = ({ text }: Reply) =>
      `select 1 from event_rounds where event_id = '${event.id}' and number = ${/Round (\d)/.exec(text)![1]}`;
    return { ...direct("pair", /Round \d is paired/), proof };
  };
}

export const SWISS_ROLES: readonly Role[] = [
  eventIn("events", joining([0, 1, 2, 3, 4]), { rounds: 3 }, { confirm: "1", automatic: "1" }),
  eventIn("general", joining([0, 7, 8, 9]), { rounds: 2, venue: "discord", clock: "14 days" }, {}),
];

/** Each needs a channel of its name. */
export const SEASON_ROLES: readonly Role[] = [
  eventIn("league", joining([1, 2, 7, 8]), { rounds: 2, days: 14, clock: "45+45", zone: "UTC" }, { confirm: "1" }),
  eventIn(
    "teams",
    inTeams({ Ash: [1, 2], Birch: [5, 6], Cedar: [8, 9] }),
    { format: "team-round-robin", boards: 2 },
    { confirm: "1" },
  ),
];
