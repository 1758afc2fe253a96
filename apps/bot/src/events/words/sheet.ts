import { type Board, type Bye, type Entry, type RoundSheet, unpaired } from "@rookery/club/events";
import type { NameOf, Say } from "@rookery/words";
import type { APIEmbed } from "discord.js";
import { isCup } from "../../cups/settings.js";
import { footer } from "../../discord/message.js";
import { type Page, pageNote } from "../../discord/paging.js";
import { fitted } from "../../discord/text.js";
import { byName, namesOf, titleOf } from "./names.js";
import { boardLine, byeText } from "./results.js";
import { nameOfRound } from "./rounds.js";

export const BOARDS_PER_PAGE = 20;

/** On a drop-in night most of the club may be absent, so they are counted and not named. */
function namedByes({ byes }: RoundSheet): Bye[] {
  return byes.filter(({ source }) => source !== "register");
}

function withoutGame(say: Say, sheet: RoundSheet, nameOf: NameOf): string[] {
  const byes = namedByes(sheet).sort(
    (one, other) => Number(other.source === "pairing") - Number(one.source === "pairing"),
  );
  return [
    ...byes.map((bye) =>
      say("common.withColon", { before: nameOf(bye.entryId), after: byeText(say, sheet.event, bye) }),
    ),
    ...unpaired(sheet).map(({ id }) => say("roundSheet.notPaired", { name: nameOf(id) })),
    ...(sheet.byes.length > byes.length
      ? [say("roundSheet.absentees", { count: sheet.byes.length - byes.length })]
      : []),
  ];
}

export function roundTitle(say: Say, { event, round }: RoundSheet): string {
  if (isCup(event.settings)) return titleOf(event, nameOfRound(say, event, round.number));
  return titleOf(
    event,
    round.publishedAt === null
      ? say("roundSheet.draftTitle", { round: round.number })
      : say("roundSheet.title", { round: round.number, rounds: event.settings.rounds }),
  );
}

/** One page of boards, White first. `marked` are the reader's own. */
export function sheetEmbed(
  say: Say,
  sheet: RoundSheet,
  page: Page<Board>,
  marked?: (board: Board) => boolean,
): APIEmbed {
  const nameOf = namesOf(say, sheet.entries);
  const others = withoutGame(say, sheet, nameOf);
  const isDraft = sheet.round.publishedAt === null;
  const boards = page.items.map((board) => `${boardLine(say, board, nameOf, isDraft)}${marked?.(board) ? " ◀" : ""}`);
  return {
    title: roundTitle(say, sheet),
    description: fitted(say, boards, 4000) || say("roundSheet.noGames"),
    fields: others.length > 0 ? [{ name: say("roundSheet.withoutGame"), value: fitted(say, others, 700) }] : [],
    ...footer(say("roundSheet.whiteFirst"), pageNote(say, page)),
  };
}

/** Everyone in the round in alphabetical order, each with where to go. */
export function seatLines(
  say: Say,
  sheet: RoundSheet,
  nameOf: NameOf,
): { readonly entry: Entry; readonly line: string }[] {
  const seats = new Map(namedByes(sheet).map((bye) => [bye.entryId, byeText(say, sheet.event, bye)]));
  for (const board of sheet.boards) {
    seats.set(board.white, say("roundSheet.seatWhite", { board: board.number, opponent: nameOf(board.black) }));
    seats.set(board.black, say("roundSheet.seatBlack", { board: board.number, opponent: nameOf(board.white) }));
  }
  const entries = sheet.entries.filter(({ id }) => seats.has(id)).sort(byName);
  return entries.map((entry) => ({
    entry,
    line: say("common.withColon", { before: nameOf(entry.id), after: seats.get(entry.id) ?? "" }),
  }));
}
