import { z } from "zod";
import type { Choice, ValueOption } from "../schemas/commands.js";
import type { Modal, Row } from "../schemas/components.js";
import type { Embed } from "../schemas/message.js";

// What the chat page and its routes say to each other.

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface PageMember extends Named {
  readonly roles: readonly string[];
}

export interface PageChannel extends Named {
  readonly kind: "text" | "thread" | "dm";
  readonly type: number;
  readonly parentId: string | undefined;
  readonly archived: boolean;
  readonly lastMessageId: string | undefined;
}

export interface PageFile {
  readonly name: string;
  readonly size: number;
  readonly description: string | undefined;
  readonly path: string;
  readonly isPicture: boolean;
  readonly isEmbedded: boolean;
}

export interface PageMessage {
  readonly id: string;
  readonly author: Named;
  readonly createdAt: number;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly files: readonly PageFile[];
  readonly reactions: readonly string[];
  readonly edited: boolean;
  readonly isPrivate: boolean;
  readonly isThinking: boolean;
  readonly pingsViewer: boolean;
  /** The command that it answers, or the message that it replies to. */
  readonly cause: { readonly author: Named; readonly command?: string; readonly text?: string } | undefined;
  readonly thread: Named | undefined;
}

export interface PageCommand {
  readonly name: string;
  readonly description: string;
  readonly options: readonly ValueOption[];
}

export interface PageState {
  readonly guildName: string;
  readonly bot: Named & { readonly online: boolean };
  readonly viewer: PageMember;
  /** The language of the viewer's client, and those that they can choose. */
  readonly locale: string;
  readonly locales: readonly string[];
  readonly members: readonly PageMember[];
  readonly roles: readonly Named[];
  readonly channel: PageChannel;
  readonly channels: readonly PageChannel[];
  readonly messages: readonly PageMessage[];
  readonly hasEarlier: boolean;
  readonly commands: readonly PageCommand[];
  readonly welcome: string;
  readonly suggestions: readonly string[];
}

const value = z.union([z.string(), z.number(), z.boolean(), z.object({ name: z.string(), base64: z.string() })]);
const values = z.record(z.string(), value);

export const actionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), text: z.string() }),
  z.object({ kind: z.literal("command"), name: z.string(), values }),
  z.object({ kind: z.literal("complete"), name: z.string(), option: z.string(), typed: z.string(), values }),
  z.object({ kind: z.literal("click"), messageId: z.string(), customId: z.string() }),
  z.object({ kind: z.literal("select"), messageId: z.string(), customId: z.string(), picked: z.array(z.string()) }),
  z.object({ kind: z.literal("submit"), modalId: z.string(), fields: z.record(z.string(), z.array(value)) }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
  z.object({ kind: z.literal("locale"), locale: z.string().regex(/^[a-z]{2}(-[A-Z]{2}|-419)?$/) }),
]);

export type PageValue = z.infer<typeof value>;
export type Action = z.infer<typeof actionSchema>;

export interface Outcome {
  readonly error?: string;
  readonly choices?: readonly Choice[];
  readonly opened?: { readonly id: string; readonly modal: Modal };
}
