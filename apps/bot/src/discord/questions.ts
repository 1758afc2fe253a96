import { randomUUID } from "node:crypto";
import type { Clock } from "@rookery/club";
import type { LRUCache } from "lru-cache";
import { type Action, type ActionId, actionId, smallNumber, updating } from "./actions.js";
import type { Choice, Command } from "./commands.js";
import type { Answering, Context } from "./context.js";
import { BotRefusal } from "./errors.js";
import { interactionMemory } from "./interaction-memory.js";
import { button, type Message, MOST_OPTIONS, menu } from "./message.js";

/** A command's options, by name. */
export type Given = Readonly<Record<string, unknown>>;

/** What a command left unclear. Each choice holds the options that settle it. */
export interface Question {
  readonly content: string;
  readonly choices: readonly Choice<Given>[];
}

/** Undefined for a failure that no choice mends. */
export type Asker = (context: Context, command: Command, given: Given, error: unknown) => Promise<Question | undefined>;

/** A button, and what a tap on it does. */
export interface Offered {
  readonly label: string;
  readonly style?: Parameters<typeof button>[2];
  run(context: Answering): Promise<Message | string>;
}

export interface Offer {
  readonly content: string;
  readonly offered: readonly Offered[];
  /** It is a question that the member might answer with a written yes or no. */
  readonly isConfirmation?: boolean;
}

interface Waiting extends Offer {
  readonly askedOf: string;
  isTaken: boolean;
}

const CHOOSE: ActionId<"question" | "choice"> = actionId("choose", "question", "choice");
/** Each has a row, so that a long name can be read on a phone. More go in a menu. */
const MOST_BUTTONS = 5;
const REMEMBERED_QUESTIONS = 1000;

function whoIs({ actor }: Context): string {
  return `${actor.clubId}/${actor.accountId}`;
}

function whoAndWhere(context: Context): string {
  return `${whoIs(context)}/${context.place.channelId}`;
}

/**
 * Runs commands, and where one is unclear asks with buttons that carry it on. A button's id has no room for the
 * options, so they wait in memory. They soon expire, since "board 3" means another game once the next round is paired.
 */
export class Questions {
  readonly #waiting: LRUCache<string, Waiting>;
  /** Each member's latest confirmation in each channel. */
  readonly #confirmations: LRUCache<string, Waiting>;

  readonly action: Action = updating(CHOOSE, (context, { question, choice }, { picked }) =>
    this.#choose(context, question, smallNumber(picked[0] ?? choice)),
  );

  constructor(
    clock: Clock,
    private readonly ask: Asker,
  ) {
    this.#waiting = interactionMemory(clock, REMEMBERED_QUESTIONS);
    this.#confirmations = interactionMemory(clock, REMEMBERED_QUESTIONS);
  }

  async run(context: Answering, command: Command, given: Given): Promise<Message | string> {
    try {
      return await command.run(context, given);
    } catch (error) {
      const asked = await this.ask(context, command, given, error);
      if (!asked || asked.choices.length === 0) throw error;
      const offered = asked.choices.map(({ name, value }) => ({
        label: name,
        run: (later: Answering) => this.run(later, command, { ...given, ...value }),
      }));
      return this.offer(context, { content: asked.content, offered });
    }
  }

  /** Buttons of which this member, and nobody else, can tap one, once. */
  offer(context: Context, offer: Offer): Message {
    const question = randomUUID();
    const waiting = { ...offer, askedOf: whoIs(context), isTaken: false };
    this.#waiting.set(question, waiting);
    if (offer.isConfirmation) this.#confirmations.set(whoAndWhere(context), waiting);
    const { content, offered } = offer;
    if (offered.length <= MOST_BUTTONS) {
      const rows = offered.map(({ label, style }, choice) => [
        button(CHOOSE({ question, choice }), label, style ?? "primary"),
      ]);
      return { content, rows };
    }
    const options = offered.slice(0, MOST_OPTIONS).map(({ label }, at) => ({ label, value: `${at}` }));
    return { content, rows: [[menu(CHOOSE({ question, choice: "" }), context.say("discord.pickOne"), options)]] };
  }

  /** Whether the member has yet to answer a confirmation here, and has not spoken of something else since. */
  isConfirming(context: Context): boolean {
    return this.#confirmations.get(whoAndWhere(context))?.isTaken === false;
  }

  /** The member has left the confirmation behind. If they have `refused` it, its buttons are spent too. */
  leaveConfirmation(context: Context, refused: boolean): void {
    const waiting = this.#confirmations.get(whoAndWhere(context));
    if (waiting && refused) waiting.isTaken = true;
    this.#confirmations.delete(whoAndWhere(context));
  }

  async #choose(context: Answering, question: string, index: number): Promise<Message | string> {
    const waiting = this.#waiting.get(question);
    const choice = waiting?.offered[index];
    if (!waiting || !choice) throw new BotRefusal("discord.questionForgotten");
    if (waiting.askedOf !== whoIs(context)) throw new BotRefusal("discord.questionNotYours");
    if (waiting.isTaken) throw new BotRefusal("discord.questionAnswered");
    waiting.isTaken = true;
    return choice.run(context).catch((error) => {
      // A refusal leaves the question standing, so another choice can be tried.
      waiting.isTaken = false;
      throw error;
    });
  }
}
