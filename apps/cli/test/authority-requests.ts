import { everything } from "@rookery/bot/features";
import { ACTIONS, COMMANDS, type Rule } from "./authority-table.js";
import type { Member } from "./events.js";

export type Values = Rule["values"];
export type Reply = Awaited<ReturnType<Member["command"]>>;

export interface Request extends Rule {
  name: string;
  /** The options that have suggestions. */
  completed: string[];
  /** The options that take any text. */
  typed: string[];
  send(member: Member, values: Values): Promise<Reply>;
}

/** A reply that is only an acknowledgment is not waited for. `settle` waits for whatever follows. */
export const AT_ONCE = { until: "acknowledged" } as const;

const TEXT_OPTION = 3;

export function requests(): Request[] {
  const commands = everything.commands.map(({ name, options = {} }) => ({
    ...COMMANDS[name]!,
    name: `/${name}`,
    completed: Object.keys(options).filter((option) => options[option]!.complete),
    typed: Object.keys(options).filter((option) => {
      const { type, choices } = options[option]!.definition;
      return type === TEXT_OPTION && !choices;
    }),
    send: (member: Member, values: Values) => member.command(name, values as never, AT_ONCE),
  }));
  const actions = everything.actions.map(({ id: { action, parameters } }) => ({
    ...ACTIONS[action]!,
    name: action,
    completed: [],
    typed: [],
    send(member: Member, { picked, fields, ...values }: Values) {
      const id = ["1", action, ...parameters.map((name) => encodeURIComponent(String(values[name] ?? "")))].join(":");
      if (fields) return member.raw({ modal: id, fields: fields as never }, AT_ONCE);
      return member.raw(picked === undefined ? { button: id } : { select: id, values: [String(picked)] }, AT_ONCE);
    },
  }));
  return [...commands, ...actions];
}
