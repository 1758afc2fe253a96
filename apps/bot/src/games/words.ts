import { type GameSummary, LEVELS, type Ruling } from "@rookery/club/games";
import { type Color, type Move, opposite } from "@rookery/notation";
import { tieName } from "@rookery/render/bracket";
import { clockLabel, inOwnLetters, type PlainKey, type Say } from "@rookery/words";
import { channelLink, duration, plain, timestamp } from "../discord/text.js";

const ENGINE_NAME = "Rookery";

export const DISCS = { white: "⚪", black: "⚫" } as const;

export function levelLabel(say: Say, level: number): string {
  const known = LEVELS[level - 1];
  if (!known) return say("game.unnamedLevel", { level });
  const name = say(`levelName.${level}` as PlainKey);
  return say("game.level", { level, name, rough: known.extrapolated, rating: known.rating });
}

/** Not escaped. */
export function rawName(game: GameSummary, side: Color): string {
  return game[side]?.name ?? ENGINE_NAME;
}

export function nameOf(game: GameSummary, side: Color): string {
  return plain(rawName(game, side));
}

/** Not escaped. */
export function gameTitle(say: Say, game: GameSummary): string {
  const named = (side: Color): string =>
    game[side]?.name ??
    (game.level === null ? say("game.anybody") : say("game.engineAtLevel", { name: ENGINE_NAME, level: game.level }));
  return say("game.title", { white: named("white"), black: named("black") });
}

export function timePerMove(say: Say, milliseconds: number): string {
  return say("game.timePerMove", { time: duration(say, milliseconds) });
}

/** What kind of game it is. Not escaped. */
export function termsOf(say: Say, { level, board, rated, moveTime, realTime }: GameSummary): string {
  const limit = realTime ? clockLabel(say, realTime) : moveTime && timePerMove(say, moveTime);
  if (level !== null) return limit ? `${levelLabel(say, level)} · ${limit}` : levelLabel(say, level);
  const time = limit || say("game.untimed");
  if (!board) return `${say(rated ? "game.rated" : "game.casual")} · ${time}`;
  const { cup, round } = board;
  const place = { event: board.eventName, round, board: board.board };
  const tie = cup && tieName(say, { ...cup, round }, cup.rounds);
  return `${tie ? say("game.cupBoard", { ...place, tie }) : say("game.eventBoard", place)} · ${time}`;
}

function rulingWords(say: Say, { white, black, forfeit, annulled }: Ruling, nameOn: (side: Color) => string): string {
  if (annulled) return say("game.ruledAnnulled");
  if (white === black) return white > 0 ? say("game.ruledDraw") : say("game.ruledBothLose", { forfeit });
  const name = nameOn(white > black ? "white" : "black");
  return say(white + black < 1 ? "game.ruledHalfPoint" : "game.ruledWin", { name, forfeit });
}

export function endingWords(say: Say, game: GameSummary, nameOn: (side: Color) => string): string {
  if (game.ruling) return rulingWords(say, game.ruling, nameOn);
  if (game.ending === null) return "";
  if (game.ending === "no-show" && game.result === null) return say("ending.aborted", { name: nameOn(game.turn) });
  const winner = game.result === "0-1" ? "black" : "white";
  return say(`ending.${game.ending}`, { winner: nameOn(winner), loser: nameOn(opposite(winner)) });
}

export function resultLabel(say: Say, result: string | null): string {
  return result === null || result === "*" ? say("game.noResult") : result.replaceAll("1/2", "½").replace("-", "–");
}

export function scoreLabel(say: Say, { result, ruling }: GameSummary): string {
  return resultLabel(say, ruling ? `${ruling.white}-${ruling.black}`.replaceAll("0.5", "½") : result);
}

export function outcomeLine(say: Say, game: GameSummary): string {
  const ending = endingWords(say, game, (side) => nameOf(game, side));
  return game.result || game.ruling ? `**${scoreLabel(say, game)}** · ${ending}` : ending;
}

/** The sentence, and after it when the time runs out, if a clock is running. */
export function withDeadline(say: Say, { deadline, realTime }: GameSummary, sentence: string): string {
  return deadline === null || realTime
    ? sentence
    : `${sentence} ${say("game.timeRunsOut", { when: timestamp(deadline, "R") })}`;
}

export function roomLink(game: GameSummary): string {
  return channelLink(game.roomId ?? game.channelId);
}

/** A move offered as a choice must not give away that it mates. */
export function bareSan(say: Say, { san }: Move): string {
  return inOwnLetters(say, san.replace(/[+#]$/, ""));
}

export function accountsOf(game: GameSummary, sides: readonly Color[]): string[] {
  return sides.flatMap((side) => game[side]?.accountId ?? []);
}
