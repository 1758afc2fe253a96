import { rematch, watchGame } from "@rookery/club/games";
import { opposite } from "@rookery/notation";
import type { Say } from "@rookery/words";
import { dotted, lines, plain } from "../../discord/text.js";
import { isInRoom } from "../../games/choosing.js";
import { startedAnswer } from "../../games/starting.js";
import { nameOf } from "../../games/words.js";
import type { Details } from "../reading/details.js";
import { type Answer, doOrAsk, gameOf, privately, runCommand, type Turn } from "./turn.js";

/** With a running clock the answer holds the link to the member's board, with which anybody could move for them. */
export async function withoutBoardLink(turn: Turn, answer: Answer): Promise<Answer> {
  if (typeof answer === "string") return answer;
  return privately(turn, "chat.choice.web-board", async () => answer, turn.context.say("chat.boardIsReady"));
}

function withTerms(say: Say, question: string, { color, time }: Details, more: string | false | undefined): string {
  const terms = dotted(more, color && say("chat.ownColor", { color }), time !== "none" && time);
  return lines(question, terms !== "" && `-# ${terms}`);
}

export function play(turn: Turn, isSure: boolean): Promise<Answer> {
  const { say } = turn.context;
  const { color, time } = turn.details;
  // "Start over" beside a board keeps its level.
  const underWay = turn.games.find((game) => game.state === "live" && isInRoom(turn.context, game));
  const level = turn.details.level ?? underWay?.level ?? undefined;
  const question = withTerms(say, say("chat.askPlay"), turn.details, level ? say("chat.level", { level }) : false);
  const run = async (now: Turn): Promise<Answer> =>
    withoutBoardLink(now, await runCommand(now, "play", { level, color, time }));
  return doOrAsk(turn, isSure, question, [{ label: say("chat.choice.play"), run }]);
}

export async function challenge(turn: Turn, isSure: boolean): Promise<Answer> {
  const { say } = turn.context;
  const { color, time, rated, isForAnybody } = turn.details;
  const [person] = turn.people;
  if (person && !person.hasAccount) return say("chat.noAccount", { name: plain(person.name) });
  const member = person && { accountId: person.id, name: person.name, isBot: person.isBot };
  const run = async (now: Turn): Promise<Answer> =>
    withoutBoardLink(now, await runCommand(now, "challenge", { member, rated, color, time }));
  const asked = person
    ? say("chat.askChallenge", { name: plain(person.name) })
    : say(isForAnybody ? "chat.askSeek" : "chat.askWhom");
  const label = person ? say("chat.challengeButton", { name: person.name }) : say("chat.seekButton");
  const question = withTerms(say, asked, turn.details, rated && say("chat.rated"));
  return doOrAsk(turn, isSure && (person !== undefined || isForAnybody), question, [{ label, run }]);
}

export async function playAgain(turn: Turn, isSure: boolean): Promise<Answer> {
  const { services, actor, say } = turn.context;
  if (turn.games.length === 0) return play(turn, isSure);
  const { game, side = "white" } = await watchGame(services, actor, gameOf(turn));
  const input = { gameId: game.id, level: game.level === null ? undefined : (turn.details.level ?? game.level) };
  const run = async (now: Turn): Promise<Answer> =>
    withoutBoardLink(now, await startedAnswer(now.context, await rematch(services, actor, input)));
  const question = say("chat.askRematch", { name: nameOf(game, opposite(side)) });
  return doOrAsk(turn, isSure, question, [{ label: say("chat.choice.rematch"), run }]);
}
