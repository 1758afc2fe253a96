/** What one game or adjustment did to a rating. */
export interface Step {
  readonly source: string;
  readonly sequence: number;
  readonly at: number;
  /** Rounded, as it is shown. */
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
  /** The player's own score; null in an adjustment. */
  readonly score: number | null;
}

/**
 * A player's steps, oldest first, each as `;` and its fields between commas. An old club has a hundred thousand, and a
 * command wants a few. As text they are stored and loaded without being looked at.
 */
export type History = string;

export function toHistory(steps: readonly Step[]): History {
  const written = steps.map(({ source, sequence, at, before, after, provisional, score }) =>
    [`;${source}`, sequence, at, Math.round(before), after, Number(provisional), score].join(),
  );
  return written.join("");
}

function readStep(written: string): Step {
  const [source = "", sequence, at, before, after, provisional, score] = written.split(",");
  return {
    source,
    sequence: Number(sequence),
    at: Number(at),
    before: Number(before),
    after: Number(after),
    provisional: provisional === "1",
    score: score ? Number(score) : null,
  };
}

export function stepsOf(history: History = ""): Step[] {
  return history.split(";").slice(1).map(readStep);
}

/** The step of one game, if it is among these. */
export function stepFrom(source: string, history: History = ""): Step | undefined {
  const start = history.lastIndexOf(`;${source},`);
  if (start < 0) return undefined;
  const end = history.indexOf(";", start + 1);
  return readStep(history.slice(start + 1, end < 0 ? undefined : end));
}
