import { addRound, createTournament, recordResult, writeTrf } from "@rookery/tournament";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listed, warned, workbook, zip } from "../test/helpers.js";
import { matchPlayers, RosterError, readRoster } from "./index.js";

test.each([
  ["Name,Rating\nAnn Lee,1700\nBo,900\nANN  LEE,1850", "ANN LEE=1850|Bo=900", "repeated-entry 4"],
  ['Name,Rating\n"Lee, Ann",1700\nAnn Lee,', "Ann Lee=1700", "repeated-entry 3"],
  ["Name,Rating\nAnn,1700\nAnn,unrated", "Ann=", "repeated-entry 3"],
  ["Timestamp,Name,Rating\n2026/11/04 10:00,Ann,1850\n2026/11/02 9:00,Ann,1700", "Ann=1850", "repeated-entry 3"],
  ["ID,Start time,Name,Rating\n1,x,Ann,1700\n2,y,Ann,1850", "Ann=1850", "repeated-entry 3"],
  ["Name,Rating,FIDE ID,Club\nJosé Ek,1700,55501,A\nEk Jose,1850,55501,B", "Ek Jose=1850", "repeated-entry 3"],
  ["Name,Rating,Born\nAnn,1700,2001\nAnn,1850,03.04.2001", "Ann=1850", "repeated-entry 3"],
  ["Name,Rating,FIDE ID\nAnn,1700,55501\nAnn,1700,55502", "Ann=1700|Ann=1700", "namesakes 3"],
  ["Name,Rating,Club\nAnn,1700,North\nAnn,1850,South", "Ann=1700|Ann=1850", "namesakes 3"],
  ["Name,Email,Born\nAl,a@b.org,1970\nAl,a@b.org,2010", "Al=|Al=", "namesakes 3"],
  ["Name,Email\nAl,a@b.org\nAl,c@b.org", "Al=|Al=", "namesakes 3"],
  ["No.,Name,Rtg\n1,Ann,1850\n2,Ann,1700", "Ann=1850|Ann=1700", "namesakes 3"],
  ["No.,Name,Rtg\n1,Ann,1000\n2,Ann,1000", "Ann=1000|Ann=1000", "namesakes 3"],
  ["No.,Name,Rtg\n1,Ann,1000\n2,Bo,900\n2,Bo,900", "Ann=1000|Bo=900", "repeated-entry 4"],
  ["1. Ann Lee 1850\n2. Ann Lee 1700", "Ann Lee=1850|Ann Lee=1700", "namesakes 2"],
  ["Name,Username\nAl,al1\nAl,al2", "Al=|Al=", "namesakes 3"],
  ["Name,Year\nAl,1970\nAl,2010", "Al=|Al=", "namesakes 3"],
  ["Name,Badge ID\nAl,7\nAl,9", "Al=|Al=", "namesakes 3"],
  ["Name,Rating\nAl,300\nAl,1400", "Al=300|Al=1400", "namesakes 3"],
  ["Al Ek 300\nAl Ek 1400", "Al Ek=300|Al Ek=1400", "namesakes 2"],
  ["Name,Rating,Email\nAl,300,a@b.org\nAl,1400,a@b.org", "Al=300|Al=1400", "namesakes 3"],
  ["Name,Rating,FIDE ID\nAl,1400,55501\nAl,1900,55501", "Al=1900", "repeated-entry 3"],
  ["Name,Grade\nAl,3\nAl,7", "Al=|Al=", "namesakes 3"],
  ["Name,Rating,Paid\nAl,900,not yet\nAl,900,yes", "Al=900", "repeated-entry 3"],
  ["Name,Title\nAl,XM\nBo,Mrs", "Al=|Bo=", "unreadable-id 2"],
  ["Name,FIDE ID\nAnn,55501\nBo,55501", "Ann=|Bo=", "shared-id 3"],
  ["Name,Rating\nAnn,900\n,1500", "Ann=900", "skipped-row 3"],
])("%j gives %s, with a warning", async (file, players, warning) => {
  expect([await listed(file), await warned(file)]).toEqual([players, [warning]]);
});

test("a long list of namesakes is kept whole, and a second import finds each again", async () => {
  const rows = Array.from(
    { length: 3000 },
    (_, index) => `Name ${"AB"[index % 2]},${1000 + (index % 700)},${500000 + index}`,
  );
  const { players } = await readRoster(`Name,Rating,FideID\n${rows.join("\n")}\nName A,2000,500000`);
  expect([players.length, players[0].rating]).toEqual([3000, 2000]);
  const again = players.toReversed().map((player) => ({ ...player }));
  expect(matchPlayers(again, players).map(({ match }) => match)).toEqual(again);
});

test("ids stay text, columns are reported, and personal ones are dropped", async () => {
  const roster = await readRoster(
    "Name,Elo,Email,Date of birth,Parent phone,Discord,Lichess,USCF ID\n" +
      "Ann,900,ann@example.org,2011-02-03,5550199,123456789012345678,https://lichess.org/@/Ann_9,00123\n" +
      "Bo,800,,,,1.23457E+17,@bo,",
  );
  expect(roster.players).toEqual([
    {
      name: "Ann",
      rating: 900,
      official: { national: 900 },
      row: 2,
      discordId: "123456789012345678",
      lichess: "Ann_9",
      nationalId: "00123",
    },
    { name: "Bo", rating: 800, row: 3, lichess: "bo" },
  ]);
  expect(roster.warnings).toMatchObject([{ code: "unreadable-id", row: 3 }]);
  expect(roster.columns.slice(0, 2)).toEqual([
    { header: "Name", field: "name" },
    { header: "Elo", field: "rating", isOfficial: true },
  ]);
  expect(roster.ignoredColumns).toEqual(["Email", "Date of birth", "Parent phone"]);
  expect(JSON.stringify(roster)).not.toMatch(/example|2011|5550199/);
});

test("options overrule the guesses", async () => {
  const file = workbook({
    A: [
      ["Name", "Nick", "Blitz", "FIDE rating"],
      ["Ann", "Annie", 1700, 1850],
    ],
    B: [["Name"], ["Bo"]],
  });
  expect(await readRoster(file)).toMatchObject({
    ratingColumns: ["FIDE rating", "Blitz"],
    players: [{ rating: 1850 }],
  });
  expect(await warned(file)).toEqual(["other-sheets null", "several-ratings null"]);
  expect(await listed(file, { ratingColumn: "blitz", nameColumn: "B" })).toBe("Annie=1700");
  expect(await listed(file, { sheet: "b" })).toBe("Bo=");
  expect(await listed(Buffer.from("Ma\xe8ek", "latin1"), { encoding: "windows-1250" })).toBe("Maček=");
  await expect(readRoster(file, { ratingColumn: "Rapid" })).rejects.toMatchObject({ code: "unknown-column" });
  await expect(readRoster(file, { sheet: "C" })).rejects.toMatchObject({ code: "unknown-sheet" });
});

test("a TRF brings its rounds, without birth dates", async () => {
  const players = [
    { id: "a", name: "Ann", rating: 1850, birthDate: "2011/02/03" },
    { id: "b", name: "Ann", rating: null },
  ];
  const paired = addRound(createTournament({ name: "Open", players }), {
    boards: [{ white: "a", black: "b" }],
    bye: null,
  });
  const trf = `${writeTrf(recordResult(paired, 1, 1, "1-0"))}${"NOR    1 w    Ann".padEnd(48)}${"1700".padEnd(21)}2011/02/03\n`;
  const roster = await readRoster(trf);
  expect(await listed(trf)).toBe("Ann=1850|Ann=");
  expect(roster.tournament.rounds[0].boards).toMatchObject([{ whiteResult: "win" }]);
  expect([trf.includes("2011"), JSON.stringify(roster).includes("2011")]).toEqual([true, false]);
});

test.each(
  [
    ["no-players", ""],
    ["no-players", "Name,Rating\n"],
    ["no-name-column", "Rating,Email\n1850,a@b.org"],
    ["late-headings", `${"A remark\n".repeat(101)}Name,Rating\nAnn,1850`],
    ["late-headings", `${"A remark;more\n".repeat(101)}Name;Rating\nAnn;1850`],
    ["late-headings", `${"A remark\n".repeat(101)}Name\nAnn`],
    ["late-headings", workbook({ A: [...Array(101).fill(["A remark"]), ["Name", "Rating"], ["Ann", 1850]] })],
    ["damaged-file", 'Name,Rating\n"Bud Lee,1850\nBo Ek,1620'],
    ["damaged-file", 'Name,Rating\n"Bud Lee,1850\nBo Ek,1620\n"Fox, Cy",900'],
    ["unsupported-format", "%PDF-1.7"],
    ["unsupported-format", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["unsupported-format", zip({ "word/document.xml": "<a/>" })],
    ["damaged-file", workbook({ A: [["Ann"]] }).subarray(0, 200)],
    [
      "file-too-large",
      workbook(
        { A: [] },
        { "xl/A.xml": `<sheetData>${'<row><c r="XFD1"><v>1</v></c></row>'.repeat(20_000)}</sheetData>` },
      ),
    ],
    ["file-too-large", "Ann\n".repeat(1_400_000)],
    ["file-too-large", workbook({ A: [["Ann"]] }, { "xl/big.xml": " ".repeat(51 * 2 ** 20) })],
  ].map(([code, file]) => ({ code, file })),
)("a bad file is refused as $code", async ({ code, file }) => {
  await expect(readRoster(file)).rejects.toMatchObject({ code });
});

test.each(["Bo Ek,1620", 'Bo Ek,1620\n"Fox, Cy",900'])(
  "a quote left open above %j is refused with its row",
  async (rest) => {
    await expect(readRoster(`Name,Rating\n\n"Al\nRoe",800\n\n"Bud Lee,1850\n${rest}`)).rejects.toMatchObject({
      details: { row: 5 },
    });
  },
);

test("a part that unpacks to more than it declares is refused", async () => {
  const bytes = Buffer.from(workbook({ A: [["Ann"]] }, { "xl/A.xml": `<sheetData/>${" ".repeat(2 ** 20)}` }));
  const SIZE_IN_DIRECTORY = 24;
  bytes.writeUInt32LE(0, bytes.lastIndexOf("PK\x01\x02") + SIZE_IN_DIRECTORY);
  await expect(readRoster(bytes)).rejects.toMatchObject({ code: "damaged-file" });
});

test("damaged files give players or a coded error", async () => {
  const samples = [
    Buffer.from('No.;Name;Rtg\n1;"Lee, Ann";1850\n2;Bo;\n'),
    Buffer.from("1. Ann (900)\n2. Bo"),
    workbook({ A: [["Name"], ["Ann"]] }),
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(9, 10, 32, 34, 44, 59))), {
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, (sample, changes) => {
      const bytes = Buffer.from(sample);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return readRoster(bytes).then(
        ({ players }) => players.every(({ name }) => name !== ""),
        (error) => error instanceof RosterError,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a second import matches by id, then by name, and asks when in doubt", () => {
  const known = [
    { name: "Ann Lee", fideId: "1" },
    { name: "Ek, Bo", rating: 900 },
    { name: "Cy", club: "North" },
    { name: "Cy", club: "South" },
    { name: "Di", fideId: "2" },
    { name: "Ed", discordId: "7" },
    { name: "José" },
  ];
  const imported = [
    { name: "Ann Fox", fideId: "1" },
    { name: "bo ek", rating: 950 },
    { name: "Cy" },
    { name: "Di", fideId: "3" },
    { name: "Ed's sister", discordId: "7" },
    { name: "Jose" },
  ];
  const found = matchPlayers(imported, known).map(({ match, candidates }) => [known.indexOf(match), candidates.length]);
  expect(found).toEqual([
    [0, 0],
    [1, 0],
    [-1, 2],
    [-1, 0],
    [-1, 0],
    [-1, 1],
  ]);
  expect(matchPlayers([{ name: "Cy", club: "south" }], known)[0].match).toBe(known[3]);
});

test.each([
  ["text", (width) => `Name${",x".repeat(width - 2)},Rating\nAnn${",".repeat(width - 1)}1700`],
  [
    "a web page",
    (width) =>
      `<table><tr><td>Name<td colspan=${width - 2}><td>Rating<tr><td>Ann<td colspan=${width - 2}><td>1700</table>`,
  ],
])("in %s, a rating in column 256 is read, and one further right is refused", async (_, list) => {
  expect((await readRoster(list(256))).players).toMatchObject([{ name: "Ann", rating: 1700 }]);
  for (const width of [257, 900])
    await expect(readRoster(list(width))).rejects.toMatchObject({ details: { reason: "tooManyColumns", row: 1 } });
});
