import { type Color, type Occupant, opposite, type Piece } from "@rookery/notation";

/** In pawns. The king is worth more than all else, since it must always be saved first. */
export const WORTH: Readonly<Record<Piece, number>> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 100 };

const PIECES: Readonly<Record<string, Piece>> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

export function rankOf(square: string): number {
  return Number(square[1]);
}

/** How many files to the right and ranks up, as White sees it. */
export function offset(from: string, to: string): { readonly files: number; readonly ranks: number } {
  return { files: to.charCodeAt(0) - from.charCodeAt(0), ranks: rankOf(to) - rankOf(from) };
}

export function shifted(square: string, files: number, ranks: number): string {
  return String.fromCharCode(square.charCodeAt(0) + files) + (rankOf(square) + ranks);
}

/** The squares strictly between two on a rank, a file or a diagonal; none if they share no such line. */
export function between(from: string, to: string): string[] {
  const { files, ranks } = offset(from, to);
  if (files !== 0 && ranks !== 0 && Math.abs(files) !== Math.abs(ranks)) return [];
  const length = Math.max(Math.abs(files), Math.abs(ranks)) - 1;
  return Array.from({ length }, (_, index) =>
    shifted(from, (index + 1) * Math.sign(files), (index + 1) * Math.sign(ranks)),
  );
}

/** Whether the piece would attack the square on an empty board. */
function aimsAt({ piece, color, square }: Occupant, target: string): boolean {
  const { files, ranks } = offset(square, target);
  const [across, along] = [Math.abs(files), Math.abs(ranks)];
  if (square === target) return false;
  switch (piece) {
    case "pawn":
      return across === 1 && ranks === (color === "white" ? 1 : -1);
    case "knight":
      return across * along === 2;
    case "bishop":
      return across === along;
    case "rook":
      return across * along === 0;
    case "queen":
      return across === along || across * along === 0;
    case "king":
      return across <= 1 && along <= 1;
  }
}

/** Three pieces on a line: `front` alone shields `behind`, of its own color, from the other side's `attacker`. */
export interface Alignment {
  readonly attacker: Occupant;
  readonly front: Occupant;
  readonly behind: Occupant;
}

/** The pieces of a position, and what each bears on. It knows nothing of whose turn it is, or of legal moves. */
export class Diagram {
  readonly #occupants: Map<string, Occupant> = new Map();

  constructor(fen: string) {
    const [placement = ""] = fen.split(" ");
    const squares = placement.replace(/\d/g, (empty) => ".".repeat(Number(empty))).replaceAll("/", "");
    [...squares].forEach((letter, index) => {
      const [piece, square] = [PIECES[letter.toLowerCase()], shifted("a8", index % 8, -Math.floor(index / 8))];
      if (piece) this.#occupants.set(square, { square, piece, color: letter < "a" ? "white" : "black" });
    });
  }

  at(square: string): Occupant | undefined {
    return this.#occupants.get(square);
  }

  /** The most valuable first, and so the king. */
  army(color: Color): Occupant[] {
    const own = [...this.#occupants.values()].filter((each) => each.color === color);
    return own.sort((a, b) => WORTH[b.piece] - WORTH[a.piece]);
  }

  /** How many pawns' worth a side is ahead. */
  lead(color: Color): number {
    const worth = (side: Color): number => this.army(side).reduce((sum, { piece }) => sum + WORTH[piece], 0);
    return worth(color) - worth(opposite(color));
  }

  attacks(attacker: Occupant, square: string): boolean {
    return aimsAt(attacker, square) && this.#inTheWay(attacker, square).length === 0;
  }

  attackers(square: string, color: Color): Occupant[] {
    return this.army(color).filter((each) => this.attacks(each, square));
  }

  /** The other side's pieces that this one attacks, the most valuable first. */
  targets(attacker: Occupant): Occupant[] {
    return this.army(opposite(attacker.color)).filter(({ square }) => this.attacks(attacker, square));
  }

  /** A defender also counts from behind an attacker, since the capture opens its line. */
  isDefended({ square, color }: Occupant): boolean {
    return this.army(color).some((defender) => {
      if (!aimsAt(defender, square)) return false;
      const [blocker, ...others] = this.#inTheWay(defender, square);
      return !blocker || (others.length === 0 && blocker.color !== color && aimsAt(blocker, square));
    });
  }

  /** Whether it is attacked, and either undefended or worth more than its attacker. */
  isInDanger(occupant: Occupant): boolean {
    const cheapest = this.attackers(occupant.square, opposite(occupant.color)).at(-1);
    return cheapest !== undefined && (WORTH[cheapest.piece] < WORTH[occupant.piece] || !this.isDefended(occupant));
  }

  /** Each line on which a piece of `color` looks through one of the other side's pieces at a second. */
  alignments(color: Color): Alignment[] {
    return this.army(color).flatMap((attacker) =>
      this.army(opposite(color)).flatMap((behind) => {
        const [front, ...others] = aimsAt(attacker, behind.square) ? this.#inTheWay(attacker, behind.square) : [];
        return front?.color === behind.color && others.length === 0 ? [{ attacker, front, behind }] : [];
      }),
    );
  }

  #inTheWay(from: Occupant, square: string): Occupant[] {
    return between(from.square, square).flatMap((each) => this.at(each) ?? []);
  }
}
