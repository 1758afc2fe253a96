import type { Command, EntryPoint } from "../schemas/commands.js";
import type { Row } from "../schemas/components.js";
import type { Embed } from "../schemas/message.js";

// Records are replaced and never changed in place, so any reference to one is a snapshot.

export const ChannelType = { text: 0, dm: 1, publicThread: 11, privateThread: 12 } as const;

export interface UserRecord {
  readonly id: string;
  readonly name: string;
  readonly dmsClosed?: boolean;
  readonly locale?: string;
  readonly dmChannelId?: string;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: string;
  readonly mentionable: boolean;
}

export interface GuildRecord {
  readonly id: string;
  readonly name: string;
  readonly locale?: string;
  /** Lowest first. The first is @everyone, which has the guild's id. */
  readonly roles: readonly Role[];
  /** Role ids by user id. */
  readonly members: Readonly<Record<string, readonly string[]>>;
}

export interface Overwrite {
  readonly id: string;
  /** 0 for a role, 1 for a member. */
  readonly type: 0 | 1;
  readonly allow: string;
  readonly deny: string;
}

export interface ThreadState {
  readonly parentId: string;
  readonly archived: boolean;
  readonly locked: boolean;
  readonly autoArchiveMinutes: number;
  readonly memberIds: readonly string[];
}

export interface ChannelRecord {
  readonly id: string;
  readonly type: number;
  readonly name: string;
  readonly overwrites: readonly Overwrite[];
  readonly guildId?: string;
  readonly recipientId?: string;
  readonly thread?: ThreadState;
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array | string;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly description?: string;
}

export interface Mentions {
  readonly users: readonly string[];
  readonly roles: readonly string[];
  readonly everyone: boolean;
}

export interface MessageRecord {
  readonly id: string;
  readonly channelId: string;
  readonly authorId: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly mentions: Mentions;
  /** Who was notified when it was posted. An edit notifies nobody. */
  readonly pinged: readonly string[];
  readonly reactions: readonly string[];
  readonly nonce?: string | number;
  readonly replyToId?: string;
  /** The interaction that this answers. Its user is the only one who sees a private message. */
  readonly interaction?: { readonly id: string; readonly type: number; readonly userId: string; readonly name: string };
}

export interface CommandList {
  /** A guild's id, or "global". */
  readonly id: string;
  readonly commands: readonly Command[];
  /** Only an app with Activities switched on has one. */
  readonly entryPoint?: EntryPoint | undefined;
}
