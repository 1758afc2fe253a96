import {
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { clip, dotted, mention } from "./text.js";

export type Component = APIComponentInMessageActionRow;

/** Buttons, which wrap after five, or a menu. What does not apply is left out, and so is a row with nothing in it. */
export type Row = readonly (Component | false | null | undefined)[];

export interface Upload {
  /** An embed shows it as `attachment://NAME`. */
  readonly name: string;
  readonly data: Uint8Array | string;
  /** The text alternative of a picture, up to 1,024 characters. */
  readonly description?: string;
}

/** A whole message. As an edit it replaces everything: what is left out is removed. */
export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  /** One more row, below the others. Most messages need no other. */
  readonly buttons?: Row;
  readonly files?: readonly Upload[];
  /** The accounts that a mention in `content` notifies, at most 100. Nobody else is ever pinged. */
  readonly ping?: readonly string[];
  readonly pingRoles?: readonly string[];
}

/** Words that begin with a mention of each account, and notify them. */
export function pinging(accounts: readonly string[], words: string): { content: string; ping: string[] } {
  const ping = [...new Set(accounts)];
  return { content: [...ping.map(mention), words].join(" ").trim(), ping };
}

export function footer(...parts: readonly (string | false | undefined)[]): { footer?: { text: string } } {
  const text = dotted(...parts);
  return text ? { footer: { text } } : {};
}

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Modal = APIModalInteractionResponseCallbackData;

export function button(
  id: string,
  label: string,
  style: keyof typeof STYLES = "secondary",
  disabled: boolean = false,
): APIButtonComponent {
  return { type: ComponentType.Button, custom_id: id, label: clip(label, 80), style: STYLES[style], disabled };
}

export function linkButton(url: string, label: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, url, label: clip(label, 80) };
}

/** The most choices that Discord takes in a menu, or as suggestions. */
export const MOST_OPTIONS = 25;

/** A menu without options is not shown. Labels are not markdown, so names go in unescaped. */
export function menu(
  id: string,
  placeholder: string,
  options: readonly APISelectMenuOption[],
): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: clip(placeholder, 150),
    options: options.map(({ label, description, ...option }) => ({
      ...option,
      label: clip(label, 100),
      ...(description && { description: clip(description, 100) }),
    })),
  };
}

export interface TextField {
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly optional?: boolean;
  readonly maxLength?: number;
}

function textField({ id, label, description, placeholder, value, optional, maxLength }: TextField): APILabelComponent {
  return {
    type: ComponentType.Label,
    label: clip(label, 45),
    ...(description && { description: clip(description, 100) }),
    component: {
      type: ComponentType.TextInput,
      custom_id: id,
      style: TextInputStyle.Short,
      required: !optional,
      max_length: maxLength ?? 100,
      ...(placeholder && { placeholder: clip(placeholder, 100) }),
      ...(value && { value }),
    },
  };
}

/** Up to five fields. */
export function modal(id: string, title: string, fields: readonly TextField[]): Modal {
  return { custom_id: id, title: clip(title, 45), components: fields.map(textField) };
}

/** Pieces of at most `size` items, for Discord's limits on a row, a menu or a message. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
