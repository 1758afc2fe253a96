import type { ClubEvent } from "../events/model/event.js";
import { saveEvent, toEvent } from "../events/store/events.js";
import { searchName } from "../members/names.js";
import type { Change, View } from "../transaction.js";

/** An arbiter is only a line of text in a report, often with a title or an id beside the name. */
function isNamedIn(line: string, name: string): boolean {
  return searchName(line.replace(/\b([IFN]A|W?[GIFC]M|\d+)\b/g, "")) === searchName(name);
}

/** The events whose report names this person as an arbiter. */
export async function eventsArbitratedBy({ db, clubId }: View, name: string): Promise<ClubEvent[]> {
  const events = db.selectFrom("events").selectAll().where("club_id", "=", clubId).orderBy("sequence");
  const rows = await events.where("details", "like", '%"arbiters":["%').execute();
  return rows.map(toEvent).filter(({ report }) => report?.arbiters?.some((line) => isNamedIn(line, name)));
}

/** The line is left empty, so that a deputy does not become the chief. */
export async function forgetArbiter(tx: Change, name: string): Promise<void> {
  for (const event of await eventsArbitratedBy(tx, name)) {
    const arbiters = (event.report?.arbiters ?? []).map((line) => (isNamedIn(line, name) ? "" : line));
    await saveEvent(tx, { ...event, report: { ...event.report, arbiters } });
  }
}
