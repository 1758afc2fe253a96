import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { SCHOLARS_MATE } from "../arenas.js";
import { MINUTE } from "../events.js";
import { FOOLS_MATE } from "../live-events.js";
import { linkIn, visit } from "../pages.js";
import { follow } from "../sockets.js";
import { openRecords } from "./records.js";
import { seeded, setStage, until } from "./stage.js";

const KILLS = Number(process.env.ROOKERY_KILLS ?? 4);
const SEED = Number(process.env.ROOKERY_SEED ?? 1);
/** An odd number, so that somebody is always waiting. */
const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eva", "Fin", "Gus"];
const MINUTES = 30 + 3 * KILLS;

/** Both players know from a game's id who is to win it. */
const lineOf = (gameId: string) => (gameId.charCodeAt(gameId.length - 1) % 2 ? SCHOLARS_MATE : FOOLS_MATE);

/** Plays the game that a player's page names, to its end. Notes the most plies that it was shown. */
async function playGame(link: string, shown: Map<string, number>) {
  const [, id] = /<main data-game="(\w+)"/.exec((await visit(link)).html) ?? [];
  if (!id) return;
  const tab = await follow(link, id);
  tab.socket.on("error", () => {});
  for (let game = tab.first; game; game = await Promise.race([tab.next("game"), tab.closed.then(() => undefined)])) {
    shown.set(id, Math.max(game.version, shown.get(id) ?? 0));
    if (game.state === "over") break;
    if (tab.first.details.side !== (game.version % 2 ? "black" : "white")) continue;
    await sleep(100);
    tab.send(tab.move(lineOf(id)[game.version], game.version));
  }
  tab.socket.terminate();
}

/** 2 for a win, and 4 after two wins in a row. */
function pointsOf(wins: readonly boolean[]) {
  return wins.reduce((sum, won, index) => sum + (won ? (wins[index - 1] && wins[index - 2] ? 4 : 2) : 0), 0);
}

test(
  `an arena comes through ${KILLS} kills with no result lost or doubled, and makes up for the downtime (seed ${SEED})`,
  async () => {
    const stage = await setStage({ members: NAMES, routeLimits: "instant" }, { PUBLIC_URL: "https://chess.example" });
    const [fate, { guild }] = [seeded(SEED), stage.sandbox];
    let bot = await stage.launch("start").ready();
    await guild.member(0).command("arena create", { name: "Friday Arena", clock: "3+2", minutes: MINUTES });
    const paths: string[] = [];
    for (const name of NAMES)
      paths.push(new URL(linkIn(await guild.member(name).command("arena join"), "Open the board")).pathname);
    await guild.member(0).command("arena start");
    const records = openRecords(stage);
    const openGames = () => records.rows("select white_id, black_id from arena_games where result is null");
    const shown = new Map<string, number>();
    let downtime = 0;

    for (let kills = 0; kills < KILLS; kills++) {
      let isUp = true;
      async function whileUp(step: () => Promise<unknown>) {
        for (; isUp; await sleep(100))
          await Promise.race([bot.ended, step().catch((error) => (isUp ? Promise.reject(error) : undefined))]);
      }
      const playing = Promise.all(paths.map((path) => whileUp(() => playGame(bot.url() + path, shown))));
      // Rests between games are skipped. The kill then falls among a wave's moves and results, or just after them.
      await until("the games had ended", async () => (await openGames()).length === 0 || kills === 0);
      await until("games were on", async () => (await openGames()).length > 0 || stage.pass(5000));
      const pliesShown = () => [...shown.values()].reduce((sum, plies) => sum + plies, 0);
      const before = pliesShown();
      await Promise.race([playing, until("a move was made", () => pliesShown() > before)]);
      await sleep(fate.below(1000));
      isUp = false;
      expect((await bot.end()).status, bot.output()).toBeNull();
      await playing;

      const stored = await records.rows("select id, moves from games");
      for (const { id, moves } of stored)
        expect(moves.split(" ").filter(Boolean).length, "confirmed moves").toBeGreaterThanOrEqual(shown.get(id) ?? 0);
      const seated = (await openGames()).flatMap(({ white_id, black_id }) => [white_id, black_id]);
      expect(new Set(seated).size, "nobody has two games").toBe(seated.length);
      const outage = fate.of([0, 4 * MINUTE, 40 * MINUTE]);
      downtime += outage;
      await stage.pass(outage);
      bot = await stage.launch("start").ready();
    }

    for (const name of NAMES) await guild.member(name).command("arena pause");
    await until("the last games had ended", async () => {
      await Promise.all(paths.map((path) => playGame(bot.url() + path, shown)));
      return (await openGames()).length === 0;
    });
    const arena = async () => (await records.rows("select state, details from arenas"))[0];
    await until("it was made longer", async () => (await arena()).details.downtime >= downtime || stage.pass(5000));
    expect((await arena()).state).toBe("running");
    await guild.member(0).click(await guild.member(0).command("arena finish"), /^(Finish|End)/);

    const games = await records.rows(`
      select games.id, games.ending, arena_games.result, white.name as white, black.name as black from games
      left join arena_games on game_id = games.id
      join players white on white.id = games.white_id join players black on black.id = games.black_id order by number`);
    const resultOf = (id: string) => (lineOf(id) === SCHOLARS_MATE ? "1-0" : "0-1");
    expect(games.map(({ ending, result }) => [ending, result])).toEqual(
      games.map(({ id }) => ["checkmate", resultOf(id)]),
    );
    expect(games.length).toBeGreaterThanOrEqual(KILLS);
    expect(await records.rows("select source from rating_facts")).toHaveLength(games.length);
    await until(
      "all was posted",
      async () => (await records.rows("select id from outbox where lane = 'notice'")).length === 0,
    );
    await records.close();

    const posts = guild.channel().messages.filter((message) => !message.private && /\d+ players/.test(message.text));
    expect(posts).toHaveLength(1);
    for (const name of NAMES) {
      const own = games.filter(({ white, black }) => [white, black].includes(name));
      const points = pointsOf(own.map(({ white, result }) => (white === name) === (result === "1-0")));
      if (own.length > 0) expect(posts[0].text).toContain(`${name} · **${points}**`);
    }
    console.log(JSON.stringify({ kills: KILLS, seed: SEED, games: games.length }));
  },
  120_000 + KILLS * 30_000,
);
