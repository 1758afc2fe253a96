import { correctArenaGame, type NamedArenaGame, removeFromArena, resultOf } from "@rookery/club/arenas";
import { nameMatcher } from "@rookery/club/name-search";
import type { PlainKey, Say } from "@rookery/words";
import type { Handlers } from "../discord/actions.js";
import { type Choice, choice, command, flag, optional, text } from "../discord/commands.js";
import { MOST_OPTIONS } from "../discord/message.js";
import { bold, clip, plain } from "../discord/text.js";
import { namedChoices } from "../series/options.js";
import { directedTable } from "./directing.js";
import { arenaOption } from "./options.js";

type Result = NonNullable<NamedArenaGame["result"]>;

const RESULTS: Readonly<Record<Result, PlainKey>> = {
  "1-0": "arenaDesk.whiteWon",
  "1/2": "arenaDesk.draw",
  "0-1": "arenaDesk.blackWon",
  "+-": "arenaDesk.whiteByForfeit",
  "-+": "arenaDesk.blackByForfeit",
  void: "arenaDesk.annulled",
};

/** Not escaped. */
function gameLabel(say: Say, { number, whiteName, blackName }: NamedArenaGame): string {
  return say("arenaDesk.game", { number: String(number), white: clip(whiteName, 32), black: clip(blackName, 32) });
}

/** The latest first. */
function gameChoices(say: Say, games: readonly NamedArenaGame[], typed: string): Choice[] {
  const matches = nameMatcher(typed);
  return games
    .filter(({ number, whiteName, blackName }) => String(number) === typed || matches(`${whiteName} ${blackName}`))
    .flatMap((game) => {
      const result = resultOf(game);
      return result ? { name: `${gameLabel(say, game)} (${say(RESULTS[result])})`, value: String(game.number) } : [];
    })
    .slice(-MOST_OPTIONS)
    .reverse();
}

export const arenaRulingHandlers: Handlers = [
  command({
    name: "arena result",
    description: "arenaDesk.resultCommand",
    options: {
      game: text("arenaDesk.gameOption", {
        complete: async (context, typed, { arena }) =>
          gameChoices(context.say, (await directedTable(context, arena, "results")).games, typed),
      }),
      result: choice(
        "arenaDesk.resultOption",
        Object.entries(RESULTS).map(([value, name]) => ({ name, value: value as Result })),
      ),
      arena: arenaOption(true),
    },
    async run({ services, actor, say }, { arena, ...correction }): Promise<string> {
      const game = await correctArenaGame(services, actor, arena, correction);
      return say("arenaDesk.corrected", { game: plain(gameLabel(say, game)), result: say(RESULTS[correction.result]) });
    },
  }),
  command({
    name: "arena remove",
    description: "arenaDesk.removeCommand",
    options: {
      player: text("arenaDesk.playerOption", {
        async complete(context, typed, { arena }): Promise<Choice[]> {
          const { rows, removed } = await directedTable(context, arena);
          const players = [...removed, ...rows].map(({ playerId, name }) => ({ id: playerId, name }));
          return namedChoices(players, typed);
        },
      }),
      undo: optional(flag("arenaDesk.undoOption")),
      arena: arenaOption(true),
    },
    async run({ services, actor, say }, { player, undo, arena: which }): Promise<string> {
      const { arena, name } = await removeFromArena(services, actor, which, { player, isRemoved: !undo });
      return say(undo ? "arenaDesk.putBack" : "arenaDesk.removed", { player: bold(name), name: bold(arena.name) });
    },
  }),
];
