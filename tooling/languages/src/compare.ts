import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** What a message does with its values. */
interface Shape {
  /** The values that appear in its text. */
  readonly shown: Set<string>;
  /** The branches of each `select`, and those of a plural that name one number, such as `=0`. */
  readonly branches: Map<string, Set<string>>;
  readonly plurals: { readonly name: string; readonly type: Intl.PluralRuleType; readonly forms: string[] }[];
}

function shapeOf(message: string): Shape {
  const shape: Shape = { shown: new Set(), branches: new Map(), plurals: [] };
  function visit(elements: readonly MessageFormatElement[], counted: string): void {
    for (const element of elements) {
      if (element.type === TYPE.literal) continue;
      if (element.type === TYPE.pound) shape.shown.add(counted);
      else if (element.type === TYPE.select || element.type === TYPE.plural) {
        const [name, forms, isPlural] = [element.value, Object.keys(element.options), element.type === TYPE.plural];
        if (element.type === TYPE.plural) shape.plurals.push({ name, type: element.pluralType ?? "cardinal", forms });
        const named = forms.filter((form) => !isPlural || form.startsWith("="));
        shape.branches.set(name, new Set([...(shape.branches.get(name) ?? []), ...named]));
        for (const { value } of Object.values(element.options)) visit(value, isPlural ? name : counted);
      } else shape.shown.add(element.value);
    }
  }
  visit(parse(message, { ignoreTag: true }), "");
  return shape;
}

function placeholderFaults(model: Shape, own: Shape): string[] {
  const isGiven = (name: string): boolean => model.shown.has(name) || model.branches.has(name);
  const used = new Set([...own.shown, ...own.branches.keys()]);
  return [
    ...[...model.shown].filter((name) => !own.shown.has(name)).map((name) => `lacks {${name}}`),
    ...[...used].filter((name) => !isGiven(name)).map((name) => `has {${name}}, which English has not`),
    ...[...model.branches].flatMap(([name, branches]) =>
      [...branches]
        .filter((branch) => !own.branches.get(name)?.has(branch))
        .map((branch) => `lacks the branch "${branch}" of {${name}}`),
    ),
  ];
}

/** A form may be left to `other` if no count that a club meets takes it, as with the French `many` for millions. */
function pluralFaults(language: string, model: Shape, own: Shape): string[] {
  return own.plurals.flatMap(({ name, type, forms }) => {
    const rules = new Intl.PluralRules(language, { type });
    const known: string[] = rules.resolvedOptions().pluralCategories;
    const counts = Array.from({ length: 100 }, (_, index) => index + 1).filter((count) => !forms.includes(`=${count}`));
    const hasForm = ({ plurals }: Shape, form: string): boolean =>
      plurals.some((plural) => plural.name === name && plural.forms.includes(form));
    const needed =
      type === "cardinal" && hasForm(model, "one") ? new Set(counts.map((count) => rules.select(count))) : [];
    return [
      ...forms
        .filter((form) => !form.startsWith("=") && !known.includes(form))
        .map((form) => `has the form "${form}" of {${name}}, but the language has only ${known.join(", ")}`),
      ...[...needed].filter((form) => !hasForm(own, form)).map((form) => `lacks the form "${form}" of {${name}}`),
    ];
  });
}

function commandFaults(model: string, message: string): string[] {
  const commands = new Set(model.match(/(?<=`)\/[a-z-]+( [a-z-]+(?=[ `]))?/g));
  return [...commands].filter((name) => !message.includes(name)).map((name) => `lacks ${name}, which stays English`);
}

/** With its longest branches, and without its values. */
function lengthOf(elements: readonly MessageFormatElement[]): number {
  const lengths = elements.map((element) => {
    if ("options" in element) return Math.max(...Object.values(element.options).map(({ value }) => lengthOf(value)));
    return element.type === TYPE.literal ? element.value.length : 0;
  });
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** For a message whose syntax is sound. */
export function lengthFaults(message: string, room: number): string[] {
  const length = lengthOf(parse(message, { ignoreTag: true }));
  return length > room ? [`has ${length} characters, where Discord has room for ${room}`] : [];
}

/** What is wrong with the translation of one message. */
export function messageFaults(language: string, english: string, message: string): string[] {
  if (/'[{}#]/.test(message) && !/'[{}#]/.test(english)) return ["has a ' that quotes what follows it: write ’"];
  // A no-break space, as French has before a colon, would make the format be ignored without an error.
  if (/number,[^ :]::/.test(message)) return ["needs a plain space before the :: of a number's format"];
  let own: Shape;
  try {
    own = shapeOf(message);
  } catch (error) {
    return [`is not valid ICU: ${(error as Error).message}`];
  }
  const model = shapeOf(english);
  return [...placeholderFaults(model, own), ...pluralFaults(language, model, own), ...commandFaults(english, message)];
}
