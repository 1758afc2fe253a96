import { MAX_ROUNDS } from "../model.js";
import * as z from "../zod.js";
import type { Line, Warn } from "./lines.js";
import { SETTINGS } from "./write-settings.js";

// What TRF has no record for travels in comments, which other programs skip. Players go by start number in them.

const PREFIX = "### Rookery ";
const text = z.optional(z.string());
const numbers = z.optional(z.array(z.number()));

const noteSchema = z.union([
  z.object({
    player: z.number(),
    id: z.optional(z.string().check(z.minLength(1))),
    withdrawn: z.optional(z.boolean()),
    name: text,
    title: text,
    sex: text,
    federation: text,
    fideId: text,
    birthDate: text,
  }),
  z.object({
    round: z.int().check(z.gte(1), z.lte(MAX_ROUNDS)),
    /** The players with White, in board order. */
    boards: numbers,
    byes: numbers,
    absent: numbers,
    postponed: numbers,
    unplayedDraws: z.optional(z.array(z.tuple([z.number(), z.number()]))),
  }),
  z.object({ setting: z.enum(SETTINGS), value: z.unknown() }),
]);

export type Note = z.infer<typeof noteSchema>;
export type PlayerNote = Extract<Note, { player: number }>;
export type RoundNote = Extract<Note, { round: number }>;
export type SettingNote = Extract<Note, { setting: string }>;

/** A note and the number of its line. */
export type Placed<Kind> = Kind & { readonly number: number };

export interface Notes {
  readonly players: Map<number, Placed<PlayerNote>>;
  readonly rounds: Map<number, Placed<RoundNote>>;
  readonly settings: Map<string, Placed<SettingNote>>;
}

/** In ASCII, so that a note outlives a change of encoding. */
export function asciiJson(note: object): string {
  return JSON.stringify(note).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function noteLine(note: Note): string {
  return PREFIX + asciiJson(note);
}

function parseNote(json: string): Note | undefined {
  try {
    return noteSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function readNotes(lines: readonly Line[], warn: Warn): Notes {
  const notes: Notes = { players: new Map(), rounds: new Map(), settings: new Map() };
  for (const { text, number } of lines) {
    if (text.slice(0, PREFIX.length).toLowerCase() !== PREFIX.toLowerCase()) continue;
    const note = parseNote(text.slice(PREFIX.length));
    if (!note) warn({ number }, { reason: "damagedNote" });
    else if ("player" in note) notes.players.set(note.player, { ...note, number });
    else if ("round" in note) notes.rounds.set(note.round, { ...note, number });
    else notes.settings.set(note.setting, { ...note, number });
  }
  return notes;
}
