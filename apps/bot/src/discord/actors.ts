import type { Actor } from "@rookery/club";
import {
  type APIGuild,
  type APIGuildMember,
  type Client,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { isDiscordError } from "./errors.js";

interface Powers {
  readonly ownerId: string;
  readonly roles: readonly { readonly id: string; readonly permissions: bigint }[];
}

/** The gateway keeps this process's own servers current. Another shard's server has to be asked for. */
async function powersIn(client: Client, clubId: string): Promise<Powers> {
  const known = client.guilds.cache.get(clubId);
  if (known?.available) {
    const roles = known.roles.cache.map(({ id, permissions }) => ({ id, permissions: permissions.bitfield }));
    return { ownerId: known.ownerId, roles };
  }
  const guild = (await client.rest.get(Routes.guild(clubId))) as APIGuild;
  const roles = guild.roles.map(({ id, permissions }) => ({ id, permissions: BigInt(permissions) }));
  return { ownerId: guild.owner_id, roles };
}

/**
 * A member as they are now, for a request that does not come through Discord. Undefined if they or the bot have left.
 * Nothing is remembered, since only a privileged intent would tell of a role that was taken away.
 */
export async function fetchActor(client: Client, clubId: string, accountId: string): Promise<Actor | undefined> {
  try {
    const member = (await client.rest.get(Routes.guildMember(clubId, accountId))) as APIGuildMember;
    const { ownerId, roles } = await powersIn(client, clubId);
    // The role that everyone has goes by the server's id.
    const roleIds = [clubId, ...member.roles];
    const held = new PermissionsBitField(
      roles.flatMap(({ id, permissions }) => (roleIds.includes(id) ? permissions : [])),
    );
    const may = (permission: bigint): boolean => accountId === ownerId || held.has(permission);
    return {
      clubId,
      accountId,
      name: member.nick ?? member.user.global_name ?? member.user.username,
      roleIds,
      managesServer: may(PermissionFlagsBits.ManageGuild),
      managesEvents: may(PermissionFlagsBits.ManageEvents),
    };
  } catch (error) {
    const { UnknownMember, UnknownUser, UnknownGuild, MissingAccess } = RESTJSONErrorCodes;
    if (isDiscordError(error, UnknownMember, UnknownUser, UnknownGuild, MissingAccess)) return undefined;
    throw error;
  }
}
