import { expect, test } from "vitest";
import { shortName } from "./short-names.js";

test.each([
  ["Anna Maria Berg", "Anna B."],
  ["Berg, Anna Maria", "Anna B."],
  ["anna_berg", "anna B."],
  ["Jean-Luc Émile (7)", "Jean-Luc É."],
  ["Anna", "Anna"],
  ["王小明", "王…"],
  ["♞♞", "♞♞"],
])("%s is shown as %s", (name, short) => expect(shortName(name)).toBe(short));
