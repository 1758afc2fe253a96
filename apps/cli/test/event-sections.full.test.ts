import { join } from "node:path";
import { expect, test } from "vitest";
import { countPosts, exported, posted } from "./events.js";
import { startClub, temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

const letters = (index: number) => String.fromCharCode(65 + Math.floor(index / 26), 97 + (index % 26));

test("a 72-player open in three sections goes from the imported list to the prize list and the report", async () => {
  const folder = temporaryFolder();
  const club = await startClub({ links: true, env: { ROOKERY_DATA: join(folder, "data") } });
  const ada = club.guild.member(0);
  // From 2190 down in steps of 16: 25 from 1800 up, 25 from 1400 up, and 22 below. The 26th plays up.
  const players = Array.from({ length: 72 }, (_, index) => ({
    name: `Kim ${letters(index)}son`,
    rating: 2190 - 16 * index,
    isJunior: index % 6 === 5,
    section: index < 26 ? "Open" : index < 50 ? "U1800" : "U1400",
  }));
  const year = new Date(club.clock.now()).getUTCFullYear();
  const rows = players.map(({ name, rating, isJunior }, index) =>
    [name, rating, `${year - (isJunior ? 12 : 30)}-03-14`, index === 25 ? "open" : "", `Club ${index % 9}`].join(),
  );
  const file = { name: "entries.csv", data: ["Name,Rating,Date of birth,Section,Club", ...rows].join("\n") };

  await ada.command("director create", { name: "Spring Open", rounds: 3 });
  await ada.command("sections set", { list: "Open; U1800; U1400" });
  const preview = await ada.command("director import", { file });
  expect(preview.text).toContain("**Open** (26), **U1800** (24), **U1400** (22)");
  expect(preview.text).toContain("junior (12)");
  await ada.click(preview, "Save");
  expect((await ada.command("director apart", { club: "all", strength: "soft" })).text).toContain("72 players");
  const prizes = { Open: "300,200,100; junior: 50", U1800: "$100 + trophy, $50; U1500: $30", U1400: "60,30" };
  for (const [section, value] of Object.entries(prizes)) {
    const question = await ada.command("director settings", { setting: "prizes", value });
    expect((await ada.click(question, section)).text).toContain("Saved.");
  }
  const post = await posted(club, "U1400 · 22 players");

  const reports = async () =>
    Promise.all(Object.keys(prizes).map((section) => exported(ada, { event: `Spring Open · ${section}` })));
  for (let round = 1; round <= 3; round++) {
    const desk = await ada.click(await ada.click(post, "Director"), `Pair round ${round} in all`);
    expect((await desk.waitFor("is paired in")).text).toMatch(/Tables 1–13[\s\S]*Tables 14–25[\s\S]*Tables 26–36/);
    // The rest is played from a backup.
    if (round === 2) {
      await club.settle();
      await club.restart(0, async () => {
        for (const args of [
          ["backup", "open.jsonl.gz"],
          ["restore", "open.jsonl.gz", "--replace"],
        ])
          expect((await spawnRookery(args, folder).ended).status).toBe(0);
      });
    }
    // The higher rating always wins. Tables run on from section to section.
    const boards = (await reports()).flatMap(({ players: field, rounds }) =>
      rounds
        .at(-1)!
        .boards.map((board) => [board.white, board.black].map((id) => field.find((each) => each.id === id)!)),
    );
    for (const [index, [white, black]] of boards.entries()) {
      const result = white!.rating! > black!.rating! ? "1-0" : "0-1";
      expect((await ada.command("director result", { board: index + 1, result })).text).toContain(white!.name);
    }
  }
  expect((await ada.command("director finish")).text).toContain("Finished **Open**, **U1800**, and **U1400**");
  await posted(club, "**Finished** after 3 rounds");
  expect([countPosts(club, /Finished\*\* after|Sign-up is open/), countPosts(club, /· Prizes/)]).toEqual([1, 3]);

  const trfs = await reports();
  expect(trfs.map(({ name, players: field, rounds }) => [name, field.map((each) => each.name), rounds.length])).toEqual(
    Object.keys(prizes).map((section) => [
      `Spring Open · ${section}`,
      players.filter((each) => each.section === section).map(({ name }) => name),
      3,
    ]),
  );
  // Of 24 players, 12, 6 and then 3 win every game.
  const major = await posted(club, "U1800 · Prizes");
  expect(major.text).toContain("1st ($100) + 2nd ($50) = $150, shared by 3: $50 each");
  expect(major.text).toMatch(/\*\*\$50 \+ trophy\*\*[\s\S]*\*\*\$(30|15|10|7\.50)\*\*/);
  const paid = async (section: string) => {
    const lines = (await posted(club, `· ${section} · Prizes`)).files[0]!.text.trim().split("\n").slice(1);
    return lines.reduce((sum, line) => sum + Math.round(100 * Number(line.split(",")[3])), 0) / 100;
  };
  expect([await paid("Open"), await paid("U1800"), await paid("U1400")]).toEqual([650, 180, 90]);

  // The junior prize stays with the event when its winner is a junior no more.
  const before = (await ada.command("event prizes", { event: "Spring Open · Open" })).text;
  expect(before).toContain("1st junior");
  for (const { name } of players.filter(({ isJunior }) => isJunior))
    await ada.command("club label", { player: name, label: "Juniors", remove: true });
  expect((await ada.command("club label")).text).toContain("Nobody has a label");
  expect((await ada.command("event prizes", { event: "Spring Open · Open" })).text).toBe(before);

  const [url] = /http\S+\/e\/\w+/.exec((await ada.command("event page")).text)!;
  const page = async (path: string) => (await fetch(url + path)).text();
  const [names, prizePage, minor] = await Promise.all(["/names", "/prizes", "-3/standings"].map(page));
  expect(players.filter(({ name }) => !names!.includes(name))).toEqual([]);
  expect(prizePage).toContain("shared by 3: $50 each");
  expect(players.filter(({ name }) => minor!.includes(name))).toEqual(players.slice(50));
  expect((await fetch(`${url}-4`)).status).toBe(404);
}, 180_000);
