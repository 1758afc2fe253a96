import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { restore } from "@rookery/club/backup";
import { LATEST_FORMAT } from "@rookery/club/formats";
import { expect, test } from "vitest";
import { expectStoredClub, rowsAt, STORED_FORMATS, storedFile, storedJson } from "./formats/stored.js";
import { vocabulary } from "./formats/vocabulary.js";
import { temporaryFolder } from "./harness.js";

test("the latest format has a stored club; `npm run fixture` in apps/cli makes one", () => {
  expect(STORED_FORMATS).toContain(LATEST_FORMAT);
});

test.each(STORED_FORMATS)("the database and the backup of format %s open whole", async (format) => {
  const folder = temporaryFolder();
  const [stored, restored] = [{ file: join(folder, "stored.sqlite") }, { file: join(folder, "restored.sqlite") }];
  writeFileSync(stored.file, gunzipSync(readFileSync(storedFile(format, "rookery.sqlite.gz"))));
  await restore(restored, storedFile(format, "backup.jsonl.gz"), { replace: false, copyFolder: folder });
  expect(await rowsAt(restored)).toEqual(await rowsAt(stored));
  await expectStoredClub(stored, format);
});

test.each(STORED_FORMATS)("the buttons, notices and jobs of format %s are still understood", (format) => {
  const [held, now] = [storedJson(format, "held"), vocabulary()];
  // An action may gain arguments, at the end.
  const isKept = (old: string) => now.actions.some((action) => `${action}:`.startsWith(`${old}:`));
  expect(held.actions.filter((old: string) => !isKept(old))).toEqual([]);
  expect(now.notices).toEqual(expect.arrayContaining(held.notices));
  expect(now.jobs).toEqual(expect.arrayContaining(held.jobs));
});
