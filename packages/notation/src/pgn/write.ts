import { numbered, type PlayedMove, replay } from "../record.js";
import { type GameResult, START_FEN } from "../types.js";

export interface PgnRecord {
  /** In UCI. */
  readonly moves: readonly string[];
  /** The mover's time after each move, in milliseconds, which is written as `%clk`. */
  readonly clocks?: readonly number[] | undefined;
  readonly startFen?: string | undefined;
  /** By default the ending on the board, or `*`. */
  readonly result?: GameResult | undefined;
  /** Such as `Event`, `White` and `WhiteElo`. A `Date` becomes its day in UTC; null and undefined are left out. */
  readonly tags?: Readonly<Record<string, string | number | Date | null | undefined>>;
  /** Goes after the last move: "Black resigned." */
  readonly comment?: string | undefined;
}

const SEVEN_TAG_ROSTER = { Event: "?", Site: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?", Result: "*" };
const LINE_LENGTH = 79;

function tagLine(name: string, value: string | number | Date): string {
  const text = value instanceof Date ? value.toISOString().slice(0, 10).replaceAll("-", ".") : String(value);
  const escaped = text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").replace(/[\\"]/g, "\\$&");
  return `[${name.replace(/\W/g, "_")} "${escaped}"]`;
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    // A line that starts with `%` is skipped by readers, and one with `[` may be taken for a tag.
    if (last !== undefined && (last.length + word.length < LINE_LENGTH || /^[%[]/.test(word))) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else lines.push(word);
  }
  return lines.join("\n");
}

function clockComment(milliseconds: number): string {
  const minutesAndSeconds = new Date(milliseconds).toISOString().slice(14, 19);
  return `{[%clk ${Math.floor(milliseconds / 3_600_000)}:${minutesAndSeconds}]}`;
}

/** After a comment, Black's move needs its number too (section 8.2.2.2). */
function movetext(history: readonly PlayedMove[], clocks: readonly number[]): string[] {
  const timed = history
    .slice(0, clocks.length)
    .map((move, ply) => `${numbered([move])} ${clockComment(clocks[ply] ?? 0)}`);
  return [...timed, ...numbered(history.slice(clocks.length))];
}

/** One game in PGN's export format. It ends with an empty line, so games can simply be joined. */
export function writePgn({ moves, clocks = [], startFen, result, tags = {}, comment }: PgnRecord): string {
  const game = replay(moves, startFen);
  const outcome = result ?? game.ending?.result ?? "*";
  const all = new Map<string, string | number | Date>(Object.entries(SEVEN_TAG_ROSTER));
  for (const [name, value] of Object.entries(tags)) {
    if (value !== null && value !== undefined && name !== "FEN" && name !== "SetUp") all.set(name, value);
  }
  all.set("Result", outcome);
  if (game.startFen !== START_FEN) all.set("SetUp", "1").set("FEN", game.startFen);
  const remark = comment?.trim() ? `{${comment.trim().replace(/[{}]/g, "")}}`.split(/\s+/) : [];
  const header = [...all].map(([name, value]) => tagLine(name, value)).join("\n");
  return `${header}\n\n${wrap([...movetext(game.history, clocks), ...remark, outcome])}\n\n`;
}
