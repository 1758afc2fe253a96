import type { Actor, Logger, Scope, Services } from "@rookery/club";
import type { Say } from "@rookery/words";
import {
  type Client,
  type GuildMember,
  PermissionFlagsBits,
  type PermissionsBitField,
  type TextBasedChannel,
} from "discord.js";
import type { Message } from "./message.js";
import type { Posting } from "./posting.js";
import type { PrivateAnswers } from "./private-answers.js";
import type { Topics } from "./topics.js";

/** What every handler can reach. */
export interface Bot {
  readonly services: Services;
  /** In the member's language for a private answer, and in the club's for whatever others see too. */
  readonly say: Say;
  readonly client: Client;
  /** For the requests of a notice, which must never sleep through a rate limit. */
  readonly posting: Posting;
  readonly log: Logger;
  readonly privateAnswers: PrivateAnswers;
  readonly topics: Topics;
  /** Set when Discord is reached through a proxy or a stand-in. */
  readonly apiUrl: string | undefined;
  /** The web app's address as members reach it, without a final slash. Undefined: show no links to it. */
  readonly publicUrl: string | undefined;
}

export interface Place {
  /** Where the member is: a channel or a thread. */
  readonly channelId: string;
  /** Set in a thread. */
  readonly threadId: string | null;
  /** The channel itself, or the thread's parent. */
  readonly homeChannelId: string;
}

/** The bot at work in one club, for a member or for the outbox. */
export interface InClub extends Bot {
  readonly scope: Scope;
}

/** One member's request. */
export interface Context extends InClub {
  readonly actor: Actor;
  readonly place: Place;
  /** The language of the member's client, as Discord names it. Unlike `say.locale`, it need not have a catalog. */
  readonly language?: string;
}

/** A request that is acknowledged, and whose answer can be rewritten for 15 minutes. */
export interface Answering extends Context {
  /** Shows an answer ahead of the final one. */
  progress(message: Message | string): Promise<void>;
  /** Removes the private message that was tapped. A public one stays. */
  dismiss(): Promise<undefined>;
}

/** Who is asking, and where. */
export function toContext(
  bot: Bot,
  member: GuildMember,
  permissions: Readonly<PermissionsBitField>,
  channelId: string,
  channel: TextBasedChannel | null,
): Context {
  const parentId = channel?.isThread() ? channel.parentId : null;
  const actor = {
    clubId: member.guild.id,
    accountId: member.id,
    name: member.displayName,
    roleIds: [...member.roles.cache.keys()],
    managesServer: permissions.has(PermissionFlagsBits.ManageGuild),
    managesEvents: permissions.has(PermissionFlagsBits.ManageEvents),
  };
  const place = { channelId, threadId: parentId ? channelId : null, homeChannelId: parentId ?? channelId };
  return { actor, scope: actor, place, ...bot };
}
