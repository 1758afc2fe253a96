import { expect, test } from "vitest";
import { configure, DAY, whiteWinsAll } from "./events.js";
import { startPagesClub } from "./pages.js";

/** Cy, the only junior, has won the junior prize and a series' junior table. A year on, Cy is too old, and Di is labeled. */
async function aYearLater() {
  const club = await startPagesClub();
  const { ada, direct } = club;
  const label = async (player: string, more = {}) => ada.command("club label", { player, label: "junior", ...more });
  await ada.command("series create", { name: "Prix", categories: "junior" });
  await club.event(["Ann", "Bo", "Cy", "Di"], { name: "Spring", rounds: 1 });
  await configure(ada, { prizes: "trophy; junior: medal" });
  await label("Cy");
  await direct("pair");
  await whiteWinsAll(club);
  await direct("finish");
  await ada.command("series add", { event: "Spring" });
  await club.pass(365 * DAY);
  await label("Cy", { remove: true });
  expect((await label("Di")).text).toContain("Past events and series go by the labels of their time");
  const juniors = async () => (await ada.command("series table", { category: "junior" })).text.match(/Cy|Di/g);
  const medalist = async () => /.*medal.*/.exec((await ada.command("event prizes", { event: "Spring" })).text)?.[0];
  return { ...club, label, juniors, medalist };
}

test("a series, and an event that is reopened for a correction, go by the labels of their time", async () => {
  const { ada, direct, juniors, medalist } = await aYearLater();
  expect(await juniors()).toEqual(["Cy"]);
  await direct("reopen", { event: "Spring" });
  expect(await medalist()).toContain("Cy");
  await direct("finish");
  expect([await medalist(), await juniors()]).toEqual([expect.stringContaining("Cy"), ["Cy"]]);
  expect((await ada.command("club label", { label: "junior" })).text.match(/Cy|Di/g)).toEqual(["Di"]);
  const exported = JSON.parse((await ada.command("privacy export", { player: "Cy" })).files[0]!.text);
  expect(exported).toMatchObject({ labels: [], formerLabels: [{ label: "junior" }] });
});

test("a label that was a mistake is corrected for the past too", async () => {
  const { direct, label, juniors, medalist } = await aYearLater();
  await label("Cy", { remove: true, past: true });
  await label("Di", { past: true });
  await direct("reopen", { event: "Spring" });
  await direct("finish");
  expect([await medalist(), await juniors()]).toEqual([expect.stringContaining("Di"), ["Di"]]);
});

test("a merged record keeps the labels that it once had", async () => {
  const { ada, direct, juniors } = await aYearLater();
  await direct("create", { name: "Autumn" });
  await direct("add", { name: "Cyrus" });
  await ada.click(await ada.command("club merge", { keep: "Cyrus", duplicate: "Cy" }), /^Merge/);
  expect(await juniors()).toEqual(["Cy"]);
  expect((await ada.command("club label", { player: "Cyrus" })).text).not.toContain("junior");
});
