import { TiebreakError } from "./error.js";

/** A value for a message, so that 1 and "1" can be told apart. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

const OPTIONS: readonly string[] = ["tiebreaks", "edition"];

/** A misplaced or misspelled option must not pass for the default. */
export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const message = `Give options as an object such as { tiebreaks: ["BH", "SB"] }, not ${shown(options)}.`;
    throw new TiebreakError("bad-option", message, { option: "options" });
  }
  const option = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (option === undefined) return;
  throw new TiebreakError("bad-option", `There is no option "${option}". Use ${OPTIONS.join(", ")}.`, { option });
}

export function checkCode(tiebreak: string): string {
  if (typeof tiebreak === "string") return tiebreak.trim();
  const message = `A tie-break is text such as "BH/C1", not ${shown(tiebreak)}.`;
  throw new TiebreakError("unknown-tiebreak", message, { tiebreak });
}
