import { listGames } from "@rookery/club/games";
import { getPuzzle } from "@rookery/club/puzzles";
import type { Intent } from "@rookery/words/chat";
import type { Topic } from "../../discord/topics.js";
import { puzzleMessage } from "../../puzzles/screen.js";
import { isSmallTalk } from "../intents.js";
import { consider } from "./coaching.js";
import { move } from "./playing.js";
import { type Answer, type Deed, privately, type Turn, withButtons } from "./turn.js";

type TopicOf<Kind> = Extract<Topic, { kind: Kind }>;

/** What a solver says of a puzzle just as a player does of a game. */
const FITS_PUZZLE: readonly Intent[] = ["move", "consider", "hint", "resign"];

/** A puzzle is solved in private, and its answer must never be played in one of the member's games. */
async function afterPuzzle(
  turn: Turn,
  { attemptId }: TopicOf<"puzzle">,
  intent: Intent,
  carryOn: Deed["run"],
): Promise<Answer | undefined> {
  const { services, actor, say, topics } = turn.context;
  if (!FITS_PUZZLE.includes(intent) || (await getPuzzle(services, actor, attemptId)).answer) return undefined;
  const puzzle: Deed = {
    label: say("chat.choice.puzzle"),
    run: async ({ context }) => puzzleMessage(context, await getPuzzle(services, actor, attemptId)),
  };
  const game: Deed = {
    label: say("chat.meantGameButton"),
    style: "secondary",
    run(now): Promise<Answer> {
      topics.drop(now.context);
      return carryOn({ ...now, meansGame: true });
    },
  };
  const isPlaying = (await listGames(services, actor)).some(({ state }) => state === "live");
  return withButtons(turn, say("chat.puzzleIsPrivate"), isPlaying ? [puzzle, game] : [puzzle]);
}

/** "Why?" and "do it" are about the move that was advised, for as long as its position stands. */
async function afterAdvice(turn: Turn, advice: TopicOf<"advice">, intent: Intent): Promise<Answer | undefined> {
  const { details } = turn;
  const game = turn.games.find(({ id, version }) => id === advice.gameId && version === advice.version);
  if (!game) return undefined;
  const about = (now: Turn): Turn => ({
    ...now,
    given: { ...now.given, game: game.id },
    details: { ...details, move: { text: advice.move, hasRivals: false, isBare: false } },
  });
  const namesIt = details.move?.text.includes(advice.move.slice(2, 4));
  if (intent === "why-move" && (namesIt ?? !details.isAboutLastMove)) return consider(about(turn));
  const hasOffer = turn.games.some(({ offer }) => offer !== null);
  if (hasOffer || !(intent === "accept" || (isSmallTalk(intent) && details.takesAdvice))) return undefined;
  const offerMove = (now: Turn): Promise<Answer> => move(about(now), false);
  // A member who is the opponent would read the advice on the button.
  return game.kind === "engine" ? offerMove(turn) : privately(turn, "chat.choice.move", offerMove);
}

/** The answer, if the words go on from what the member was last shown here. `carryOn` answers them as usual. */
export async function followUp(turn: Turn, intent: Intent, carryOn: Deed["run"]): Promise<Answer | undefined> {
  const topic = turn.context.topics.of(turn.context);
  if (topic?.kind === "puzzle") return afterPuzzle(turn, topic, intent, carryOn);
  return topic && afterAdvice(turn, topic, intent);
}
