// Apart from `schema.ts`, whose declarations are public and so must not name zod: users do not install it.
import { toTenths } from "./scoring.js";
import * as z from "./zod.js";

export function whole(least: number, most: number): z.ZodMiniType<number> {
  const message = `Expected a whole number from ${least} to ${most}`;
  return z.int(message).check(z.gte(least, message), z.lte(most, message));
}

/** The bounds are what four columns of a TRF can hold. */
export function tenths(least: number): z.ZodMiniType<number> {
  const message = `Expected points from ${least} to 99.9, in steps of 0.1`;
  return z
    .number(message)
    .check(z.refine((value) => toTenths(value) / 10 === value && value >= least && value < 100, message));
}
