import { readTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { DAY, exported, type Member, whiteWinsAll } from "./events.js";
import { linkIn, startPagesClub, visit } from "./pages.js";
import { FOUR, trfFile } from "./report-files.js";

const HEADERS = [
  "022 Tromsø",
  "032 NOR",
  "042 2026/02/27",
  "102 IA Ines Arbeiter",
  "112 Dan Deputy",
  "122 40/90, SD/30; +30",
  `${"132".padEnd(91)}26/02/27  26/02/28`,
  "142 3",
  `NOR    1${"77001".padStart(60)}`,
];
const PRIVATE = /1500001|400002|77001|Arbeiter|Deputy|Tromsø|1990|WIM|ENG/;

test("what a TRF brings in goes out again, what it lacks is named, and none of it is public", async () => {
  const club = await startPagesClub({ start: "2026-03-01T18:00:00Z" });
  const { ada, ben, direct } = club;
  await direct("create", { name: "Polar Open" });
  await ada.click(await direct("import", { file: trfFile("Polar", HEADERS) }), "Save");
  await direct("pair");
  await whiteWinsAll(club);
  await direct("finish");
  await club.pass(2 * DAY);

  const first = await ada.command("event export", { format: "trf" });
  expect(first.text).toContain("A FIDE id for Eze, Dina");
  expect(first.text).not.toContain("The event’s");
  const lines = first.files[0]!.text.split("\r\n");
  const expected = [
    ...HEADERS.filter((line) => !line.startsWith("132")),
    "052 2026/03/01",
    `${"132".padEnd(91)}26/02/27  26/02/28  26/03/01`,
    "222 40/5400+30:1800+30",
  ];
  expect(lines).toEqual(expect.arrayContaining(expected));
  const columns = (line: string) =>
    [
      [10, 13],
      [14, 47],
      [48, 52],
      [53, 56],
      [57, 68],
    ].map(([from, to]) => line.slice(from, to).trim());
  expect(lines.filter((line) => line.startsWith("001")).map(columns)).toEqual(FOUR);

  const ids = (values: object) => ada.command("club ids", { player: "Eze, Dina", ...values });
  expect((await ids({ fide: "8500004", federation: "Nigeria" })).text).toContain("Nothing was saved");
  expect((await ids({ fide: "400002" })).text).toContain("Cole, Bea");
  expect((await ids({})).text).toContain("FIDE id: none");
  await ids({ fide: "8500004", federation: "ngr" });
  expect((await ada.command("club report")).text).toContain("This report is complete.");
  expect((await exported(ada)).players[3]).toMatchObject({ fideId: "8500004", federation: "NGR" });

  const url = linkIn(await ben.command("event page"), "Live page");
  const player = (await visit(url)).hrefs.find((href) => href.includes("/players/"))!;
  const pages = ["", "/crosstable", "/event.trf", "/games.pgn", "/standings.csv"].map((path) => url + path);
  for (const page of [...pages, player]) expect((await visit(page)).html).not.toMatch(PRIVATE);
  expect((await ben.command("event export", { format: "trf" })).files[0]!.text).not.toMatch(PRIVATE);
  const posts = club.guild.messages.filter((message) => !message.private);
  const files = posts.flatMap((message) => message.files).filter(({ name }) => !name.endsWith(".png"));
  expect([...posts, ...files].map(({ text }) => text).join()).not.toMatch(PRIVATE);
});

test("a director completes a report by hand, and an erased arbiter leaves it", async () => {
  const club = await startPagesClub({ start: "2026-03-01T23:30:00Z" });
  const { ada, ben, direct } = club;
  await direct("create", { name: "Blitz", rounds: 1, zone: "Europe/Oslo" });
  const list = "Name,Title,Fed,FIDE ID,Rating\nAnna Berg,FM,NOR,1500001,2300\nBo Cole,,Norway,,1500\n";
  await ada.click(await direct("import", { file: { name: "list.csv", data: list } }), "Save");
  await ben.command("event join");
  await direct("pair");
  const panel = await ada.command("club report");
  expect(panel.text).toContain("The event’s place, federation, chief arbiter, and time control");
  expect(panel.text).toContain("Results in round 1");
  // It is past midnight in Oslo.
  expect(panel.text).toContain("First day: **2026/03/02**");

  const fill = async (fields: Record<string, string>) =>
    ada.submit(await ada.click(await ada.command("club report"), "Place, arbiters and dates"), fields);
  const good = { city: "Oslo", federation: "nor", arbiters: `NA ${ben.name}; Dan Deputy`, timeControl: "G/60;d5" };
  for (const bad of [
    { dates: "2026-02-30" },
    { dates: "2026-02-01, 2026-02-02" },
    { federation: "Norway" },
    { timeControl: "quick" },
  ])
    expect((await fill({ ...good, ...bad })).text).toContain("Nothing was saved");
  expect((await exported(ada)).info.city).toBeUndefined();
  await fill({ ...good, dates: "2026/2/28" });
  const { info, players } = await exported(ada);
  expect(info).toMatchObject({
    city: "Oslo",
    federation: "NOR",
    startDate: "2026/02/28",
    endDate: "2026/02/28",
    timeControl: "G/60;d5",
  });
  expect(players[0]).toMatchObject({ title: "FM", federation: "NOR", fideId: "1500001" });
  expect(players[1]!.federation).toBe("NOR");

  expect(JSON.parse((await ben.command("privacy export")).files[0]!.text).arbiterOf).toEqual(["Blitz"]);
  await ben.click(await ben.command("privacy erase"), /Erase/);
  const after = (await exported(ada)).info;
  expect([after.chiefArbiter, after.deputyArbiters]).toEqual([undefined, ["Dan Deputy"]]);
});

test("what a list gave and a TRF cannot hold is named, until it is corrected", async () => {
  const { ada, direct } = await startPagesClub();
  await direct("create", { name: "Open" });
  const data =
    "Name,Title,Country,National ID\nAnna Berg,LM,Deutschland,12 345\nBo Cole,,United Kingdom,123456789012\n";
  await ada.click(await direct("import", { file: { name: "list.csv", data } }), "Save");
  await direct("pair");
  const ofBo = "the federation “United Kingdom” of Bo Cole";
  for (const reply of [await ada.command("club report"), await ada.command("event export", { format: "trf" })])
    expect(reply.text).toContain(`the title “LM” of Anna Berg, ${ofBo} and the national id “123456789012” of Bo Cole.`);
  expect((await ada.command("club ids", { player: "Bo Cole" })).text).toContain(ofBo);

  await ada.command("club ids", { player: "Bo Cole", federation: "WLS", national: "none" });
  await ada.command("club ids", { player: "Anna Berg", title: "none" });
  expect((await ada.command("club report")).text).not.toContain("Left out");
  expect((await exported(ada)).players.map(({ federation }) => federation)).toEqual(["GER", "WLS"]);
});

test("past events come in together, under their own dates, and nothing is posted", async () => {
  const club = await startPagesClub({ start: "2026-03-01T18:00:00Z" });
  const { ada, direct, guild, settle } = club;
  await direct("create", { name: "Tonight" });
  const publicPosts = () => guild.messages.filter((message) => !message.private).length;
  const before = publicPosts();
  const reversed = [["3 b 0"], ["4 w 0"], ["1 w 1"], ["2 b 1"]];
  const files = {
    file: trfFile("Autumn 2025", ["042 04.10.2025", "122 G/60;d5"], FOUR, reversed),
    file2: trfFile("Spring 2024", ["042 2024/04/06", "052 2024/04/06"]),
  };
  const refusals = [
    [trfFile("Undated", []), "no date"],
    [trfFile("Later", ["042 2027/01/01"]), "in the future"],
    [trfFile("Open", ["042 2025/01/01"], FOUR.slice(0, 2), [["2 w  "], ["1 b  "]]), "no result"],
    [{ name: "list.csv", data: "Name\nAnna Berg\n" }, "not an event"],
  ] as const;
  for (const [file3, why] of refusals) {
    const { text } = await ada.command("club history", { ...files, file3 });
    expect([text.includes(file3.name), text]).toEqual([true, expect.stringContaining(why)]);
  }
  const preview = await ada.command("club history", files);
  expect(preview.text).toContain("Add these 2 events, with 4 new players");
  expect((await ada.command("event list")).text).not.toContain("Spring");
  expect((await ada.click(preview, "Save")).text).toContain("2 past events are added");

  const list = (await ada.command("event list")).text;
  const noon = (day: string) => `<t:${Date.parse(`${day}T12:00Z`) / 1000}:D>`;
  expect(list).toMatch(
    new RegExp(`Tonight.*Autumn 2025.*${noon("2025-10-04")}.*Spring 2024.*${noon("2024-04-06")}`, "s"),
  );
  const spring = await exported(ada, { event: "Spring 2024" });
  expect(spring.rounds).toEqual(
    JSON.parse(
      JSON.stringify(readTrf(files.file2.data).tournament.rounds).replace(
        /"(\d)"/g,
        (_, n) => `"${spring.players[n - 1]!.id}"`,
      ),
    ),
  );
  expect(spring.info).toMatchObject({ startDate: "2024/04/06", roundDates: ["24/04/06", "24/04/06"] });
  const historyOfAnna = async () =>
    JSON.parse((await ada.command("privacy export", { player: "Berg, Anna" })).files[0]!.text).ratingHistory;
  expect((await historyOfAnna()).map(({ at, score }) => `${at.slice(0, 10)} ${score}`)).toEqual([
    "2024-04-06 1",
    "2024-04-06 0.5",
    "2025-10-04 0",
  ]);

  // The same games again are left out, and an older event is rated before the others.
  const older = trfFile("Winter 2020", ["042 2020/01/11"]);
  const again = await ada.command("club history", { file: trfFile("Renamed", ["042 2024/04/06"]), file2: older });
  expect(again.text).toMatch(/Winter 2020.*· rated\n.*Renamed.*the club has it/);
  await ada.click(again, "Save");
  expect((await historyOfAnna()).map(({ at }) => at.slice(0, 4))).toEqual(["2020", "2020", "2024", "2024", "2025"]);
  expect((await direct("result", { event: "Spring 2024", round: 1, board: 1, result: "0-1" })).text).toContain(
    "corrected",
  );
  await settle();
  expect(publicPosts()).toBe(before);
  expect((await ada.command("event standings")).text).toContain("Tonight");
});

test("a club rating does not pass for an official one, and the director is told who is reported as unrated", async () => {
  const { ada, direct } = await startPagesClub();
  await direct("create", { name: "Spring" });
  await direct("add", { name: "Ann", rating: 1900 });
  await direct("add", { name: "Cy" });
  await ada.command("club official", { player: "Ann", rating: 2010 });
  await direct("add", { name: "Bo" });
  await ada.command("club rating", { player: "Bo", rating: 1700 });
  await direct("pair");
  expect((await exported(ada)).players.map(({ rating }) => rating)).toEqual([2010, null, null]);
  for (const { text } of [await ada.command("club report"), await ada.command("event export", { format: "trf" })])
    expect(text).toContain("-# Bo has no FIDE rating, and is reported as unrated.");
});

async function reportOf(system: string, list: string, change = async (_director: Member) => {}) {
  const { ada, direct } = await startPagesClub();
  await direct("create", { name: "Spring", system });
  await ada.click(await direct("import", { file: { name: "list.csv", data: list } }), "Save");
  await change(ada);
  await direct("pair");
  const form = await ada.click(await ada.command("club report"), "Place, arbiters and dates");
  await ada.submit(form, { federation: "USA" });
  const { files, text } = await ada.command("event export", { format: "trf" });
  const lines = files[0]!.text.split("\r\n");
  const column = (code: string) => lines.filter((line) => line.startsWith(code)).map((line) => +line.slice(48, 52));
  const again = await direct("import", { file: { name: "own.trf", data: files[0]!.text } });
  expect(again.text).not.toMatch(/in the file/);
  return { fide: column("001"), national: column("USA"), text };
}

const MIXED = "Name,FIDE ID,FIDE rating,USCF rating\nAnn,1500001,2000,2100\nBo,1500002,,1900\n";

test.for(["dutch", "uscf", "min-cost"])("a %s event reports national ratings apart from FIDE's", async (system) => {
  expect(await reportOf(system, MIXED)).toMatchObject({
    fide: [2000, 0],
    national: [2100, 1900],
    text: expect.stringContaining("Bo has no FIDE rating"),
  });
});

test("a national rating that has been renewed since the list came in is not taken for FIDE's", async () => {
  const renew = async (director: Member) =>
    void (await director.command("club official", { player: "Bo", kind: "national", rating: 1925 }));
  expect(await reportOf("dutch", MIXED, renew)).toMatchObject({ fide: [2000, 0], national: [2100, 1925] });
});

test("a national event has its ratings in the players' own lines, unless those have a FIDE id", async () => {
  const ratings = [2100, 1900];
  const plain = await reportOf("uscf", "Name,USCF rating\nAnn,2100\nBo,1900\n");
  const withIds = await reportOf("uscf", "Name,FIDE ID,USCF rating\nAnn,1500001,2100\nBo,,1900\n");
  expect([plain.fide, withIds.fide, withIds.national]).toEqual([ratings, [0, 0], ratings]);
});
