import { checkDirector } from "@rookery/club/clubs";
import { getParent } from "@rookery/club/events";
import type { GameChoice } from "@rookery/club/games";
import { issueBoardLink, issueDirectorLink, pageAddress, setPage } from "@rookery/club/pages";
import type { Say } from "@rookery/words";
import { type ActionId, actionId, type Handlers, oneOf, replying, updating } from "../discord/actions.js";
import { choice, type FixedChoice, optional } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, linkButton, type Message, type Row } from "../discord/message.js";
import { bold, timestamp } from "../discord/text.js";
import { eventCommand } from "../events/options.js";
import { gameCommand } from "../games/choosing.js";
import { boardLinkButton, DIRECTOR_PAGE, directorPageButtons, PAGE_PANEL, WEB_BOARD } from "./buttons.js";

type PageChange = Parameters<typeof setPage>[3];

const SET_PAGE: ActionId<"event" | "wanted"> = actionId("page-set", "event", "wanted");

export const PAGE_CHOICES: readonly FixedChoice<PageChange>[] = [
  { name: "pageLinks.onChoice", value: "on" },
  { name: "pageLinks.offChoice", value: "off" },
  { name: "pageLinks.newChoice", value: "new" },
];

async function boardLink(context: Context, choice: GameChoice): Promise<Message | string> {
  const { services, actor, publicUrl, say } = context;
  if (!publicUrl) return say("pageLinks.noWeb");
  const { token, side, expiresAt } = await issueBoardLink(services, actor, choice);
  return {
    content: say("pageLinks.boardLink", { side, expires: timestamp(expiresAt, "R") }),
    buttons: [boardLinkButton(context, token)],
  };
}

async function directorLink({ services, actor, publicUrl, say }: Context, eventId: string): Promise<Message | string> {
  const { token, expiresAt } = await issueDirectorLink(services, actor, eventId);
  if (!publicUrl) return say("pageLinks.noWeb");
  const { name } = await getParent(services, actor, eventId);
  return {
    content: say("pageLinks.directorLink", { event: bold(name), expires: timestamp(expiresAt, "R") }),
    buttons: [linkButton(`${publicUrl}/d/${token}`, say("pageLinks.openDirectorButton"))],
  };
}

function linkRow(say: Say, url: string): Row {
  return [
    linkButton(url, say("pageLinks.liveButton")),
    linkButton(`${url}/projector`, say("pageLinks.projectorButton")),
  ];
}

async function pagePanel(context: Context, eventId: string, wanted?: PageChange): Promise<Message | string> {
  const { services, actor, publicUrl, say } = context;
  await checkDirector(services, actor);
  // Without an address to show, a director can still close a page that was given out earlier.
  if (wanted) await setPage(services, actor, eventId, wanted);
  if (!publicUrl) return say("pageLinks.noWeb");
  const { name } = await getParent(services, actor, eventId);
  const address = await pageAddress(services, actor, eventId);
  const set = (to: PageChange): string => SET_PAGE({ event: eventId, wanted: to });
  if (!address) {
    return {
      content: say("pageLinks.isOff", { event: bold(name) }),
      buttons: [button(set("on"), say("pageLinks.onButton"), "primary"), ...directorPageButtons(context, eventId)],
    };
  }
  const url = `${publicUrl}/e/${address}`;
  return {
    content: say("pageLinks.isOn", { event: bold(name), url, isNew: wanted === "new" }),
    rows: [
      [...linkRow(say, url), ...directorPageButtons(context, eventId)],
      [button(set("new"), say("pageLinks.newButton")), button(set("off"), say("pageLinks.offButton"), "danger")],
    ],
  };
}

export const pageHandlers: Handlers = [
  gameCommand("game web", "pageLinks.boardCommand", boardLink),
  eventCommand({
    name: "event page",
    description: "pageLinks.eventCommand",
    whole: "any",
    async run({ services, actor, publicUrl, say }, { id, section, name: own }) {
      const name = section?.eventName ?? own;
      if (!publicUrl) return say("pageLinks.noWeb");
      const address = await pageAddress(services, actor, id);
      if (!address) return say("pageLinks.turnedOff", { event: bold(name) });
      const url = `${publicUrl}/e/${address}`;
      return { content: say("pageLinks.eventLink", { event: bold(name), url }), rows: [linkRow(say, url)] };
    },
  }),
  eventCommand({
    name: "director page",
    description: "pageLinks.directorCommand",
    whole: "any",
    options: { action: optional(choice("pageLinks.actionOption", PAGE_CHOICES)) },
    run: (context, { id }, { action }) => pagePanel(context, id, action),
  }),
  replying(WEB_BOARD, (context, { game }) => boardLink(context, { gameId: game })),
  replying(DIRECTOR_PAGE, (context, { event }) => directorLink(context, event)),
  replying(PAGE_PANEL, (context, { event }) => pagePanel(context, event)),
  updating(SET_PAGE, (context, { event, wanted }) => pagePanel(context, event, oneOf(wanted, ["on", "off", "new"]))),
];
