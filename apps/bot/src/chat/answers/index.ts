import type { Decision } from "../decide.js";
import { isAction, isRequest, type Request } from "../intents.js";
import { arenaJoin, arenaPause, arenaTable, inArena, orInArena } from "./arena.js";
import { leaderboard, nextEvent, opponent, pairings, rating, showing, teamMatch, whyPairing } from "./club-news.js";
import { consider, evaluate, hint, opening, review, whyMove } from "./coaching.js";
import { asksBye, entering, leave } from "./entering.js";
import { followUp } from "./following-up.js";
import { answering, draw, move, resign, takeMoveBack, whoseTurn } from "./playing.js";
import { reporting } from "./reporting.js";
import { challenge, play, playAgain } from "./starting.js";
import { type Answer, type Handler, hidingChildren, privately, runCommand, type Turn, withButtons } from "./turn.js";

const HANDLERS: Readonly<Record<Request, Handler>> = {
  play,
  challenge,
  rematch: playAgain,
  move,
  "take-back": takeMoveBack,
  draw,
  resign,
  accept: answering(true),
  decline: answering(false),
  board: (turn) => runCommand(turn, "game board"),
  turn: whoseTurn,
  games: (turn) => runCommand(turn, "game list"),
  pgn: (turn) => runCommand(turn, "game pgn"),
  "web-board": (turn) => privately(turn, "chat.choice.web-board", (now) => runCommand(now, "game web")),

  hint,
  consider,
  "why-move": whyMove,
  evaluate,
  opening,
  review,
  puzzle: (turn) => privately(turn, "chat.choice.puzzle", (now) => runCommand(now, "puzzle")),
  "daily-puzzle": (turn) =>
    privately(turn, "chat.choice.daily-puzzle", (now) => runCommand(now, "puzzle", { kind: "daily" })),
  "my-mistakes": (turn) =>
    privately(turn, "chat.choice.my-mistakes", (now) => runCommand(now, "puzzle", { kind: "mistake" })),

  join: orInArena(entering("join"), arenaJoin),
  "check-in": entering("check-in"),
  leave: orInArena(leave, arenaPause),
  bye: asksBye(false),
  "cancel-bye": asksBye(true),
  report: reporting(),
  "report-win": reporting("won"),
  "report-loss": reporting("lost"),
  "report-draw": reporting("draw"),
  "report-absent": reporting("absent"),
  "arena-join": inArena(arenaJoin),
  "arena-pause": inArena(arenaPause),

  opponent: hidingChildren("chat.choice.opponent", opponent),
  pairings,
  "why-pairing": whyPairing,
  standings: orInArena(showing("event standings"), arenaTable),
  prizes: showing("event prizes"),
  "arena-table": inArena(arenaTable),
  "team-matches": teamMatch,
  "next-event": nextEvent,
  events: (turn) => runCommand(turn, "event list"),
  series: (turn) => runCommand(turn, "series table"),
  rating,
  leaderboard,
  help: (turn) => runCommand(turn, "help"),
};

/** A button here names only the kind of request, so one that would change something goes on to ask exactly what. */
function askWhich(turn: Turn, intents: readonly Request[]): Answer {
  const { say } = turn.context;
  const deeds = intents.map((intent) => ({
    label: say(`chat.choice.${intent}`),
    run: (now: Turn) => HANDLERS[intent](now, false),
  }));
  return withButtons(turn, say("chat.unsure"), deeds);
}

async function answerAfresh(turn: Turn, decision: Decision): Promise<Answer> {
  const { say } = turn.context;
  if (decision.step === "ask") {
    const [first, ...others] = decision.intents;
    return others.length === 0 && isAction(first) ? HANDLERS[first](turn, false) : askWhich(turn, decision.intents);
  }
  if (decision.step === "explain") return say(`chat.how.${decision.intent}`);
  const { intent, step } = decision;
  return isRequest(intent) ? HANDLERS[intent](turn, step === "do") : say(`chat.reply.${intent}`);
}

export async function answerDecision(turn: Turn, decision: Decision): Promise<Answer> {
  const intent = decision.step === "ask" ? decision.intents[0] : decision.intent;
  const carryOn = (now: Turn): Promise<Answer> => answerAfresh(now, decision);
  return (decision.step === "explain" ? undefined : await followUp(turn, intent, carryOn)) ?? carryOn(turn);
}
