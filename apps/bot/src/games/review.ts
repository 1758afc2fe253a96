import { ClubError } from "@rookery/club";
import {
  type GameChoice,
  type Judgment,
  type Progress,
  type Review,
  reviewGame,
  reviewPasted,
  reviewUpload,
  type TurningPoint,
} from "@rookery/club/games";
import { type Color, parseMove, START_FEN } from "@rookery/notation";
import { describeReasons, inOwnLetters, type Say } from "@rookery/words";
import type { APIEmbed } from "discord.js";
import { type Handlers, replying } from "../discord/actions.js";
import { download } from "../discord/attachments.js";
import { command, file, integer, optional, text } from "../discord/commands.js";
import type { Answering } from "../discord/context.js";
import { BotRefusal } from "../discord/errors.js";
import { footer, type Message, type Upload } from "../discord/message.js";
import { clip, dotted, lines, plain } from "../discord/text.js";
import { runTask } from "../run-task.js";
import { REVIEW } from "./buttons.js";
import { gameMeant, gameOption } from "./choosing.js";
import { lineWords, scoreWords } from "./engine-words.js";
import { DISCS, outcomeLine, rawName, resultLabel } from "./words.js";

const MOST_MEGABYTES = 5;
const MOST_BOARDS = 4;
const MOST_LISTED = 12;
const PROGRESS_MILLISECONDS = 1500;
const PROGRESS_CELLS = 10;

/** The colors are the graph's. */
const FAULTS = {
  blunder: { sign: "??", color: 0xe5534b },
  mistake: { sign: "?", color: 0xef8f3c },
  inaccuracy: { sign: "?!", color: 0x5aa7e8 },
} as const;

interface ReviewedGame {
  /** Not escaped. */
  readonly names: Readonly<Record<Color, string>>;
  readonly outcome: string;
  readonly startFen: string;
  /** The reader's side, if they played. */
  readonly side?: Color | undefined;
  readonly note?: string | undefined;
}

function progressOf(context: Answering): Progress {
  let shownAt = Number.NEGATIVE_INFINITY;
  return async (share) => {
    if (performance.now() - shownAt < PROGRESS_MILLISECONDS) return;
    shownAt = performance.now();
    const filled = Math.floor(share * PROGRESS_CELLS);
    const bar = "▰".repeat(filled) + "▱".repeat(PROGRESS_CELLS - filled);
    await context.progress(context.say("review.progress", { bar, percent: Math.floor(share * 100) }));
  };
}

/** A review changes nothing, so after a restart or a worker's death it can simply be asked for again. */
function unlessCutShort({ log, say }: Answering, reviewing: Promise<Message>): Promise<Message | string> {
  return reviewing.catch((err) => {
    if (err instanceof ClubError || err instanceof BotRefusal) throw err;
    log.warn({ err }, "A review was cut short");
    return say("review.cutShort");
  });
}

function faultyMove(say: Say, { played, kind }: TurningPoint): string {
  return `${played.moveNumber}${played.color === "white" ? "." : "..."} ${inOwnLetters(say, played.san)}${FAULTS[kind].sign}`;
}

function sideLine(say: Say, { accuracy, turningPoints }: Judgment, { names }: ReviewedGame, side: Color): string {
  const faults = (["blunder", "mistake", "inaccuracy"] as const).flatMap((kind) => {
    const count = turningPoints.filter((point) => point.kind === kind && point.played.color === side).length;
    return count > 0 ? [say(`review.${kind}Count`, { count })] : [];
  });
  const name = `${DISCS[side]} **${plain(names[side])}**`;
  const percent = accuracy[side];
  if (percent === null) return say("review.noMoves", { name });
  return `${say("review.accuracy", { name, percent })}\n${faults.join(", ") || say("review.noFaults")}`;
}

/** The costliest moves, in the order of play. A player's own count double: those are the ones to learn from. */
function gravest(points: readonly TurningPoint[], side: Color | undefined, most: number): TurningPoint[] {
  const weight = ({ loss, played }: TurningPoint): number => (played.color === side ? 2 * loss : loss);
  return points
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, most)
    .sort((a, b) => a.ply - b.ply);
}

function betterMove(say: Say, { fen, betterLine }: TurningPoint): string {
  return inOwnLetters(say, parseMove(fen, betterLine[0] ?? "").san);
}

function pointEmbed(say: Say, point: TurningPoint): APIEmbed {
  return {
    title: say("review.fault", { kind: point.kind, move: faultyMove(say, point) }),
    description: lines(
      describeReasons(say, point.reasons) || false,
      say("review.better", { move: betterMove(say, point) }),
      point.betterLine.length > 1 && lineWords(say, point.fen, point.betterLine, 5),
    ),
    color: FAULTS[point.kind].color,
    image: { url: `attachment://move-${point.ply}.png` },
    footer: {
      text: say("review.scores", { before: scoreWords(say, point.before), after: scoreWords(say, point.after) }),
    },
  };
}

async function reviewMessage(context: Answering, judgment: Review, reviewed: ReviewedGame): Promise<Message> {
  const { say } = context;
  const { scores, turningPoints, opening } = judgment;
  const { side, startFen, note } = reviewed;
  const drawn = gravest(turningPoints, side, MOST_BOARDS);
  const graph = { scores, startFen, turningPoints: turningPoints.map(({ ply, kind }) => ({ ply, kind })) };
  const files: Upload[] = [{ name: "graph.png", ...(await runTask(context, "evaluationPicture", graph)) }];
  for (const { ply, fen, played, betterLine } of drawn) {
    const arrows = [{ move: played.uci, kind: "bad" as const }, { move: betterLine[0] ?? "" }];
    const view = { fen, orientation: side ?? "white", arrows };
    files.push({ name: `move-${ply}.png`, ...(await runTask(context, "boardPicture", view)) });
  }
  const others = turningPoints.filter((point) => !drawn.includes(point));
  const listed = gravest(others, side, MOST_LISTED).map((point) =>
    lines(
      say("review.otherFault", {
        move: `${DISCS[point.played.color]} ${faultyMove(say, point)}`,
        better: betterMove(say, point),
      }),
      describeReasons(say, point.reasons) || false,
    ),
  );
  const sides = [sideLine(say, judgment, reviewed, "white"), sideLine(say, judgment, reviewed, "black")];
  const summary: APIEmbed = {
    title: say("review.title"),
    description: lines(reviewed.outcome, opening !== null && say("analysis.opening", opening), "", ...sides),
    image: { url: "attachment://graph.png" },
    ...footer(note),
  };
  const rest = listed.length > 0 ? [{ title: say("review.othersTitle"), description: listed.join("\n") }] : [];
  return { embeds: [summary, ...drawn.map((point) => pointEmbed(say, point)), ...rest], files };
}

async function reviewPlayed(context: Answering, choice: GameChoice): Promise<Message> {
  const { game, side, ...judgment } = await reviewGame(context.services, context.actor, choice, progressOf(context));
  const names = { white: rawName(game, "white"), black: rawName(game, "black") };
  const outcome = game.state === "live" ? context.say("review.stillLive") : outcomeLine(context.say, game);
  return reviewMessage(context, judgment, { names, outcome, side, startFen: START_FEN });
}

/** A game that was played elsewhere. */
async function reviewImported(context: Answering, reviewing: ReturnType<typeof reviewUpload>): Promise<Message> {
  const { say } = context;
  const review = await reviewing;
  const { tags, result, startFen, notes } = review.pgn;
  const tag = (name: string): string => clip((tags[name] ?? "").replace(/^[?\s]+$/, "").trim(), 64);
  const score = notes.includes("double-forfeit") ? say("review.doubleForfeit") : resultLabel(say, result);
  const footnotes = [
    notes.includes("king-signal") && say("review.kingSignal"),
    review.count > 1 &&
      say("review.oneOfSeveral", { number: review.pgn.number, count: review.count, more: review.more }),
  ];
  return reviewMessage(context, review, {
    names: { white: tag("White") || say("color.white"), black: tag("Black") || say("color.black") },
    outcome: dotted(`**${score}**`, plain(tag("Event"))),
    startFen,
    note: lines(...footnotes),
  });
}

export const reviewHandlers: Handlers = [
  command({
    name: "game review",
    description: "review.command",
    options: {
      moves: optional(text("review.movesOption", { maxLength: 6000 })),
      file: optional(file("review.fileOption")),
      number: optional(integer("review.numberOption", { min: 1, max: 1000 })),
      game: gameOption,
    },
    async run(context, { moves, file, number, game }) {
      const { services, actor, say } = context;
      if ([moves, file, game].filter(Boolean).length > 1) return say("review.oneSource");
      const progress = progressOf(context);
      const load = file && ((): Promise<Uint8Array> => download(context, file, MOST_MEGABYTES));
      const imported = load
        ? reviewUpload(services, actor, { load, number }, progress)
        : moves && reviewPasted(services, actor, { text: moves, number }, progress);
      const review = imported ? reviewImported(context, imported) : reviewPlayed(context, gameMeant(context, game));
      return unlessCutShort(context, review);
    },
  }),
  replying(REVIEW, (context, { game }) => unlessCutShort(context, reviewPlayed(context, { gameId: game }))),
];
