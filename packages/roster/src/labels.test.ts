import { expect, test } from "vitest";
import { readRoster } from "./index.js";

async function labelsOf(text: string) {
  const { players } = await readRoster(text, { year: 2026 });
  return players.map(({ labels = {} }) => Object.values(labels).flat().join());
}

test("a birth date and a sex become labels, and are themselves dropped", async () => {
  const list = `Name,Rating,Date of birth,Sex,Section
Ann Lee,1500,2008-01-01,F,U1600
Bo Ek,1500,31/12/2007,M,Open
Cy Fox,1500,4.3.76,m,
Di Ho,1500,1977,w,Open
Ed Ng,1500,40972,,Open
Flo Oh,1500,unknown,,Open`;
  expect(await labelsOf(list)).toEqual(["junior,women", "", "senior", "women", "junior", ""]);
  const roster = await readRoster(list, { year: 2026 });
  expect(roster.players.map(({ section }) => section).slice(0, 3)).toEqual(["U1600", "Open", undefined]);
  expect(roster.ignoredColumns).toEqual(["Date of birth", "Sex"]);
  expect(JSON.stringify(roster)).not.toMatch(/2008|2007|1977|40972/);
});

test("a school's columns give labels that can be read alone", async () => {
  const list = `Name;Year;House;Age;Girl;Tags;Parent's age;House number
Ann Lee;7;Oak;11;x;"captain, new";52;12
Bo Ek;13;Elm;18;;;60;14`;
  expect(await labelsOf(list)).toEqual(["Year 7,Oak,junior,girl,captain,new", "Year 13,Elm"]);
});

test("the Spanish headings that the bot suggests give labels and clubs", async () => {
  const list = `Nombre;Edad;Categoría;Etiquetas;Club;Equipo
Ana Gil;11;Alevín;capitana;Enroque;Torres`;
  expect(await labelsOf(list)).toEqual(["junior,Alevín,capitana,Torres"]);
  expect((await readRoster("Nombre;Colegio\nAna Gil;San José")).players).toMatchObject([{ club: "San José" }]);
});

test("French headings give labels, and a team or a school is known as one beside a club, whichever comes first", async () => {
  const list = `Nom;Équipe;École;Club;Catégorie;Classe;Echiquier
Inès Roy;A;Jean Jaurès;La Tour;Pupille;CM2;2`;
  const [player] = (await readRoster(list, { year: 2026, boards: true })).players;
  expect(player).toMatchObject({ club: "La Tour", board: 2 });
  expect(player?.labels).toEqual({
    team: ["Équipe A"],
    school: ["Jean Jaurès"],
    catégorie: ["Pupille"],
    classe: ["CM2"],
  });
});

test("German and French headings give labels, teams and ids", async () => {
  const german = `Spielername;Alter;Altersklasse;Verein;Mannschaft;PKZ;DWZ;Name des Vaters
Jörg Weiß;11;U12;SK Ost;Ost II;1001;ohne DWZ;Uwe Weiß`;
  const french = `Nom;Prénom;Catégorie;Club;Équipe;N° FFE;Elo
Dupont;Léa;Cadette;EC Lyon;Lyon 1;A12345;non classée`;
  const [de, fr] = await Promise.all([german, french].map((list) => readRoster(list, { year: 2026 })));
  expect([de, fr].map(({ players }) => players)).toMatchObject([
    [{ name: "Jörg Weiß", club: "SK Ost", nationalId: "1001", labels: { age: ["junior"], team: ["Ost II"] } }],
    [
      {
        name: "Léa Dupont",
        club: "EC Lyon",
        nationalId: "A12345",
        labels: { catégorie: ["Cadette"], team: ["Lyon 1"] },
      },
    ],
  ]);
  expect([de.warnings, fr.warnings]).toEqual([[], []]);
});
