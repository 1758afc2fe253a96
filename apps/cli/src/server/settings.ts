import { resolve } from "node:path";
import type { Shards } from "@rookery/club/outbox";
import { z } from "zod";
import { CliError } from "../failure.js";
import { ENV_FILE, type Environment, readEnvFile } from "./env-file.js";

export interface Settings {
  readonly discordToken: string | undefined;
  readonly discordApiUrl: string | undefined;
  readonly dataDirectory: string;
  readonly databaseUrl: string | undefined;
  readonly dailyBackups: boolean;
  readonly host: string;
  readonly port: number;
  readonly portIsSet: boolean;
  readonly publicUrl: string | undefined;
  readonly lichessUrl: string;
  readonly lichessToken: string | undefined;
  readonly chessComUrl: string;
  readonly logLevel: string;
  readonly metricsToken: string | undefined;
  readonly shards: Shards | undefined;
  readonly engineJobs: number | undefined;
}

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const SHARDS_RULE = "must list shards below SHARD_COUNT, such as 0,1 or 4-7";

function whole(least: number, most: number): z.ZodType<number, string> {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, rule)
    .transform(Number)
    .refine((value) => value >= least && value <= most, rule);
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const shardList: z.ZodType<number[], string> = z
  .string()
  .transform((list) => list.replace(/\s/g, ""))
  .refine((list) => /^\d{1,4}(-\d{1,4})?(,\d{1,4}(-\d{1,4})?)*$/.test(list), { error: SHARDS_RULE, abort: true })
  .transform((list) => list.split(",").map((part) => part.split("-").map(Number)))
  .refine((parts) => parts.every(([first = 0, last = first]) => first <= last), SHARDS_RULE)
  .transform((parts) => [...new Set(parts.flatMap(([first = 0, last = first]) => span(first, last)))]);

const address: z.ZodType<string, string> = z
  .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
  .transform((url) => url.replace(/\/+$/, ""));

/** A link button holds 512 characters, and the rest is for a board's signed path. */
const LONGEST_PUBLIC_URL = 256;

/** A name with a top-level domain, or an IP address. */
const LINKABLE_HOST: RegExp = /^(([a-z\d-]+\.)+[a-z\d-]+|\[.+\])$/;

/** Discord refuses a whole message for one link button that it finds ill formed. */
const linkable: z.ZodType<string, string> = address
  .transform((url) => new URL(url))
  .refine(
    ({ hostname }) => LINKABLE_HOST.test(hostname),
    "must have a full name, such as chess.example.org, or an IP address, since Discord refuses other links",
  )
  .refine(({ href, origin, pathname }) => href === origin + pathname, "must have no password, ? or # in it")
  .transform(({ href }) => href.replace(/\/+$/, ""))
  .refine((url) => url.length <= LONGEST_PUBLIC_URL, `must be at most ${LONGEST_PUBLIC_URL} characters long`);

const token: z.ZodType<string, string> = z
  .string()
  .regex(/^(Bot )?[\x21-\x7e]+$/, "must be the token alone, with no spaces in it");

/** A file in an old Windows encoding would otherwise name another folder, with no club in it. */
const text: z.ZodString = z.string().regex(/^[^\ufffd]*$/, "has a letter that cannot be read. Save .env as UTF-8");

const schema: z.ZodType<Settings> = z
  .object({
    DISCORD_TOKEN: token.optional(),
    DISCORD_API_URL: address.optional(),
    ROOKERY_DATA: text.default("data"),
    DATABASE_URL: text.regex(/^postgres(ql)?:\/\//, "must start with postgres://, or be unset for SQLite").optional(),
    DAILY_BACKUPS: z.stringbool("must be on or off").default(true),
    HOST: z.union([z.hostname(), z.ipv6()], "must be a host name or an IP address").default("127.0.0.1"),
    PORT: whole(0, 65535).optional(),
    PUBLIC_URL: linkable.optional(),
    LICHESS_URL: address.default("https://lichess.org"),
    LICHESS_TOKEN: token.optional(),
    CHESSCOM_URL: address.default("https://api.chess.com"),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
    METRICS_TOKEN: token.optional(),
    SHARD_COUNT: whole(1, 4096).optional(),
    SHARDS: shardList.optional(),
    ENGINE_JOBS: whole(0, 256).optional(),
  })
  .refine(({ SHARDS, SHARD_COUNT = 0 }) => !Array.isArray(SHARDS) || SHARDS.every((id) => id < SHARD_COUNT), {
    path: ["SHARDS"],
    error: SHARDS_RULE,
  })
  .refine(({ SHARDS, DATABASE_URL }) => !SHARDS || DATABASE_URL, {
    path: ["SHARDS"],
    error: "needs DATABASE_URL, since processes cannot share a SQLite file",
  })
  .transform((given) => ({
    discordToken: given.DISCORD_TOKEN,
    discordApiUrl: given.DISCORD_API_URL,
    dataDirectory: resolve(given.ROOKERY_DATA),
    databaseUrl: given.DATABASE_URL,
    dailyBackups: given.DAILY_BACKUPS,
    host: given.HOST,
    port: given.PORT ?? 8080,
    portIsSet: given.PORT !== undefined,
    publicUrl: given.PUBLIC_URL,
    lichessUrl: given.LICHESS_URL,
    lichessToken: given.LICHESS_TOKEN,
    chessComUrl: given.CHESSCOM_URL,
    logLevel: given.LOG_LEVEL,
    metricsToken: given.METRICS_TOKEN,
    shards: given.SHARD_COUNT
      ? { count: given.SHARD_COUNT, ids: given.SHARDS ?? span(0, given.SHARD_COUNT - 1) }
      : undefined,
    engineJobs: given.ENGINE_JOBS,
  }));

/** An empty value counts as unset. An error names the setting and never its value, which may be a secret. */
export function parseSettings(environment: Environment): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join("")} ${message}.`);
  throw new CliError("bad-setting", faults.join(" "), { settings: parsed.error.issues.map(({ path }) => path[0]) });
}

/** The environment wins over `.env`, where it has a value, and `overrides` over both. */
export function loadSettings(overrides: Environment = {}): Settings {
  const set = Object.entries(process.env).filter(([, value]) => value?.trim());
  return parseSettings({ ...readEnvFile(ENV_FILE), ...Object.fromEntries(set), ...overrides });
}
