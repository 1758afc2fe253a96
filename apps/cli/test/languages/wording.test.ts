import { LANGUAGES, speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { startGamesClub } from "../games.js";
import { linkIn, startPagesClub, visit } from "../pages.js";

/** The first words in a language wait for its model to be trained. */
const TRAINING = { timeoutMs: 110_000 };

test("an import's labels are shown and typed in the director's language, and win their prizes", async () => {
  const { ada, direct } = await startPagesClub();
  ada.setLocale("de");
  await ada.command("club settings", { language: "de" });
  const data = "Name;DWZ;Geschlecht;Alter\nAnna;1900;w;30\nBoris;1800;m;60\nChen;;m;12\nDirk;1500;m;40";
  const preview = await ada.command("club import", { file: { name: "liste.csv", data } });
  for (const label of ["Frauen", "Senioren", "Jugend"]) expect(preview.text).toContain(`${label} (1)`);
  await ada.click(preview, /speichern/i);
  expect((await ada.command("club label")).text).toContain("**Frauen**: 1 Person");
  expect(await ada.complete("club label", "label", "Ju")).toMatchObject([{ name: "Jugend", value: "junior" }]);
  expect((await ada.command("club label", { label: "Damen" })).text).toContain("Anna");

  await direct("create", { name: "Herbst", rounds: 1 });
  for (const name of ["Anna", "Boris", "Chen", "Dirk"]) await direct("add", { name });
  const prizes = "Damen: 30; Jugend ohne Wertung: 20; Senioren: 10; Gäste: 5";
  const saved = await direct("settings", { setting: "prizes", value: prizes });
  expect(saved.text).toContain(prizes);
  expect(saved.text).toContain("niemand das Merkmal **Gäste**.");
  await direct("pair");
  for (const board of [1, 2]) await direct("result", { board, result: "1/2" });
  const won = (await ada.command("event prizes")).text;
  for (const award of [/Anna.*30/, /Chen.*20\*\*\n.*Jugend ohne Wertung/, /Boris.*10/]) expect(won).toMatch(award);
  const url = (await ada.command("event page")).buttons.find((button) => button.url)!.url!;
  expect((await visit(`${url}/prizes`)).text).toMatch(/^(?!.*unrated).*Jugend ohne Wertung 20/);

  const series = await ada.command("series create", { name: "Cup", categories: "ohne DWZ, Frauen, Gäste" });
  expect(series.text).toContain("ohne Wertung, Frauen");
  expect(series.text).toContain("niemand das Merkmal **Gäste**.");
  const table = await ada.command("series table", { category: "ohne Wertung" });
  expect(table.text).toContain("Cup · ohne Wertung");
  expect((await visit(linkIn(table, speaker("de")("pageLinks.liveButton")))).text).toContain("ohne Wertung Frauen");
});

test("a letter that is two pieces is asked about until the member's language is known", async () => {
  const club = await startGamesClub();
  const { ada, ben } = club;
  const { room, board, play } = await club.memberGame();
  await play([ada, ben], "e4 e5 Nf3 Nf6 Bc4 Bc5");
  // The bot forgets that Ada's Discord is in English.
  await club.restart();
  expect((await ada.in(room).say("@Rookery Rf1")).labels).toEqual([
    expect.stringContaining("Rf1"),
    expect.stringContaining("Kf1"),
  ]);
  const say = async (member: typeof ada, move: string) => {
    await member.in(room).say(`@Rookery ${move}`);
    await expect.poll(() => board().text, { timeout: 30_000 }).toContain(`**${move}**`);
  };
  await say(ada, "Kf1");
  await ben.command("help");
  await say(ben, "Rf8");
});

test("French has its colons, and Latin America its decimal point", async () => {
  const { ada, direct } = await startPagesClub();
  ada.setLocale("fr");
  await direct("create", { clock: "45+45" });
  expect((await direct("settings")).text).toMatch(/^[^:]*(\u00a0:[^:]*)+$/);
  const lists = await ada.complete("director settings", "value", "", { setting: "tiebreaks" });
  expect(lists).toContainEqual(expect.objectContaining({ name: "Candidats\u00a0: SB, WIN, DE", value: "candidates" }));
  for (const name of ["Anna", "Boris"]) await direct("add", { name });
  await direct("pair");
  expect((await ada.command("club report")).text).toContain("**45+45**");

  const prizes = async (locale: string, value: string) => {
    ada.setLocale(locale);
    return (await direct("settings", { setting: "prizes", value })).text;
  };
  expect(await prizes("es-ES", "12,50 €")).toContain("12,50 €");
  for (const typed of ["$12.50", "$12,50"]) expect(await prizes("es-419", typed)).toContain("$12.50");
  await ada.command("club settings", { language: "es" });
  await direct("result", { board: 1, result: "1/2" });
  expect((await ada.command("event export", { format: "csv" })).files[0]!.text).toMatch(/,Anna,.*,0\.5[,\r]/);
  expect((await ada.say("@Rookery clasificación", TRAINING)).text).toContain("Anna");
});

test("a time of minutes per move is refused for an event, and does not become the whole game's", async () => {
  const { ada, direct } = await startPagesClub();
  await direct("create", { clock: "15+10" });
  for (const language of LANGUAGES) {
    const say = speaker(language);
    const typed = say("eventSettings.perMove", { duration: say("common.minutes", { count: 5 }) });
    ada.setLocale(language);
    expect((await direct("settings", { setting: "clock", value: typed })).text).toBe(
      say("eventRefusals.badSettingValue", {
        typed,
        setting: say("settingLabels.clock"),
        hint: say("settingHints.clock"),
      }),
    );
  }
  expect((await direct("settings")).text).toContain("**15+10**");
});
