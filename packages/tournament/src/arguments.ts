import { TournamentError, type TournamentErrorCode } from "./error.js";

// Types do not reach callers in JavaScript, whose slips must not pass for defaults.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value for a message, so that 1 and "1" can be told apart. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : String(value);
}

export function unknownPlayer(player: unknown): TournamentError {
  const message =
    typeof player === "string"
      ? `No player in the event has the id "${player}".`
      : `A player's id is a string, not ${shown(player)}.`;
  return new TournamentError("unknown-player", message, { player });
}

/** Refuses anything but an object with some of these keys. */
export function checkKeys(option: string, value: unknown, keys: readonly string[], code: TournamentErrorCode): void {
  const where = (name: string): Record<string, string> => (code === "bad-option" ? { option: name } : { path: name });
  if (!isRecord(value)) {
    const message = `Give ${option} as an object such as { ${keys[0]}: … }, not ${shown(value)}.`;
    throw new TournamentError(code, message, where(option));
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown === undefined) return;
  const message = `There is no "${unknown}" in ${option}. Use ${keys.join(", ")}.`;
  throw new TournamentError(code, message, where(option === "options" ? unknown : `${option}.${unknown}`));
}

export function checkChoice(option: string, value: unknown, choices: readonly unknown[]): void {
  if (choices.includes(value)) return;
  const named = choices.filter((choice) => choice !== undefined).map(shown);
  const message = `${shown(value)} is not a choice for ${option}. Use one of ${named.join(", ")}.`;
  throw new TournamentError("bad-option", message, { option });
}
