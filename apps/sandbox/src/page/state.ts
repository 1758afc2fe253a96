import type { Services } from "../api/route.js";
import { runnables } from "../driver/command-data.js";
import { SandboxError } from "../errors.js";
import { LOCALES } from "../schemas/locales.js";
import { Flag } from "../schemas/message.js";
import { contentType } from "../world/files.js";
import { isPrivate, isVisibleTo } from "../world/messages.js";
import { attachmentAt, attachmentPath, pictureLinks } from "../world/payloads.js";
import { can } from "../world/permissions.js";
import type { ChannelRecord, MessageRecord } from "../world/records.js";
import { BOT_ID, type World } from "../world/world.js";
import type { Named, PageChannel, PageMessage, PageState } from "./protocol.js";

export interface PageOptions {
  /** A short greeting on the chat page, in Discord's markdown. */
  readonly welcome?: string;
  /** Commands that the chat page offers to try, such as "/help" or "/director create name:Spring rounds:5". */
  readonly suggestions?: readonly string[];
}

interface Viewpoint {
  readonly memberId: string | undefined;
  readonly channelId: string | undefined;
  readonly limit: number;
}

function named(world: World, userId: string): Named {
  return { id: userId, name: world.user(userId).name };
}

function causeOf(world: World, { interaction, replyToId = "" }: MessageRecord): PageMessage["cause"] {
  if (interaction?.name) return { author: named(world, interaction.userId), command: interaction.name };
  const original = world.messages.get(replyToId);
  return original && { author: named(world, original.authorId), text: original.content.replaceAll("\n", " ") };
}

function pageMessage(world: World, message: MessageRecord, viewerId: string): PageMessage {
  const { id, content, embeds, components, attachments, reactions, createdAt } = message;
  const embedded = pictureLinks(embeds).map((url) => attachmentAt(attachments, url));
  const thread = world.channels.get(id);
  return {
    ...{ id, content, embeds, components, reactions, createdAt },
    author: named(world, message.authorId),
    files: attachments.map((file) => ({
      name: file.name,
      size: file.size,
      description: file.description,
      path: attachmentPath(world, file),
      isPicture: contentType(file.name).startsWith("image/"),
      isEmbedded: embedded.includes(file),
    })),
    edited: message.editedAt !== undefined,
    isPrivate: isPrivate(message),
    isThinking: (message.flags & Flag.loading) !== 0,
    pingsViewer: message.pinged.includes(viewerId),
    cause: causeOf(world, message),
    thread: thread && { id, name: thread.name },
  };
}

function pageChannel({ world, messages }: Services, channel: ChannelRecord): PageChannel {
  const { id, type, thread, recipientId } = channel;
  return {
    id,
    type,
    name: recipientId ? world.user(BOT_ID).name : channel.name,
    kind: thread ? "thread" : recipientId ? "dm" : "text",
    parentId: thread?.parentId,
    archived: thread?.archived ?? false,
    lastMessageId: messages.inChannel(id).findLast((message) => !isPrivate(message))?.id,
  };
}

/** The first server as one member sees it. An unknown member or channel falls back to the first. */
export function pageState(services: Services, options: PageOptions, viewpoint: Viewpoint): PageState {
  const { world, messages, gateway } = services;
  const [guildId = ""] = world.guilds.keys();
  const guild = world.guild(guildId);
  const members = Object.entries(guild.members)
    .filter(([id]) => id !== BOT_ID)
    .map(([id, roleIds]) => ({
      ...named(world, id),
      roles: guild.roles.filter((role) => roleIds.includes(role.id)).map(({ name }) => name),
    }));
  const viewer = members.find(({ id }) => id === viewpoint.memberId) ?? members[0];
  const channels = [...world.channels.values()].filter(
    (item) => viewer && (item.guildId ?? guildId) === guildId && can(world, item, viewer.id, "ViewChannel"),
  );
  const channel = channels.find(({ id }) => id === viewpoint.channelId) ?? channels[0];
  if (!viewer || !channel) throw new SandboxError("not-found", "There is no channel that this member can see.");
  const starter = world.messages.get(channel.id);
  const shown = messages
    .inChannel(channel.id)
    .filter((message) => isVisibleTo(message, viewer.id))
    .slice(-viewpoint.limit - 1);
  const hasEarlier = shown.length > viewpoint.limit;
  // Above a thread stands the message that it started from, whose components work only in their own channel.
  const heading =
    starter && !hasEarlier ? [{ ...pageMessage(world, starter, ""), components: [], thread: undefined }] : [];
  return {
    guildName: guild.name,
    bot: { ...named(world, BOT_ID), online: gateway.connected },
    viewer,
    locale: world.user(viewer.id).locale ?? "en-US",
    locales: LOCALES,
    members,
    roles: guild.roles.map(({ id, name }) => ({ id, name })),
    channel: pageChannel(services, channel),
    channels: channels.map((item) => pageChannel(services, item)),
    messages: [...heading, ...shown.slice(-viewpoint.limit).map((message) => pageMessage(world, message, viewer.id))],
    hasEarlier,
    commands: runnables(world, channel, viewer.id).map(({ name, description, options }) => ({
      name,
      description,
      options,
    })),
    welcome: options.welcome ?? "",
    suggestions: options.suggestions ?? [],
  };
}
