import { createHash } from "node:crypto";
import {
  beginPost,
  confirmPost,
  type Delivery,
  doubtfulPosts,
  findPost,
  forgetPost,
  isKnownMessage,
  type Notices,
  type Post,
  Undeliverable,
} from "@rookery/club/outbox";
import {
  type APIEmbed,
  type APIMessage,
  DiscordAPIError,
  LimitedCollection,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  ThreadAutoArchiveDuration,
} from "discord.js";
import type { Bot, InClub } from "./context.js";
import { isDiscordError, isFinalRefusal, isOutOfReach } from "./errors.js";
import { toRequest } from "./fit.js";
import type { Message } from "./message.js";
import { permissionsIn } from "./permissions.js";
import { RouteBusy } from "./rate-limits.js";
import { clip } from "./text.js";

/** The bot as it posts one notice of the outbox. */
export interface Notifying extends InClub {
  readonly scope: Delivery;
  readonly posts: Posts;
}

/** Posts each of these kinds of notice. A notice may be delivered twice, which `Posts` makes harmless. */
export type NoticeHandlers<Kinds extends keyof Notices> = {
  readonly [Kind in Kinds]: (bot: Notifying, payload: Notices[Kind]) => Promise<void>;
};

/** Where a message is. */
export interface Posted {
  readonly channelId: string;
  readonly messageId: string;
}

const PAGE = 100;
/** How far this machine's clock may be ahead of Discord's. */
const CLOCK_SKEW_MILLISECONDS = 120_000;
/** Discord promises to remember a nonce for "a few minutes". */
const SURE_NONCE_MILLISECONDS = 60_000;

/** An old message whose edits are capped for longer than this is posted anew. */
const LONGEST_EDIT_WAIT_MILLISECONDS = 60_000;

/**
 * Each message's latest edit, by the row that made it. A row that is put off runs again from its start, and would never
 * reach its last edit if it spent each window on the first ones.
 */
const latestEdits: LimitedCollection<string, string> = new LimitedCollection({ maxSize: 1000 });

/** Ends a notice about something that has no channel, such as a past event from a file. That is no failure. */
export class NowhereToPost extends Error {}

/** Without pings, for a message that replaces one which has notified its people already. */
function quiet(message: Message | string): Message | string {
  return typeof message === "string" ? message : { ...message, ping: [], pingRoles: [] };
}

function fingerprint({ content, embeds }: { content: string; embeds: readonly APIEmbed[] }): string {
  const words = [content, ...embeds.flatMap((embed) => [embed.title, embed.description])];
  return createHash("sha256").update(words.join("").replace(/\s/g, "")).digest("base64url");
}

/** The bot's lasting messages in one club. Each has a key, such as an outbox row's id, and is posted only once. */
export class Posts {
  constructor(
    private readonly bot: Bot,
    private readonly scope: Delivery,
    private readonly isPatient: boolean = false,
  ) {}

  /** For posts that are many, such as a round's line for each board. They leave room in their channel for all others. */
  get patient(): Posts {
    return new Posts(this.bot, this.scope, true);
  }

  /** Where the message with this key is, if it was posted. */
  async find(key: string): Promise<Posted | undefined> {
    const post = await findPost(this.bot.services, this.scope, key);
    const messageId = post && (post.messageId ?? (await this.#recover(key, post)));
    return messageId ? { channelId: post.channelId, messageId } : undefined;
  }

  /** Posts the message, unless one with this key has been posted. */
  async send(key: string, channelId: string, message: Message | string): Promise<Posted> {
    return (await this.find(key)) ?? this.#create(key, channelId, message);
  }

  /** Like `send`, in a thread or channel that may be unset or out of reach, and then in `fallbackId`. */
  async sendPreferably(key: string, channelId: string | null, fallbackId: string, message: Message): Promise<Posted> {
    return this.send(key, channelId ?? fallbackId, message).catch(async (error) => {
      if (!channelId || !isOutOfReach(error)) throw error;
      await this.forget(key);
      return this.send(key, fallbackId, message);
    });
  }

  /** Edits the message with this key, or posts it if it is missing, deleted, in another channel or too old to edit. */
  async show(key: string, channelId: string, message: Message | string): Promise<Posted> {
    const posted = await this.find(key);
    if (posted?.channelId === channelId && (await this.#edit(posted, message))) return posted;
    if (posted) await this.remove(key);
    return this.#create(key, channelId, posted ? quiet(message) : message);
  }

  /** Edits the message with this key where it is, or leaves it if that is closed. False if there is none any more. */
  async rewrite(key: string, message: Message | string): Promise<boolean> {
    const posted = await this.find(key);
    if (!posted) return false;
    try {
      await this.show(key, posted.channelId, message);
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
      if (!isDiscordError(error, RESTJSONErrorCodes.UnknownChannel)) return true;
      await this.forget(key);
      return false;
    }
    return true;
  }

  /** Deletes the message with this key, if there is one within reach. The key can then be used anew. */
  async remove(key: string): Promise<void> {
    const posted = await this.find(key);
    if (posted) {
      const { UnknownMessage, InvalidActionOnArchivedThread } = RESTJSONErrorCodes;
      const route = Routes.channelMessage(posted.channelId, posted.messageId);
      await this.bot.posting.request("DELETE", route).catch((error) => {
        if (!isOutOfReach(error) && !isDiscordError(error, UnknownMessage, InvalidActionOnArchivedThread)) throw error;
      });
    }
    await this.forget(key);
  }

  /** Looks for what earlier runs of this outbox row may have sent, so that no later look-alike is taken for it. */
  async recoverLost(): Promise<void> {
    for (const key of await doubtfulPosts(this.bot.services, this.scope, this.scope.id)) {
      await this.find(key).catch((error) => {
        if (!(error instanceof Undeliverable) && !isOutOfReach(error)) throw error;
      });
    }
  }

  /** Frees the key, and leaves its message alone. */
  forget(key: string): Promise<void> {
    return forgetPost(this.bot.services, this.scope, key);
  }

  async #create(key: string, channelId: string, message: Message | string): Promise<Posted> {
    if (!channelId) throw new NowhereToPost();
    const { services, posting } = this.bot;
    const { body, files } = toRequest(message, this.bot.log);
    let isFirst = false;
    const prepare = async (): Promise<object> => {
      isFirst = (await findPost(services, this.scope, key)) === undefined;
      const nonce = await beginPost(services, this.scope, key, { channelId, fingerprint: fingerprint(body) });
      return { nonce, enforce_nonce: true };
    };
    const request = { body, files, prepare, patientAs: this.isPatient ? key : undefined };
    const { id } = await posting
      .request<APIMessage>("POST", Routes.channelMessages(channelId), request)
      .catch(async (error) => {
        // A refusal leaves nothing to look for, unless an earlier send is still in doubt.
        const isRefused = error instanceof DiscordAPIError || (error instanceof RouteBusy && !error.mayHaveArrived);
        if (isFirst && isRefused) await this.forget(key);
        throw error;
      });
    await confirmPost(services, this.scope, key, id);
    return { channelId, messageId: id };
  }

  async #edit({ channelId, messageId }: Posted, message: Message | string): Promise<boolean> {
    const { posting } = this.bot;
    const request = toRequest(message, this.bot.log);
    const hash = createHash("sha256").update(JSON.stringify([this.scope.id, request.body]));
    for (const { data } of request.files) hash.update(data as Buffer);
    const digest = hash.digest("base64url");
    if (latestEdits.get(messageId) === digest) return true;
    latestEdits.delete(messageId);
    const edit = (): Promise<unknown> => posting.request("PATCH", Routes.channelMessage(channelId, messageId), request);
    try {
      await edit().catch(async (error) => {
        if (!isDiscordError(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
        await posting.request("PATCH", Routes.channel(channelId), { body: { archived: false } });
        await edit();
      });
      latestEdits.set(messageId, digest);
      return true;
    } catch (error) {
      const { UnknownMessage, MaximumNumberOfEditsToMessagesOlderThanOneHourReached: TooOld } = RESTJSONErrorCodes;
      const isLong = error instanceof RouteBusy && error.milliseconds > LONGEST_EDIT_WAIT_MILLISECONDS;
      if (isDiscordError(error, UnknownMessage) || (isLong && error.code === TooOld)) return false;
      throw error;
    }
  }

  /** Looks in the channel for a send whose answer was lost, since its nonce protects it for only a few minutes. */
  async #recover(key: string, post: Post): Promise<string | undefined> {
    const { services, client } = this.bot;
    // Without this permission Discord shows an empty channel.
    if (permissionsIn(this.bot, post.channelId)?.has(PermissionFlagsBits.ReadMessageHistory) === false) {
      if (services.clock.now() - post.attemptedAt < SURE_NONCE_MILLISECONDS) return undefined;
      throw new Undeliverable("history-hidden");
    }
    for await (const message of this.#messagesSince(post.channelId, post.attemptedAt - CLOCK_SKEW_MILLISECONDS)) {
      // An answer to a mention is a reply, which no post is.
      if (message.author.id !== client.user?.id || message.message_reference) continue;
      if (fingerprint(message) !== post.fingerprint || (await isKnownMessage(services, message.id))) continue;
      await confirmPost(services, this.scope, key, message.id);
      return message.id;
    }
    return undefined;
  }

  /** Newest first, so that of two alike the later is met first. */
  async *#messagesSince(channelId: string, time: number): AsyncGenerator<APIMessage> {
    const query = new URLSearchParams({ limit: String(PAGE) });
    for (;;) {
      const page = await this.bot.posting
        .request<APIMessage[]>("GET", Routes.channelMessages(channelId), { query })
        .catch((error) => {
          if (isDiscordError(error, RESTJSONErrorCodes.UnknownChannel)) return [];
          throw error;
        });
      for (const message of page) {
        if (SnowflakeUtil.timestampFrom(message.id) < time) return;
        query.set("before", message.id);
        yield message;
      }
      if (page.length < PAGE) return;
    }
  }
}

export interface ThreadPlan {
  readonly name: string;
  readonly channelId: string;
  /** The message that the thread hangs on, and its key. */
  readonly starter: Message | string;
  readonly key: string;
  /** How long Discord may put the thread off before it is done without. By default for any time. */
  readonly longestWait?: number | undefined;
}

/**
 * Posts a message unless it is there, and starts a thread on it. Returns the thread's id, or null where no thread can
 * be had. It is safe to repeat, because such a thread takes the message's id.
 */
export async function ensureThread(bot: Bot, posts: Posts, plan: ThreadPlan, mayRepost = true): Promise<string | null> {
  const { name, channelId, starter, key, longestWait = Number.POSITIVE_INFINITY } = plan;
  const posted = await posts.find(key);
  const { messageId } = posted?.channelId === channelId ? posted : await posts.show(key, channelId, starter);
  const body = { name: clip(name, 100), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
  try {
    await bot.posting.request("POST", Routes.threads(channelId, messageId), { body });
    return messageId;
  } catch (error) {
    if (isDiscordError(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) return messageId;
    if (mayRepost && isDiscordError(error, RESTJSONErrorCodes.UnknownMessage)) {
      await posts.forget(key);
      return ensureThread(bot, posts, plan, false);
    }
    if (isFinalRefusal(error) || (error instanceof RouteBusy && error.milliseconds > longestWait)) return null;
    throw error;
  }
}
