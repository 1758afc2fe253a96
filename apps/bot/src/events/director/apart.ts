import { ClubError } from "@rookery/club";
import {
  dissolveGroup,
  EVERY_CLUB,
  type Group,
  getDesk,
  getParent,
  keepAllApart,
  keepApart,
  listEventClubs,
} from "@rookery/club/events";
import { labelName, type NameOf, type Say, scoreValues } from "@rookery/words";
import { apartRule } from "../../cups/apart.js";
import { type Handlers, updating } from "../../discord/actions.js";
import { choice, integer, type Option, optional, text } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { type Message, MOST_OPTIONS, menu } from "../../discord/message.js";
import { clip, fitted, lines, plain } from "../../discord/text.js";
import { labelOption } from "../../labels/labels.js";
import { DISSOLVE } from "../buttons.js";
import { anyEventHere, entryOption, eventCommand } from "../options.js";
import { parentDesk } from "../sections/desk.js";
import { labelsOf, titleOf } from "../words/names.js";

function groupText(say: Say, { name, players, strength, liftAt }: Group, labelOf: NameOf): string {
  const values = { players: clip(players.map(labelOf).join(" · "), 300), strength, ...scoreValues(liftAt ?? 0) };
  const group = say("keepApart.group", values);
  return name ? say("common.withColon", { before: labelName(say, name), after: group }) : group;
}

async function groupsPanel({ services, actor, say }: Context, eventId: string): Promise<Message> {
  const { event, entries } = await getDesk(services, actor, eventId);
  const labelOf = labelsOf(say, entries);
  const groups = event.groups.toReversed().map((group) => ({ label: groupText(say, group, labelOf), value: group.id }));
  const listed = groups.map(({ label }) => plain(label));
  const description = lines(fitted(say, listed, 3800) || say("keepApart.empty"), apartRule(say, event));
  return {
    embeds: [{ title: titleOf(event, say("keepApart.title")), description }],
    rows: [[menu(DISSOLVE({ event: eventId }), say("keepApart.dissolve"), groups.slice(0, MOST_OPTIONS))]],
  };
}

const clubOption: Option<string> = text("sections.clubOption", {
  kind: "word",
  async complete(context, typed, others) {
    const { id } = await anyEventHere(context, others.event, true);
    const clubs = (await listEventClubs(context.services, context.actor, id)).map((name) => ({ name, value: name }));
    const all = [{ name: context.say("sections.everyClub"), value: EVERY_CLUB }, ...clubs];
    return all.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
  },
});

export const apartHandlers: Handlers = [
  eventCommand({
    name: "director apart",
    description: "keepApart.command",
    options: {
      player: optional(entryOption("keepApart.playerOption")),
      other: optional(entryOption("keepApart.otherOption")),
      group: optional(text("keepApart.groupOption", { maxLength: 64 })),
      label: optional(labelOption("sections.labelOption")),
      club: optional(clubOption),
      strength: optional(
        choice("keepApart.strengthOption", [
          { name: "keepApart.hardChoice", value: "hard" },
          { name: "keepApart.softChoice", value: "soft" },
        ]),
      ),
      lift: optional(integer("keepApart.liftOption", { min: 1, max: 999 })),
    },
    whole: "any",
    async run(context, { id: eventId }, values, isWhole): Promise<Message> {
      const { services, actor, say } = context;
      const { player, other, group: name, label, club, strength, lift: liftAt } = values;
      const typed = label ?? club;
      if (typed !== undefined) {
        const count = await keepAllApart(services, actor, {
          eventId,
          kind: label ? "label" : "club",
          typed,
          strength,
          liftAt,
        });
        const content = say("sections.keptApart", { count });
        if (!isWhole) return { ...(await groupsPanel(context, eventId)), content };
        const rules = (await getParent(services, actor, eventId)).sections.map(({ event }) => apartRule(say, event));
        return parentDesk(context, eventId, lines(content, ...new Set(rules)));
      }
      if (isWhole) {
        const events = (await getParent(services, actor, eventId)).sections.map(({ event }) => event);
        throw new ClubError("which-event", { events });
      }
      const players = [player, other].filter((each) => each !== undefined);
      if (players.length > 0 || name)
        await keepApart(context.services, context.actor, { eventId, players, name, strength, liftAt });
      return groupsPanel(context, eventId);
    },
  }),
  updating(DISSOLVE, async (context, { event }, { picked: [group = ""] }) => {
    await dissolveGroup(context.services, context.actor, event, group);
    return groupsPanel(context, event);
  }),
];
