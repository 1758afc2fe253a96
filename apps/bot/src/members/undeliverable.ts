import { type ClubNotices, getClubSettings } from "@rookery/club/clubs";
import { findPost, isStillTried, Undeliverable } from "@rookery/club/outbox";
import type { Say } from "@rookery/words";
import { ChannelType, PermissionFlagsBits } from "discord.js";
import type { Bot } from "../discord/context.js";
import { toDirectors } from "../discord/members.js";
import { permissionsIn } from "../discord/permissions.js";
import type { NoticeHandlers } from "../discord/posts.js";
import { clip, plain } from "../discord/text.js";

const CAN_POST: bigint = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;

const BACKUP_POST = "backup-failed";
/** Only the host can mend a backup, so the directors are reminded no more than weekly. */
const BACKUP_REMINDER_MILLISECONDS: number = 7 * 86_400_000;

/** The staff channel if the bot can post there, or else the first channel in which it can. */
function reachableChannel(bot: Bot, clubId: string, staffChannelId: string | null): string | undefined {
  const channels = bot.client.guilds.cache
    .get(clubId)
    ?.channels.cache.filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => permissionsIn(bot, channel.id)?.has(CAN_POST))
    .sort((one, other) => one.rawPosition - other.rawPosition);
  return (channels?.get(staffChannelId ?? "") ?? channels?.first())?.id;
}

export function undeliverableWords(say: Say, notice: ClubNotices["undeliverable"]): string {
  const { kind, reason, failure, retryingId } = notice;
  return say(retryingId ? "undeliverable.stillTrying" : "undeliverable.gaveUp", {
    task: say("undeliverable.task", { subject: kind.split("-")[0] ?? "" }),
    reason: failure ? plain(clip(failure, 300)) : say(`undeliverable.${reason ?? "fault"}`),
  });
}

export const undeliverableNotices: NoticeHandlers<keyof ClubNotices> = {
  async undeliverable(bot, notice): Promise<void> {
    const { services, scope, say, posts } = bot;
    const { subjectId, retryingId } = notice;
    if (retryingId && !(await isStillTried(services, retryingId))) return;
    const { staffChannelId } = await getClubSettings(services, scope);
    const channelId = reachableChannel(bot, scope.clubId, staffChannelId);
    if (!channelId) throw new Undeliverable("no-channel");
    // One message for each event or game and day, however many of its notices fail.
    const day = new Date(services.clock.now()).toISOString().slice(0, 10);
    const post = await toDirectors(bot, channelId, { content: undeliverableWords(say, notice) });
    await posts.send(`${retryingId ? "failing" : "undeliverable"}:${subjectId}:${day}`, channelId, post);
  },

  async "backup-failed"(bot): Promise<void> {
    const { services, scope, say, posts } = bot;
    const last = await findPost(services, scope, BACKUP_POST);
    if (last?.messageId) {
      if (services.clock.now() - last.attemptedAt < BACKUP_REMINDER_MILLISECONDS) return;
      await posts.forget(BACKUP_POST);
    }
    const { staffChannelId } = await getClubSettings(services, scope);
    const channelId = reachableChannel(bot, scope.clubId, staffChannelId);
    if (!channelId) return;
    const post = await toDirectors(bot, channelId, { content: say("undeliverable.backupFailed") });
    await posts.send(BACKUP_POST, channelId, post);
  },
};
