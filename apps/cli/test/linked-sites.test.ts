import { startChessCom } from "@rookery/testing/chess-com";
import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { dump, rowsHolding } from "./database.js";
import { exported, type Member, MINUTE } from "./events.js";
import { startClub } from "./harness.js";

async function clubWithSites() {
  const [lichess, chessCom] = [await startLichess(), await startChessCom()];
  onTestFinished(async () => void (await Promise.all([lichess.close(), chessCom.close()])));
  const club = await startClub({ env: { LICHESS_URL: lichess.url, CHESSCOM_URL: chessCom.url } });
  async function link(member: Member, site: string, rating: number | undefined) {
    const asked = await member.command("link", { username: member.name, site });
    const location = /rookery-\w+/.exec(asked.text)![0];
    // A settled blitz rating says more than a rapid one from two games.
    const ratings = rating ? { blitz: { rating }, rapid: { rating: 400, games: 2 } } : {};
    if (site === "lichess") lichess.addUser(member.name, { location, blitz: rating });
    else chessCom.players.set(member.name.toLowerCase(), { location, ratings });
    return (await member.click(asked, "Check")).text;
  }
  return { club, director: club.guild.member(0), lichess, chessCom, link };
}

test("newcomers are seeded by their linked accounts, but never over a director's word", async () => {
  const { club, director, lichess, link } = await clubWithSites();
  await director.command("director create", { name: "Open" });
  const [low, mid, top, none, known, early] = ["Low", "Mid", "Top", "None", "Known", "Early"].map((name) =>
    club.guild.addMember(name),
  );
  await director.command("director add", { name: "Known", member: known, rating: 1111 });
  expect(await link(low, "lichess", 1000)).toContain("starts at **750**");
  expect(await link(mid, "chesscom", 1600)).toContain("starts at **1600**");
  await link(top, "lichess", 2400);
  expect(await link(none, "chesscom", undefined)).not.toContain("starts at");
  expect(await link(known, "chesscom", 2800)).not.toContain("starts at");

  // A link as release 1.0.0 left it, with no look at its ratings.
  await early.command("link", { username: "Early" });
  const players = club.application.services.store.db.updateTable("players");
  await players.set({ lichess_name: "Early" }).where("name", "=", "Early").execute();
  lichess.addUser("Early", { blitz: 2000 });
  expect((await early.command("event join")).text).toContain("starts at **1750**");

  for (const member of [low, mid, top, none]) await member.command("event join");
  expect((await exported(director)).players.map(({ name, rating }) => `${name} ${rating}`)).toEqual([
    "Top 2150",
    "Early 1750",
    "Mid 1600",
    "Known 1111",
    "Low 750",
    "None null",
  ]);
});

test("chess.com links only an open account that shows the code, and its failures lose nothing", async () => {
  const { club, director, chessCom } = await clubWithSites();
  expect((await director.command("link", { username: "a/../b", site: "chesscom" })).text).toContain("3 to 25 letters");
  const asked = await director.command("link", { username: "https://www.chess.com/member/KnightOwl" });
  const location = /rookery-\w+/.exec(asked.text)![0];
  async function check(wait = MINUTE) {
    await club.pass(wait);
    return (await director.click(asked, "Check")).text;
  }
  expect(await check()).toContain("no open account");
  chessCom.players.set("knightowl", { location, status: "closed:fair_play_violations" });
  expect(await check()).toContain("no open account");
  chessCom.players.set("knightowl", { location: "Oslo" });
  expect(await check()).toContain("does not show");
  chessCom.players.set("knightowl", { location });
  chessCom.faults.push([200, "<html>"], [429, "Too many requests"]);
  expect([await check(), await check()]).toEqual(Array(2).fill(expect.stringContaining("cannot reach chess.com")));
  const asks = chessCom.paths.length;
  expect([await check(MINUTE / 2), chessCom.paths.length]).toEqual([expect.stringContaining("cannot reach"), asks]);
  expect(await check()).toContain("you are **knightowl** on chess.com");

  expect((await director.command("privacy export")).files[0]!.data.toString()).toContain("knightowl");
  await director.click(await director.command("privacy erase"), "Erase for good");
  expect(rowsHolding(await dump(club.application.services.store), ["knightowl"])).toEqual([]);
});
