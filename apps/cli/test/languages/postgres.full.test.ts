import { startPostgres } from "@rookery/testing/postgres";
import { expect, onTestFinished, test } from "vitest";
import { posted } from "../events.js";
import { startPagesClub, visit } from "../pages.js";

test("on PostgreSQL a club keeps its language, and finds names and labels with accents", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const club = await startPagesClub({ env: { DATABASE_URL: `${postgres.url}/postgres` } });
  const { ada, direct } = club;
  ada.setLocale("fr");
  await ada.command("club settings", { language: "fr" });
  await club.restart();

  await direct("create", { name: "Tournoi d’été", rounds: 1 });
  for (const name of ["Éloïse", "François"]) await direct("add", { name });
  await ada.command("club label", { player: "eloise", label: "Féminines" });
  await direct("settings", { setting: "prizes", value: "femmes : 12,50 €" });
  await direct("pair", { event: "ete" });
  await posted(club, /Ronde 1.*Éloïse/s);
  await direct("result", { board: 1, result: "1/2" });
  expect((await ada.command("event prizes")).text).toMatch(/Éloïse.*12,50\s€/);
  expect((await ada.say("@Rookery montre-moi le classement", { timeoutMs: 110_000 })).text).toContain("Classement");
  const url = (await ada.command("event page")).buttons.find((button) => button.url)!.url!;
  expect((await visit(url)).html).toContain('<html lang="fr"');
});
