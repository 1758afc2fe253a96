import { EngineError } from "../error.js";
import type { SearchRequest } from "./types.js";

// The mistakes that types would catch, for callers who have none. Passed over, most would make a search endless.

/** UCI spells some of these in other case. */
const MIXED_CASE_FIELDS: readonly (keyof SearchRequest)[] = [
  "moveTime",
  "multiPv",
  "searchMoves",
  "pastGames",
  "tablebaseFolder",
  "syzygyPath",
];
const HOOKS: readonly string[] = ["signal", "onLine", "shouldStop", "ponderUntil"];

function refuse(option: string, message: string): never {
  throw new EngineError("bad-option", message, { option });
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function checkShape(request: SearchRequest): void {
  if (!isObject(request)) refuse("request", "The request must be an object, such as { fen, depth: 10 }.");
  for (const key of Object.keys(request)) {
    const meant = MIXED_CASE_FIELDS.find((field) => field.toLowerCase() === key.toLowerCase()) ?? key;
    if (meant !== key) refuse(key, `Write ${meant}, not ${key}.`);
    if (HOOKS.includes(key)) refuse(key, `${key} belongs in the second argument, not in the request.`);
  }
  for (const field of ["clock", "noise"] as const) {
    if (request[field] !== undefined && !isObject(request[field])) refuse(field, `${field} must be an object.`);
  }
  if (typeof (request.chess960 ?? false) !== "boolean") refuse("chess960", "chess960 must be true or false.");
}

/** For a request that waits its turn, while the caller may go on changing its list of moves. */
export function copyRequest(request: SearchRequest): SearchRequest {
  checkShape(request);
  try {
    return structuredClone(request);
  } catch (error) {
    return refuse("request", `The request must be plain data: ${(error as Error).message}`);
  }
}
