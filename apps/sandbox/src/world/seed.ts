import { bitsOf, type Permission } from "./permissions.js";
import { ChannelType, type Role } from "./records.js";
import { BOT_ID, snowflakeAt, type World } from "./world.js";

export interface SeedOptions {
  /** How many servers. Default 1. */
  readonly guilds?: number;
  readonly guildName?: string;
  /** The servers' language, which only a community server can set. Default en-US. */
  readonly guildLocale?: string;
  /** Each server's members, by number or by name. Default 12. The first has Manage Server. */
  readonly members?: number | readonly string[];
  /** Each server's text channels. Default general, events and staff. */
  readonly channels?: readonly string[];
  readonly botName?: string;
  /** What the bot's own role grants, on top of what everyone has. */
  readonly botPermissions?: readonly Permission[];
}

const NAMES: readonly string[] = [
  "Ada Moreno",
  "Ben Okafor",
  "Chloé Martin",
  "Dev Patel",
  "Elif Kaya",
  "Finn Larsen",
  "Grace Liu",
  "Hugo Silva",
  "Ines Novak",
  "Jun Tanaka",
  "Kofi Mensah",
  "@everyone **x**",
];
const EVERYONE: readonly Permission[] = [
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "ReadMessageHistory",
  "UseApplicationCommands",
  "AddReactions",
];
const BOT: readonly Permission[] = ["EmbedLinks", "AttachFiles", "CreatePublicThreads"];
const FOUNDED: number = Date.UTC(2020, 0, 1);

export function makeRole(id: string, name: string, permissions: readonly Permission[], mentionable = false): Role {
  return { id, name, permissions: String(bitsOf(...permissions)), mentionable };
}

/** Fills an empty world. The same options always give the same ids, and guilds take the shards in turn. */
export function seed(world: World, options: SeedOptions): void {
  const { guilds = 1, members = NAMES, channels = ["general", "events", "staff"], botName = "Rookery" } = options;
  const { guildName = "Riverside Club", guildLocale = "en-US", botPermissions = BOT } = options;
  const names =
    typeof members === "number" ? Array.from({ length: members }, (_, i) => NAMES[i] ?? `Member ${i + 1}`) : members;
  world.users.save({ id: BOT_ID, name: botName });
  for (let index = 0; index < guilds; index++) {
    let lastId = snowflakeAt(FOUNDED + index);
    const id = String(lastId);
    const nextId = (): string => String(++lastId);
    const botRole = makeRole(nextId(), botName, botPermissions);
    const managers = makeRole(nextId(), "Managers", ["ManageGuild"]);
    for (const name of channels) {
      world.channels.save({ id: nextId(), type: ChannelType.text, name, guildId: id, overwrites: [] });
    }
    const people = names.map((name, place) => [
      world.users.save({ id: nextId(), name }).id,
      place ? [] : [managers.id],
    ]);
    world.guilds.save({
      id,
      name: index === 0 ? guildName : `${guildName} ${index + 1}`,
      locale: guildLocale,
      roles: [makeRole(id, "@everyone", EVERYONE), botRole, managers],
      members: Object.fromEntries([...people, [BOT_ID, [botRole.id]]]),
    });
  }
}
