import { once } from "node:events";
import type { Shards } from "@rookery/club/outbox";
import {
  Client,
  type ClientOptions,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  REST,
} from "discord.js";
import { BotError } from "./errors.js";

/** Discord's limit for a bot, over all its processes. */
const REQUESTS_PER_SECOND = 50;

/** Each request brings its member, so they need no keeping. Only servers, channels and roles are read from a cache. */
const CACHES: Parameters<typeof Options.cacheWithLimits>[0] = {
  ...Options.DefaultMakeCacheSettings,
  MessageManager: 0,
  ThreadMemberManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  StageInstanceManager: 0,
  VoiceStateManager: 0,
  GuildMemberManager: { maxSize: 5, keepOverLimit: (member) => member.id === member.client.user.id },
  UserManager: { maxSize: 200, keepOverLimit: (user) => user.id === user.client.user.id },
};

/** The library keeps a queue for each channel or answer that it has sent to, by default for an hour. */
const QUEUE_SWEEP_MILLISECONDS = 10_000;

/** Discord allows one new session in five seconds, for which the library would wait. */
const AT_ONCE: NonNullable<ClientOptions["ws"]> = {
  buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }),
};

/** A client that is `unpaced` does not hold itself to Discord's limits in real time. It is for a stand-in with none. */
export function createClient(apiUrl: string | undefined, shards: Shards | undefined, unpaced: boolean = false): Client {
  const share = shards ? shards.ids.length / shards.count : 1;
  return new Client({
    // Neither is privileged. The second brings the text of only those messages that mention the bot.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    // With `auto` Discord's count replaces this one, which only keeps the library from reading an empty SHARD_COUNT.
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: "auto", shardCount: 2 }),
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits(CACHES),
    ...(unpaced && { ws: AT_ONCE }),
    rest: {
      globalRequestsPerSecond: unpaced ? Number.POSITIVE_INFINITY : Math.ceil(REQUESTS_PER_SECOND * share),
      handlerSweepInterval: QUEUE_SWEEP_MILLISECONDS,
      ...(apiUrl && { api: apiUrl }),
    },
  });
}

/**
 * For answers to interactions. Discord exempts them from the bot's limit, but the library would queue them behind the
 * posts.
 */
export function createAnswering(apiUrl: string | undefined): REST {
  const unlimited = {
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: QUEUE_SWEEP_MILLISECONDS,
  };
  return new REST({ ...unlimited, ...(apiUrl && { api: apiUrl }) });
}

export function badToken(): BotError {
  return new BotError(
    "bad-token",
    "Discord refused DISCORD_TOKEN. Copy a new one from the developer portal's Bot page.",
  );
}

/** For a close code after which Discord forbids reconnecting. */
export function sentAway(code: number): BotError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return badToken();
  const advice = code === GatewayCloseCodes.ShardingRequired ? " The bot needs more shards." : "";
  return new BotError("discord-unreachable", `Discord closed the connection for good, with code ${code}.${advice}`);
}

/** Returns the application's id. */
export async function logIn(client: Client, token: string): Promise<string> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready.application.id;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === DiscordjsErrorCodes.TokenInvalid) throw badToken();
    const cause = (message || String(code)).replace(/\s+/g, " ");
    throw new BotError("discord-unreachable", `Cannot connect to Discord at ${client.options.rest?.api}: ${cause}.`);
  }
}
