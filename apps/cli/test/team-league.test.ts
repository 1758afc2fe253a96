import { teamStandings } from "@rookery/tiebreak";
import { readTeamTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { posted, tap } from "./events.js";
import { startClub } from "./harness.js";
import { linkIn, visit } from "./pages.js";

const SQUADS = {
  Ash: ["Ann", "Abe", "Amy"],
  Birch: ["Bob", "Bea"],
  Cedar: ["Cat", "Col"],
  Deal: ["Dan", "Dot"],
  Elm: ["Eva", "Eli"],
  Fir: ["Fox", "Fay"],
};

test("a league of six teams, with a postponement, forfeits, a restart and a correction", async () => {
  const club = await startClub({ members: ["Director", "Ann", "Bob", "Fox"], links: true });
  const { guild, settle } = club;
  const [director, ann, bob, fox] = ["Director", "Ann", "Bob", "Fox"].map((name) => guild.member(name));
  async function direct(name: string, values = {}) {
    const reply = await director.command(name, values);
    await settle();
    return reply;
  }
  /** Results by board, as White and Black would write them. The team named first has White on odd boards. */
  async function enter(results: Record<number, string>, round?: number) {
    for (const [board, result] of Object.entries(results))
      await direct("director result", { board: Number(board), result, ...(round && { round }) });
  }
  const table = async () => (await ann.command("team table")).text;

  await direct("team create", { format: "team-round-robin", name: "County League", boards: 2 });
  const rows = Object.entries(SQUADS).flatMap(([team, names]) =>
    names.map((name, index) => `${name},${1900 - 100 * index},Woodside,${team}`),
  );
  const file = { name: "squads.csv", data: ["Name,Rating,Club,Team", ...rows].join("\n") };
  const preview = await direct("director import", { file });
  expect(preview.text).toContain("Ash (3), Birch (2), Cedar (2), Deal (2), Elm (2), Fir (2)");
  await director.click(preview, "Save");
  for (const member of [ann, bob, fox]) await direct("club link", { player: member.name, member });
  await direct("team add", { team: "Ash", captain: ann });
  await direct("team add", { team: "Birch", captain: bob });

  expect((await direct("team add", { team: "Birch", players: "Ben, Amy" })).text).toMatch(
    /\*\*Amy\*\* is in \*\*Ash\*\*, and cannot play for two teams/,
  );
  expect((await ann.command("team list")).text).not.toContain("Ben");
  expect((await ann.command("team lineup", { players: "Ann, Bea" })).text).toContain(
    "**Bea** is not in the squad of **Ash**",
  );
  expect((await bob.command("team lineup", { team: "Ash" })).text).toContain("Only the captain of **Ash**");

  // Round 1 of the Berger table: 1-6, 2-5, 3-4. Abe rests, and Amy moves up.
  await ann.select(await ann.command("team lineup"), ["Amy", "Ann"], {
    menu: "Who plays? They sit in the squad's order",
  });
  await direct("director pair");
  expect((await posted(club, "Ash – Fir")).text).toMatch(
    /`1` ⚪ Ann – Fox\n`2` ⚫ Amy – Fay.*Birch – Elm.*Cedar – Deal/s,
  );
  const unplayed = (await ann.command("rating")).text;
  await tap(fox, "I lost");
  expect((await posted(club, "Ash 1–0 Fir")).text).toContain("1 game to go");
  expect((await ann.command("rating")).text).not.toBe(unplayed);
  expect((await ann.command("team lineup", { players: "Abe, Amy" })).text).toContain("board 1 of **Ash** has begun");
  await enter({ 2: "1/2", 3: "1-0", 4: "0-1" });
  expect((await direct("director pair")).text).toMatch(/5.*6/);
  await direct("team postpone", { team: "Cedar" });

  // Round 2: 6-4, 5-3, 1-2. Bea cannot come, so her captain leaves board 2 empty.
  await direct("director pair");
  const post = await posted(club, "Ash – Birch");
  expect(post.text).toContain("`6` ⚫ Abe – Bea");
  const seat = await bob.select(await bob.click(post, "Line-up"), "Board 2: Bea", { menu: "Change one board" });
  await bob.select(seat, "Leave it empty, and forfeit the game");
  expect((await posted(club, "Ash 1–0 Birch")).text).toMatch(/Abe \*\*1–0\*\* \(empty\).*forfeit/);
  await club.restart();
  await enter({ 1: "1/2", 2: "1/2", 3: "0-1", 4: "1-0", 5: "0-1" });

  // Round 3: 2-6, 3-1, 4-5. Fir does not come, and the postponed match is played at last.
  await direct("director pair");
  expect((await direct("team forfeit", { team: "Fir" })).text).toContain("Birch 2–0 Fir");
  await direct("team adjust", { team: "Fir", match: "-1" });
  await enter({ 3: "0-1", 4: "1-0", 5: "1-0", 6: "1/2" });
  expect((await ann.command("team match")).text).toContain("Round 1: Cedar – Deal");
  await enter({ 5: "1-0", 6: "1/2" }, 1);
  await posted(club, "Cedar 1½–½ Deal");
  expect((await ann.command("team match", { round: 5 })).text).toContain("Cedar – Fir\nDeal – Birch\nElm – Ash");

  // Round 4: 6-5, 1-4, 2-3. Round 5: 3-6, 4-2, 5-1.
  await direct("director pair");
  await enter({ 1: "1-0", 2: "1-0", 3: "1-0", 4: "0-1", 5: "1-0", 6: "1/2" });
  await direct("director pair");
  await enter({ 1: "1-0", 2: "0-1", 3: "0-1", 4: "1-0", 5: "0-1", 6: "1-0" });
  // Both have four wins and a draw. Ash: 1½ + 1 + 2 + 2 + 2. Birch: 2 + 1 + 2 + 1½ + 2. They drew, and met the same teams.
  expect(await table()).toMatch(/`1` Ash · \*\*9 MP\*\* · 8½ GP.*`1` Birch · \*\*9 MP\*\* · 8½ GP/s);

  // Amy had in fact won in round 1.
  await enter({ 2: "0-1" }, 1);
  await posted(club, "Ash 2–0 Fir");
  expect(await table()).toMatch(/`1` Ash · \*\*9 MP\*\* · 9 GP.*on game points.*`2` Birch/s);
  expect((await bob.command("event why")).text).toContain("Ash is above Birch on game points");

  await director.click(await posted(club, "A director can finish"), "Finish");
  const final = await posted(club, "🏆 **Ash** wins **County League**");
  expect(final.text).toMatch(/Board 1\*\*\n🥇 Bob \(Birch\) · \*\*4\*\*\/4/);
  const { tournament } = readTeamTrf(final.files.find(({ name }) => name.endsWith(".trf"))!.data);
  expect(teamStandings(tournament).rows.map((row) => [row.team.name, row.matchPoints, row.gamePoints])).toEqual([
    ["Ash", 9, 9],
    ["Birch", 9, 8.5],
    ["Cedar", 6, 6],
    ["Deal", 3, 3],
    ["Fir", 1, 2],
    ["Elm", 1, 1.5],
  ]);

  const url = linkIn(await director.command("event page"), "Live page");
  expect((await visit(url)).text).toMatch(/Team round robin.*1 Ash 4 1 0 9 9\.0.*2 Birch 4 1 0 9 8\.5.*Fir: -1 MP/);
  expect((await visit(`${url}/pairings/2`)).text).toMatch(/Ash 1–1 Birch.*Abe 1800 1–0 \(forfeit\) \(empty\)/);
  expect((await visit(`${url}/teams`)).text).toMatch(/Board 1 1 Bob Birch 4\/4.*Ash 1 Ann 1900 2 Abe/);
  const card = (await visit(`${url}/teams`)).hrefs.find((href) => href.includes("/players/"))!;
  expect((await visit(card)).text).toMatch(/Birch is the White team against Elm.*Ash is above Birch on game points/);
  expect((await visit(`${url}/event.trf`)).html).toMatch(/^310 +1 Ash/m);

  const [{ team, captainOf }] = JSON.parse((await ann.command("privacy export")).files[0]!.text).events;
  expect([team.name, team.lineups.length, captainOf]).toEqual(["Ash", 5, ["Ash"]]);
  expect((await direct("director log")).text).toContain("finished the event");
});
