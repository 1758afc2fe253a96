import { LANGUAGES, speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { posted } from "../events.js";
import { startClub } from "../harness.js";
import { visit } from "../pages.js";

test("private answers follow the member, and posts, files and pages the club", async () => {
  const club = await startClub({ links: true });
  const [ada, ben, cy, dee] = club.guild.members;
  ada.setLocale("de");
  ben.setLocale("es-419");
  cy.setLocale("ja");
  const created = await ada.command("director create", { name: "Herbst", rounds: 1 });
  expect(created.text).toContain("Ich poste auf English.");
  expect((await posted(club, "Herbst")).labels).toContain("Join");
  await dee.command("event join");
  await dee.click(await dee.command("privacy erase"), /erase/i);

  expect((await ben.command("club settings", { language: "es" })).text).toContain("Gestionar servidor");
  const settings = await ada.click(await ada.command("club settings"), "Auf Deutsch posten");
  expect(settings.text).toContain("**Sprache:** Deutsch");
  for (const name of ["Anna", "Boris"]) await ada.command("director add", { name });
  await ada.command("director pair");
  await ada.command("director result", { board: 1, result: "1/2" });
  expect((await posted(club, /Runde 1/)).text).not.toContain("Round");
  expect((await ben.command("event standings")).text).toContain("Clasificación");
  expect((await cy.command("event standings")).text).toContain("Standings");

  const [csv] = (await cy.command("event export", { format: "csv" })).files;
  expect(csv.text).toMatch(/;Anna;.*;0,5[;\r]/);
  const url = (await cy.command("event page")).buttons.find((button) => button.url)!.url!;
  const page = await visit(`${url}/standings`);
  expect(page.html).toContain('<html lang="de">');
  expect(await (await fetch(`${url}x`, { headers: { "Accept-Language": "fr-CA,en" } })).text()).toContain('lang="fr"');

  // An erased player's name goes with the language.
  const erased = club.application.services.store.db.selectFrom("players").select("name").where("erased", "=", 1);
  expect(await erased.execute()).toEqual([{ name: "Ehemaliges Mitglied" }]);

  const play = club.sandbox.commands.find(({ name }) => name === "play")!;
  expect(Object.keys(play.description_localizations!)).toEqual(expect.arrayContaining(["de", "es-ES", "es-419", "fr"]));
  expect(play.name_localizations).toBeUndefined();
});

test("a new club starts in its server's language, and keeps what it then chooses", async () => {
  const club = await startClub({ guildLocale: "fr" });
  const ada = club.guild.member(0);
  await club.settle();
  expect((await ada.command("club settings")).text).toContain("**Language:** Français");
  // A name that the bot makes up is public.
  expect((await ada.command("director create")).text).toMatch(/\*\*[^*]*1er mars 2027\*\*/);
  await ada.command("club settings", { language: "en" });
  await club.restart();
  await club.settle();
  expect((await ada.command("club settings")).text).toContain("**Language:** English");
});

test("the settings' form can be sent back as it came, in every language", async () => {
  const ada = (await startClub()).guild.member(0);
  await ada.command("director create", { venue: "discord", clock: "2 days", start: "2027-04-03 20:00", zone: "Oslo" });
  const before = await ada.command("director settings");
  const form = before.buttons.find(({ label }) => label === "Name, time and rounds")!.custom_id!;
  for (const language of LANGUAGES) {
    ada.setLocale(language);
    const saved = await ada.submit(await ada.raw({ button: form }));
    expect(saved.text).toContain(speaker(language)("eventSetup.saved"));
  }
  ada.setLocale("en-US");
  expect((await ada.command("director settings")).text).toBe(before.text);
});
