import type { EventReport } from "@rookery/club/events";
import type { UnfitId } from "@rookery/club/members";
import { type Say, shortList } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../discord/actions.js";
import { button } from "../discord/message.js";
import { excerpt, lines } from "../discord/text.js";
import { namesOf } from "../events/words/names.js";

export const REPORT: ActionId<"event"> = actionId("report-show", "event");

export const MOST_NAMED = 8;

export function reportButton(say: Say, event: string): APIButtonComponent {
  return button(REPORT({ event }), say("report.completeButton"));
}

/** A line for each kind of thing that the report lacks. */
export function gapLines(say: Say, { gaps, entries, hasClubRatings }: EventReport): string[] {
  const nameOf = namesOf(say, entries);
  const details = gaps.info.map((field) => say(`reportDetail.${field}`));
  const rounds = (["roundDates", "results"] as const)
    .filter((kind) => gaps[kind].length > 0)
    .map((kind) =>
      say(`report.${kind}Gap`, { count: gaps[kind].length, rounds: shortList(say, gaps[kind].map(String)) }),
    );
  const players = (["fideIds", "federations"] as const)
    .filter((kind) => gaps[kind].length > 0)
    .map((kind) => say(`report.${kind}Gap`, { names: shortList(say, gaps[kind].map(nameOf), MOST_NAMED) }));
  return [
    ...(details.length > 0 ? [say("report.detailsGap", { details: say.list(details) })] : []),
    ...rounds,
    ...players,
    ...(hasClubRatings ? [say("report.ratingsGap")] : []),
  ];
}

/** No gap: FIDE wants no club or national rating among its own. But the director has seen these players with one. */
function unratedLine(say: Say, { reportedUnrated, entries }: EventReport): string | false {
  const names = shortList(say, reportedUnrated.map(namesOf(say, entries)), MOST_NAMED);
  const hasNational = entries.some(({ id, nationalRating }) => nationalRating && reportedUnrated.includes(id));
  return (
    reportedUnrated.length > 0 &&
    lines(say("report.unrated", { names, count: reportedUnrated.length }), hasNational && say("report.nationalApart"))
  );
}

/** Each takes up to two lines of a phone. */
const MOST_UNFIT = 4;

/** Names what a list gave and the file leaves out. Each `name` is escaped already. */
export function unfitLine(say: Say, unfit: readonly (UnfitId & { readonly name: string })[]): string | false {
  const values = unfit.map(({ name, field, value }) =>
    say("report.unfitValue", { name, field, value: excerpt(value) }),
  );
  return unfit.length > 0 && say("report.unfit", { values: shortList(say, values, MOST_UNFIT) });
}

/** What the director should know of the file, though no federation would miss it. */
export function reportNotes(say: Say, report: EventReport): string {
  const nameOf = namesOf(say, report.entries);
  const unfit = report.unfit.map((each) => ({ ...each, name: nameOf(each.entryId) }));
  return lines(unratedLine(say, report), unfitLine(say, unfit));
}
