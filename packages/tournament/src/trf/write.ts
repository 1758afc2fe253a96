import { checkOption } from "../error.js";
import type { Player, PlayerId, Round, Tournament } from "../model.js";
import { parseTournament } from "../schema.js";
import { applyPlayerNotes } from "./apply-notes.js";
import { splitLines } from "./lines.js";
import { type Note, noteLine, type PlayerNote, type RoundNote } from "./notes.js";
import { readRecords } from "./read-records.js";
import { renamePlayers } from "./rename.js";
import { playerLines, TEXT_WIDTHS, type TextField, toAscii } from "./write-players.js";
import { SETTING_LINES, SETTINGS } from "./write-settings.js";

/** How `writeTrf` writes. */
export interface TrfOptions {
  /** The standings, for the place column. Without them players are placed by points alone. */
  readonly ranking?: readonly { readonly player: Pick<Player, "id">; readonly rank: number }[] | undefined;
  /** For older programs: ASCII only, and the `XXR` and `XXC` lines beside 142 and 152. */
  readonly legacy?: boolean | undefined;
}

const LINE_END = "\r\n";

function ignoreWarning(): void {}

export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

function playerNote(player: Player, asRead: Player | undefined): PlayerNote[] {
  const fields = ["id", "withdrawn", ...(Object.keys(TEXT_WIDTHS) as TextField[])] as const;
  const lost = fields.filter((field) => player[field] !== asRead?.[field]).map((field) => [field, player[field]]);
  return lost.length > 0 ? [{ player: player.startNumber, ...Object.fromEntries(lost) }] : [];
}

function roundNote({ boards, byes }: Round, round: number, asRead: Round | undefined): RoundNote[] {
  // A round without games would otherwise be read as byes announced for the future.
  if (boards.length > 0 && isSame({ boards, byes }, asRead)) return [];
  const hasBye = new Set(byes.map((bye) => bye.player));
  const lists = Object.entries({
    boards: isSame(boards, asRead?.boards) ? [] : boards.map((board) => Number(board.white)),
    byes: byes.length > 1 ? byes.map((bye) => Number(bye.player)) : [],
    absent: asRead?.byes.flatMap((bye) =>
      bye.kind === "zero-bye" && !hasBye.has(bye.player) ? Number(bye.player) : [],
    ),
    postponed: boards.flatMap((board) => (board.whiteResult === "postponed" ? Number(board.white) : [])),
    unplayedDraws: boards
      .filter((board) => board.whiteResult === "unplayed-draw")
      .map((board) => [Number(board.white), Number(board.black)]),
  });
  return [{ round, ...Object.fromEntries(lists.filter(([, list]) => list?.length)) }];
}

/** Reads the records back, and notes whatever they have lost. */
function notesFor(players: readonly Player[], numbered: Tournament, records: string): Note[] {
  const bare = readRecords(splitLines(records, ignoreWarning), numbered.rounds.length, ignoreWarning);
  const playerNotes = players.flatMap((player, index) => playerNote(player, bare.players[index]));
  const placed = new Map(playerNotes.map((note) => [note.player, { ...note, number: 0 }]));
  const asRead = applyPlayerNotes(bare, placed, ignoreWarning);
  return [
    ...SETTINGS.flatMap((setting) =>
      isSame(numbered[setting], asRead[setting]) ? [] : { setting, value: numbered[setting] },
    ),
    ...playerNotes,
    ...numbered.rounds.flatMap((round, index) => roundNote(round, index + 1, asRead.rounds[index])),
  ];
}

function recordLines(numbered: Tournament, legacy: boolean, places?: ReadonlyMap<PlayerId, number>): string[] {
  const { players, plannedRounds, initialColor, rounds } = numbered;
  const settings = SETTINGS.flatMap((setting) => SETTING_LINES[setting](numbered));
  const counts = [`062 ${players.length}`, `072 ${players.filter((player) => player.rating !== null).length}`];
  const twins = [...(plannedRounds ? [`XXR ${Math.max(plannedRounds, rounds.length)}`] : []), `XXC ${initialColor}1`];
  // Headers have codes that end in 2. The other records name players, and so follow them.
  const headers = [...settings.filter((line) => /^\d\d2/.test(line)), ...counts];
  const lines = [
    ...headers.sort((a, b) => Number(a.slice(0, 3)) - Number(b.slice(0, 3))),
    ...(legacy ? twins : []),
    ...playerLines(numbered, legacy, places),
    ...settings.filter((line) => !/^\d\d2/.test(line)),
  ];
  return legacy ? lines.map(toAscii) : lines;
}

/**
 * Writes an event as TRF26; save it as UTF-8. What the format has no record for, such as ids and board order, goes into
 * comments, so that `readTrf` gives the same event back.
 * @throws TournamentError `bad-option`, and as `parseTournament` does
 */
export function writeTrf(tournament: Tournament, options: TrfOptions = {}): string {
  const { players } = parseTournament(tournament);
  checkOption.keys("options", options, ["legacy", "ranking"]);
  const { ranking, legacy = false } = options;
  const isRanking = Array.isArray(ranking) && ranking.every((row) => Number.isInteger(row?.rank) && row.player);
  const shape = "a list of { player: { id }, rank }, such as the rows of the standings";
  checkOption.that(ranking === undefined || isRanking, "ranking", ranking, shape);
  const numbers = new Map(players.map((player) => [player.id, String(player.startNumber)]));
  const numbered = renamePlayers(tournament, numbers);
  const places = ranking && new Map(ranking.map(({ player, rank }) => [numbers.get(player.id) ?? "", rank]));
  const records = recordLines(numbered, legacy, places).join(LINE_END);
  return [records, ...notesFor(players, numbered, records).map(noteLine), ""].join(LINE_END);
}
