import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { spawnRookery } from "./process.js";

const fixtures = fileURLToPath(new URL("fixtures/", import.meta.url));
const languages = readdirSync(fixtures).flatMap((name) => /^chat-phrases\.([\w-]+)\.txt$/.exec(name)?.[1] ?? []);

// English is scored in `chat.test.ts`. Each language trains a model of its own, which takes seconds.
test.each(languages)(
  "chat understands its phrases in %s, and English too, and acts on none by mistake",
  async (language) => {
    const files = [`chat-phrases.${language}.txt`, `chatter.${language}.txt`, "chat-phrases.txt"];
    const { stdout, stderr } = await spawnRookery(["chat", "--json", "--language", language, ...files], fixtures).ended;
    expect(stderr).toBe("");
    const [own, chatter, english] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(chatter.misses.filter(({ verdict }) => verdict === "harmful")).toEqual([]);
    for (const { phrases, right, harmful, misses } of [own, english]) {
      const missed = JSON.stringify(misses, null, 2);
      expect(harmful, missed).toBe(0);
      expect(right / phrases, missed).toBeGreaterThan(0.9);
    }
  },
);
