import type { Say } from "@rookery/words";
import { type PermissionResolvable, PermissionsBitField } from "discord.js";
import type { Bot } from "./context.js";

export const FOR_POSTS = ["ViewChannel", "SendMessages", "EmbedLinks", "AttachFiles", "ReadMessageHistory"] as const;
const NEEDED = [...FOR_POSTS, "CreatePublicThreads", "SendMessagesInThreads"] as const;

type Permissions = readonly (typeof NEEDED)[number][];

export function inviteLink(applicationId: string, wanted: PermissionResolvable = NEEDED): string {
  const permissions = PermissionsBitField.resolve(wanted);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Adds Manage Roles in one server. The invite leaves it out, since few clubs need it and it allows much. */
export function roleGivingLink(applicationId: string, guildId: string): string {
  return `${inviteLink(applicationId, [...NEEDED, "ManageRoles"])}&guild_id=${guildId}&disable_guild_select=true`;
}

/** The bot's own. Null for a channel that it does not know. */
export function permissionsIn({ client }: Bot, channelId: string): Readonly<PermissionsBitField> | null {
  const channel = client.channels.cache.get(channelId);
  return channel && !channel.isDMBased() && client.user ? channel.permissionsFor(client.user) : null;
}

/** The names of the needed permissions that are not among these. */
export function lacking(say: Say, held: Readonly<PermissionsBitField>, needed: Permissions = NEEDED): string[] {
  return needed.filter((name) => !held.has(name)).map((name) => say(`discord.${name}`));
}

/** The names of the permissions that the bot needs and lacks in a channel. */
export function missingPermissions(bot: Bot, channelId: string, needed: Permissions = NEEDED): string[] {
  const held = permissionsIn(bot, channelId);
  return held ? lacking(bot.say, held, needed) : [];
}
