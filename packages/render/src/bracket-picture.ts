import type { BracketTie } from "@rookery/pairing";
import type { Say } from "@rookery/words";
import { roundCount, roundName, sideScore, tieName } from "./bracket.js";
import { PALETTE, svgDocument, svgText, toPng } from "./picture.js";
import { drawable, shortened, textWidth } from "./picture-text.js";
import { plainLine } from "./table.js";

// It is laid out in a phone's pixels. Only three columns of names can be read at that width, so the third round and all
// later ones share the last column, each tie between the two that feed it.

const WIDTH = 390;
const MARGIN = 8;
const COLUMNS = 3;
const COLUMN_GAP = 10;
const LINE_HEIGHT = 18;
const CARD_HEIGHT = 2 * LINE_HEIGHT;
const TEXT_SIZE = 12;
const LABEL_SIZE = 10;
const PADDING = 4;
/** Between the lines that join the ties of the last column. */
const RAIL_GAP = 5;
const TOP = 56;
/** Of a cup for more than 64, only the last rounds are drawn. */
const MOST_ROUNDS = 6;
const PNG_SCALE = 2.5;

export interface BracketPicture {
  readonly title: string;
  readonly ties: readonly BracketTie[];
  readonly names: ReadonlyMap<string, string>;
}

interface Card {
  readonly tie: BracketTie;
  /** Counted from the first round that is drawn, which is 0. */
  readonly depth: number;
  readonly left: number;
  readonly width: number;
  readonly middle: number;
}

function layOut(ties: readonly BracketTie[]): { cards: Card[]; bottom: number } {
  const rounds = Math.min(roundCount(ties), MOST_ROUNDS);
  const first = roundCount(ties) - rounds + 1;
  const columns = Math.min(rounds, COLUMNS);
  const rails = RAIL_GAP * (rounds - columns);
  const width = (WIDTH - 2 * MARGIN - rails - COLUMN_GAP * (columns - 1)) / columns;
  const pitch = CARD_HEIGHT + (rounds > 4 ? 6 : 16);
  const treeBottom = TOP + pitch * 2 ** (rounds - 1);
  const shown = ties.filter(({ round, decidedBy }) => round >= first && decidedBy !== "bye");
  const cards = shown.map((tie): Card => {
    const depth = tie.round - first;
    const left = MARGIN + Math.min(depth, columns - 1) * (width + COLUMN_GAP);
    const middle = tie.isThirdPlace ? treeBottom + CARD_HEIGHT : TOP + pitch * 2 ** depth * (tie.number - 0.5);
    return { tie, depth, left, width, middle };
  });
  return { cards, bottom: Math.max(treeBottom, ...cards.map(({ middle }) => middle + LINE_HEIGHT)) };
}

/** The longest form of a name that fits: whole, with an initial, or else cut. A form that `others` share is passed over. */
function fittedName(name: string, width: number, others: readonly string[]): string {
  function formsOf(whole: string): string[] {
    const [first = "", ...rest] = drawable(whole).split(/[\s,]+/);
    const last = rest.at(-1) ?? "";
    const initial = (word: string): string => `${[...word][0]}.`;
    return /^\p{L}/u.test(last) ? [`${initial(first)} ${last}`, `${first} ${initial(last)}`, last, first] : [];
  }
  const fits = (form: string): boolean => textWidth(form, TEXT_SIZE) <= width;
  if (fits(drawable(name))) return drawable(name);
  const taken = new Set(others.flatMap((other) => [other, ...formsOf(other)]));
  return formsOf(name).find((form) => fits(form) && !taken.has(form)) ?? shortened(name, TEXT_SIZE, width);
}

function drawSide(say: Say, { tie, left, width, middle }: Card, side: 0 | 1, names: BracketPicture["names"]): string {
  const player = tie.sides[side];
  if (player === null) return "";
  const baseline = middle - 5 + side * (LINE_HEIGHT - 1);
  const color = tie.winner === null ? PALETTE.text : tie.winner === player ? PALETTE.accent : PALETTE.muted;
  const score = sideScore(say, tie, side).replace(" ", "");
  const scoreSize = score.length > 2 ? LABEL_SIZE : TEXT_SIZE;
  // A half is nearly two digits wide.
  const room = width - 2 * PADDING - textWidth(score.replaceAll("½", "W"), scoreSize);
  const others = [...names].flatMap(([id, name]) => (id === player ? [] : name));
  const name = fittedName(plainLine(names.get(player) ?? ""), room, others);
  return (
    svgText(left + PADDING, baseline, name, { size: TEXT_SIZE, color }) +
    svgText(left + width - PADDING, baseline, score, { size: scoreSize, color, anchor: "end" })
  );
}

function drawCard(say: Say, card: Card, names: BracketPicture["names"]): string {
  const { tie, left, width, middle } = card;
  const edge = tie.state === "waiting" || tie.state === "decided" ? PALETTE.grid : PALETTE.info;
  const frame = `x="${left}" y="${middle - LINE_HEIGHT}" width="${width}" height="${CARD_HEIGHT}" rx="4"`;
  return `<rect ${frame} fill="${PALETTE.panel}" stroke="${edge}"/>${drawSide(say, card, 0, names)}${drawSide(say, card, 1, names)}`;
}

/** The line from a tie to the one that its winner plays next. */
function drawJoint(from: Card, cards: readonly Card[]): string {
  const { round, number, isThirdPlace } = from.tie;
  const to = cards.find(({ tie }) => tie.round === round + 1 && tie.number === Math.ceil(number / 2));
  if (!to || isThirdPlace) return "";
  const right = from.left + from.width;
  const isBeside = to.left > from.left;
  const turn = right + (isBeside ? COLUMN_GAP / 2 : RAIL_GAP * (to.depth - COLUMNS + 1));
  // In the last column a tie's line leaves on the side of its next tie, clear of the lines that arrive.
  const start = from.middle + (isBeside || from.depth < COLUMNS ? 0 : Math.sign(to.middle - from.middle) * 9);
  const path = `M${right} ${start}H${turn}V${to.middle}H${isBeside ? to.left : right}`;
  return `<path d="${path}" fill="none" stroke="${PALETTE.muted}" stroke-opacity="0.6"/>`;
}

/** The first columns have a heading. In the last, each tie has its own. */
function drawLabels(say: Say, cards: readonly Card[], rounds: number): string[] {
  const lastColumn = Math.max(...cards.map(({ left }) => left));
  return cards.map(({ tie, left, middle }, index) => {
    const style = { size: LABEL_SIZE, color: PALETTE.muted };
    if (left === lastColumn) return svgText(left, middle - LINE_HEIGHT - 4, tieName(say, tie, rounds), style);
    return cards[index - 1]?.left === left ? "" : svgText(left, TOP - 6, roundName(say, tie.round, rounds), style);
  });
}

/** A cup's bracket as SVG. Byes are left out, and the ties being played have a colored edge. */
export function bracketSvg(say: Say, { title, ties, names }: BracketPicture): string {
  const { cards, bottom } = layOut(ties);
  const hasPlayOffs = cards.some(({ tie }) => tie.scores.length > 1);
  const note = { size: LABEL_SIZE, color: PALETTE.muted };
  const parts = [
    svgText(MARGIN, 28, shortened(plainLine(title), 17, WIDTH - 2 * MARGIN, true), { size: 17, bold: true }),
    ...cards.map((card) => drawJoint(card, cards)),
    ...cards.map((card) => drawCard(say, card, names)),
    ...drawLabels(say, cards, roundCount(ties)),
    hasPlayOffs ? svgText(MARGIN, bottom + 14, say("bracket.playOffNote"), note) : "",
  ];
  return svgDocument(WIDTH, bottom + (hasPlayOffs ? 24 : MARGIN), parts.join(""));
}

/** The same as PNG. Call it in a worker. */
export function bracketPng(say: Say, picture: BracketPicture): Uint8Array {
  return toPng(bracketSvg(say, picture), WIDTH * PNG_SCALE);
}
