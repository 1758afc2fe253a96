import type { Command } from "./commands.js";
import type { Answering, Context } from "./context.js";
import { outdatedRequest } from "./errors.js";
import type { Message, Modal } from "./message.js";

/** Buttons outlive releases. A released action keeps its name and the order of its arguments; new ones go last. */
const ID_VERSION = "1";

/** Makes the custom ids of one kind of button, menu or modal. Members can forge them, so they prove nothing. */
export interface ActionId<Argument extends string> {
  (values: Readonly<Record<Argument, string | number>>): string;
  readonly action: string;
  readonly parameters: readonly Argument[];
}

export function actionId<const Argument extends string = never>(
  action: string,
  ...parameters: Argument[]
): ActionId<Argument> {
  const make = (values: Readonly<Record<Argument, string | number>>): string =>
    [ID_VERSION, action, ...parameters.map((name) => encodeURIComponent(values[name]))].join(":");
  return Object.assign(make, { action, parameters });
}

export function parseActionId(customId: string): { action: string; values: string[] } | undefined {
  const [version, action, ...values] = customId.split(":");
  if (version !== ID_VERSION || action === undefined || /\0|%00/.test(customId)) return undefined;
  try {
    return { action, values: values.map(decodeURIComponent) };
  } catch {
    return undefined;
  }
}

export interface Input {
  /** What was picked in a menu. */
  readonly picked: readonly string[];
  /** A modal's fields, trimmed, by id. */
  readonly fields: Readonly<Record<string, string | undefined>>;
  /** The footer of the message that was tapped, which can carry a text that is too long for an id. */
  readonly footer?: string | undefined;
}

type Run<Given, Argument extends string, Result> = (
  context: Given,
  values: Readonly<Record<Argument, string>>,
  input: Input,
) => Promise<Result>;

export type Action = { readonly id: Pick<ActionId<string>, "action" | "parameters"> } & (
  | { readonly mode: "reply" | "update"; readonly run: Run<Answering, string, Message | string | undefined> }
  | { readonly mode: "modal"; readonly run: Run<Context, string, Modal> }
);

/** The commands, buttons, menus and forms that one file answers. */
export type Handlers = readonly (Command | Action)[];

/** Answers with a new private message. */
export function replying<Argument extends string>(
  id: ActionId<Argument>,
  run: Run<Answering, Argument, Message | string>,
): Action {
  return { id, mode: "reply", run };
}

/** Replaces the private message that was tapped. On a public one the answer is a new private message; undefined is none. */
export function updating<Argument extends string>(
  id: ActionId<Argument>,
  run: Run<Answering, Argument, Message | string | undefined>,
): Action {
  return { id, mode: "update", run };
}

/** Opens a form. That cannot be deferred, so `run` only reads, and briefly. */
export function opening<Argument extends string>(id: ActionId<Argument>, run: Run<Context, Argument, Modal>): Action {
  return { id, mode: "modal", run };
}

// These read a button's arguments. Members can forge them, so anything unexpected is refused.

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw outdatedRequest();
  return Number(text);
}

/** A round, a board or a page. */
export function smallNumber(text: string): number {
  if (text.length > 5) throw outdatedRequest();
  return wholeNumber(text);
}

export function oneOf<const Value extends string>(text: string | undefined, values: readonly Value[]): Value {
  const value = values.find((each) => each === text);
  if (value === undefined) throw outdatedRequest();
  return value;
}
