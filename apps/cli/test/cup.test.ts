import { readTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { configure, type Member, posted, tap } from "./events.js";
import { startGamesClub } from "./games.js";
import { startClub } from "./harness.js";
import { linkIn, visit } from "./pages.js";

const SEEDS = ["Ann", "Bob", "Cat", "Dan", "Eva", "Fox", "Gil", "Hal", "Ida", "Jon", "Kim"];

test("a cup of eleven, with play-offs, a restart and a correction", async () => {
  const club = await startClub({ members: ["Director", ...SEEDS], links: true });
  const { guild, settle } = club;
  const director = guild.member(0);
  const member = (name: string) => guild.member(name);
  const rule = async (board: number, result: string) => {
    const reply = await director.command("director result", { board, result });
    await settle();
    return reply;
  };
  async function lose(...names: string[]) {
    for (const name of names) {
      await tap(member(name), "I lost");
      await settle();
    }
  }
  const inPlay = async () => (await director.command("cup bracket")).text.match(/`\d+` \w+ – \w+/g);
  const ratingOf = async (name: string) => (await member(name).command("rating")).text;

  const desk = await director.command("cup create", { name: "Winter Cup", clock: "15+10", third: true });
  for (const [index, name] of SEEDS.entries())
    await director.command("director add", { name, member: member(name), rating: 2100 - 50 * index });
  await director.click(desk, "Pair round 1");
  expect((await posted(club, "**Round of 16**")).text).toContain("With a bye: Ann, Dan, Eva, Bob, Cat");
  // Seeds 4 and 5 both have a bye, so their quarter-final starts at once.
  expect(await inPlay()).toEqual(["`1` Hal – Ida", "`2` Gil – Jon", "`3` Fox – Kim", "`4` Dan – Eva"]);
  expect((await posted(club, "**Quarter-finals**")).files).toMatchObject([{ name: "bracket.png" }]);
  expect((await member("Ann").command("event result")).text).toContain("You are still in");

  const unplayed = await ratingOf("Ann");
  await lose("Hal");
  const call = await posted(club, "board 5: ⚪ Ida – Ann");
  expect(call.pinged.toSorted()).toEqual([member("Ann").id, member("Ida").id].toSorted());
  expect((await member("Hal").command("event result")).text).toContain("You are out of the cup");

  await rule(2, "1/2");
  await posted(club, /board 6: ⚪ Jon – Gil.*replay/s);
  await rule(6, "1/2");
  await posted(club, /board 7: ⚪ Gil – Jon.*faster games, at 5\+3/s);
  await club.restart();
  await lose("Jon", "Gil");
  expect((await member("Jon").command("event result")).text).toMatch(
    /Black.*Armageddon, at 5\+3, with 4:00 for Black/s,
  );
  await rule(9, "1/2");
  await posted(club, "Jon wins in Armageddon");

  // Board 1 was reported the wrong way round, and Ida has since lost to Ann.
  await lose("Ida");
  expect(await ratingOf("Ann")).not.toBe(unplayed);
  const question = await rule(1, "1-0");
  expect(question.text).toMatch(/This game would be taken back.*board 5: Ida \*\*0–1\*\* Ann.*Nothing/s);
  expect((await posted(club, "With a bye")).text).toContain("Hal **0–1** Ida");
  await director.click(question, /^Change it/);
  expect(await inPlay()).toEqual(["`3` Fox – Kim", "`11` Ann – Hal", "`4` Dan – Eva", "`10` Jon – Bob"]);
  expect(await ratingOf("Ann")).toBe(unplayed);

  await lose("Kim", "Hal", "Dan", "Bob", "Cat", "Eva", "Fox", "Eva", "Ann");
  await director.click(await posted(club, "A director can finish"), "Finish");
  const final = await posted(club, "🏆 **Jon** wins **Winter Cup**");
  expect(final.text).toMatch(/🥇 Jon.*🥈 Ann.*🥉 Fox.*`4` Eva.*`5` Bob.*`5` Cat.*`5` Dan.*`5` Hal/s);

  const page = await visit(linkIn(await director.command("event page"), "Live page"));
  expect(page.text).toMatch(
    /Knockout cup.*7 Gil ½ \(2\) 10 Jon ½ \(2\) Jon wins in Armageddon.*Third place 5 Eva 0 6 Fox 1/,
  );
  const exported = JSON.parse((await member("Jon").command("privacy export")).files[0]!.text);
  expect(exported.events[0].ties[0]).toEqual({ round: 1, won: true, decidedBy: "armageddon" });
  const file = (await director.click(final, "TRF")).files[0]!;
  // The place is in columns 86 to 89. Gil made as many points from games as Ann, and went out first.
  const placeOf = (name: string) =>
    Number(
      file.text
        .split("\n")
        .find((line) => line.startsWith("001") && line.includes(name))!
        .slice(85, 89),
    );
  expect(["Jon", "Ann", "Gil"].map(placeOf)).toEqual([1, 2, 9]);
  const { tournament } = readTrf(file.data);
  // Eleven ties, one of them with four more games.
  expect([tournament.info.foreignType, tournament.rounds.flatMap(({ boards }) => boards).length]).toEqual([
    "CUSTOM_KNOCKOUT",
    15,
  ]);
});

test("in Discord a tie's next game starts by itself, and a level tie with no play-off goes to the directors", async () => {
  const club = await startGamesClub();
  const { ada, ben, cy, guild } = club;
  const desk = await ada.command("cup create", { venue: "discord", clock: "1 day", games: 2 });
  await configure(ada, { "play-offs": "none" });
  for (const member of [ben, cy]) await member.click(await posted(club, "Knockout cup"), "Join");
  await ada.click(desk, "Pair round 1");
  async function blackMates(players: Member[]) {
    await club.settle();
    await (await club.table({ text: `<#${guild.threads.at(-1)!.id}>` })).play(players, "f3 e5 g4 Qh4");
  }
  await blackMates([ben, cy]);
  await posted(club, ", Final, board 1 · ");
  await blackMates([cy, ben]);
  const call = await posted(club, "is level, and no play-off is left");
  expect((await ada.command("director desk")).text).toContain("1 level tie waits");
  expect((await ada.command("director finish")).text).toContain("is level, and no play-off is left");
  expect((await ben.click(call, `${ben.name} goes through`)).text).toContain("Only directors can");
  await ada.click(call, `${cy.name} goes through`);
  await posted(club, `${cy.name} wins by the director's decision`);
  expect(call.current().labels).toEqual([]);
  expect((await ada.click(call, `${ben.name} goes through`)).text).not.toContain("wins that tie");
});
