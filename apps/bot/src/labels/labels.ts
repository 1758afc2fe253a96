import { labelPlayer, listLabeled, listLabels } from "@rookery/club/labels";
import type { Handlers } from "../discord/actions.js";
import { command, flag, type Option, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import type { Message } from "../discord/message.js";
import { bold, fitted, lines, type Phrase, plain } from "../discord/text.js";
import { playerOption } from "../members/records.js";

/** Suggests the club's labels, to directors. */
export function labelOption(description: Phrase): Option<string> {
  return text(description, {
    complete: async ({ services, actor }, typed) =>
      (await listLabels(services, actor))
        .filter(({ label }) => label.toLowerCase().includes(typed.toLowerCase()))
        .map(({ label }) => ({ name: label, value: label })),
  });
}

async function allLabels({ services, actor, say }: Context): Promise<Message> {
  const counts = (await listLabels(services, actor)).map(({ label, players }) =>
    say("labels.count", { label: bold(label), players }),
  );
  return { embeds: [{ title: say("labels.title"), description: fitted(say, counts, 4000) || say("labels.empty") }] };
}

async function holders({ services, actor, say }: Context, label: string): Promise<Message> {
  const names = (await listLabeled(services, actor, label)).map(plain);
  const title = say("labels.count", { label: plain(label), players: names.length });
  return { embeds: [{ title, description: fitted(say, names, 4000, names.length, " · ") }] };
}

export const labelHandlers: Handlers = [
  command({
    name: "club label",
    description: "labels.command",
    options: {
      player: optional(playerOption("labels.playerOption", "directors")),
      label: optional(labelOption("labels.labelOption")),
      remove: optional(flag("labels.removeOption")),
      past: optional(flag("labels.pastOption")),
    },
    async run(context, { player: typed, label, remove = false, past }): Promise<Message | string> {
      const { services, actor, say } = context;
      if (!typed) return label ? holders(context, label) : allLabels(context);
      const { player, labels } = await labelPlayer(services, actor, { player: typed, labels: label, remove, past });
      const shown = fitted(say, labels.map(plain), 1500, labels.length, ", ");
      return lines(
        say("labels.ofPlayer", { name: bold(player.name), count: labels.length, labels: shown }),
        label !== undefined && !past && say("labels.pastKept"),
      );
    },
  }),
];
