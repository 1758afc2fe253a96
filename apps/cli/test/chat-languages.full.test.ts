import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { spawnRookery } from "./process.js";

const fixtures = fileURLToPath(new URL("fixtures/", import.meta.url));
const languages = readdirSync(fixtures).flatMap((name) => /^chat-phrases\.([\w-]+)\.txt$/.exec(name)?.[1] ?? []);

// English is scored in `chat.test.ts`. Each language trains a model of its own, which takes seconds.
test.each(languages)("chat understands its phrases in %s, and acts on none by mistake", async (language) => {
  const files = [`chat-phrases.${language}.txt`, `chatter.${language}.txt`];
  const { stdout, stderr } = await spawnRookery(["chat", "--json", "--language", language, ...files], fixtures).ended;
  expect(stderr).toBe("");
  const [{ phrases, right, harmful, misses }, chatter] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(chatter.misses.filter(({ verdict }) => verdict === "harmful")).toEqual([]);
  const missed = JSON.stringify(misses, null, 2);
  expect(harmful, missed).toBe(0);
  expect(right / phrases, missed).toBeGreaterThan(0.9);
});

test.each(languages)("a club that speaks %s understands English too, and acts on none by mistake", async (language) => {
  const { stdout } = await spawnRookery(["chat", "--json", "--language", language, "chat-phrases.txt"], fixtures).ended;
  const { phrases, right, harmful } = JSON.parse(stdout);
  expect(harmful).toBe(0);
  expect(right / phrases).toBeGreaterThan(0.9);
});
