import { expect, test } from "vitest";
import { until } from "./faults/stage.js";
import { MINUTE, startGamesClub } from "./games.js";
import { linkIn, startPagesClub } from "./pages.js";
import { follow } from "./sockets.js";

const boardIn = (answer: Parameters<typeof linkIn>[0]) => linkIn(answer, "Open the board");

test("/move is forgiven half a second for its way through Discord, and no more", async () => {
  const { ada, ben, pass } = await startPagesClub();
  const asked = await ada.command("challenge", { member: ben, time: "1+0", color: "white" });
  await ben.command("game accept");
  const move = async (member, move) => (await member.command("move", { move })).text;
  await move(ada, "e4");
  await move(ben, "e5");
  await pass(MINUTE + 400);
  expect(await move(ada, "Nf3")).toBe("You played **Nf3**.");
  expect((await follow(boardIn(asked))).first.clock.left).toEqual({ white: 100, black: MINUTE });
  await pass(MINUTE + 500);
  expect(await move(ben, "Nc6")).not.toContain("You played");
});

test("a seek is taken, played over a restart to a flag, posted twice, and played again", async () => {
  const club = await startPagesClub();
  const { ada, ben, cy, guild, settle, pass } = club;
  const asked = await ada.command("challenge", { time: "3+2", color: "white", rated: true });
  const channel = guild.channel(/<#(\d+)>/.exec(asked.text)![1]);
  await settle();
  const posts = () => channel.messages.filter((message) => message.fromBot && !message.private);
  const seek = posts().at(-1)!;
  const earlier = posts().length - 1;
  expect(seek.text).toMatch(/is looking for a game.*Rated · 3\+2 · you would play Black/s);
  const waiting = await follow(boardIn(asked));
  expect(waiting.first.state).toBe("offered");
  expect((await cy.click(seek, "Withdraw")).text).toContain("not yours");

  const blackLink = boardIn(await ben.click(seek, "Take it"));
  await settle();
  expect(await waiting.next("game")).toMatchObject({
    state: "live",
    clock: { firstMoveBy: club.clock.now() + MINUTE },
  });
  expect(posts().slice(earlier)).toMatchObject([
    { labels: ["Play"], content: expect.stringContaining(`<@${ada.id}>`) },
  ]);
  const whiteLink = boardIn(await ada.click(posts().at(-1)!, "Play"));
  await waiting.act(waiting.move("e2e4", 0));
  expect((await ben.command("move", { move: "e5" })).text).toBe("You played **e5**.");

  await pass(10_000);
  await club.restart(2000, async () => {});
  const [white, otherTab, black] = [await follow(whiteLink), await follow(whiteLink), await follow(blackLink)];
  expect(black.first.clock).toMatchObject({
    left: { white: 170_000, black: 180_000 },
    since: club.clock.now() + 20_000,
  });
  expect([(await white.next("presence")).isHere, (await white.next("presence")).isHere]).toEqual([false, true]);
  await pass(21_300);
  const moved = await white.act(white.move("g1f3", 2, { thought: 1000 }));
  expect(moved.clock).toMatchObject({ left: { white: 171_000, black: 180_000 }, running: "black" });
  expect([await otherTab.next("game"), await black.next("game")]).toEqual([moved, moved]);

  await pass(3 * MINUTE + 500);
  expect((await black.next("game")).details.outcome).toBe("You lost on time.");
  const { rating } = (await black.next("game")).details;
  expect(rating).toMatch(/^Your blitz rating is now \d+\? \(−\d+\)\.$/);
  expect(guild.threads).toEqual([]);
  expect(posts().slice(earlier)).toMatchObject([
    { labels: [] },
    {
      labels: ["Rematch", "Review", "PGN"],
      text: expect.stringContaining("ran out of time"),
      files: [{ name: "board.png" }],
    },
  ]);
  expect((await ada.command("game pgn")).files[0].text).toContain("2. Nf3 {[%clk 0:02:51]}");

  expect((await black.act({ type: "rematch" })).details.rematch).toBe("sent");
  await white.until(({ details }) => details?.rematch === "received");
  expect((await white.act({ type: "rematch" })).details.rematch).toBe("begun");
  const { token } = await (await fetch(`${whiteLink}/rematch`)).json();
  const again = (await follow(new URL(token, whiteLink).href)).first;
  expect(again).toMatchObject({ state: "live", details: { side: "black", terms: "Rated game · 3+2" } });
  await settle();
});

test("the time is typed, with suggestions, and a clock is refused where there is no web app", async () => {
  const { ada, ben } = await startGamesClub();
  for (const [name, more] of [
    ["play", {}],
    ["challenge", { member: ben }],
  ] as const) {
    expect((await ada.command(name, { time: "3+2", ...more })).text).toContain("PUBLIC_URL");
    expect((await ada.command(name, { time: "0+1", ...more })).text).toContain("from `1+0` to `180+180`");
  }
  const suggested = async (member: typeof ada, time: string) =>
    (await member.complete("play", "time", time)).map(({ value }) => value);
  expect(await suggested(ada, "")).toEqual(["none", "5m", "15m", "1h", "8h", "1d", "3d", "7d"]);

  const linked = await startPagesClub();
  expect(await suggested(linked.ada, "3+")).toEqual(["3+2", "3+0"]);
  const [{ name: label }] = await linked.ada.complete("play", "time", "7+4");
  const tab = await follow(boardIn(await linked.ada.command("play", { time: label, level: 1, color: "black" })));
  await linked.pass(5000);
  expect((await tab.next("game")).clock).toMatchObject({ left: { black: 7 * MINUTE }, increment: 4000 });
});

/** Ada and Ben at the boards of a 1+0 game. */
async function seated(values = {}) {
  const club = await startPagesClub();
  const links = [
    boardIn(await club.ada.command("challenge", { member: club.ben, time: "1+0", color: "white", ...values })),
    boardIn(await club.ben.command("game accept")),
  ];
  await club.settle();
  const tabs = [await follow(links[0]), await follow(links[1])];
  /** Gives the game after the last of the moves. */
  async function play(moves: string, from = 0) {
    const games = [];
    for (const [index, move] of moves.split(" ").entries()) {
      const [ply, tab] = [from + index, tabs[(from + index) % 2]];
      tab.send(tab.move(move, ply));
      games.push(await tab.until(({ version }) => version > ply));
    }
    return games.at(-1);
  }
  return Object.assign(club, { links, tabs, play });
}

test.each([
  { rated: false, during: "Ruy Lopez" },
  { rated: true, during: undefined },
])("the board names the opening, and in a rated game only at the end: %j", async ({ rated, during }) => {
  const { play, tabs, links } = await seated({ rated });
  expect((await play("e2e4 e7e5 g1f3 b8c6 f1b5")).opening).toBe(during);
  expect((await follow(links[1])).first.opening).toBe(during);
  tabs[0].send({ type: "resign", game: tabs[0].game });
  expect((await tabs[0].until(({ state }) => state === "over")).opening).toBe("Ruy Lopez");
});

test("a game goes on to its flag while Discord is out of reach, and is posted once it is back", async () => {
  const club = await seated();
  await club.play("e2e4 e7e5");
  const outage = club.sandbox.fail({ status: 503, match: /^\w+ \/(channels|users)\//, times: Infinity });
  await club.ada.command("director create", { name: "Cup" });
  await club.pass(10_000);
  expect(club.application.health().discord).toBe(false);
  expect((await club.play("g1f3", 2)).clock.left).toEqual({ white: 50_000, black: MINUTE });
  await club.pass(MINUTE + 500);
  expect((await club.tabs[1].until(({ state }) => state === "over")).details.outcome).toBe("You lost on time.");

  const endings = () => club.guild.messages.filter(({ labels }) => labels.includes("Review"));
  expect(endings()).toEqual([]);
  outage.cancel();
  await until("Discord was found again", () => club.application.health().discord);
  await club.pass(MINUTE);
  expect([endings().length, club.errors.splice(0).length > 0]).toEqual([1, true]);
});

test("a player who comes back is sent the game though it never stops changing", async () => {
  const { application, links, tabs, guild } = await seated();
  const { store } = application.services;
  const { flush } = store;
  // Each read of the game ends with a flush, by when there is news again.
  store.flush = () => {
    store.commits.emit("commit", { clubId: guild.id, subjectIds: [tabs[0].game] });
    return flush();
  };
  expect((await follow(links[0])).first.details.side).toBe("white");
  store.flush = flush;
});
