import { expect, test } from "vitest";
import { director, testClub } from "../../test/harness.js";
import { importMembers, previewImport } from "./import.js";

test("namesakes with one rating get a record each, and keep it at a second import", async () => {
  const { services } = await testClub();
  async function save() {
    const { id } = await previewImport(services, director, Buffer.from("1. Li Wei 1000\n2. Li Wei 1000\n3. Bo Ek 900"));
    return (await importMembers(services, director, id)).players.map(({ playerId }) => playerId);
  }
  const first = await save();
  expect(new Set(first).size).toBe(3);
  expect((await save()).toSorted()).toEqual(first.toSorted());
});

test("a preview warns of a merged row before anything else", async () => {
  const { services } = await testClub();
  const list = "Name,Rating\nAl,about 900\nBo,about 950\nCy,about 990\nLi Wei,1000\nLi Wei,1000";
  const { warnings } = await previewImport(services, director, Buffer.from(list));
  expect(warnings.map((warning) => warning.split(":")[0])).toEqual(["Row 6", "Row 2", "Row 3", "Row 4"]);
});
