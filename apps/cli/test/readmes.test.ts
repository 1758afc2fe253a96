import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const LIBRARIES = ["core", "blossom-matching", "tournament", "pairing", "rating", "tiebreak", "explain"];

/** Runs the first example of a page under plain Node, in a folder that can import what it names. */
async function expectToPrintItsComments(page: URL, folder: URL) {
  const example = /```js\n(.*?)```/s.exec(readFileSync(page, "utf8"))![1]!;
  const promised = [...example.matchAll(/console\.log\(.*?\);\s*\/\/ ([^\n]*)/gs)].map((match) => match[1]);
  expect(promised).not.toEqual([]);
  const options = { cwd: fileURLToPath(folder), env: { NO_COLOR: "1" } };
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", example], options);
  expect(stdout.trimEnd().split("\n")).toEqual(promised);
}

test.each(LIBRARIES)("the first example in the README of %s prints what its comments say", async (name) => {
  const folder = new URL(`../../../packages/${name}/`, import.meta.url);
  await expectToPrintItsComments(new URL("README.md", folder), folder);
});

test.each(["libraries", "team-rules"])("the example in docs/%s.md prints what its comments say", async (name) => {
  const page = new URL(`../../../docs/${name}.md`, import.meta.url);
  await expectToPrintItsComments(page, new URL("../../../packages/explain/", import.meta.url));
});
