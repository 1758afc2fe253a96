import { expect, test } from "vitest";
import { MINUTE, startGamesClub } from "./games.js";
import { linkIn, startPagesClub } from "./pages.js";
import { follow } from "./sockets.js";

const boardIn = (answer: Parameters<typeof linkIn>[0]) => linkIn(answer, "Open the board");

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
  expect(rating).toMatch(/^Your blitz rating is now \d+\? \(-\d+\)\.$/);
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
