import { setTimeout as sleep } from "node:timers/promises";
import { completeMove, replay } from "@rookery/notation";
import type { Guild, Member, Reply } from "@rookery/sandbox";
import { follow } from "../sockets.js";
import type { Records } from "./records.js";
import type { Random, Stage } from "./stage.js";

/** A member's command, and the fact that must be stored if the answer matches `done`. */
export interface Deed {
  readonly by: Member;
  readonly command: string;
  readonly values: Record<string, unknown>;
  /** Finds a button that does the same, in a text of its id and label. It may have been posted long ago. */
  readonly button?: RegExp;
  /** What the member goes on to do with the answer. It gives the text that counts, in place of the answer's. */
  readonly followUp?: (reply: Reply) => Promise<string>;
  readonly done: RegExp;
  /** The query that finds the fact: exactly once, at the end of the run. */
  readonly proof?: (reply: Reply) => string;
}

export interface Scene {
  readonly guild: Guild;
  readonly rows: Records["rows"];
  readonly random: Random;
  readonly stage: Pick<Stage, "now" | "webUrl">;
  /** A number that nobody has had, or undefined once nothing new is to be begun. */
  fresh(): number | undefined;
}

/** Looks at where things stand, as a member does after an answer that never came, and gives the next thing to do. */
export type Role = (scene: Scene) => Promise<Deed | undefined>;

const THINKING_MILLISECONDS = 300;

const MATES = ["f2f3 e7e5 g2g4 d8h4", "e2e4 f7f6 d2d4 g7g5 d1h5"].map((line) => line.split(" "));

export function lot(id: string, count: number) {
  return ([...id].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 1009) % count;
}

export async function memberOf({ guild, rows }: Scene, playerId: string) {
  return guild.member((await rows(`select account_id from players where id = '${playerId}'`))[0].account_id);
}

/** It is played in real time on the web board, and has no thread. */
export const isLive = (game) => game.clock.includes("real-time");

async function move(scene: Scene, game, choose: (moves: string[]) => string): Promise<Deed | undefined> {
  const moves = game.moves.split(" ").filter(Boolean);
  const mover = moves.length % 2 === 0 ? game.white_id : game.black_id;
  if (!mover || !(game.room_id || isLive(game))) return undefined;
  const uci = choose(moves);
  return {
    by: (await memberOf(scene, mover)).in({ id: game.room_id ?? game.channel_id }),
    command: "move",
    values: { move: uci, game: game.id },
    done: /^You played/,
    proof: () => `select 1 from games where id = '${game.id}' and moves like '${[...moves, uci].join(" ")}%'`,
  };
}

export function towardMate(scene: Scene, game) {
  return move(scene, game, (moves) => MATES[lot(game.id, 2)]![moves.length]!);
}

async function openGame({ guild, rows }: Scene, kind: string, host: Member) {
  const player = `(select id from players where club_id = '${guild.id}' and account_id = '${host.id}')`;
  const open = `select * from games where kind = '${kind}' and state in ('offered', 'live')`;
  return (await rows(`${open} and ${player} in (white_id, black_id)`))[0];
}

function accept(by: Member, { id }): Deed {
  const proof = () => `select 1 from log where subject_id = '${id}' and action = 'game-started'`;
  const button = new RegExp(`:game-accept:${id}:`);
  return { by, command: "game accept", values: { game: id }, button, done: /game is on/, proof };
}

function resign(by: Member, { id }): Deed {
  const proof = () => `select 1 from games where id = '${id}' and ending = 'resignation'`;
  return { by, command: "game resign", values: { game: id }, done: /resign/, proof };
}

function anyMove({ random }: Scene, moves: string[]) {
  return random.of(completeMove(replay(moves).fen, "")).uci;
}

const playsEngine: Role = async (scene) => {
  const by = scene.guild.member(10);
  const game = await openGame(scene, "engine", by);
  if (!game) {
    const values = { level: 1 + scene.random.below(8), color: scene.random.of(["white", "black"]) };
    return scene.fresh() === undefined ? undefined : { by, command: "play", values, done: /^You play/ };
  }
  return game.version < 10 ? move(scene, game, (moves) => anyMove(scene, moves)) : resign(by, game);
};

/** One game in three is left after two moves, for the clock to end. */
const playsRatedGames: Role = async (scene) => {
  const [host, guest] = [scene.guild.member(5), scene.guild.member(6)];
  const game = await openGame(scene, "challenge", host);
  if (!game) {
    const values = { member: guest, rated: true, time: "5m" };
    return scene.fresh() === undefined ? undefined : { by: host, command: "challenge", values, done: /Challenge sent/ };
  }
  if (game.state === "offered") return accept(guest, game);
  return game.version >= 2 && lot(game.id, 3) === 0 ? undefined : towardMate(scene, game);
};

/** A kill may cut the socket off at any point, which is then no answer. */
async function moveOnWebBoard(url: string, uci: string, version: number) {
  const tab = await follow(url).catch(() => undefined);
  if (!tab) return "No answer";
  tab.socket.on("error", () => {});
  // Or this game would make most of the requests by which the kills are timed.
  await sleep(THINKING_MILLISECONDS);
  tab.send(tab.move(uci, version));
  const outcome = await Promise.race([
    tab.until((game) => game.version > version && game.moves.at(-1)?.uci === uci).then(() => "You played"),
    tab.next("refused").then(({ code }) => `Refused: ${code}`),
    tab.closed.then(() => "No answer"),
  ]).catch(() => "No answer");
  tab.socket.close();
  return outcome;
}

/** At 3+2, on the web board. It needs a bot with `PUBLIC_URL`. */
export const playsLiveGames: Role = async (scene) => {
  const [host, guest] = [scene.guild.member(3), scene.guild.member(4)];
  const game = await openGame(scene, "challenge", host);
  if (!game) {
    const values = { member: guest, rated: true, time: "3+2" };
    return scene.fresh() === undefined ? undefined : { by: host, command: "challenge", values, done: /Challenge sent/ };
  }
  if (game.state === "offered") return accept(guest, game);
  if (game.version >= 8) return resign(host, game);
  const typed = await move(scene, game, (moves) => anyMove(scene, moves));
  if (!typed) return undefined;
  const base = scene.stage.webUrl();
  async function followUp({ buttons }: Reply) {
    const link = buttons.find(({ url }) => url)?.url;
    return link ? moveOnWebBoard(base + new URL(link).pathname, String(typed?.values.move), game.version) : "No link";
  }
  return { ...typed, command: "game web", values: { game: game.id }, followUp };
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

export const GAME_ROLES: readonly Role[] = [playsEngine, playsRatedGames, adjustsRatings, recordsGames];
