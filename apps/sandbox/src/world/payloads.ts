import { type Embed, Flag } from "../schemas/message.js";
import { contentType } from "./files.js";
import type { Attachment, ChannelRecord, GuildRecord, MessageRecord, Role, UserRecord } from "./records.js";
import { BOT_ID, timeOf, type World } from "./world.js";

// Records as Discord's API spells them.

const HOUR = 3_600_000;
/** The owner is nobody, so that no member escapes the permission checks. */
const OWNER_ID = "600000000000000002";
const MessageType = { plain: 0, reply: 19, command: 20 } as const;

function iso(time: number): string {
  return new Date(time).toISOString();
}

export function userPayload({ id, name }: UserRecord): object {
  const bot = id === BOT_ID;
  const username = bot ? name : name.toLowerCase().replace(/[^a-z0-9]+/g, "_");
  return { id, username, global_name: bot ? null : name, discriminator: "0", avatar: null, bot };
}

export function memberPayload(world: World, guild: GuildRecord, userId: string): object {
  const user = userPayload(world.user(userId));
  return { user, roles: guild.members[userId], nick: null, joined_at: iso(timeOf(guild.id)), flags: 0 };
}

export function rolePayload(guild: GuildRecord, role: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  // Discord makes a role for a bot, under the bot's name. It comes right after @everyone.
  const managed = role === guild.roles[1];
  // A new role is made at the bottom, just above @everyone.
  const position = role.id === guild.id ? 0 : guild.roles.length - guild.roles.indexOf(role);
  const look = { position, color: 0, colors, hoist: false, flags: 0 };
  return { ...role, ...look, managed, ...(managed && { tags: { bot_id: BOT_ID } }) };
}

export function guildPayload(guild: GuildRecord): object {
  const roles = guild.roles.map((role) => rolePayload(guild, role));
  return {
    id: guild.id,
    name: guild.name,
    owner_id: OWNER_ID,
    preferred_locale: guild.locale ?? "en-US",
    features: [],
    roles,
  };
}

export function guildCreatePayload(world: World, guild: GuildRecord): object {
  const channels = world.channelsOf(guild.id);
  return {
    ...guildPayload(guild),
    unavailable: false,
    joined_at: iso(timeOf(guild.id)),
    member_count: Object.keys(guild.members).length,
    // Without the privileged intents a bot is told of no member but itself.
    members: [memberPayload(world, guild, BOT_ID)],
    channels: channels.filter(({ thread }) => !thread).map((channel) => channelPayload(world, channel)),
    threads: channels.filter(({ thread }) => thread?.archived === false).map((thread) => channelPayload(world, thread)),
  };
}

export function channelPayload(world: World, channel: ChannelRecord): object {
  const { id, type, name, guildId, recipientId, thread } = channel;
  if (recipientId) return { id, type, recipients: [userPayload(world.user(recipientId))] };
  const common = { id, type, name, guild_id: guildId, flags: 0 };
  if (!thread) return { ...common, position: 0, parent_id: null, permission_overwrites: channel.overwrites };
  return {
    ...common,
    parent_id: thread.parentId,
    owner_id: BOT_ID,
    member_count: thread.memberIds.length,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: iso(timeOf(id)),
    },
  };
}

/** A link that lapses in about a day. It holds still for an hour, so that a page does not load it again and again. */
export function attachmentPath(world: World, { id, name }: Attachment): string {
  const expiry = (Math.floor(world.now() / HOUR) + 24) * HOUR;
  return `/attachments/${id}/${encodeURIComponent(name)}?ex=${(expiry / 1000).toString(16)}`;
}

export function attachmentPayload(world: World, attachment: Attachment): object {
  const { id, name, size, description } = attachment;
  const url = world.origin + attachmentPath(world, attachment);
  return { id, filename: name, size, description, url, proxy_url: url, content_type: contentType(name) };
}

/** The upload that an embed's `attachment://` link names. */
export function attachmentAt(attachments: readonly Attachment[], url: string | undefined): Attachment | undefined {
  return attachments.findLast(({ name }) => url === `attachment://${name}`);
}

export function pictureLinks(embeds: readonly Embed[]): string[] {
  return embeds.flatMap(({ image, thumbnail }) => [image?.url ?? [], thumbnail?.url ?? []].flat());
}

function readableParts(world: World, message: MessageRecord): object {
  const { content, components, attachments, embeds } = message;
  const linked = (picture: Embed["image"]): Embed["image"] => {
    const upload = attachmentAt(attachments, picture?.url);
    return upload ? { url: world.origin + attachmentPath(world, upload) } : picture;
  };
  // Discord lists an upload only if no embed shows it.
  const embedded = pictureLinks(embeds).map((url) => attachmentAt(attachments, url));
  return {
    content,
    components,
    embeds: embeds.map((e) => ({ ...e, type: "rich", image: linked(e.image), thumbnail: linked(e.thumbnail) })),
    attachments: attachments.filter((file) => !embedded.includes(file)).map((file) => attachmentPayload(world, file)),
  };
}

export function messagePayload(world: World, message: MessageRecord): object {
  const { id, channelId, authorId, mentions, interaction, replyToId } = message;
  const guildId = world.channel(channelId).guildId;
  const readable = authorId === BOT_ID || !guildId || mentions.users.includes(BOT_ID);
  const thread = message.flags & Flag.ephemeral ? undefined : world.channels.get(id);
  return {
    id,
    channel_id: channelId,
    type: replyToId ? MessageType.reply : interaction?.name ? MessageType.command : MessageType.plain,
    author: userPayload(world.user(authorId)),
    ...(readable ? readableParts(world, message) : { content: "", components: [], embeds: [], attachments: [] }),
    flags: message.flags,
    timestamp: iso(message.createdAt),
    edited_timestamp: message.editedAt === undefined ? null : iso(message.editedAt),
    mentions: mentions.users.map((userId) => userPayload(world.user(userId))),
    mention_roles: mentions.roles,
    mention_everyone: mentions.everyone,
    pinned: false,
    tts: false,
    thread: thread && channelPayload(world, thread),
    message_reference: replyToId && { type: 0, message_id: replyToId, channel_id: channelId, guild_id: guildId },
    ...(interaction && {
      webhook_id: BOT_ID,
      application_id: BOT_ID,
      interaction_metadata: {
        id: interaction.id,
        type: interaction.type,
        user: userPayload(world.user(interaction.userId)),
        authorizing_integration_owners: { 0: guildId ?? "0" },
      },
    }),
  };
}
