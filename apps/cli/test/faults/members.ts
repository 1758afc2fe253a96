import { completeMove, replay } from "@rookery/notation";
import type { Guild, Member, Reply } from "@rookery/sandbox";
import type { Records } from "./records.js";
import type { Random } from "./stage.js";

/** A member's command, and the fact that must be stored if the answer matches `done`. */
export interface Deed {
  readonly by: Member;
  readonly command: string;
  readonly values: Record<string, unknown>;
  readonly done: RegExp;
  /** The query that finds the fact: exactly once, at the end of the run. */
  readonly proof?: (reply: Reply) => string;
}

export interface Scene {
  readonly guild: Guild;
  readonly rows: Records["rows"];
  readonly random: Random;
  /** A number that nobody has had, or undefined once nothing new is to be begun. */
  fresh(): number | undefined;
}

/** Looks at where things stand, as a member does after an answer that never came, and gives the next thing to do. */
export type Role = (scene: Scene) => Promise<Deed | undefined>;

const MATES = ["f2f3 e7e5 g2g4 d8h4", "e2e4 f7f6 d2d4 g7g5 d1h5"].map((line) => line.split(" "));

function lot(id: string, count: number) {
  return ([...id].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 1009) % count;
}

/** Each board's result follows from its id, so that the audit knows it. */
export function planOf(boardId: string) {
  const way = (["director", "loser", "both", "both", "corrected", "unopposed"] as const)[lot(boardId, 6)]!;
  return { way, whiteWins: lot(`${boardId} winner`, 2) === 0 };
}

async function memberOf({ guild, rows }: Scene, playerId: string) {
  return guild.member((await rows(`select account_id from players where id = '${playerId}'`))[0].account_id);
}

async function move(scene: Scene, game, choose: (moves: string[]) => string): Promise<Deed | undefined> {
  const moves = game.moves.split(" ").filter(Boolean);
  const mover = moves.length % 2 === 0 ? game.white_id : game.black_id;
  if (!mover || !game.room_id) return undefined;
  const uci = choose(moves);
  return {
    by: (await memberOf(scene, mover)).in({ id: game.room_id }),
    command: "move",
    values: { move: uci, game: game.id },
    done: /^You played/,
    proof: () => `select 1 from games where id = '${game.id}' and moves like '${[...moves, uci].join(" ")}%'`,
  };
}

function towardMate(scene: Scene, game) {
  return move(scene, game, (moves) => MATES[lot(game.id, 2)]![moves.length]!);
}

async function report(scene: Scene, event, board): Promise<Deed | undefined> {
  if (board.details.play.gameId) {
    const [game] = await scene.rows(`select * from games where id = '${board.details.play.gameId}' and state = 'live'`);
    return game && towardMate(scene, game);
  }
  const { way, whiteWins } = planOf(board.id);
  const [right, wrong] = whiteWins ? ["win", "loss"] : ["loss", "win"];
  if (board.white_result === right) return undefined;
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
  const [{ player_id }] = await scene.rows(`select player_id from event_entries where id = '${entryId}'`);
  const claimed = () => `select 1 from log where action = 'result-reported' and subject_id = '${event.id}'
    and details like '{"round":${board.round},"number":${board.number},%'`;
  return {
    by: await memberOf(scene, player_id),
    command: "event result",
    values: { event: event.id, round: board.round, result: admits ? "lost" : "won" },
    done: admits ? /^Recorded/ : /reports/,
    proof: admits ? logged(right) : claimed,
  };
}

function eventIn(channel: string, field: number[], terms: object, settings: Record<string, string>): Role {
  return async (scene) => {
    const { guild, rows, random } = scene;
    const place = guild.channel(channel);
    const by = guild.member(0).in(place);
    const [event] = await rows(`select * from events where channel_id = '${place.id}' and state <> 'finished'`);
    if (!event) {
      const number = scene.fresh();
      const values = { name: `Cup ${number}`, ...terms };
      const proof = () => `select 1 from events where name = '${values.name}'`;
      return number === undefined ? undefined : { by, command: "director create", values, done: /Cup/, proof };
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

    const entries = `select account_id from event_entries e join players p on p.id = player_id where event_id = '${event.id}'`;
    const entered = (await rows(entries)).map(({ account_id }) => account_id);
    const joiner = field.map((index) => guild.member(index)).find(({ id }) => !entered.includes(id));
    if (joiner) {
      const proof = () => `${entries} and account_id = '${joiner.id}'`;
      return { by: joiner, command: "event join", values: { event: event.id }, done: /You are in/, proof };
    }

    const boards = await rows(`select * from event_boards where event_id = '${event.id}' order by round, number`);
    const deeds = (await Promise.all(boards.map((board) => report(scene, event, board)))).filter(Boolean);
    if (deeds.length > 0) return random.of(deeds);
    if (boards.some(({ white_result }) => white_result === "pending") || (isAutomatic && round > 0)) return undefined;
    if (round >= set.rounds)
      return {
        ...direct("finish", /has finished/),
        proof: () => `select 1 from events where id = '${event.id}' and state = 'finished'`,
      };
    const proof = ({ text }: Reply) =>
      `select 1 from event_rounds where event_id = '${event.id}' and number = ${/Round (\d)/.exec(text)![1]}`;
    return { ...direct("pair", /Round \d is paired/), proof };
  };
}

async function openGame({ guild, rows }: Scene, kind: string) {
  return (
    await rows(
      `select * from games where club_id = '${guild.id}' and kind = '${kind}' and state in ('offered', 'live')`,
    )
  )[0];
}

const playsEngine: Role = async (scene) => {
  const by = scene.guild.member(10);
  const game = await openGame(scene, "engine");
  if (!game) {
    const values = { level: 1 + scene.random.below(8), color: scene.random.of(["white", "black"]) };
    return scene.fresh() === undefined ? undefined : { by, command: "play", values, done: /^You play/ };
  }
  if (game.version < 10) return move(scene, game, (moves) => scene.random.of(completeMove(replay(moves).fen, "")).uci);
  const proof = () => `select 1 from games where id = '${game.id}' and ending = 'resignation'`;
  return { by, command: "game resign", values: { game: game.id }, done: /resign/, proof };
};

/** One game in three is left after two moves, for the clock to end. */
const playsRatedGames: Role = async (scene) => {
  const [host, guest] = [scene.guild.member(5), scene.guild.member(6)];
  const game = await openGame(scene, "challenge");
  if (!game) {
    const values = { member: guest, rated: true, time: "5m" };
    return scene.fresh() === undefined ? undefined : { by: host, command: "challenge", values, done: /Challenge sent/ };
  }
  const proof = () => `select 1 from log where subject_id = '${game.id}' and action = 'game-started'`;
  if (game.state === "offered")
    return { by: guest, command: "game accept", values: { game: game.id }, done: /game is on/, proof };
  return game.version >= 2 && lot(game.id, 3) === 0 ? undefined : towardMate(scene, game);
};

/** Done twice, this would count twice, so it shows whether a repeated interaction is caught. */
const adjustsRatings: Role = async ({ guild, rows, random, fresh }) => {
  const [fact] = await rows(`select player_id from rating_facts where club_id = '${guild.id}' limit 1`);
  const number = fact && random.below(6) === 0 ? fresh() : undefined;
  if (number === undefined || number > 2000) return undefined;
  const values = { player: fact.player_id, rating: 800 + number };
  const proof = () => `select 1 from rating_facts where opponent_id is null and value = ${values.rating}`;
  return { by: guild.member(0), command: "club rating", values, done: /from now on/, proof };
};

/** Each game has a newcomer of its own, by whom it is found. */
const recordsGames: Role = async ({ guild, random, fresh }) => {
  const number = random.below(6) === 0 ? fresh() : undefined;
  if (number === undefined) return undefined;
  const values = { white: `Visitor ${number}`, black: "Regular", result: "1-0", clock: "3+2", new: true };
  const proof = () =>
    `select 1 from rating_facts join players on players.id = player_id where name = '${values.white}' and source like 'single:%'`;
  return { by: guild.member(0), command: "club game", values, done: /^Recorded/, proof };
};

export const ROLES: readonly Role[] = [
  eventIn("events", [0, 1, 2, 3, 4], { rounds: 3 }, { confirm: "1", automatic: "1" }),
  eventIn("general", [0, 7, 8, 9], { rounds: 2, venue: "discord", clock: "14 days" }, {}),
  playsEngine,
  playsRatedGames,
  adjustsRatings,
  recordsGames,
];
