import type { Catalog, Key, Values } from "./keys.js";
import { inOwnLetters } from "./moves.js";
import type { Say } from "./say.js";

type Kind = keyof Catalog["reason"];

/** A reason for a move. Its fields are the values of its kind's sentence, so the compiler holds the two together. */
type Reason = { [Each in Kind]: { readonly kind: Each } & Values<`reason.${Each}`> }[Kind];

/** Why a move is good or bad, in a sentence for each reason. Empty if there is none. */
export function describeReasons(say: Say, reasons: readonly Reason[]): string {
  // `say` would ask each reason for the values of every kind at once.
  const sayAny = say as unknown as (key: Key, values: object) => string;
  // Of a reason's values only its moves have SAN's capitals.
  const shown = (reason: Reason): object =>
    Object.fromEntries(
      Object.entries(reason).map(([name, value]) => [
        name,
        typeof value === "string" ? inOwnLetters(say, value) : value,
      ]),
    );
  return reasons.map((reason) => sayAny(`reason.${reason.kind}`, shown(reason))).join(" ");
}
