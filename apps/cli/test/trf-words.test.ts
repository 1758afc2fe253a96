import { readTrf } from "@rookery/tournament";
import { describeListProblem, speaker } from "@rookery/words";
import { expect, test } from "vitest";

const player = (number: number, name: string, points: string, rounds: string) =>
  `001    ${number}      ${name.padEnd(33)} 1800${points.padStart(32)}    ${number}  ${rounds}`;

const FILE = [
  "012 Spring Open",
  "062 3",
  "142 3",
  "152 W",
  "162 W 1.0 D 0.5",
  player(1, "Ann", "2.0", "   2 w 1     3 b 1"),
  player(2, "Bo", "1.0", "   1 b 0  0000 - U"),
  player(3, "Cy", "0.5", "0000 - H     1 w 0"),
  "240 H 003    1",
  "XXP 2 3",
].join("\n");

function problemsIn(text: string) {
  try {
    return readTrf(text).warnings.map(({ line, message, details }) => ({
      line,
      details,
      message: `Line ${line}: ${message}`,
    }));
  } catch ({ details, message }) {
    return [{ line: details.line ?? null, details, message }];
  }
}

test("what is wrong with a TRF can be worded from its details alone, as the library's message has it", () => {
  expect(problemsIn(FILE)).toEqual([]);
  const slips = [...FILE].flatMap((_, at) =>
    [..."019 wb+x"].map((put) => FILE.slice(0, at) + put + FILE.slice(at + 1)),
  );
  const problems = slips.flatMap(problemsIn);
  expect(new Set(problems.map(({ details }) => details.reason)).size).toBeGreaterThan(25);
  for (const { line, details, message } of problems)
    expect(describeListProblem(speaker(), { reason: "trf", line, trf: details })).toBe(message);
});

test("the catalog has every message about team records as the library has it", async () => {
  // The library does not export them.
  const source = new URL("../../../packages/tournament/src/trf/teams/problems.ts", import.meta.url);
  const messages = Object.entries<string>((await import(source.pathname)).TEAM_MESSAGES);
  expect(messages.length).toBeGreaterThan(20);
  for (const [reason, message] of messages) {
    const values = Object.fromEntries([...message.matchAll(/\{(\w+)\}/g)].map(([field, name]) => [name, field]));
    expect(describeListProblem(speaker(), { reason: "trf", line: null, trf: { reason, ...values } })).toBe(message);
  }
});
