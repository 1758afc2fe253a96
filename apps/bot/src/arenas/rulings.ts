import {
  type ArenaFacts,
  type ArenaGame,
  correctArenaGame,
  nameIn,
  removeFromArena,
  resultOf,
} from "@rookery/club/arenas";
import { nameMatcher } from "@rookery/club/name-search";
import type { PlainKey, Say } from "@rookery/words";
import type { Handlers } from "../discord/actions.js";
import { type Choice, choice, command, flag, optional, text } from "../discord/commands.js";
import { MOST_OPTIONS } from "../discord/message.js";
import { bold, plain } from "../discord/text.js";
import { namedChoices } from "../series/options.js";
import { directedTable } from "./directing.js";
import { arenaOption } from "./options.js";
import { labelOf } from "./words.js";

type Result = NonNullable<ArenaGame["result"]>;

const RESULTS: Readonly<Record<Result, PlainKey>> = {
  "1-0": "arenaDesk.whiteWon",
  "1/2": "arenaDesk.draw",
  "0-1": "arenaDesk.blackWon",
  "+-": "arenaDesk.whiteByForfeit",
  "-+": "arenaDesk.blackByForfeit",
  void: "arenaDesk.annulled",
};

/** Not escaped. */
function gameLabel(say: Say, facts: ArenaFacts, { number, white, black }: ArenaGame): string {
  const label = (playerId: string): string => labelOf(say, nameIn(facts, playerId));
  return say("arenaDesk.game", { number: String(number), white: label(white), black: label(black) });
}

/** The latest first. */
function gameChoices(say: Say, facts: ArenaFacts, typed: string): Choice[] {
  const matches = nameMatcher(typed);
  const isMeant = ({ number, white, black }: ArenaGame): boolean =>
    String(number) === typed || matches(`${nameIn(facts, white).name} ${nameIn(facts, black).name}`);
  return facts.games
    .filter((game) => game.result !== null && isMeant(game))
    .slice(-MOST_OPTIONS)
    .reverse()
    .map((game) => ({
      name: `${gameLabel(say, facts, game)} (${say(RESULTS[resultOf(game) ?? "void"])})`,
      value: String(game.number),
    }));
}

export const arenaRulingHandlers: Handlers = [
  command({
    name: "arena result",
    description: "arenaDesk.resultCommand",
    options: {
      game: text("arenaDesk.gameOption", {
        complete: async (context, typed, { arena }) =>
          gameChoices(context.say, await directedTable(context, arena, "results"), typed),
      }),
      result: choice(
        "arenaDesk.resultOption",
        Object.entries(RESULTS).map(([value, name]) => ({ name, value: value as Result })),
      ),
      arena: arenaOption(true),
    },
    async run({ services, actor, say }, { arena, ...correction }): Promise<string> {
      const { facts, game } = await correctArenaGame(services, actor, arena, correction);
      return say("arenaDesk.corrected", {
        game: plain(gameLabel(say, facts, game)),
        result: say(RESULTS[correction.result]),
      });
    },
  }),
  command({
    name: "arena remove",
    description: "arenaDesk.removeCommand",
    options: {
      player: text("arenaDesk.playerOption", {
        async complete(context, typed, { arena }): Promise<Choice[]> {
          const { rows, removed } = await directedTable(context, arena);
          const players = [...removed, ...rows].map((row) => ({ id: row.playerId, name: labelOf(context.say, row) }));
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
