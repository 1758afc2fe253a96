import { getClubSettings } from "@rookery/club/clubs";
import { getRecurrence } from "@rookery/club/recurring";
import { RESTJSONErrorCodes, type Role, Routes } from "discord.js";
import { type ActionId, actionId, type Handlers, oneOf, updating } from "../discord/actions.js";
import type { Context, InClub } from "../discord/context.js";
import { BotRefusal, isDiscordError } from "../discord/errors.js";
import { button, type Message } from "../discord/message.js";
import { bold, roleMention } from "../discord/text.js";

export const NOTIFY: ActionId<"recurring" | "wanted"> = actionId("recur-notify", "recurring", "wanted");

export function findRole({ client, scope }: InClub, roleId: string | null): Role | undefined {
  return client.guilds.cache.get(scope.clubId)?.roles.cache.get(roleId ?? "");
}

/** Anybody can take the role with a tap, so it must open no door. It is checked at each tap, since roles change. */
export async function checkPlainRole(context: Context, roleId: string): Promise<void> {
  const role = findRole(context, roleId);
  const { directorRoleId } = await getClubSettings(context.services, context.actor);
  const opensChannel = role?.guild.channels.cache.some(
    (channel) =>
      "permissionOverwrites" in channel && Boolean(channel.permissionOverwrites.cache.get(roleId)?.allow.bitfield),
  );
  const isSpecial = !role || role.managed || roleId === role.guild.id || roleId === directorRoleId;
  if (isSpecial || opensChannel || !role.guild.roles.everyone.permissions.has(role.permissions, false)) {
    throw new BotRefusal("recurring.roleHasPowers");
  }
}

async function setNotified(context: Context, which: string, isWanted: boolean): Promise<Message | string> {
  const { services, actor, client, say } = context;
  const { id, name, roleId } = (await getRecurrence(services, actor, which)).recurrence;
  const role = findRole(context, roleId);
  if (!role) return say("recurring.noRole", { name: bold(name) });
  const cannot = say("recurring.cannotGiveRole", { role: roleMention(role.id) });
  if (actor.roleIds.includes(role.id) !== isWanted) {
    await checkPlainRole(context, role.id);
    if (!role.editable) return cannot;
    const route = Routes.guildMemberRole(actor.clubId, actor.accountId, role.id);
    try {
      await (isWanted ? client.rest.put(route) : client.rest.delete(route));
    } catch (error) {
      if (isDiscordError(error, RESTJSONErrorCodes.MissingPermissions)) return cannot;
      throw error;
    }
  }
  if (!isWanted) return say("recurring.notNotified", { name: bold(name) });
  return {
    content: say("recurring.notified", { role: roleMention(role.id), name: bold(name) }),
    buttons: [button(NOTIFY({ recurring: id, wanted: "no" }), say("recurring.unnotifyButton"))],
  };
}

export const notifyHandlers: Handlers = [
  updating(NOTIFY, (context, { recurring, wanted }) =>
    setNotified(context, recurring, oneOf(wanted, ["yes", "no"]) === "yes"),
  ),
];
