import { isRefusal } from "@rookery/club";
import {
  declareDistinct,
  type FoundPlayer,
  linkAccount,
  mergePlayers,
  previewMerge,
  renamePlayer,
  searchPlayers,
} from "@rookery/club/members";
import type { Say } from "@rookery/words";
import { spareEntryName } from "../club-language.js";
import { type ActionId, actionId, type Handlers, oneOf, replying, updating } from "../discord/actions.js";
import { type Choice, command, flag, member, type Option, optional, text } from "../discord/commands.js";
import { button, type Row } from "../discord/message.js";
import { bold, mention, type Phrase, plain } from "../discord/text.js";

const MERGE: ActionId<"kept" | "duplicate"> = actionId("merge", "kept", "duplicate");
const SETTLE_NAMESAKES: ActionId<"listed" | "member" | "verdict"> = actionId(
  "namesakes",
  "listed",
  "member",
  "verdict",
);

/** What tells namesakes apart. */
function particulars(say: Say, { startRating, accountId, listed }: FoundPlayer): string {
  const parts = [
    listed?.memberId && say("records.memberNumber", { id: listed.memberId }),
    listed?.club,
    startRating === null ? say("records.noStartRating") : say("records.startRating", { rating: startRating }),
    say(accountId ? "records.hasAccount" : "records.hasNoAccount"),
  ];
  return parts.filter(Boolean).join(", ");
}

export function playerChoice(say: Say, player: FoundPlayer): Choice {
  return { name: `${player.name} (${particulars(say, player)})`, value: player.id };
}

export function playerOption(description: Phrase, audience: "members" | "directors"): Option<string> {
  return text(description, {
    complete: async ({ services, actor, say }, typed) =>
      (await searchPlayers(services, actor, typed, audience)).map((player) => playerChoice(say, player)),
  });
}

export function mergeRow(say: Say, kept: string, duplicate: string): Row {
  return [button(MERGE({ kept, duplicate }), say("records.mergeButton"), "danger")];
}

/** Asks whether a listed player and a member are one person. `mark` tells this row from others in its message. */
export function namesakesRow(say: Say, listed: string, member: string, mark: string): Row {
  return [
    button(SETTLE_NAMESAKES({ listed, member, verdict: "one" }), say("records.onePersonButton") + mark, "danger"),
    button(SETTLE_NAMESAKES({ listed, member, verdict: "two" }), say("records.twoPeopleButton") + mark),
  ];
}

export const recordsHandlers: Handlers = [
  command({
    name: "club link",
    description: "records.linkCommand",
    options: {
      player: playerOption("records.recordOption", "directors"),
      member: optional(member("records.memberOption")),
      guardian: optional(flag("records.guardianOption")),
    },
    async run({ services, actor, say }, { player, member, guardian }): Promise<string> {
      if (member?.isBot) return say("records.cannotLinkBot");
      const link = member ? { accountId: member.accountId, own: !guardian } : null;
      const name = bold((await linkAccount(services, actor, player, link)).name);
      if (!link) return say("records.unlinked", { name });
      return say(guardian ? "records.linkedAsGuardian" : "records.linked", { member: mention(link.accountId), name });
    },
  }),
  command({
    name: "club rename",
    description: "records.renameCommand",
    options: {
      player: playerOption("records.recordOption", "directors"),
      name: text("records.nameOption", { maxLength: 64 }),
    },
    async run({ services, actor, say }, { player, name }): Promise<string> {
      const { before, after } = await renamePlayer(services, actor, player, name);
      return say("records.renamed", { before: bold(before), after: bold(after) });
    },
  }),
  command({
    name: "club merge",
    description: "records.mergeCommand",
    options: {
      keep: playerOption("records.keepOption", "directors"),
      duplicate: playerOption("records.duplicateOption", "directors"),
    },
    run: async ({ services, actor, say }, options) => {
      const { kept, duplicate } = await previewMerge(services, actor, options.keep, options.duplicate);
      const named = (player: FoundPlayer): string => `${bold(player.name)} (${plain(particulars(say, player))})`;
      return {
        content: say("records.confirmMerge", { duplicate: named(duplicate), kept: named(kept) }),
        rows: [mergeRow(say, kept.id, duplicate.id)],
      };
    },
  }),
  updating(MERGE, async ({ services, actor, say }, values) => {
    const { kept } = await mergePlayers(
      services,
      actor,
      values.kept,
      values.duplicate,
      await spareEntryName({ services }, actor),
    );
    return say("records.merged", { name: bold(kept.name) });
  }),
  // A reply, so that the question's other rows stay where they are.
  replying(SETTLE_NAMESAKES, async ({ services, actor, place, say }, { listed, member, verdict }) => {
    try {
      if (oneOf(verdict, ["one", "two"]) === "two") {
        await declareDistinct(services, actor, [listed, member], place.homeChannelId);
        return say("records.namesakesKept");
      }
      const { kept } = await mergePlayers(services, actor, listed, member, await spareEntryName({ services }, actor));
      return say("records.namesakesMerged", { name: bold(kept.name) });
    } catch (error) {
      // The refusal would quote the record's id, as if it had been typed.
      if (isRefusal(error, "unknown-player")) return say("records.namesakeGone");
      throw error;
    }
  }),
];
