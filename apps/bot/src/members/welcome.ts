import {
  estimateFromOldLink,
  estimateOwnRating,
  findClaim,
  type MemberNotices,
  type RecordClaim,
  requestClaim,
  settleClaim,
  welcomeNewcomer,
} from "@rookery/club/members";
import type { Say } from "@rookery/words";
import { spareEntryName } from "../club-language.js";
import { type ActionId, actionId, type Handlers, opening, replying, updating } from "../discord/actions.js";
import type { Context } from "../discord/context.js";
import { toDirectors } from "../discord/members.js";
import { button, type Message, modal, type Row } from "../discord/message.js";
import type { NoticeHandlers } from "../discord/posts.js";
import { bold, clip, mention } from "../discord/text.js";

// A newcomer estimates their rating, or claims a record that the club has already, which a director confirms.

const ASK_ESTIMATE: ActionId<never> = actionId("estimate");
const SAVE_ESTIMATE: ActionId<never> = actionId("estimate-save");
const CLAIM: ActionId<"player"> = actionId("claim", "player");
const SETTLE_CLAIM: ActionId<"claim" | "verdict"> = actionId("claim-settle", "claim", "verdict");

/** What to add to the answer to a member's first Join: a record that may be theirs, or a question about their rating. */
export async function welcomeOffer(context: Context): Promise<{ content: string; rows: Row[] } | undefined> {
  const { services, actor, say } = context;
  const rating = await estimateFromOldLink(services, actor);
  if (rating !== null)
    return { content: say("siteLink.estimate", { rating, site: say("siteLink.lichess") }), rows: [] };
  const welcome = await welcomeNewcomer(services, actor);
  if (!welcome) return undefined;
  const estimate = button(ASK_ESTIMATE({}), say("welcome.estimateButton"));
  const [first] = welcome.unclaimed;
  if (!first) return { content: say("welcome.offerEstimate"), rows: [[estimate]] };
  const claims = welcome.unclaimed.map(({ id, name, startRating }) => {
    const label = say("welcome.claimButton", { name: clip(name, 50), rating: startRating ?? say("common.unrated") });
    return button(CLAIM({ player: id }), label, "primary");
  });
  return { content: say("welcome.offerRecord", { name: bold(first.name) }), rows: [[...claims, estimate]] };
}

function claimMessage(say: Say, claim: string, { accountId, player, state }: RecordClaim): Message {
  const rating = player.startRating ?? say("common.unrated");
  const values = { member: mention(accountId), name: bold(player.name), rating };
  if (state === "confirmed") return { content: say("welcome.claimConfirmed", values) };
  if (state === "refused") return { content: say("welcome.claimRefused", values) };
  const confirm = button(SETTLE_CLAIM({ claim, verdict: "yes" }), say("welcome.confirmButton"), "success");
  const refuse = button(SETTLE_CLAIM({ claim, verdict: "no" }), say("welcome.refuseButton"));
  return { content: say("welcome.askDirectors", values), rows: [[confirm, refuse]] };
}

export const claimNotices: NoticeHandlers<keyof MemberNotices> = {
  async "record-claim"(bot, { claimId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const claim = await findClaim(services, scope, claimId);
    if (!claim) return;
    const message = claimMessage(say, claimId, claim);
    const post = claim.state === "open" ? await toDirectors(bot, claim.channelId, message) : message;
    await posts.show(`record-claim:${claimId}`, claim.channelId, post);
  },
};

export const welcomeHandlers: Handlers = [
  opening(ASK_ESTIMATE, async ({ say }) =>
    modal(SAVE_ESTIMATE({}), say("welcome.estimateTitle"), [
      {
        id: "rating",
        label: say("welcome.estimateLabel"),
        description: say("welcome.estimateHelp"),
        placeholder: "1400",
        maxLength: 20,
      },
    ]),
  ),
  updating(SAVE_ESTIMATE, async ({ services, actor, say }, _values, { fields }) =>
    say("welcome.estimateSaved", { rating: await estimateOwnRating(services, actor, fields.rating ?? "") }),
  ),
  updating(CLAIM, async ({ services, actor, place, say }, { player }) => {
    await requestClaim(services, actor, player, place.homeChannelId);
    return say("welcome.claimSent");
  }),
  replying(SETTLE_CLAIM, async ({ services, actor, say }, { claim, verdict }) =>
    claimMessage(
      say,
      claim,
      await settleClaim(services, actor, claim, verdict === "yes", await spareEntryName({ services }, actor)),
    ),
  ),
];
