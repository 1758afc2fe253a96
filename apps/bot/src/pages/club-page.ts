import { actsAsDirector } from "@rookery/club/clubs";
import { type ClubPage, type ClubPageChange, getClubPage, setClubPage } from "@rookery/club/pages";
import { type ActionId, actionId, type Handlers, oneOf, updating } from "../discord/actions.js";
import { command, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, linkButton, type Message } from "../discord/message.js";
import { bold, lines } from "../discord/text.js";

const SET: ActionId<"wanted"> = actionId("club-page-set", "wanted");

/** `end` and `renew` only ask, since an address that is given up cannot be had again. */
const WANTED = ["on", "off", "new", "short", "full", "end", "renew", "keep"] as const;

function panel({ say, publicUrl }: Context, { address, title, shortNames }: ClubPage): Message {
  const url = `${publicUrl}/c/${address}`;
  const names = button(
    SET({ wanted: shortNames ? "full" : "short" }),
    say("clubPageLinks.namesButton", { shortNames }),
  );
  const naming = say("clubPageLinks.names", { shortNames });
  if (!address) {
    const turnOn = button(SET({ wanted: "on" }), say("pageLinks.onButton"), "primary");
    return { content: lines(say("clubPageLinks.isOff"), naming), rows: [[turnOn], [names]] };
  }
  return {
    content: lines(say("clubPageLinks.isOn", { title: bold(title), url }), naming),
    rows: [
      [
        linkButton(url, say("clubPageLinks.openButton")),
        button(SET({ wanted: "renew" }), say("pageLinks.newButton")),
        button(SET({ wanted: "end" }), say("pageLinks.offButton")),
      ],
      [names],
    ],
  };
}

async function changePage(context: Context, changes: Omit<ClubPageChange, "serverName">): Promise<Message | string> {
  const { services, actor, client, publicUrl, say } = context;
  const serverName = client.guilds.cache.get(actor.clubId)?.name ?? "";
  const page = await setClubPage(services, actor, { ...changes, serverName });
  return publicUrl ? panel(context, page) : say("pageLinks.noWeb");
}

async function showPage(context: Context): Promise<Message | string> {
  const { services, actor, publicUrl, say } = context;
  if (!publicUrl) return say("pageLinks.noWeb");
  const page = await getClubPage(services, actor);
  if (await actsAsDirector(services, actor)) return panel(context, page);
  if (!page.address) return say("clubPageLinks.none");
  const url = `${publicUrl}/c/${page.address}`;
  return { content: say("clubPageLinks.link", { url }), buttons: [linkButton(url, say("clubPageLinks.openButton"))] };
}

export const clubPageHandlers: Handlers = [
  command({
    name: "club page",
    description: "clubPageLinks.command",
    options: { title: optional(text("clubPageLinks.titleOption", { maxLength: 64 })) },
    run: (context, { title }) => (title === undefined ? showPage(context) : changePage(context, { title })),
  }),
  updating(SET, async (context, values) => {
    const { say } = context;
    const wanted = oneOf(values.wanted, WANTED);
    if (wanted === "keep") return showPage(context);
    if (wanted === "short" || wanted === "full") return changePage(context, { shortNames: wanted === "short" });
    if (wanted !== "end" && wanted !== "renew") return changePage(context, { wanted });
    const sure = wanted === "end" ? "off" : "new";
    return {
      content: say("clubPageLinks.confirm"),
      buttons: [
        button(SET({ wanted: "keep" }), say("clubPageLinks.keepButton")),
        button(SET({ wanted: sure }), say(`pageLinks.${sure}Button`), "danger"),
      ],
    };
  }),
];
