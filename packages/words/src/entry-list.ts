import type { Key, PlainKey, Values } from "./keys.js";
import type { Say } from "./say.js";

/** A reason that is a message of this subject, with every value that the message needs. */
type ProblemOf<Subject extends string> = {
  [Each in Key]: Each extends `${Subject}.${infer Reason}`
    ? { readonly reason: Reason } & { readonly [Name in keyof Values<Each>]: unknown }
    : never;
}[Key];

/** Made from the catalog, so that a reason that has no message, or lacks one of its values, does not compile. */
type ListProblem = (
  | ProblemOf<"entryList">
  | { readonly reason: "trf"; readonly line: number | null; readonly trf: ProblemOf<"trf"> }
) & { readonly [Name in "choices" | "preferred" | "columns"]?: readonly string[] };

/** The reader calls a column without a heading `column C`. */
export function columnName(say: Say, header: string): string {
  const letter = /^column ([A-Z]+)$/.exec(header)?.[1];
  return letter ? say("entryList.unnamedColumn", { letter }) : header;
}

/** What the reader of an entry list found wrong or doubtful, in `row` if it concerns one. Not escaped. */
export function describeListProblem(say: Say, problem: ListProblem, row: number | null = null): string {
  if (problem.reason === "trf") {
    const { line, trf } = problem;
    const words = say(`trf.${trf.reason}` as PlainKey, trf);
    return line === null ? words : say("entryList.inLine", { line, problem: words });
  }
  const quoted = (text: string): string => say("entryList.quoted", { text: columnName(say, text) });
  const words = say(`entryList.${problem.reason}` as PlainKey, {
    ...problem,
    ...("text" in problem && { text: columnName(say, String(problem.text)) }),
    choices: problem.choices?.map(quoted).join(", "),
    preferred: problem.preferred?.map(quoted).reduce((first, next) => say("entryList.orElse", { first, next })),
    columns: say.list((problem.columns ?? []).map((header) => columnName(say, header))),
  });
  return row === null ? words : say("entryList.inRow", { row, problem: words });
}
