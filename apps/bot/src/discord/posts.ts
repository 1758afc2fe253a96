import { createHash } from "node:crypto";
import type { Scope } from "@rookery/club";
import {
  beginPost,
  confirmPost,
  doubtfulPosts,
  findPost,
  forgetPost,
  isKnownMessage,
  type Post,
  Undeliverable,
} from "@rookery/club/outbox";
import {
  type APIEmbed,
  type APIMessage,
  DiscordAPIError,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import type { Bot } from "./context.js";
import { isDiscordError, isOutOfReach } from "./failures.js";
import { type Message, toRequest } from "./message.js";
import { permissionsIn } from "./permissions.js";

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

function fingerprint({ content, embeds }: { content: string; embeds: readonly APIEmbed[] }): string {
  const words = [content, ...embeds.flatMap((embed) => [embed.title, embed.description])];
  return createHash("sha256").update(words.join("").replace(/\s/g, "")).digest("base64url");
}

/** The bot's lasting messages in one club. Each has a key, such as an outbox row's id, and is posted only once. */
export class Posts {
  constructor(
    private readonly bot: Bot,
    private readonly scope: Scope,
  ) {}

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
    return this.#create(key, channelId, message);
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
      await this.bot.client.rest.delete(Routes.channelMessage(posted.channelId, posted.messageId)).catch((error) => {
        if (!isOutOfReach(error) && !isDiscordError(error, UnknownMessage, InvalidActionOnArchivedThread)) throw error;
      });
    }
    await this.forget(key);
  }

  /** Looks for what earlier runs of an outbox row may have sent, so that no later look-alike is taken for it. */
  async accountFor(rowId: string): Promise<void> {
    for (const key of await doubtfulPosts(this.bot.services, this.scope, rowId)) {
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
    const { services, client } = this.bot;
    const { body, files } = toRequest(message);
    const isFirst = (await findPost(services, this.scope, key)) === undefined;
    const nonce = await beginPost(services, this.scope, key, { channelId, fingerprint: fingerprint(body) });
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const { id } = (await client.rest.post(Routes.channelMessages(channelId), request).catch(async (error) => {
      // A refusal leaves nothing to look for, unless an earlier send is still in doubt.
      if (isFirst && error instanceof DiscordAPIError) await this.forget(key);
      throw error;
    })) as APIMessage;
    await confirmPost(services, this.scope, key, id);
    return { channelId, messageId: id };
  }

  async #edit({ channelId, messageId }: Posted, message: Message | string): Promise<boolean> {
    const { rest } = this.bot.client;
    const edit = (): Promise<unknown> => rest.patch(Routes.channelMessage(channelId, messageId), toRequest(message));
    try {
      await edit().catch(async (error) => {
        if (!isDiscordError(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
        await rest.patch(Routes.channel(channelId), { body: { archived: false } });
        await edit();
      });
      return true;
    } catch (error) {
      const { UnknownMessage, MaximumNumberOfEditsToMessagesOlderThanOneHourReached } = RESTJSONErrorCodes;
      if (isDiscordError(error, UnknownMessage, MaximumNumberOfEditsToMessagesOlderThanOneHourReached)) return false;
      throw error;
    }
  }

  /** Looks in the channel for a send whose answer was lost, since its nonce protects it for only a few minutes. */
  async #recover(key: string, post: Post): Promise<string | undefined> {
    const { services, client } = this.bot;
    // Without this permission Discord shows an empty channel.
    if (permissionsIn(this.bot, post.channelId)?.has(PermissionFlagsBits.ReadMessageHistory) === false) {
      if (services.clock.now() - post.attemptedAt < SURE_NONCE_MILLISECONDS) return undefined;
      throw new Undeliverable("I cannot read the channel's history, to see whether it was posted already");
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
      const page = (await this.bot.client.rest.get(Routes.channelMessages(channelId), { query }).catch((error) => {
        if (isDiscordError(error, RESTJSONErrorCodes.UnknownChannel)) return [];
        throw error;
      })) as APIMessage[];
      for (const message of page) {
        if (SnowflakeUtil.timestampFrom(message.id) < time) return;
        query.set("before", message.id);
        yield message;
      }
      if (page.length < PAGE) return;
    }
  }
}
