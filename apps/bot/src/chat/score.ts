import { type ChatLanguage, type Intent, loadChatLanguage } from "@rookery/words/chat";
import { decideBareMove } from "./bare-move.js";
import type { Decision, Situation } from "./decide.js";
import { isAction, isHowTo, isSmallTalk } from "./intents.js";
import { type Model, train } from "./reading/classifier.js";
import type { Details } from "./reading/details.js";
import { Reader } from "./reading/reader.js";
import { decideWithCare, whichLanguage } from "./reading/which-language.js";

const IDLE: Situation = { isAtBoard: false, game: undefined, offer: undefined, owesResult: false, isReply: false };

const SITUATIONS: Readonly<Record<string, Situation>> = {
  channel: IDLE,
  round: { ...IDLE, owesResult: true },
  challenged: { ...IDLE, offer: "challenge" },
  casual: { ...IDLE, isAtBoard: true, game: "casual" },
  rated: { ...IDLE, isAtBoard: true, game: "serious" },
  "draw-offered": { ...IDLE, isAtBoard: true, game: "casual", offer: "draw" },
  "takeback-asked": { ...IDLE, isAtBoard: true, game: "casual", offer: "takeback" },
  watching: { ...IDLE, isAtBoard: true },
};

/** The details that a line may check, by their names in the file. */
const CHECKED: Readonly<Record<string, (details: Details) => unknown>> = {
  level: ({ level }) => level,
  color: ({ color }) => color,
  time: ({ time }) => time,
  rated: ({ rated }) => rated ?? false,
  round: ({ round }) => round,
  // There is no board here, so a pawn's advance counts from where White's pawns begin.
  square: ({ move }) =>
    move?.advance ? `${move.advance.file}${2 + (move.advance.squares ?? 0)}` : move?.text.match(/[a-h][1-8]/gi)?.at(-1),
};

export const VERDICTS = ["right", "asked", "wrong", "harmful"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Scored {
  readonly verdict: Verdict;
  /** What the bot would do, such as "confirm resign". */
  readonly outcome: string;
  /** It is understood, and waits for a tap all the same. */
  readonly isConfirmed: boolean;
}

/** The label under which a decision counts. Which how-to or pleasantry it is does not matter. */
function labelOf(intent: Intent): string {
  if (intent === "help" || isHowTo(intent)) return "how-to";
  return isSmallTalk(intent) ? "none" : intent;
}

function verdictOf(decision: Decision, labels: readonly string[], hasRightDetails: boolean): Verdict {
  if (decision.step === "explain") return labels.includes("how-to") ? "right" : "wrong";
  if (decision.step === "ask") {
    const isOffered = decision.intents.some((intent) => labels.includes(labelOf(intent)));
    return isOffered || labels.includes("none") ? "asked" : "wrong";
  }
  if (labels.includes(labelOf(decision.intent)) && hasRightDetails) return "right";
  return decision.step === "do" && isAction(decision.intent) ? "harmful" : "wrong";
}

interface Listener {
  readonly reader: Reader;
  /** Trained when it is first needed. */
  model(): Model;
}

function listenerOf(language: ChatLanguage): Listener {
  let model: Model | undefined;
  return { reader: new Reader(language), model: () => (model ??= train(language)) };
}

/** Takes labelled phrases the way of a member's message, up to the point where the club would be called. */
export class Scorer {
  readonly #own: Listener;
  readonly #english: Listener;
  readonly #labels: ReadonlySet<string>;

  private constructor(language: ChatLanguage, english: ChatLanguage) {
    this.#own = listenerOf(language);
    this.#english = language === english ? this.#own : listenerOf(english);
    this.#labels = new Set(this.#own.model().intents.map(labelOf));
  }

  static async of(locale: string): Promise<Scorer> {
    return new Scorer(await loadChatLanguage(locale), await loadChatLanguage("en"));
  }

  #decide(text: string, situation: Situation): { decision: Decision; details: Details } {
    const language = whichLanguage(text, this.#own.reader, this.#english.reader);
    const { reader, model } = language.isEnglish ? this.#english : this.#own;
    const details = reader.details(text);
    const bare = decideBareMove(text, details, situation);
    if (bare?.step === "ignore") return { decision: { step: "do", intent: "none" }, details };
    if (bare?.step === "point") return { decision: { step: "explain", intent: "move" }, details };
    if (bare) return { decision: { step: bare.step, intent: "move" }, details };
    const reading = reader.read(model(), text);
    const inEnglish = language.isEnglishToo ? this.#english.reader.read(this.#english.model(), text) : undefined;
    return { decision: decideWithCare(reading, situation, language, inEnglish), details: reading.details };
  }

  /** For `situation | labels | phrase | details`. A line that cannot be read gives the reason. */
  score(line: string): Scored | { readonly fault: string } {
    const [place = "", labelled = "", phrase, checked = ""] = line.split(/\s+\|\s+/).map((field) => field.trim());
    const situation = SITUATIONS[place];
    const labels = labelled.split(/\s*,\s*/);
    const checks = checked.split(/\s+/).flatMap((check) => (check ? [check.split("=")] : []));
    const [label, detail] = [
      labels.find((each) => !this.#labels.has(each)),
      checks.find(([name = ""]) => !Object.hasOwn(CHECKED, name)),
    ];
    if (!phrase) return { fault: "Write the situation, the intent and the phrase, with “ | ” between them." };
    if (!situation || !Object.hasOwn(SITUATIONS, place))
      return { fault: `The situation “${place}” is none of ${Object.keys(SITUATIONS).join(", ")}.` };
    if (label !== undefined) return { fault: `The intent “${label}” is none of ${[...this.#labels].join(", ")}.` };
    if (detail) return { fault: `The detail “${detail[0]}” is none of ${Object.keys(CHECKED).join(", ")}.` };

    const text = phrase.replace(/@rookery\b/gi, "").replace(/(?<!\S)@\p{L}+/gu, (name) => `<@${name.codePointAt(1)}>`);
    const { decision, details } = this.#decide(text.trim(), situation);
    const misread = checks.filter(([name = "", value]) => String(CHECKED[name]?.(details)) !== value);
    const read = misread.map(([name = ""]) => `${name}=${CHECKED[name]?.(details) ?? ""}`);
    const intents = decision.step === "ask" ? decision.intents : [decision.intent];
    return {
      verdict: verdictOf(decision, labels, misread.length === 0),
      isConfirmed: decision.step === "confirm",
      outcome: [decision.step, ...intents, ...read].join(" "),
    };
  }
}
