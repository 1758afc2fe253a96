import { type Entry, namesakeMarks } from "@rookery/club/events";
import type { Hall, HallPart } from "@rookery/club/pages";
import { roundName } from "@rookery/render/bracket";
import { isUnfinished } from "@rookery/tournament";
import { markedName, type Say } from "@rookery/words";
import { fingerprint } from "../resource.js";

/** A board or a player: one line of the page, of which one button is pressed. */
export interface Row {
  readonly id: string;
  /** White and Black, or the one player. */
  readonly names: readonly string[];
  readonly table?: number;
  /** A result's code, or `here`, `away`, or `unasked` before check-in has opened. */
  readonly value: string;
  readonly isDisputed?: boolean;
}

/** All that may change while the page is open. The script shows it without moving anything. */
export interface SheetState {
  /** Rises with every change, so that a late answer cannot undo a newer one. */
  readonly version: number;
  /** Changes when rows come, go or move. Unless whole groups have only been added, the page offers to load again. */
  readonly layout: string;
  readonly values: Readonly<Record<string, string>>;
  readonly disputed: readonly string[];
  readonly progress: string;
}

/** A section's rows, or all of an event that has none. */
interface Group {
  readonly heading: string;
  readonly rows: readonly Row[];
  /** Changes when its rows come, go or move. */
  readonly layout: string;
}

export interface Sheet {
  readonly tab: "register" | "results";
  readonly name: string;
  readonly groups: readonly Group[];
  /** The round that is shown, and the latest. */
  readonly round: number;
  readonly rounds: number;
  readonly state: SheetState;
}

/** A row's id names White too, or the register's round, so that a tap on a page that is out of date is refused. */
export function parseRowId(id: string): { boardId: string; white: string } | { who: string; round: number } {
  const [boardId = "", white] = id.split("-");
  const [who = "", round] = id.split(".");
  return white ? { boardId, white } : { who, round: Number(round) };
}

function namesOf(say: Say, entries: readonly Entry[]): (id: string) => string {
  const marks = namesakeMarks(entries);
  const names = new Map(entries.map(({ id, name }) => [id, markedName(say, name, marks.get(id))]));
  return (id) => names.get(id) ?? "";
}

function resultRows(say: Say, { entries, boards }: HallPart): Row[] {
  const nameOf = namesOf(say, entries);
  return boards
    .toSorted((one, other) => one.number - other.number)
    .map(({ id, number, white, black, score, claim, contested }) => ({
      id: `${id}-${white}`,
      names: [nameOf(white), nameOf(black)],
      table: number,
      value: score ?? "?",
      isDisputed: contested || Boolean(claim?.objection),
    }));
}

function registerRows(say: Say, { event, entries, away, hasNextRound }: HallPart): Row[] {
  const nameOf = namesOf(say, entries);
  const { compare } = new Intl.Collator(say.locale, { numeric: true });
  function presenceOf({ id, checkedIn, status }: Entry): string {
    if (event.state !== "open") return status === "active" && !away.includes(id) ? "here" : "away";
    return event.checkinOpen ? (checkedIn ? "here" : "away") : "unasked";
  }
  return entries
    .filter(({ status }) => hasNextRound && status !== "withdrawn")
    .sort((one, other) => compare(nameOf(one.id), nameOf(other.id)))
    .map((entry) => ({ id: `${entry.id}.${event.round + 1}`, names: [nameOf(entry.id)], value: presenceOf(entry) }));
}

function progressOf(say: Say, { parts }: Hall, tab: Sheet["tab"], rows: readonly Row[]): string {
  if (tab === "register")
    return say("directorPage.hereCount", {
      here: rows.filter(({ value }) => value === "here").length,
      total: rows.length,
    });
  const finished = parts.flatMap(({ boards }) => boards).filter(({ whiteResult }) => !isUnfinished(whiteResult)).length;
  return say("directorPage.resultCount", { finished, total: rows.length });
}

function layoutOf(heading: string, rows: readonly Row[]): string {
  return fingerprint(JSON.stringify([heading, rows.map(({ id, names, table }) => [id, names, table])]));
}

export function sheetOf(say: Say, hall: Hall, tab: Sheet["tab"]): Sheet {
  const { parts } = hall;
  const groups = parts
    .map((part) => ({
      heading: say(`directorPage.${tab}Heading`, {
        round: part.event.round + 1,
        roundName:
          part.event.settings.system === "knockout"
            ? roundName(say, part.round, part.event.settings.rounds)
            : say("pairingsPage.round", { round: part.round }),
        section: part.event.section?.name ?? "",
        hasSections: parts.length > 1,
      }),
      rows: tab === "results" ? resultRows(say, part) : registerRows(say, part),
    }))
    .filter(({ rows }) => rows.length > 0)
    .map((group) => ({ ...group, layout: layoutOf(group.heading, group.rows) }));
  const rows = groups.flatMap((group) => group.rows);
  return {
    tab,
    name: hall.event.section?.eventName ?? hall.event.name,
    groups,
    round: Math.max(...parts.map(({ round }) => round)),
    rounds: Math.max(...parts.map(({ event }) => event.round)),
    state: {
      version: parts.reduce((sum, { event }) => sum + event.version, 0),
      layout: fingerprint(groups.map(({ layout }) => layout).join()),
      values: Object.fromEntries(rows.map(({ id, value }) => [id, value])),
      disputed: rows.filter(({ isDisputed }) => isDisputed).map(({ id }) => id),
      progress: progressOf(say, hall, tab, rows),
    },
  };
}
