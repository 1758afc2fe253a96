import type { NotationProblem, Objection, Occupant, PgnPlace, Piece } from "@rookery/notation";
import { inOwnLetters, type Say } from "@rookery/words";
import { clip } from "../discord/text.js";

const LONGEST_QUOTE = 30;

function quoted(say: Say, text: string): string {
  return say("notation.quoted", { text: clip(text.trim().replace(/\s+/g, " "), LONGEST_QUOTE) });
}

function describeObjection(say: Say, objection: Objection): string {
  const listed = (by: readonly Occupant[]): string => say.list(by.map((each) => say("illegalMove.attacker", each)));
  const inTheWay = (by: Occupant): { blocker: Piece; blockerSquare: string } => ({
    blocker: by.piece,
    blockerSquare: by.square,
  });
  switch (objection.reason) {
    case "not-in-position":
      return say("illegalMove.not-in-position", { ...objection, text: quoted(say, objection.text) });
    case "no-such-piece": {
      const { color, kind = "any", file = "", rank = "" } = objection;
      const place = file ? (rank ? "square" : "file") : rank && "rank";
      return say("illegalMove.no-such-piece", { color, piece: kind, place, file, rank });
    }
    case "opponents-piece":
      return say("illegalMove.opponents-piece", objection.piece);
    case "none-can-reach":
      return say("illegalMove.none-can-reach", { piece: objection.kind ?? "any", to: objection.to });
    case "none-can-capture":
      return say("illegalMove.none-can-capture", { piece: objection.kind ?? "any" });
    case "cannot-reach":
    case "nothing-to-capture":
      return say(`illegalMove.${objection.reason}`, { ...objection.piece, to: objection.to });
    case "own-piece":
      return say("illegalMove.own-piece", objection.by);
    case "blocked":
    case "pawn-blocked":
      return say(`illegalMove.${objection.reason}`, { ...objection.piece, ...inTheWay(objection.by) });
    case "in-check":
    case "into-check":
    case "pinned":
      return say(`illegalMove.${objection.reason}`, { ...objection.piece, to: objection.to, by: listed(objection.by) });
    case "castling-rights":
      return say("illegalMove.castling-rights", objection);
    case "castling-blocked":
      return say("illegalMove.castling-blocked", { side: objection.side, ...inTheWay(objection.by) });
    case "castling-through-check":
    case "castling-into-check":
      return say(`illegalMove.${objection.reason}`, { ...objection, by: listed(objection.by) });
    default:
      return say(`illegalMove.${objection.reason}`);
  }
}

function describeCause(say: Say, problem: NotationProblem): string {
  const text = "text" in problem ? quoted(say, problem.text) : "";
  switch (problem.code) {
    case "illegal-move":
      return describeObjection(say, problem);
    case "bad-fen":
      // The types ask for the values of every reason, of which a message uses only its own.
      return say(`badFen.${problem.reason}`, { color: "", count: 0, rank: 0, square: "", ...problem, text });
    case "ambiguous-move": {
      const choices = problem.candidates.map((candidate) =>
        say("notation.candidate", { ...candidate, san: inOwnLetters(say, candidate.san) }),
      );
      return say("notation.ambiguous-move", { text, choices: say.list(choices, "or"), count: choices.length });
    }
    case "promotion-missing":
      return say("notation.promotion-missing", {
        choices: problem.candidates.map(({ san }) => inOwnLetters(say, san)).join(", "),
      });
    case "unsupported-variant":
      return say("notation.unsupported-variant", { variant: clip(problem.variant, LONGEST_QUOTE) });
    case "bad-pgn":
      return say(`notation.${problem.reason}`, { bracket: problem.reason === "open-comment" ? "{" : "(" });
    case "no-games":
      return problem.format ? say("notation.otherFormat", { format: problem.format }) : say("notation.no-games");
    case "game-too-long":
      return say("notation.game-too-long", problem);
    case "file-too-large":
      return say("notation.file-too-large", problem);
    default:
      return say(`notation.${problem.code}`, { text });
  }
}

/** Why a move, a FEN or a PGN file could not be read. It quotes the member's text, so it has yet to be escaped. */
export function describeProblem(say: Say, cause: NotationProblem, place: Partial<PgnPlace> = {}): string {
  const { game, line, move } = place;
  const problem = describeCause(say, cause);
  if (game === undefined || line === undefined) return move ? say("notation.atMove", { move, problem }) : problem;
  return move
    ? say("notation.inGameAtMove", { game, line, move, problem })
    : say("notation.inGame", { game, line, problem });
}
