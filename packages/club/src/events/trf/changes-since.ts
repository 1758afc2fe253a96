import { type LogRecord, readLog } from "../../log.js";
import type { View } from "../../transaction.js";
import { EVENT_ACTIONS, type EventAction } from "../model/log.js";

/** What a line of the log changed, in the words that `topic` of a difference uses. */
function topicsOf({ action, details }: LogRecord<EventAction>): string[] {
  switch (action) {
    case "result-set":
    case "result-rated":
      return details.entryIds.map((id) => `result.${details.round}.${id}`);
    case "bye-set":
      return [`bye.${details.round}.${details.entryId}`];
    case "points-adjusted":
      return [`points.${details.round}.${details.entryId}`];
    case "entry-changed":
      return details.rating === undefined ? [] : [`rating.${details.entryId}`];
    case "entry-withdrawn":
    case "entry-departed":
    case "entry-paused":
    case "entry-returned":
    case "entry-late":
    case "entry-entered":
      return [`withdrawal.${details.entryId}`];
    case "group-set":
    case "group-dissolved":
      return ["apart"];
    case "round-unpaired":
      return [`round.${details.round}`];
    case "event-configured":
      return Object.keys(details.settings).map((key) => `setting.${key === "pairing-bye" ? "scoring" : key}`);
    default:
      return [];
  }
}

/**
 * What may have changed in the event since the file left it, each with the number of its last change. Without a stamp,
 * all that is sure is that the file left after its last round was published.
 */
export async function changesSince(
  view: View,
  eventId: string,
  { stamp, rounds }: { readonly stamp: number | undefined; readonly rounds: number },
): Promise<Map<string, number>> {
  const lines = (await readLog(view, eventId, EVENT_ACTIONS)).reverse();
  const published = lines
    .filter((line) => line.action === "round-published")
    .filter(({ details }) => details.round <= rounds);
  const since = stamp ?? published.at(-1)?.sequence ?? 0;
  // A round that was paired and taken back since is not the one that the file has.
  const exported = new Set(published.filter(({ sequence }) => sequence <= since).map(({ details }) => details.round));
  const later = lines.filter(
    ({ sequence, action, details }) => sequence > since && (action !== "round-unpaired" || exported.has(details.round)),
  );
  return new Map(later.flatMap((line) => topicsOf(line).map((topic) => [topic, line.sequence])));
}
