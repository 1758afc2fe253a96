import type { Say } from "@rookery/words";
import { type Action, type ActionId, actionId, type Handlers, oneOf, updating } from "../discord/actions.js";
import { type Command, command } from "../discord/commands.js";
import { button, type Message } from "../discord/message.js";
import { lines, worded } from "../discord/text.js";

const TOPIC: ActionId<"topic"> = actionId("help", "topic");

const TOPICS = ["start", "playing", "events", "directing", "club"] as const;
type Topic = (typeof TOPICS)[number];

/** The first words of the commands that each topic lists. */
const LISTED: Readonly<Record<Topic, readonly string[]>> = {
  start: [],
  playing: ["play", "challenge", "move", "game", "analyze", "puzzle"],
  events: ["event", "cup", "team", "arena"],
  directing: ["director", "sections"],
  club: ["series", "recurring", "rating", "leaderboard", "link", "privacy", "club"],
};

function helpPage(say: Say, topic: Topic, commands: readonly Command[]): Message {
  const listed = LISTED[topic]
    .flatMap((first) => commands.filter(({ name }) => name.split(" ")[0] === first))
    .map(({ name, description }) => `\`/${name}\` ${worded(say, description)}`);
  return {
    embeds: [{ title: say(`help.${topic}Title`), description: lines(say(`help.${topic}`), "", ...listed) }],
    rows: [TOPICS.map((each) => button(TOPIC({ topic: each }), say(`help.${each}Title`), "secondary", each === topic))],
  };
}

/** The pages list the commands as they are registered, so they cannot fall behind. */
export function helpAction(commands: readonly Command[]): Action {
  return updating(TOPIC, async ({ say }, { topic }) => helpPage(say, oneOf(topic, TOPICS), commands));
}

export const helpHandlers: Handlers = [
  command({
    name: "help",
    description: "help.command",
    run: async ({ say }) => helpPage(say, "start", []),
  }),
];
