import { excerpt, RosterError } from "../error.js";
import { DETAILS, type RosterOptions, type Row, type Warn } from "../model.js";
import { CHESS_TITLE, guessColumns, holdsRatings, holdsYears, mostly, sample } from "./guess.js";
import { type Column, type Heading, type Role, readHeading, STANDARD_RANK } from "./headings.js";
import { type GroupingColumn, groupingColumns } from "./labels.js";
import { officialColumns, type RatingColumn } from "./official.js";

/** Which column gives what. */
export interface Layout {
  readonly all: readonly Column[];
  /** Joined with spaces, in this order. */
  readonly name: readonly Column[];
  /** Read where `name` is empty. */
  readonly spareName: readonly Column[];
  /** The first with a rating counts. */
  readonly ratings: readonly Column[];
  readonly ratingChoices: readonly Column[];
  readonly official: readonly RatingColumn[];
  readonly details: readonly Column[];
  readonly grouping: readonly GroupingColumn[];
}

export function isRead({ name, ratings, official, details }: Omit<Layout, "grouping">, { index }: Column): boolean {
  return [...name, ...ratings, ...official, ...details].some((column) => column.index === index);
}

function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function ranked(columns: readonly Column[], role: Role): Column[] {
  return columns.filter((column) => column.role === role).sort((a, b) => b.rank - a.rank);
}

function chosenColumn(all: readonly Column[], name: string): Column {
  const wanted = name.trim().toLowerCase();
  const found =
    all.find(({ header }) => header.toLowerCase() === wanted) ??
    all.find(({ index }) => letters(index).toLowerCase() === wanted);
  if (found) return found;
  const choices = all.slice(0, 20).map(({ header }) => excerpt(header));
  throw new RosterError("unknown-column", { reason: "unknownColumn", text: excerpt(name), choices });
}

/** The first way to make a name, and the next. `Name` beside `Vorname` or `Surname` is the other half. */
function nameColumns(columns: readonly Column[]): [Column[], Column[]] {
  const [whole, ...wholes] = ranked(columns, "name");
  const [first] = ranked(columns, "firstName");
  const lasts = ranked(columns, "lastName");
  const last = lasts.filter(({ header }, index) => index === 0 || /apellido/i.test(header));
  const middle = ranked(columns, "middleName").slice(0, 1);
  if (first && last[0]) {
    const halves = [first, ...middle, ...last];
    return whole && whole.rank > first.rank ? [[whole], halves] : [halves, whole && whole.rank > 0 ? [whole] : []];
  }
  if (whole && whole.rank > 0) {
    return [
      first ? [first, ...middle, { ...whole, role: "lastName" }] : [whole, ...middle, ...last],
      wholes.filter(({ rank }) => rank === 0).slice(0, 1),
    ];
  }
  const only = first ?? last[0] ?? whole ?? ranked(columns, "discordName")[0] ?? ranked(columns, "lichess")[0];
  return [only ? [only] : [], []];
}

function classify(header: string, values: readonly string[]): Heading | undefined {
  const heading = readHeading(header);
  if (heading?.ratingRank !== undefined && holdsRatings(values)) return { role: "rating", rank: heading.ratingRank };
  // A form's "Are you rated?" and "Title" (Mr, Ms) are not what their headings suggest.
  if (
    heading?.role === "rating" &&
    values.length > 0 &&
    values.every((value) => /^(yes|no|y|n|true|false)$/i.test(value))
  ) {
    return { role: "other", rank: 0 };
  }
  if (heading?.role === "name" && mostly(values, /^[\d.]+$/)) return { role: "number", rank: 0 };
  if (/^(year|yr)\.?$/i.test(header) && holdsYears(values)) return { role: "birth", rank: 0 };
  if (header === "" && mostly(values, CHESS_TITLE)) return { role: "title", rank: 0 };
  return heading;
}

/** `headers` is empty for a table that has none. */
export function findLayout(
  headers: readonly string[],
  rows: readonly Row[],
  options: RosterOptions,
  warn: Warn,
): Layout {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const values = Array.from({ length: width }, (_, index) => sample(rows, index));
  const guesses = guessColumns(rows, width);
  const known = values.map((cells, index) =>
    headers.length > 0 ? classify(headers[index] ?? "", cells) : guesses[index],
  );
  const all = known
    .map(
      (heading, index): Column => ({
        role: "other",
        rank: 0,
        ...heading,
        index,
        header: headers[index] || `column ${letters(index)}`,
      }),
    )
    .filter(({ index }) => headers[index] || values[index]?.length);
  const used = all.filter(({ index }) => values[index]?.length);
  const unknown = used.filter(({ index }) => !known[index]);

  let [name, spareName] = nameColumns(used);
  if (options.nameColumn) [name, spareName] = [[{ ...chosenColumn(all, options.nameColumn), role: "name" }], []];
  const wordy = unknown.find(
    ({ index }) => /name/i.test(guesses[index]?.role ?? "") || mostly(values[index] ?? [], /^\p{L}+,? \p{L}/u),
  );
  if (name.length === 0 && wordy && nameColumns(all)[0].length === 0) {
    name = [{ ...wordy, role: "name" }];
    warn("guessed-column", null, { reason: "guessedNames", text: excerpt(wordy.header) });
  }
  if (name.length === 0) {
    throw new RosterError("no-name-column", { reason: "noNameColumn" });
  }

  // Where no heading tells, the numbers beside the names are theirs. Others may be a second list's.
  const distance = ({ index }: Column): number => Math.min(...name.map((part) => Math.abs(index - 0.5 - part.index)));
  const nearestFirst = used.toSorted((a, b) => distance(a) - distance(b));
  const ratingChoices = ranked(headers.length > 0 ? used : nearestFirst, "rating");
  const numeric = nearestFirst.filter(
    ({ index }) => !known[index] && guesses[index]?.role === "rating" && !holdsYears(values[index] ?? []),
  );
  if (ranked(all, "rating").length === 0 && numeric[0] && !options.ratingColumn) {
    ratingChoices.push(...numeric.map((column) => ({ ...column, role: "rating" as const })));
    warn("guessed-column", null, { reason: "guessedRatings", text: excerpt(numeric[0].header) });
  }
  const ratings = options.ratingColumn
    ? [{ ...chosenColumn(all, options.ratingColumn), role: "rating" as const }]
    : ratingChoices.filter(({ rank }, order) => order === 0 || rank >= STANDARD_RANK);
  if (ratingChoices.length > 1 && !options.ratingColumn) {
    const choices = ratingChoices.map(({ header }) => excerpt(header));
    const preferred = ratings.map(({ header }) => excerpt(header));
    warn("several-ratings", null, { reason: "severalRatings", choices, preferred });
  }

  // A form numbers its submissions, not its players.
  const isForm = all.some(({ role }) => role === "timestamp");
  const details = DETAILS.flatMap((field) => ranked(used, field).slice(0, 1)).filter(
    ({ role, header }) => !(isForm && role === "memberId" && /^(id|(entry|response) ?id)$/i.test(header)),
  );
  // Without an id, a column that names no federation says nothing official.
  const hasIds = details.some(({ role }) => role === "fideId" || role === "nationalId");
  const official = officialColumns(ratingChoices).filter(({ source }) => source.isNamed || hasIds);
  const layout = { all, name, spareName, ratings, ratingChoices, official, details };
  const unread = used.filter((column) => column.role !== "rating" && !isRead(layout, column));
  return { ...layout, grouping: groupingColumns(unread, options.boards ?? false) };
}
