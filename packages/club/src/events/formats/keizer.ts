import type { Format } from "./format.js";
import { SWISS } from "./swiss.js";

/** A season of club nights, for whoever comes. Players meet again, so any field lasts any number of rounds. */
export const KEIZER: Format = { ...SWISS, meetings: Number.POSITIVE_INFINITY, leastField: () => undefined };
