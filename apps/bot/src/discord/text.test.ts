import { expect, test } from "vitest";
import { plain } from "./text.js";

test.each([
  ["discord.gg/abc", "discord.gg\u200b/abc"],
  ["Discord.com/invite/abc", "Discord.com\u200b/invite/abc"],
  ["https://example.org", "https:\u200b//example.org"],
  ["Lee/Ek", "Lee/Ek"],
])("the name %s becomes no link", (name, shown) => {
  expect(plain(name)).toBe(shown);
});
