import { z } from "zod";
import { commandsSchema, ENTRY_POINT } from "../schemas/commands.js";
import { parseBody, snowflake } from "../schemas/parse.js";
import { directChannel } from "../world/direct-messages.js";
import { channelPayload, guildPayload, memberPayload, rolePayload, userPayload } from "../world/payloads.js";
import { bitsOf } from "../world/permissions.js";
import type { GuildRecord } from "../world/records.js";
import { refuse } from "../world/refusal.js";
import { BOT_ID } from "../world/world.js";
import type { Call, Routes, Services } from "./route.js";

const searchSchema = z.object({ query: z.string().min(1), limit: z.coerce.number().int().min(1).max(1000).default(1) });

/** The application, its commands, users and guilds. */
export function guildRoutes({ world, gateway }: Services, shards: number): Routes {
  function guildOf(call: Call): GuildRecord {
    const guild = world.guild(call.param("guild"));
    return guild.members[BOT_ID] ? guild : refuse("unknownGuild");
  }

  /** Gives a member a role, or takes it away. The bot's own role stands above all others, and cannot be given. */
  function setRole(call: Call, isHeld: boolean): undefined {
    const guild = guildOf(call);
    const [userId, roleId] = [call.param("user"), call.param("role")];
    const held = guild.members[userId] ?? refuse("unknownMember");
    if (!guild.roles.some(({ id }) => id === roleId)) refuse("unknownRole");
    const isOwn = ({ id }: { id: string }): boolean => guild.members[BOT_ID]?.includes(id) ?? false;
    const needed = bitsOf("ManageRoles", "Administrator");
    const mayManage = guild.roles.some((role) => isOwn(role) && (BigInt(role.permissions) & needed) !== 0n);
    if (!mayManage || isOwn({ id: roleId })) refuse("missingPermissions", "ManageRoles");
    const roles = [...held.filter((id) => id !== roleId), ...(isHeld ? [roleId] : [])];
    world.guilds.save({ ...guild, members: { ...guild.members, [userId]: roles } });
    world.emit("change");
  }

  function commandScope(call: Call): string {
    if (call.param("application") !== BOT_ID) refuse("missingAccess");
    return call.param("guild") ? guildOf(call).id : "global";
  }

  function listCommands(call: Call): object {
    const { commands = [], entryPoint } = world.commands.get(commandScope(call)) ?? {};
    return [...commands, ...(entryPoint ? [entryPoint] : [])].map((command) => ({
      ...command,
      application_id: BOT_ID,
      version: command.id,
    }));
  }

  function overwriteCommands(call: Call): object {
    const scope = commandScope(call);
    const { commands: old = [], entryPoint: oldEntryPoint } = world.commands.get(scope) ?? {};
    const given = parseBody(commandsSchema, call.body);
    const launch = given.find((command) => command.type === ENTRY_POINT);
    if (oldEntryPoint && !launch) refuse("entryPointRemoved");
    const commands = given
      .filter((command) => command.type !== ENTRY_POINT)
      .map((command) => ({
        ...command,
        // A new app allows both kinds of install, and a command that names neither takes the app's.
        integration_types: command.integration_types ?? [0 as const, 1 as const],
        id: old.find(({ name }) => name === command.name)?.id ?? world.nextId(),
        ...(scope !== "global" && { guild_id: scope }),
      }));
    const entryPoint = launch && { ...launch, id: oldEntryPoint?.id ?? world.nextId() };
    world.commands.save({ id: scope, commands, entryPoint });
    world.emit("change");
    return listCommands(call);
  }

  function application(): object {
    const bot = world.user(BOT_ID);
    const switches = { flags: 0, bot_public: true, bot_require_code_grant: false, interactions_endpoint_url: null };
    return { id: BOT_ID, name: bot.name, description: "", icon: null, ...switches, bot: userPayload(bot) };
  }

  return {
    "GET /gateway/bot": () => ({
      url: gateway.url,
      shards,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),
    "GET /applications/@me": application,
    "GET /oauth2/applications/@me": application,
    "GET /applications/:application/commands": listCommands,
    "PUT /applications/:application/commands": overwriteCommands,
    "GET /applications/:application/guilds/:guild/commands": listCommands,
    "PUT /applications/:application/guilds/:guild/commands": overwriteCommands,
    "GET /users/:user": ({ param }) => userPayload(world.user(param("user") === "@me" ? BOT_ID : param("user"))),
    "POST /users/@me/channels": ({ body }) => {
      const { recipient_id } = parseBody(z.strictObject({ recipient_id: snowflake }), body);
      return channelPayload(world, directChannel(world, recipient_id));
    },
    "GET /guilds/:guild": (call) => guildPayload(guildOf(call)),
    "GET /guilds/:guild/channels": (call) =>
      world.channelsOf(guildOf(call).id).flatMap((channel) => (channel.thread ? [] : channelPayload(world, channel))),
    "GET /guilds/:guild/roles": (call) => {
      const guild = guildOf(call);
      return guild.roles.map((role) => rolePayload(guild, role));
    },
    "GET /guilds/:guild/roles/:role": (call) => {
      const guild = guildOf(call);
      return rolePayload(guild, guild.roles.find(({ id }) => id === call.param("role")) ?? refuse("unknownRole"));
    },
    "GET /guilds/:guild/members": () => refuse("missingAccess", "listing members needs a privileged intent"),
    "GET /guilds/:guild/members/search": (call) => {
      const guild = guildOf(call);
      const { query, limit } = parseBody(searchSchema, call.query);
      return Object.keys(guild.members)
        .filter((id) => world.user(id).name.toLowerCase().startsWith(query.toLowerCase()))
        .slice(0, limit)
        .map((id) => memberPayload(world, guild, id));
    },
    "PUT /guilds/:guild/members/:user/roles/:role": (call) => setRole(call, true),
    "DELETE /guilds/:guild/members/:user/roles/:role": (call) => setRole(call, false),
    "GET /guilds/:guild/members/:user": (call) => {
      const guild = guildOf(call);
      const { id } = world.user(call.param("user"));
      return guild.members[id] ? memberPayload(world, guild, id) : refuse("unknownMember");
    },
  };
}
