import { labelPlayer, listLabeled, listLabels } from "@rookery/club/labels";
import { labelKey } from "@rookery/tiebreak";
import { labelName } from "@rookery/words";
import type { Handlers } from "../discord/actions.js";
import { command, flag, type Option, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import type { Message } from "../discord/message.js";
import { bold, excerpt, fitted, lines, type Phrase, plain } from "../discord/text.js";
import { playerOption } from "../members/records.js";

/** Suggests the club's labels, to directors. */
export function labelOption(description: Phrase): Option<string> {
  return text(description, {
    complete: async ({ services, actor, say }, typed) =>
      (await listLabels(services, actor))
        .map(({ label }) => ({ name: labelName(say, label), value: label }))
        .filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase())),
  });
}

/** A warning for the director whose prizes or categories name labels that nobody has, and so would match nobody. */
export async function unheldLabels(
  { services, actor, say }: Context,
  named: readonly string[],
): Promise<string | false> {
  if (named.length === 0) return false;
  const held = new Set((await listLabels(services, actor)).map(({ label }) => labelKey(label)));
  const unheld = [...new Set(named)].filter((label) => !held.has(labelKey(label)));
  const shown = unheld.map((label) => `**${excerpt(label)}**`);
  return unheld.length > 0 && say("labels.unheld", { labels: fitted(say, shown, 300, shown.length, ", ") });
}

async function allLabels({ services, actor, say }: Context): Promise<Message> {
  const counts = (await listLabels(services, actor)).map(({ label, players }) =>
    say("labels.count", { label: bold(labelName(say, label)), players }),
  );
  return { embeds: [{ title: say("labels.title"), description: fitted(say, counts, 4000) || say("labels.empty") }] };
}

async function holders({ services, actor, say }: Context, label: string): Promise<Message> {
  const names = (await listLabeled(services, actor, label)).map(plain);
  const title = say("labels.count", { label: plain(labelName(say, label)), players: names.length });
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
      const names = labels.map((each) => plain(labelName(say, each)));
      const shown = fitted(say, names, 1500, labels.length, ", ");
      return lines(
        say("labels.ofPlayer", { name: bold(player.name), count: labels.length, labels: shown }),
        label !== undefined && !past && say("labels.pastKept"),
      );
    },
  }),
];
