import type { Clock } from "@rookery/club";
import { isGameThread } from "@rookery/club/games";
import type { LRUCache } from "lru-cache";
import type { Answering, Context } from "../discord/context.js";
import { interactionMemory } from "../discord/interaction-memory.js";
import type { Given, Questions } from "../discord/questions.js";
import { mention } from "../discord/text.js";
import { gameOption } from "../games/choosing.js";
import { answerDecision } from "./answers/index.js";
import type { Answer, Turn } from "./answers/turn.js";
import { decideBareMove } from "./bare-move.js";
import { circumstancesOf } from "./circumstances.js";
import type { Decision } from "./decide.js";
import { isSmallTalk } from "./intents.js";
import { modelFor, readerFor, readInEnglish } from "./languages.js";
import { type Person, peopleNamed } from "./people.js";
import { decideWithCare } from "./reading/which-language.js";

/** A message to the bot. */
export interface Said {
  readonly id: string;
  /** Without the mention of the bot. */
  readonly text: string;
  /** It replies to the bot without naming it. */
  readonly isReply: boolean;
  readonly mentioned: readonly Person[];
}

const REMEMBERED_MESSAGES = 1000;

/** Answers what members write to the bot in plain words. */
export class Conversation {
  /** Discord may deliver a message twice, and `Nxe5` may well be legal twice. */
  readonly #seen: LRUCache<string, Said>;
  #isStopping: boolean = false;

  constructor(
    clock: Clock,
    private readonly questions: Questions,
  ) {
    this.#seen = interactionMemory(clock, REMEMBERED_MESSAGES);
  }

  stop(): void {
    this.#isStopping = true;
  }

  /** Null is silence. */
  async answer(context: Context, said: Said): Promise<Answer | null> {
    const { services, actor, place, say, client } = context;
    const { text, isReply } = said;
    if (this.#seen.has(`${actor.clubId} ${said.id}`)) return null;
    this.#seen.set(`${actor.clubId} ${said.id}`, said);
    const { reader, ...language } = await readerFor(context, text);
    const details = reader.details(text);
    const isAtBoard = await isGameThread(services, actor, place.threadId);

    const bare = decideBareMove(text, details, { isAtBoard, isReply });
    if (bare?.step === "ignore") return null;
    if (bare?.step === "point")
      return isReply ? say("chat.moveInReply", { bot: mention(client.user?.id ?? "") }) : say("chat.looseMove");
    if (bare) {
      const known = { details: { ...details, move: bare.move }, people: [], games: [], boards: [], isAtBoard };
      return this.#carryOut(context, { step: bare.step, intent: "move" }, known);
    }

    const model = await modelFor(context, language).catch((error) => {
      // A bot that is stopping cuts the training short, which is no failure.
      if (!this.#isStopping) throw error;
    });
    if (!model) return null;
    const named = await peopleNamed(context, details.possibleNames);
    const ids = new Map([...named].map(([word, { id }]) => [word, id]));
    const reading = reader.read(model, text, { author: actor.accountId, named: ids });
    // A yes or no is for the bot's own question, and must not answer some offer that is open besides.
    if (reading.mood.answer && this.questions.isConfirming(context)) {
      if (reading.mood.answer === "yes") return say("chat.tapToConfirm");
      this.questions.leaveConfirmation(context, true);
      return say("chat.leftAlone");
    }
    const { situation, games, boards } = await circumstancesOf(context, isAtBoard, isReply);
    const inEnglish = language.isEnglishToo ? await readInEnglish(context, text) : undefined;
    const decision = decideWithCare(reading, situation, language, inEnglish);
    if (isReply && decision.step === "do" && isSmallTalk(decision.intent)) return null;
    const everybody = [...said.mentioned, ...named.values()];
    const people = reading.details.members.flatMap((member) => everybody.find(({ id }) => id === member) ?? []);
    return this.#carryOut(context, decision, { details: reading.details, people, games, boards, isAtBoard });
  }

  /** As a command, so that "Which game?" and "Which event?" are asked with the same buttons. */
  async #carryOut(
    context: Context,
    decision: Decision,
    known: Pick<Turn, "details" | "people" | "games" | "boards" | "isAtBoard">,
  ): Promise<Answer | null> {
    const inPublic: Answering = { ...context, progress: async () => {}, dismiss: async () => undefined };
    const { questions } = this;
    questions.leaveConfirmation(context, false);
    const run = (answering: Answering, given: Given): Promise<Answer> =>
      answerDecision({ ...known, context: answering, isPublic: answering === inPublic, given, questions }, decision);
    const command = { name: "chat", description: "help.command", options: { game: gameOption }, run } as const;
    return (await questions.run(inPublic, command, {})) || null;
  }
}
