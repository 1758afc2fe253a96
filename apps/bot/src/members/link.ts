import { beginLink, confirmLink, linkedNames, SITE_KEYS, type SiteKey, unlink } from "@rookery/club/members";
import { type ActionId, actionId, type Handlers, oneOf, opening, updating } from "../discord/actions.js";
import { choice, command, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, linkButton, type Message, modal } from "../discord/message.js";
import { bold, lines } from "../discord/text.js";

const ASK_NAME: ActionId<"site"> = actionId("link-ask", "site");
const BEGIN: ActionId<"site"> = actionId("link-begin", "site");
const CHECK: ActionId<"site"> = actionId("link-check", "site");
const UNLINK: ActionId<"site"> = actionId("link-remove", "site");

export const ASK_LICHESS_NAME: string = ASK_NAME({ site: "lichess" });

const PROFILE_PAGES: Readonly<Record<SiteKey, string>> = {
  lichess: "https://lichess.org/account/profile",
  chesscom: "https://www.chess.com/settings",
};

/** A button that names no site is for lichess. */
function siteOf({ site }: { readonly site: string }): SiteKey {
  return oneOf(site || "lichess", SITE_KEYS);
}

async function askForProof({ services, actor, say }: Context, site: SiteKey, typed: string): Promise<Message> {
  const { name, code } = await beginLink(services, actor, site, typed);
  return {
    content: say(`siteLink.proveIt-${site}`, { name: bold(name), code }),
    buttons: [
      linkButton(PROFILE_PAGES[site], say("siteLink.profileButton")),
      button(CHECK({ site }), say("siteLink.checkButton"), "success"),
    ],
  };
}

async function linkStatus({ services, actor, say }: Context): Promise<Message> {
  const names = await linkedNames(services, actor);
  const states = SITE_KEYS.map((key) => {
    const [name, site] = [names[key], say(`siteLink.${key}`)];
    if (name === null) {
      return {
        line: say(`siteLink.notLinked-${key}`),
        button: button(ASK_NAME({ site: key }), say("siteLink.link", { site }), "primary"),
      };
    }
    return {
      line: say("siteLink.linked", { name: bold(name), site }),
      button: button(UNLINK({ site: key }), say("siteLink.unlinkButton", { site })),
    };
  });
  return { content: lines(...states.map(({ line }) => line)), buttons: states.map((state) => state.button) };
}

export const linkHandlers: Handlers = [
  command({
    name: "link",
    description: "siteLink.command",
    options: {
      username: optional(text("siteLink.nameOption")),
      site: optional(
        choice(
          "siteLink.siteOption",
          SITE_KEYS.map((value) => ({ value, name: `siteLink.${value}` as const })),
        ),
      ),
    },
    run(context, { username, site }): Promise<Message> {
      if (!username) return linkStatus(context);
      return askForProof(context, site ?? (/chess\.com\//i.test(username) ? "chesscom" : "lichess"), username);
    },
  }),
  opening(ASK_NAME, async ({ say }, values) => {
    const site = say(`siteLink.${siteOf(values)}`);
    return modal(BEGIN(values), say("siteLink.link", { site }), [
      { id: "name", label: say("siteLink.name", { site }) },
    ]);
  }),
  updating(BEGIN, (context, values, { fields }) => askForProof(context, siteOf(values), fields.name ?? "")),
  updating(CHECK, async ({ services, actor, say }, values) => {
    const { name, estimate } = await confirmLink(services, actor, siteOf(values));
    const site = say(`siteLink.${siteOf(values)}`);
    return lines(
      say("siteLink.justLinked", { name: bold(name), site }),
      estimate !== null && say("siteLink.estimate", { rating: estimate, site }),
    );
  }),
  updating(UNLINK, async (context, values) => {
    await unlink(context.services, context.actor, siteOf(values));
    return linkStatus(context);
  }),
];
