import { getClubSettings, knownAccounts } from "@rookery/club/clubs";
import { type Guild, type GuildMember, PermissionFlagsBits } from "discord.js";
import type { InClub } from "./context.js";
import { chunks, type Message } from "./message.js";
import { permissionsIn } from "./permissions.js";
import { mention, roleMention } from "./text.js";

/** Discord's limit for one request over the gateway. */
const ACCOUNTS_PER_REQUEST = 100;
/** A shard may send only 120 requests a minute. */
const MOST_ACCOUNTS = 500;
const PATIENCE_MILLISECONDS = 10_000;
/** Their mentions must leave room for the message. */
const MOST_HOLDERS = 15;
/** Beside a message of two lines. */
const MOST_SUBSCRIBERS = 60;

/** Those of the accounts that are in the server, in the same order. Asking by id takes no privileged intent. */
export async function membersAmong(guild: Guild, accounts: readonly string[]): Promise<GuildMember[]> {
  const found: GuildMember[] = [];
  for (const user of chunks(accounts, ACCOUNTS_PER_REQUEST)) {
    const members = await guild.members.fetch({ user, time: PATIENCE_MILLISECONDS });
    found.push(...user.flatMap((id) => members.get(id) ?? []));
  }
  return found;
}

/**
 * The members to mention by name, because a mention of their role in this channel would notify nobody. Listing a
 * role's holders takes a privileged intent, so they are looked for among the accounts that the club knows.
 */
async function unreachedHolders(bot: InClub, roleId: string, channelId: string, most: number): Promise<string[]> {
  const role = bot.client.guilds.cache.get(bot.scope.clubId)?.roles.cache.get(roleId);
  if (!role || role.mentionable || permissionsIn(bot, channelId)?.has(PermissionFlagsBits.MentionEveryone)) return [];
  const accounts = (await knownAccounts(bot.services, bot.scope)).slice(0, MOST_ACCOUNTS);
  const holders = (await membersAmong(role.guild, accounts)).filter(({ roles }) => roles.cache.has(roleId));
  return holders.slice(0, most).map(({ id }) => id);
}

/** The message, with a mention that notifies the role's holders. */
export async function toRole(bot: InClub, roleId: string, channelId: string, message: Message): Promise<Message> {
  const ping = await unreachedHolders(bot, roleId, channelId, MOST_SUBSCRIBERS);
  const content = [roleMention(roleId), ...ping.map(mention), message.content].join(" ");
  return { ...message, content, ping, pingRoles: [roleId] };
}

/**
 * The message, with mentions that notify the directors in this channel: their role, and an event's organizer. With
 * neither, the server's owner is the one director who is known.
 */
export async function toDirectors(
  bot: InClub,
  channelId: string,
  message: Message,
  organizerId?: string | null,
): Promise<Message> {
  const { directorRoleId: roleId } = await getClubSettings(bot.services, bot.scope);
  const holders = roleId ? await unreachedHolders(bot, roleId, channelId, MOST_HOLDERS) : [];
  const owner = !roleId && bot.client.guilds.cache.get(bot.scope.clubId)?.ownerId;
  const ping = [...new Set([organizerId || owner || [], holders].flat())];
  const pingRoles = roleId ? [roleId] : [];
  const content = [...pingRoles.map(roleMention), ...ping.map(mention), message.content].join(" ");
  return { ...message, content, ping, pingRoles };
}
