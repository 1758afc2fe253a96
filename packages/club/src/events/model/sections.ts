import { type Candidate, type Category, inCategory, labelKey, parseCategory } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import { visibleName } from "../../members/names.js";
import { type ClubEvent, isLive, type Section } from "./event.js";

// An event in sections is several sibling events, each paired and ranked by itself. Their parent has no row: it goes by
// the id of the first section, which was the event before it was split, and so keeps its post, page and buttons.

/** What a director says of a section. */
export type SectionPlan = Pick<Section, "name" | "bounds" | "isQuad" | "beforeQuads">;

/** As many as a menu holds. */
const MOST_SECTIONS = 25;
const LONGEST_SECTION_NAME = 24;

export function fullName({ eventName, name }: Pick<Section, "eventName" | "name">): string {
  return `${eventName} · ${name}`;
}

/** The event's part of a `fullName`. */
export function withoutSection(name: string): string {
  return name.replace(/ · [^·]*$/, "");
}

/** The event as a list or a post shows it: under its own id and name, and as far on as any section that is still going. */
export function asWhole(sections: readonly ClubEvent[]): ClubEvent {
  const groups = [sections.filter(isLive), sections.filter(({ state }) => state === "finished"), sections];
  const going = groups.find((some) => some.length > 0) ?? [];
  const leading = going.reduce((best, each) => (each.round > best.round ? each : best));
  return leading.section ? { ...leading, id: leading.section.parentId, name: leading.section.eventName } : leading;
}

const ANYBODY: Category = { least: null, most: null, unrated: "too", labels: [] };

function categoryOf({ bounds }: SectionPlan): Category {
  return (bounds !== null && parseCategory(bounds)) || ANYBODY;
}

function ceilingOf(plan: SectionPlan): number {
  const { most, unrated } = categoryOf(plan);
  return unrated === "only" ? 0 : (most ?? Number.MAX_SAFE_INTEGER);
}

/** Anybody may play up, so a lowest rating bars nobody, and an unrated player is under every limit. */
export function mayEnter(plan: SectionPlan, player: Candidate): boolean {
  const category = categoryOf(plan);
  return inCategory({ ...category, least: null, unrated: category.unrated === "only" ? "only" : "too" }, player);
}

/** Where a player belongs: a section for their labels before one for all, and then the lowest that they may enter. */
export function usualSection<Plan extends SectionPlan>(plans: readonly Plan[], player: Candidate): Plan | undefined {
  // Only the last quad can be a Swiss, and so take one more.
  if (plans[0]?.isQuad) return plans.at(-1);
  const labelCount = (plan: Plan): number => categoryOf(plan).labels.length;
  return plans
    .filter((plan) => mayEnter(plan, player))
    .sort((one, other) => labelCount(other) - labelCount(one) || ceilingOf(one) - ceilingOf(other))[0];
}

/** The section that a director or a list means: by its name, or by its bounds in other words. */
export function sectionCalled<Plan extends SectionPlan>(plans: readonly Plan[], typed: string): Plan | undefined {
  const keyOf = (name: string): string => labelKey(name.replace(/\bsection\b/i, ""));
  const [key, meant] = [keyOf(typed), JSON.stringify(parseCategory(typed))];
  return (
    plans.find(({ name }) => keyOf(name) === key) ??
    plans.find((plan) => plan.bounds !== null && JSON.stringify(categoryOf(plan)) === meant)
  );
}

/** A section without a lowest rating begins where the next one ends, so Open, U1800 and U1400 do not overlap. */
function checkBounds(plans: readonly SectionPlan[]): void {
  const labelsOf = (plan: SectionPlan): string => categoryOf(plan).labels.map(labelKey).sort().join();
  const downward = plans.toSorted((one, other) => ceilingOf(other) - ceilingOf(one));
  for (const [index, upper] of downward.entries()) {
    const lower = downward.slice(index + 1).find((each) => labelsOf(each) === labelsOf(upper));
    // Sections that only have names are filled by a list's column, or by hand.
    if (!lower || (upper.bounds === null && lower.bounds === null)) continue;
    const { least } = categoryOf(upper);
    const [ceiling, names] = [ceilingOf(lower), { first: upper.name, second: lower.name }];
    if (ceiling === ceilingOf(upper) || (least !== null && least <= ceiling))
      throw new ClubError("sections-overlap", names);
    if (least !== null && ceiling > 0 && least > ceiling + 1)
      throw new ClubError("sections-gap", { ...names, from: ceiling + 1, to: least - 1 });
  }
}

const USUAL_LABELS: readonly string[] = ["junior", "senior", "women"];

/** A name is its own bounds if it reads as ratings, or as a label that the club uses. */
function boundsInName(name: string, clubLabels: readonly string[]): string | null {
  const category = parseCategory(name);
  if (!category) return null;
  const known = new Set([...USUAL_LABELS, ...clubLabels].map(labelKey));
  const isRated = category.least !== null || category.most !== null || category.unrated === "only";
  if (category.labels.every((label) => known.has(labelKey(label))))
    return isRated || category.labels.length > 0 ? name : null;
  // In "Minor U1400" the other word is only a name.
  const ratings = category.labels.reduce((rest, label) => rest.replace(label, ""), name).trim();
  return isRated && parseCategory(ratings)?.labels.length === 0 ? ratings : null;
}

function readPlan(part: string, clubLabels: readonly string[]): SectionPlan {
  const [written = "", bounds, ...more] = part.split(":").map((each) => visibleName(each) ?? "");
  const category = bounds === undefined ? undefined : parseCategory(bounds);
  // Digits that are no bounds, as in 1800-1400, are a slip and not a name.
  const isMistyped = bounds === undefined ? /\d{3}/.test(written) && !parseCategory(written) : !category;
  if (written === "" || written.length > LONGEST_SECTION_NAME || more.length > 0 || isMistyped)
    throw new ClubError("bad-section", { typed: part.trim(), longest: LONGEST_SECTION_NAME });
  if (bounds === undefined) return { name: written, bounds: boundsInName(written, clubLabels), isQuad: false };
  return { name: written, bounds: JSON.stringify(category) === JSON.stringify(ANYBODY) ? null : bounds, isQuad: false };
}

/** Reads `Open; U1800; Minor: U1400; Juniors`. Commas may stand for the semicolons. */
export function parseSections(typed: string, clubLabels: readonly string[]): SectionPlan[] {
  const parts = typed.split(/[;,\n]/).filter((part) => part.trim() !== "");
  if (parts.length < 2 || parts.length > MOST_SECTIONS) throw new ClubError("section-count", { most: MOST_SECTIONS });
  const plans = parts.map((part) => readPlan(part, clubLabels));
  for (const [index, { name }] of plans.entries()) {
    const twin = plans.slice(0, index).find((other) => labelKey(other.name) === labelKey(name));
    if (twin) throw new ClubError("sections-overlap", { first: twin.name, second: name });
  }
  checkBounds(plans);
  return plans;
}

/** The sections that a list's Section column names, strongest first. Undefined if it names fewer than two. */
export function sectionsFromColumn(cells: readonly string[], clubLabels: readonly string[]): SectionPlan[] | undefined {
  const plans: SectionPlan[] = [];
  for (const cell of new Set(cells)) {
    if (sectionCalled(plans, cell)) continue;
    const name = visibleName(cell);
    if (!name || name.length > LONGEST_SECTION_NAME || plans.length === MOST_SECTIONS) return undefined;
    plans.push({ name, bounds: boundsInName(name, clubLabels), isQuad: false });
  }
  const hasLabels = (plan: SectionPlan): number => Number(categoryOf(plan).labels.length > 0);
  plans.sort((one, other) => hasLabels(one) - hasLabels(other) || ceilingOf(other) - ceilingOf(one));
  return plans.length > 1 ? plans : undefined;
}

export const QUAD = 4;

/** Groups of four. Those left over join the last, which then plays a Swiss of as many rounds. */
export function quadSizes(players: number): number[] {
  const count = Math.max(1, Math.floor(players / QUAD));
  if (count > MOST_SECTIONS) throw new ClubError("section-count", { most: MOST_SECTIONS });
  return Array.from({ length: count }, (_, index) => (index < count - 1 ? QUAD : players - QUAD * index));
}
