import type { BoardCard } from "@rookery/club/events";
import type { GameChoice, GameSummary } from "@rookery/club/games";
import type { PlainKey } from "@rookery/words";
import type { ActionId } from "../../discord/actions.js";
import type { Answering } from "../../discord/context.js";
import type { Message } from "../../discord/message.js";
import type { Given, Offered, Questions } from "../../discord/questions.js";
import { everything } from "../../features.js";
import { gameMeant } from "../../games/choosing.js";
import type { Person } from "../people.js";
import type { Details } from "../reading/details.js";

/** The empty text is silence, where the board itself shows what has happened. */
export type Answer = Message | string;

/** One sentence of a member, with all that is known about it. */
export interface Turn {
  readonly context: Answering;
  /** The answer is a reply that everybody sees. After a tap it is private. */
  readonly isPublic: boolean;
  readonly isAtBoard: boolean;
  readonly details: Details;
  readonly people: readonly Person[];
  readonly games: readonly GameSummary[];
  readonly boards: readonly BoardCard[];
  /** What the member has answered to "Which game?" or "Which event?". */
  readonly given: Given;
  /** The member has tapped to say that the words are for their game, and not for a puzzle. */
  readonly meansGame?: true;
  readonly questions: Questions;
}

/** Unless `isSure`, it changes nothing, and offers a button that does. */
export type Handler = (turn: Turn, isSure: boolean) => Promise<Answer>;

export function gameOf({ context, given }: Turn): GameChoice {
  return gameMeant(context, given.game as string | undefined);
}

/** Runs a slash command, as if the member had typed it with these options. */
export function runCommand({ context, given }: Turn, name: string, options: Given = {}): Promise<Answer> {
  const command = everything.commands.find((each) => each.name === name);
  if (!command) throw new Error(`There is no command named ${name}.`);
  return command.run(context, { ...options, ...given });
}

/** Does what a button does, as if the member had tapped one with these arguments. */
export async function tapButton<Argument extends string>(
  { context }: Turn,
  id: ActionId<Argument>,
  values: Readonly<Record<Argument, string>>,
): Promise<Answer> {
  const action = everything.actions.find((each) => each.id === id);
  if (!action || action.mode === "modal") throw new Error(`There is no button named ${id.action}.`);
  return (await action.run(context, values, { picked: [], fields: {} })) ?? "";
}

export interface Deed {
  readonly label: string;
  readonly style?: Offered["style"];
  run(turn: Turn): Promise<Answer>;
}

/** Buttons that only this member can use. */
export function withButtons(turn: Turn, content: string, deeds: readonly Deed[], isConfirmation = false): Message {
  const offered = deeds.map(({ run, ...shown }) => ({
    ...shown,
    run: (context: Answering) => run({ ...turn, context, isPublic: false }),
  }));
  return turn.questions.offer(turn.context, { content, offered, isConfirmation });
}

/** With the button that declines, they fill a message's five rows. */
export const MOST_DEEDS = 4;

/** Does it at once if that is sure and there is only one way to. Otherwise each way waits for a tap. */
export async function doOrAsk(turn: Turn, isSure: boolean, question: string, deeds: readonly Deed[]): Promise<Answer> {
  const { say } = turn.context;
  if (isSure && deeds[0] && deeds.length === 1) return deeds[0].run(turn);
  const refusal = { label: say("chat.noButton"), style: "secondary", run: async () => say("chat.leftAlone") } as const;
  return withButtons(turn, question, [...deeds, refusal], true);
}

/** For what the channel must not see. */
export async function privately(turn: Turn, label: PlainKey, run: Deed["run"], lead?: string): Promise<Answer> {
  const { say } = turn.context;
  return turn.isPublic ? withButtons(turn, lead ?? say("chat.private"), [{ label: say(label), run }]) : run(turn);
}

/** Whose guardian a member is stays private, so an answer that would name the child goes behind a button. */
export function hidingChildren(label: PlainKey, handler: Handler): Handler {
  return (turn, isSure) =>
    turn.boards.some(({ me }) => !me?.own)
      ? privately(turn, label, (now) => handler(now, isSure))
      : handler(turn, isSure);
}
