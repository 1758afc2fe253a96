import { type Node, parseSync, Visitor } from "oxc-parser";

// Where the bot's code puts each message, and so how many characters Discord has for it.

/** Of a whole message, which is the most that any text can count on. */
export const MOST_ROOM = 2000;

/** For the second argument of these functions of `discord/message.ts`. */
const ROOM_IN_CALLS: Readonly<Record<string, number>> = { button: 80, linkButton: 80, menu: 150, modal: 45 };

/** For a property, by another of the same object where that tells what it is. The first row that fits counts. */
const ROOM_IN_PROPERTIES: readonly (readonly [name: string, beside: string, characters: number])[] = [
  ["label", "id", 45], // A form's field
  ["label", "value", 100], // A menu's choice
  ["label", "label", 80], // A button that chat offers
  ["description", "label", 100],
  ["placeholder", "placeholder", 100],
  ["name", "value", 100], // A suggestion, or the heading of an embed's field
  ["value", "name", 1024],
  ["title", "title", 256],
];

/** For messages that reach their place through a table or a function, by their keys. */
const ROOM_BY_KEY: readonly (readonly [key: RegExp, characters: number])[] = [
  [/Button$|^\w+Buttons\.|^chat\.choice\./, 80],
  [/^settingLabels\./, 45],
  [/^settingHints\./, 100],
];

/** The room of whatever lies between these offsets of a file. */
interface Place {
  readonly start: number;
  readonly end: number;
  readonly room: number;
}

function nameOf(node: Node): string {
  return node.type === "Identifier" ? node.name : "";
}

/** The keys that one file names in a place of limited room, each with that room. */
function placedKeys(source: string, keys: readonly string[]): [key: string, room: number][] {
  const places: Place[] = [];
  const named: { readonly start: number; readonly head: string; readonly keys: readonly string[] }[] = [];
  const messageValues = new Set<Node | undefined>();
  new Visitor({
    CallExpression({ callee, arguments: [, second] }): void {
      const room = ROOM_IN_CALLS[nameOf(callee)];
      if (room && second) places.push({ start: second.start, end: second.end, room });
      if (nameOf(callee.type === "MemberExpression" ? callee.property : callee) === "say") messageValues.add(second);
    },
    ObjectExpression(object): void {
      if (messageValues.has(object)) return;
      const properties = object.properties.filter((each) => each.type === "Property");
      const names = properties.map(({ key }) => nameOf(key));
      for (const { key, start, end } of properties) {
        const room = ROOM_IN_PROPERTIES.find(([name, beside]) => name === nameOf(key) && names.includes(beside))?.[2];
        if (room) places.push({ start, end, room });
      }
    },
    Literal({ start, value }): void {
      if (typeof value === "string" && keys.includes(value)) named.push({ start, head: value, keys: [value] });
    },
    TemplateLiteral({ start, quasis }): void {
      // Such as `color.${side}`.
      const [head = "", ...rest] = quasis.map(({ value }) => value.raw);
      if (!/^\w+\./.test(head)) return;
      named.push({ start, head, keys: keys.filter((key) => key.startsWith(head) && key.endsWith(rest.at(-1) ?? "")) });
    },
  }).visit(parseSync("source.ts", source).program);
  return named.flatMap(({ start, head, keys: fitting }) => {
    // A template does not stand for a key that the same file names more exactly.
    const own = fitting.filter(
      (key) => !named.some((other) => other.head.length > head.length && other.keys.includes(key)),
    );
    const around = places.filter((place) => place.start <= start && start < place.end);
    const innermost = around.sort((one, other) => other.start - one.start)[0];
    return innermost ? own.map((key): [string, number] => [key, innermost.room]) : [];
  });
}

/** The least room of each key that has less than `MOST_ROOM` somewhere in these source files. */
export function roomsOf(keys: readonly string[], sources: readonly string[]): Map<string, number> {
  const byName = ROOM_BY_KEY.flatMap(([pattern, room]) =>
    keys.filter((key) => pattern.test(key)).map((key): [string, number] => [key, room]),
  );
  const all = [...byName, ...sources.flatMap((source) => placedKeys(source, keys))];
  // A later entry replaces an earlier one.
  return new Map(all.sort(([, one], [, other]) => other - one));
}
