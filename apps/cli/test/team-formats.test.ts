import { readTeamTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { configure, countPosts, MINUTE, posted } from "./events.js";
import { startClub } from "./harness.js";
import { FOOLS_MATE, nextGameAt, playOut } from "./live-events.js";
import { linkIn, visit } from "./pages.js";

async function startTeamClub() {
  const club = await startClub({ members: ["Director", "Ann", "Bob", "Cat", "Dan"], links: true });
  const director = club.guild.member(0);
  async function direct(name: string, values = {}) {
    const reply = await director.command(name, values);
    await club.settle();
    return reply;
  }
  const [, ann, bob, cat, dan] = club.guild.members;
  const trf = async () => readTeamTrf((await direct("event export", { format: "trf" })).files[0]!.data).tournament;
  return { club, director, direct, trf, ann: ann!, bob: bob!, cat: cat!, dan: dan! };
}

test("a friendly takes three commands, and its visitors stay apart from the members", async () => {
  const { club, director, direct, ann, bob } = await startTeamClub();
  await direct("team create", { format: "team-match", name: "Friendly" });
  await direct("team add", { team: "Rookery", players: `${ann.mention} ${bob.mention} 1600, Cy Dunn` });
  const desk = await direct("team add", { team: "*Oxford*", players: "Fox, Dee 1850; Ann 1700", visitors: true });
  await director.click(desk, "Pair round 1");
  expect((await posted(club, "Rookery – \\*Oxford\\*")).text).toMatch(/`1` ⚪ Ann .* – Fox, Dee\n`2` ⚫ Bob – Ann/);
  await direct("director result", { board: 1, result: "1-0" });
  expect((await direct("team forfeit", { team: "Rookery" })).text).toContain("have been played");
  await direct("director result", { board: 2, result: "1/2" });
  await direct("director finish");
  expect((await posted(club, "🏆 **Rookery** wins")).text).toContain("Rookery 1½–½ \\*Oxford\\*");
  expect((await direct("leaderboard")).text).not.toContain("Dee");
  expect((await ann.command("event list", {})).text).toContain("Friendly");
});

test("a player who is dropped from a paired line-up is told, and one who only changes boards is not", async () => {
  const { club, director, direct, ann, bob, cat } = await startTeamClub();
  await direct("team create", { format: "team-match", boards: 2 });
  await direct("team add", { team: "Rookery", players: `${ann.mention} ${bob.mention} ${cat.mention}` });
  await direct("team add", { team: "Oxford", players: "Dee, Eli", visitors: true });
  await direct("director pair");
  const sheet = await direct("team lineup", { team: "Rookery" });
  await director.select(sheet, ["Bob", "Cat"]);
  expect((await posted(club, "**Ann** has no game in round 1")).pinged).toEqual([ann.id]);
  expect(countPosts(club, /has no game/)).toBe(1);
});

test("a Team Swiss gives a bye, says why, takes a late team and goes on without one that has withdrawn", async () => {
  const { club, direct, trf } = await startTeamClub();
  await direct("team create", { format: "team-swiss", boards: 1, rounds: 3 });
  expect((await direct("director pair")).text).toContain("needs two teams, and there are none");
  for (const [index, team] of ["E", "D", "C", "B", "A"].entries())
    await direct("team add", { team, players: `Player ${team} ${1500 + 100 * index}` });
  await direct("director pair");
  expect((await posted(club, "**E** has the bye")).text).toMatch(/A – C.*D – B/s);
  expect((await direct("team why", { team: "E" })).text).toMatch(/E has the bye.*1 match point/s);
  for (const board of [1, 2]) await direct("director result", { board, result: "1-0" });
  await direct("team add", { team: "F", players: "Player F" });
  await direct("team remove", { team: "C" });
  await direct("director pair");
  // The two winners meet. Of those on no points, F has played least, and so B gets the bye.
  expect((await posted(club, "**B** has the bye")).text).toMatch(/(A – D|D – A).*(E – F|F – E)/s);
  expect((await direct("team why", { team: "A" })).text).toContain("2 match points");
  expect((await trf()).teams.map(({ name }) => name).join("")).toBe("ABCDEF");
});

test("a team that withdraws from a round robin forfeits, even against an empty board", async () => {
  const { club, direct, trf } = await startTeamClub();
  await direct("team create", { format: "team-double-round-robin", boards: 2 });
  await direct("team add", { team: "Rooks", players: "Rae" });
  await direct("team add", { team: "Pawns", players: "Pam, Pat" });
  await direct("director pair");
  await posted(club, "Rooks 0–1 Pawns");
  await direct("team forfeit", { team: "Pawns" });
  await posted(club, "Rooks 2–0 Pawns");
  await direct("team forfeit", { team: "Pawns", undo: true });
  await direct("director result", { board: 1, result: "1-0" });
  expect((await direct("team add", { team: "Kings" })).text).toContain("no new team can enter");
  await direct("team remove", { team: "Pawns", player: "Pam" });
  expect((await direct("team add", { team: "Rooks", players: "Pam" })).text).toContain("cannot change sides");
  await direct("team remove", { team: "Pawns" });
  await direct("director pair");
  await posted(club, "Pawns 0–2 Rooks");
  expect((await direct("team table")).text).toMatch(/Rooks · \*\*3 MP\*\* · 3 GP.*Pawns · \*\*1 MP\*\* · 1 GP/s);
  expect((await trf()).rounds).toHaveLength(2);
});

test.for(["discord", "live"])("in a Scheveningen at venue %s everybody meets every opponent", async (venue) => {
  const { club, direct, ann, bob, cat, dan } = await startTeamClub();
  await direct("team create", { format: "scheveningen", venue });
  await direct("team add", { team: "Old", players: `${ann.mention}, ${bob.mention}`, captain: ann });
  await direct("team add", { team: "Young", players: `${cat.mention}, ${dan.mention}` });
  await direct("director pair");
  await posted(club, /Ann – Cat.*Bob – Dan/s);
  await ann.command("team lineup", { players: "Bob, Ann" });
  await posted(club, /Bob – Cat.*Ann – Dan/s);
  const games = async () => (await ann.command("game list")).text;
  expect(await games()).toContain("Dan");
  await direct("team postpone", { team: "Old" });
  await direct("team postpone", { team: "Old", resume: true });
  expect(await games()).toContain("Dan");
  for (const board of [1, 2]) await direct("director result", { board, result: "1-0" });
  await direct("director pair");
  await posted(club, /Dan – Bob.*Cat – Ann/s);
  expect((await ann.command("team lineup", { players: "Ann, Bob" })).text).toContain("not moved");
});

test("a live match is scored from its games, and its return round follows by itself", async () => {
  const { club, director, direct, ann, bob } = await startTeamClub();
  await direct("team create", { format: "team-match", venue: "live", clock: "3+2", rounds: 2 });
  await configure(director, { automatic: "1" });
  await direct("team add", { team: "Old", players: ann.mention, captain: ann });
  await direct("team add", { team: "Young", players: bob.mention });
  await direct("director pair");
  const post = await posted(club, "Old – Young");
  const tabs = [];
  for (const member of [ann, bob])
    tabs.push(await nextGameAt(linkIn(await member.click(post, "Play"), "Open the board")));
  await playOut(tabs, FOOLS_MATE.slice(0, 2));
  expect((await ann.command("team lineup", { players: "-" })).text).toContain("has begun");
  await playOut(tabs, FOOLS_MATE, 2);
  await posted(club, "Old 0–1 Young");
  await club.pass(MINUTE);
  await posted(club, "`1` ⚪ Bob – Ann");
});

test("the squads of a team TRF go into another event", async () => {
  const { director, direct } = await startTeamClub();
  await direct("team create", { format: "team-swiss", name: "Autumn" });
  await direct("team add", { team: "Rooks", players: "Rae 1400, Rob 1900" });
  await direct("team add", { team: "Pawns", players: "Pam 1500" });
  const [file] = (await direct("event export", { format: "trf" })).files;
  await direct("team create", { format: "team-match", name: "Spring" });
  const spring = { event: "Spring" };
  const send = (data: string) => direct("director import", { ...spring, file: { name: "a.trf", data } });
  const [, second] = file!.text.split("\r\n").flatMap((line, index) => (line.startsWith("310") ? index + 1 : []));
  expect((await send(file!.text.replace(/^310 +2 .*/m, "$&    1"))).text).toContain(
    `Line ${second}: Player 1 is already in a team, on line ${second - 1}`,
  );
  const preview = await send(file!.text);
  expect(preview.text).not.toMatch(/not used|not a system/);
  await director.click(preview, "Save");
  expect((await direct("team list", spring)).text).toMatch(/Rooks.*`1` Rae `2` Rob.*Pawns.*`1` Pam/s);
  expect((await direct("sections set", { ...spring, list: "Open; U1500" })).text).toContain("has no sections");
});

test("a team TRF with rounds is refused wherever it is sent, and changes nothing", async () => {
  const { direct } = await startTeamClub();
  await direct("team create", { format: "team-swiss", name: "Autumn", boards: 1, rounds: 1 });
  await direct("team add", { team: "Rooks", players: "Rae 1400" });
  await direct("team add", { team: "Pawns", players: "Pam 1500" });
  await direct("director pair");
  await direct("director result", { board: 1, result: "1-0" });
  await direct("director finish");
  const file = { name: "a.trf", data: (await direct("event export", { format: "trf" })).files[0]!.text };
  await direct("team create", { format: "team-swiss", name: "Teams" });
  await direct("director create", { name: "Singles" });
  for (const event of ["Teams", "Singles"]) {
    const refusal = await direct("director import", { event, file });
    expect([refusal.text, refusal.labels]).toEqual([expect.stringContaining("has a team event’s rounds"), []]);
  }
  expect((await direct("club history", { file })).text).toContain("It is a team event");
});

test("a league's fixtures show before round 1, and are the ones that it then plays", async () => {
  const { club, direct, ann } = await startTeamClub();
  await direct("team create", { format: "team-round-robin", boards: 1 });
  for (const [index, team] of ["D", "A", "C", "B"].entries())
    await direct("team add", { team, players: `Player ${team} ${1500 + 100 * index}` });
  const fixtures = async (round?: number) =>
    (await ann.command("team match", round ? { round } : {})).text.match(/\b[A-D] – [A-D]\b/g);
  expect((await ann.command("team match")).text).toContain("They change if a team enters or leaves");
  const before = [await fixtures(), await fixtures(2), await fixtures(3)];
  expect(new Set(before.flat()).size).toBe(6);
  await direct("director pair");
  await posted(club, before[0]![0]);
  expect([await fixtures(1), await fixtures(2), await fixtures(3)]).toEqual(before);
});

test("a list's Board column orders the squads, with the reserves last", async () => {
  const { director, direct } = await startTeamClub();
  await direct("team create", { format: "team-match" });
  const rows = ["Al,Ash,R1", "Bo,Ash,10", "Cy,Elm,2", "Di,Ash,2", "Ed,Elm,1", "Fi,Ash,1"];
  const file = { name: "squads.csv", data: ["Name,Team,Board", ...rows].join("\n") };
  const preview = await direct("director import", { file });
  expect(preview.text).toContain("Board → board order");
  await director.click(preview, "Save");
  expect((await direct("team list")).text).toMatch(/`1` Fi `2` Di `3` Bo `4` Al.*`1` Ed `2` Cy/s);
});

test("a merged record keeps its place in the squad", async () => {
  const { club, director, direct, ann } = await startTeamClub();
  await direct("team create", { format: "team-match" });
  await direct("team add", { team: "Us", players: "Bo, A. Lee" });
  await direct("team add", { team: "Them", players: "Xi, Yu", visitors: true });
  await ann.click(await posted(club, "2 teams"), "Join");
  expect((await direct("director desk")).text).toContain("Without a team so far: **Ann**");
  await director.click(await direct("club merge", { keep: "Ann", duplicate: "A. Lee" }), /^Merge/);
  await direct("director pair");
  await posted(club, "`2` ⚫ Ann – Yu");
});

test("a table of schools does not blame the list while nobody has checked in", async () => {
  const { director, direct } = await startTeamClub();
  await direct("director create", { name: "Schools" });
  const file = { name: "list.csv", data: "Name,School\nAl,Hill\nBo,Vale" };
  await director.click(await direct("director import", { file }), "Save");
  await direct("director checkin");
  expect((await direct("team best", { count: 2, by: "school" })).text).toContain("Nobody is in yet.");
});

test("an individual event gets a table of its schools", async () => {
  const { director, direct, ann } = await startTeamClub();
  await direct("director create", { name: "Schools", rounds: 1 });
  await configure(director, { system: "dutch" });
  const rows = ["Al,1600,Hill", "Bo,1500,Hill", "Cy,1400,Hill", "Di,1300,Vale", "Ed,1200,Vale", "Fi,1100,"];
  const file = {
    name: "list.csv",
    data: ["Member ID,Name,Rating,School", ...rows.map((row, index) => `M${index},${row}`)].join("\n"),
  };
  await director.click(await direct("director import", { file }), "Save");
  await direct("director pair");
  // Al – Di, Ed – Bo, Cy – Fi.
  for (const [index, result] of ["1-0", "1/2", "1-0"].entries())
    await direct("director result", { board: index + 1, result });
  expect((await ann.command("team table")).text).toContain("has no team table");
  expect((await direct("team best", { count: 2, by: "Reds" })).text).toContain("Reds");
  await direct("team best", { count: 2, by: "school" });
  const table = await ann.click(await ann.command("event standings"), "Team table");
  expect(table.text).toMatch(/`1` Hill · \*\*2\*\*\n-# Al 1, Cy 1\n`2` Vale · \*\*½\*\*/);
  const url = linkIn(await director.command("event page"), "Live page");
  expect((await visit(`${url}/teams`)).text).toMatch(/1 Hill 2\.0.*2 Vale 0\.5/);

  // Al moves to Vale, and the finished event goes on counting him for Hill.
  await direct("director finish");
  const moved = { name: "list.csv", data: "Member ID,Name,Rating,School\nM0,Al,1600,Vale" };
  await director.click(await direct("club import", { file: moved }), "Save");
  expect((await ann.command("team table")).text).toMatch(/Hill · \*\*2\*\*\n-# Al 1, Cy 1/);
  expect((await direct("team best", { count: 3 })).text).toMatch(/Hill · \*\*2½\*\*/);
  await direct("team best", { count: 0 });
  expect((await direct("team best", { count: 2, by: "school" })).text).toMatch(/Vale · \*\*1½\*\*\n-# Al 1/);
});

test.for(["team-match", "scheveningen"])("a %s refuses a third team at once, and names its two", async (format) => {
  const { director, direct } = await startTeamClub();
  await direct("team create", { format });
  await direct("team add", { team: "Rookery", players: "Rae" });
  await direct("team add", { team: "Oxford", players: "Dee" });
  const refusal = /\*\*Rookery\*\* and \*\*Oxford\*\*.*\*\*Oxfrod\*\*/;
  expect((await direct("team add", { team: "Oxfrod", players: "Eli" })).text).toMatch(refusal);
  const send = (team: string) => direct("director import", { file: { name: "a.csv", data: `Name,Team\nEli,${team}` } });
  const preview = await send("Oxfrod");
  expect([preview.text, preview.labels]).toEqual([expect.stringMatching(refusal), []]);
  expect((await direct("team list")).text).not.toMatch(/Oxfrod|Eli/);

  await direct("team remove", { team: "Oxford" });
  await director.click(await send("Leeds"), "Save");
  expect((await direct("team add", { team: "Oxford" })).text).toContain("**Rookery** and **Leeds**");
  expect((await direct("director pair")).text).toContain("is paired");
});

test("a captain counts as a player only when in a squad", async () => {
  const { club, director, direct, ann, bob } = await startTeamClub();
  await direct("team create", { format: "team-match" });
  await direct("team add", { team: "Rookery", players: "Rae, Rob", captain: ann });
  const desk = await direct("team add", { team: "Oxford", players: `${bob.mention}, Dee`, captain: bob });
  const page = linkIn(await ann.command("event page"), "Live page");
  expect((await direct("director desk")).text).toContain("4 players");
  expect((await direct("director cancel")).text).toContain("4 players");
  await director.click(desk, "Pair round 1");
  await club.settle();
  expect((await visit(page)).text).toContain("4 players");
  expect((await direct("event export", { format: "csv" })).files[0]!.text).not.toContain("Ann");
  expect((await direct("club report")).text).not.toContain("Ann");
  expect((await ann.command("event why")).text).toContain("Rookery");

  await direct("team add", { team: "Rookery", players: ann.mention });
  expect((await direct("director desk")).text).toContain("5 players");
  expect((await visit(page)).text).toContain("5 players");
});

test("a captain who does not play does not make up an event's minimum", async () => {
  const { club, director, direct, ann } = await startTeamClub();
  await direct("team create", { format: "team-match" });
  await configure(director, { zone: "UTC", start: `<t:${Math.floor(club.clock.now() / 1000) + 600}>`, minimum: "3" });
  await direct("team add", { team: "Rookery", players: "Rae", captain: ann });
  await direct("team add", { team: "Oxford", players: "Dee" });
  await club.pass(11 * MINUTE);
  await posted(club, /called off|canceled/);
});

test("a captain who does not play is not counted when a day is skipped, nor among next time's regulars", async () => {
  const { director, direct, ann } = await startTeamClub();
  await direct("team create", { format: "team-match", name: "Friendly" });
  await configure(director, { zone: "UTC", start: "Friday 20:00", venue: "lichess", clock: "5+3" });
  await direct("team add", { team: "Rookery", players: "Rae", captain: ann });
  await direct("team add", { team: "Oxford", players: "Dee" });
  const { text: desk } = await direct("director desk");
  expect([desk.includes("Rae"), desk.includes("Ann")], "who lacks a lichess account").toEqual([true, false]);
  await configure(director, { venue: "board" });
  await direct("recurring create", { name: "Derby", when: "Friday 20:00 UTC", like: "Friendly" });
  expect((await direct("recurring skip", { date: "Friday" })).text).toContain("2 players");

  await direct("director pair");
  await direct("director create", { name: "Blitz" });
  await director.click(await direct("director checkin", { event: "Blitz" }), "Add last time’s 2 players");
});

test.each(["team-match", "scheveningen"])("three teams cannot be given the format %s", async (value) => {
  const { direct } = await startTeamClub();
  await direct("team create", { format: "team-round-robin" });
  for (const team of ["Ash", "Birch", "Cedar"]) await direct("team add", { team, players: `${team} Player` });
  const change = () => direct("director settings", { setting: "format", value });
  expect((await change()).text).toContain("for two teams, and there are 3, so nothing has changed");
  await direct("team remove", { team: "Cedar" });
  expect((await change()).text).toContain("Saved");
  expect((await direct("director pair")).text).toContain("is paired");
});

test("a list's titles and federations reach a team event's TRF, also for a player whom the club had", async () => {
  const { director, direct, trf } = await startTeamClub();
  await direct("team create", { format: "team-match" });
  await direct("team add", { team: "Rookery", players: "Rae Berg 2300" });
  const data = "Name,Title,Fed,Rating,Team\nRae Berg,FM,NOR,2300,Rookery\nDee Fox,wim,eng,2200,Oxford";
  await director.click(await direct("director import", { file: { name: "a.csv", data } }), "Save");
  await direct("director pair");
  expect((await trf()).players).toMatchObject([
    { name: "Rae Berg", title: "FM", federation: "NOR" },
    { name: "Dee Fox", title: "WIM", federation: "ENG" },
  ]);
});
