import { ClubError } from "@rookery/club";
import { chooseSection, getOwnSections, getParent, placePlayer, setSections } from "@rookery/club/events";
import { clubSpeaker } from "../../club-language.js";
import { type Handlers, smallNumber, updating } from "../../discord/actions.js";
import { type Option, text } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message } from "../../discord/message.js";
import { bold, dotted, fitted, lines, plain } from "../../discord/text.js";
import { STANDINGS } from "../buttons.js";
import { deskMessage } from "../director/desk.js";
import { anyEventHere, entryOption, eventCommand, stageOf } from "../options.js";
import { entrantsOf } from "../posts/sign-up.js";
import { prizeLine } from "../prizes/list.js";
import {
  CANCEL_ALL,
  CHOOSE_SECTION,
  FINISH_ALL,
  OWN_SECTIONS,
  PAIR_ALL,
  PARENT_DESK,
  PICK_DESK,
  PUBLISH_ALL,
  SECTIONS,
  sectionName,
  sectionPicker,
} from "./buttons.js";
import { finishAll, pairAll, parentDesk } from "./desk.js";
import { cancelAll, publishAll } from "./together.js";
import { boundsLine, sectionHeading } from "./words.js";

async function showSections({ services, actor, say }: Context, eventId: string): Promise<Message> {
  const { name, sections } = await getParent(services, actor, eventId);
  if (!sections[0]?.event.section) throw new ClubError("no-sections", { name });
  const blocks = sections.map((list) =>
    lines(
      `**${sectionHeading(say, list.event, entrantsOf(say, list).length)}**`,
      dotted(boundsLine(say, list.event), stageOf(say, list.event)),
      prizeLine(say, list.event.settings),
    ),
  );
  const asMenu = { id: STANDINGS({ event: eventId, page: "me" }), placeholder: say("sections.pickToSee") };
  return {
    embeds: [
      {
        title: `${plain(name)} · ${say("sections.title")}`,
        description: fitted(say, blocks, 4000, blocks.length, "\n\n"),
      },
    ],
    rows: [
      sectionPicker(
        sections.map(({ event }) => event),
        (event) => STANDINGS({ event, page: "me" }),
        asMenu,
      ),
    ],
  };
}

const sectionOption: Option<string> = text("sections.sectionOption", {
  async complete(context, typed, others) {
    const { id } = await anyEventHere(context, others.event, true);
    const names = (await getParent(context.services, context.actor, id)).sections.flatMap(
      ({ event }) => event.section?.name ?? [],
    );
    return names
      .filter((name) => name.toLowerCase().includes(typed.toLowerCase()))
      .map((name) => ({ name, value: name }));
  },
});

export const sectionHandlers: Handlers = [
  eventCommand({
    name: "sections show",
    description: "sections.showCommand",
    whole: "any",
    run: (context, { id }) => showSections(context, id),
  }),
  eventCommand({
    name: "sections set",
    description: "sections.setCommand",
    directing: true,
    whole: "any",
    options: { list: text("sections.listOption", { kind: "sections", maxLength: 1000 }) },
    async run(context, { id }, { list }): Promise<Message> {
      const { services, actor, say } = context;
      const firstQuad = (await clubSpeaker(context, actor))("sections.firstQuad");
      const parentId = await setSections(services, actor, id, { list, firstQuad });
      const { sections } = await getParent(services, actor, parentId);
      if (!sections[0]?.event.section) return deskMessage(context, parentId, say("sections.joinedUp"));
      return parentDesk(context, parentId, say("sections.saved"));
    },
  }),
  eventCommand({
    name: "sections move",
    description: "sections.moveCommand",
    directing: true,
    whole: "any",
    options: { player: entryOption("sections.playerOption"), section: sectionOption },
    async run(context, { id: eventId }, values): Promise<Message> {
      const { event, entry, isOutside } = await placePlayer(context.services, context.actor, { ...values, eventId });
      const moved = context.say("sections.moved", {
        name: bold(entry.name),
        section: bold(sectionName(event)),
        isOutside,
      });
      return parentDesk(context, event.id, moved);
    },
  }),
  updating(SECTIONS, (context, { event }) => showSections(context, event)),
  updating(PARENT_DESK, (context, { event }) => parentDesk(context, event)),
  updating(PICK_DESK, (context, _values, { picked: [event = ""] }) => deskMessage(context, event)),
  updating(PAIR_ALL, (context, { event, round }) => pairAll(context, { eventId: event, round: smallNumber(round) })),
  updating(PUBLISH_ALL, (context, { event, round }) => publishAll(context, event, smallNumber(round))),
  updating(FINISH_ALL, (context, { event }) => finishAll(context, event)),
  updating(CANCEL_ALL, (context, { event }) => cancelAll(context, event)),
  updating(OWN_SECTIONS, async ({ services, actor, say }, { event: eventId, player }) => {
    const { event, entry, others } = await getOwnSections(services, actor, { eventId, player });
    const values = { name: bold(entry.name), section: bold(sectionName(event)) };
    return {
      content: say(others.length > 0 ? "sections.whichSection" : "sections.noOther", values),
      rows: [others.map((other) => button(CHOOSE_SECTION({ event: other.id, player }), sectionName(other), "primary"))],
    };
  }),
  updating(CHOOSE_SECTION, async ({ services, actor, say }, { event: eventId, player }) => {
    const { event, entry } = await chooseSection(services, actor, { eventId, player });
    return {
      content: say("sections.moved", { name: bold(entry.name), section: bold(sectionName(event)), isOutside: false }),
      buttons: [button(OWN_SECTIONS({ event: event.id, player }), say("sections.change"))],
    };
  }),
];
