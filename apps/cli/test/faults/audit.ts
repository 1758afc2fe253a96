import { readdirSync } from "node:fs";
import { join } from "node:path";
import { restore } from "@rookery/club/backup";
import { expect } from "vitest";
import { temporaryFolder } from "../harness.js";
import { planOf } from "./event-roles.js";
import { isLive } from "./members.js";
import { openRecords, type Records } from "./records.js";
import type { Stage } from "./stage.js";
import type { Troupe } from "./troupe.js";

type Rows = Records["rows"];

const SCORES = { win: 1, draw: 0.5, loss: 0, "1-0": 1, "1/2-1/2": 0.5, "0-1": 0 };
const LATE_INTERACTION = 10062;
const LATE_ANSWER = 50027;

async function nothingLost(rows: Rows, { proofs }: Troupe) {
  for (const proof of proofs) expect(await rows(proof), proof).toHaveLength(1);
}

async function nothingDoubled(rows: Rows) {
  const log = await rows("select * from log order by club_id, sequence");
  const lines = (id: string, action: string) =>
    log.filter((line) => line.subject_id === id && line.action === action).map(({ details }) => details);
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
  const rated = new Map<string, number>();
  for (const { id, name, details } of await rows("select * from events")) {
    expect(
      lines(id, "round-published").map(({ round }) => round),
      name,
    ).toEqual(upTo(details.settings.rounds));
  }
  for (const board of await rows("select * from event_boards")) {
    const { way, whiteWins } = planOf(board.id);
    const set = lines(board.event_id, "result-set").filter(
      ({ round, number }) => round === board.round && number === board.number,
    );
    const [game] = await rows(`select result from games where id = '${board.details.play.gameId}'`);
    const score = game ? SCORES[game.result] : Number(whiteWins);
    // An automatic event may finish before its last correction.
    const expected = !game && way === "corrected" ? [1 - score, score].slice(0, Math.max(1, set.length)) : [score];
    expect(
      set.map(({ result }) => SCORES[result.whiteResult]),
      `results of board ${board.id}`,
    ).toEqual(expected);
    expect(SCORES[board.white_result]).toBe(expected.at(-1));
    rated.set(board.id, expected.at(-1));
  }
  for (const game of await rows("select * from games where state = 'over'")) {
    const moves = game.moves
      .split(" ")
      .filter(Boolean)
      .map((move, index) => ({ move, ply: index + 1 }));
    expect(lines(game.id, "game-move"), `moves of game ${game.id}`).toEqual(moves);
    expect(lines(game.id, "game-ended")).toHaveLength(1);
    if (game.kind === "challenge" && game.result) rated.set(`game:${game.id}`, SCORES[game.result]);
  }
  const facts = await rows("select * from rating_facts where opponent_id is not null and source not like 'single:%'");
  expect(new Map(facts.map(({ source, value }) => [source, value]))).toEqual(rated);
  expect(await rows("select name from events group by name having count(*) > 1")).toEqual([]);
  expect(
    await rows("select value from rating_facts where opponent_id is null group by value having count(*) > 1"),
  ).toEqual([]);
}

async function postedOnce(rows: Rows, { sandbox }: Stage) {
  const messages = sandbox.guilds.flatMap((guild) => guild.messages).filter(({ fromBot }) => fromBot);
  const known = (await rows("select message_id from posts")).map(({ message_id }) => message_id);
  expect(
    messages.filter(({ id }) => !known.includes(id)).map(String),
    "messages that the bot does not know of",
  ).toEqual([]);
  const showing = (words: string) => messages.filter(({ text }) => text.includes(words));
  for (const { name, details } of await rows("select * from events")) {
    const titled = messages.filter(({ embeds }) => embeds[0]?.title === name);
    expect(
      titled.map(({ text }) => text.includes("**Finished**")),
      `the post of ${name}`,
    ).toEqual([true]);
    for (let round = 1; round <= details.settings.rounds; round++) {
      const posts = showing(`**Round ${round}** of **${name}**${details.teams ? "" : " is paired"}`);
      expect(
        posts.map(({ pinged }) => pinged.length > 0),
        `round ${round} of ${name}`,
      ).toEqual([!details.settings.days]);
    }
    // In a league, each board's card calls its players. One that is decided before it can be posted has none.
    if (details.settings.days) {
      const cards = messages
        .map(({ embeds }) => embeds[0]?.title)
        .filter((title) => title?.startsWith(`${name} · Round`));
      expect(cards, `the cards of ${name}`).toEqual([...new Set(cards)]);
    }
    expect(
      showing(details.teams ? `**${name}**.` : `**${name}** with`).filter(({ text }) => text.includes("🏆")),
      `the table of ${name}`,
    ).toHaveLength(1);
  }
  for (const game of await rows("select * from games where state = 'over'")) {
    const [end] = await rows(`select message_id from posts where key = 'game-end:${game.id}'`);
    const own = messages.filter(({ id, channelId }) =>
      isLive(game) ? id === end?.message_id : channelId === game.room_id,
    );
    const boards = own.filter(({ files }) => files.length > 0);
    expect(
      boards.map(({ selects }) => selects),
      `the last board of game ${game.id}`,
    ).toEqual([[]]);
  }
  expect(await rows("select * from outbox")).toEqual([]);
  // A busy machine can be late, and a clock that jumps makes it so.
  expect(sandbox.invalidRequests.filter(({ code }) => code !== LATE_INTERACTION && code !== LATE_ANSWER)).toEqual([]);
}

/** Every timer that decided a game gave the players their whole time while a bot was running. */
async function nobodyCheated(rows: Rows, { lives, sandbox }: Stage) {
  function uptime(clubId: string, since: number, until: number) {
    const shard = String(sandbox.guilds.findIndex(({ id }) => id === clubId));
    const own = lives.filter(({ shards = shard }) => shards === shard);
    return own.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, until) - Math.max(from, since)), 0);
  }
  const flagged = await rows(`select g.id, g.club_id, clock, ending, at from games g join log on subject_id = g.id
    where action = 'game-ended' and ending in ('time', 'time-without-mate', 'no-show')`);
  for (const game of flagged) {
    const { since, control } = JSON.parse(game.clock);
    // A live game's time is spent over all of its moves. `live.full.test.ts` checks the charge for each.
    const [start] = await rows(`select at from log where action = 'game-started' and subject_id = '${game.id}'`);
    const liveTime = game.ending === "no-show" ? control.firstMoveWait : control.base?.white;
    const [from, time] = control.kind === "real-time" ? [start.at, liveTime] : [since, control.time];
    expect(uptime(game.club_id, from, game.at), "a player's time").toBeGreaterThanOrEqual(time);
  }
  const unopposed = await rows(`select * from log where action = 'result-set' and details like '%"unopposed"%'`);
  for (const { club_id, subject_id, at, details } of unopposed) {
    const [claim] = await rows(`select at from log where action = 'result-reported' and subject_id = '${subject_id}'
      and details like '{"round":${details.round},"number":${details.number},%'`);
    expect(uptime(club_id, claim.at, at), "the time to object").toBeGreaterThanOrEqual(60_000);
  }
  return { lostOnTime: flagged.length, unopposed: unopposed.length };
}

/** A kill has left no backup half written or unusable. Gives how many are kept. */
export async function auditBackups({ backups }: Stage) {
  const [names, folder] = [readdirSync(backups), temporaryFolder()];
  for (const name of names) {
    expect(name).toMatch(/^daily-.*\.jsonl\.gz$/);
    await restore({ file: join(folder, `${name}.sqlite`) }, join(backups, name), {
      replace: false,
      copyFolder: folder,
    });
  }
  return names.length;
}

/** Fails the test unless the database and the channels hold all that was promised, once. Gives what it looked at. */
export async function audit(stage: Stage, troupe: Troupe) {
  const { rows, close } = openRecords(stage);
  const count = async (table: string) => (await rows(`select count(*) as count from ${table}`))[0].count;
  try {
    await nothingLost(rows, troupe);
    await nothingDoubled(rows);
    await postedOnce(rows, stage);
    expect(stage.complaints.filter((line) => !line.startsWith("{") || line.includes("A failure was not"))).toEqual([]);
    return {
      ...troupe.counts,
      proofs: troupe.proofs.length,
      ...(await nobodyCheated(rows, stage)),
      events: await count("events"),
      rounds: await count("event_rounds"),
      results: await count("event_boards"),
      games: await count("games"),
      moves: await count("log where action = 'game-move'"),
      posts: await count("posts"),
      agreedTimes: await count("log where action = 'time-agreed'"),
      teamMatches: await count("event_matches"),
      liveMoves: await count(
        "log join games g on g.id = subject_id where action = 'game-move' and clock like '%real-time%'",
      ),
    };
  } finally {
    await close();
  }
}
