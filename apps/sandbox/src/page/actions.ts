import type { Services } from "../api/route.js";
import type { Member } from "../driver/member.js";
import { Message } from "../driver/message.js";
import type { ActionOptions, Reply } from "../driver/reply.js";
import type { Value } from "../driver/resolver.js";
import { SandboxError } from "../errors.js";
import type { Action, Outcome, PageValue } from "./protocol.js";

const OPEN_MODALS = 50;
/** The page shows a deferred answer when it comes. */
const PROMPTLY: ActionOptions = { until: "acknowledged" };

function decode(value: PageValue): Value {
  return typeof value === "object" ? { name: value.name, data: Buffer.from(value.base64, "base64") } : value;
}

function mapValues<A, B>(record: Readonly<Record<string, A>>, convert: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}

function gone(what: string): never {
  throw new SandboxError("not-found", `That ${what} is gone.`);
}

/** Does what a person did on the page, through the same driver as the tests. */
export class PageActions {
  readonly #modals: Reply[] = [];

  constructor(private readonly services: Services) {}

  async perform(member: Member, action: Action): Promise<Outcome> {
    switch (action.kind) {
      case "say":
        member.post(action.text);
        return {};
      case "command":
        return this.#outcome(await member.command(action.name, mapValues(action.values, decode), PROMPTLY));
      case "complete":
        return {
          choices: await member.complete(action.name, action.option, action.typed, mapValues(action.values, decode)),
        };
      case "click":
        return this.#outcome(await member.click(this.#message(action.messageId), action.customId, PROMPTLY));
      case "select": {
        const options = { ...PROMPTLY, menu: action.customId };
        return this.#outcome(await member.select(this.#message(action.messageId), action.picked, options));
      }
      case "submit": {
        const opened = this.#modals.find(({ id }) => id === action.modalId) ?? gone("form");
        const fields = mapValues(action.fields, (values) => values.map(decode));
        return this.#outcome(await member.submit(opened, fields, PROMPTLY));
      }
      case "locale":
        member.setLocale(action.locale);
        return {};
      case "dismiss":
        member.dismiss(this.#message(action.messageId));
        return {};
    }
  }

  #message(id: string): Message {
    return new Message(this.services, this.services.world.messages.get(id) ?? gone("message"));
  }

  #outcome(reply: Reply): Outcome {
    if (!reply.modal) return {};
    if (this.#modals.push(reply) > OPEN_MODALS) this.#modals.shift();
    return { opened: { id: reply.id, modal: reply.modal } };
  }
}
