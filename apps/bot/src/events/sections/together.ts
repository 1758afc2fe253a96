import { ClubError } from "@rookery/club";
import {
  cancelSections,
  getParentDesk,
  isLive,
  publishSections,
  reopenEvent,
  unpairSections,
} from "@rookery/club/events";
import type { Context } from "../../discord/context.js";
import { button, type Message } from "../../discord/message.js";
import { bold, fitted, lines, plain } from "../../discord/text.js";
import type { Sections } from "../options.js";
import { CANCEL_ALL, sectionName } from "./buttons.js";
import { parentDesk } from "./desk.js";
import { sectionNames } from "./words.js";

// What a director's commands do for an event in sections, when they name none of them.

export async function publishAll(context: Context, id: string, round?: number): Promise<Message> {
  const { services, actor, say } = context;
  const { published, refused } = await publishSections(services, actor, id, round);
  const notes = refused.map(({ event }) => say("sections.notPublished", { section: plain(sectionName(event)) }));
  const done = published.length > 0 && say("sections.published", { sections: sectionNames(say, published) });
  return parentDesk(context, id, lines(done, fitted(say, notes, 1000)));
}

export async function unpairAll(context: Context, [{ id }]: Sections): Promise<Message> {
  const { services, actor, say } = context;
  const unpaired = await unpairSections(services, actor, id);
  const { round = 0, wasDraft = false } = unpaired[0] ?? {};
  const events = unpaired.map(({ event }) => event);
  return parentDesk(context, id, say("sections.unpaired", { round, wasDraft, sections: sectionNames(say, events) }));
}

export async function askToCancelAll({ services, actor, say }: Context, events: Sections): Promise<Message> {
  const { parentId, name, sections } = await getParentDesk(services, actor, events[0].id);
  const live = sections.filter(({ event }) => isLive(event));
  // Where some are over, the whole event can no longer be called off.
  if (live.length === 0 || sections.some(({ event }) => event.state === "finished"))
    throw new ClubError("which-event", { events });
  const players = live.flatMap(({ entries }) => entries).filter(({ status }) => status !== "withdrawn").length;
  const rounds = Math.max(...live.map(({ event }) => event.round));
  return {
    content: lines(
      say("eventRefusals.confirmCancel", { event: bold(name), players, rounds }),
      say("sections.cancelOne"),
    ),
    buttons: [button(CANCEL_ALL({ event: parentId }), say("sections.cancelAll"), "danger")],
  };
}

export async function cancelAll({ services, actor, say }: Context, eventId: string): Promise<string> {
  await cancelSections(services, actor, eventId);
  return say("eventEnding.canceled", { event: bold((await getParentDesk(services, actor, eventId)).name) });
}

/** An event that was called off comes back whole. Of one that was played, a director means to mend one section. */
export async function reopenAll(context: Context, events: Sections): Promise<Message> {
  const { services, actor, say } = context;
  if (events.some(({ state }) => state !== "canceled")) throw new ClubError("which-event", { events });
  for (const { id } of events) await reopenEvent(services, actor, id);
  const [{ id, section, name }] = events;
  return parentDesk(context, id, say("eventEnding.reopened", { event: bold(section?.eventName ?? name) }));
}
