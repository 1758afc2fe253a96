import { type Node, parseSync, Visitor } from "oxc-parser";

/** Two words in a row, or one with a capital. */
const PROSE = /(?<![\w./:#@-])([A-Za-z][a-z]+ [a-z]{2,}|[A-Z][a-z]{2,})(?![\w/(-])/;
/** A command's name, two classes of CSS, or a key with a hole. */
const CODE = /^[a-z]+ [a-z]+$|^[a-z]\w*\.\S+$/;
/** Names, PGN's tags, the endings of keys, and a state of the web app. */
const NOT_ENGLISH =
  /^(Rookery|Discord|DejaVu Sans|White|Black|Event|Level|Better|Winning|Draw|Takeback|\{\}Declined|about to read)$/;

/** What the members see is made in these folders. */
export const SHOWN_BY: readonly string[] = ["apps/bot/src", "apps/web/src", "packages/render/src"];
/** These speak to the host, on the command line. */
export const FOR_THE_HOST: RegExp =
  /bot\/src\/(check\/|chat\/score|discord\/(client|fit|registration))|web\/src\/index/;

/** Of HTML or SVG, what is read or heard. */
function wordsOf(markup: string): string {
  const spoken = markup.match(/(?<= (aria-label|title|placeholder|alt)=")[^"]*/g) ?? [];
  return [markup.replace(/<[^>]*>|\w+="[^"]*"/g, "{}"), ...spoken].join("{}");
}

/** The texts of a source file that look like English for members. Errors and the log are for the host, and stay English. */
export function proseIn(source: string): string[] {
  const texts: { readonly start: number; readonly text: string }[] = [];
  const forTheHost: Node[] = [];
  new Visitor({
    NewExpression(node): void {
      if (/^(Type|Range)?Error$/.test(source.slice(node.callee.start, node.callee.end))) forTheHost.push(node);
    },
    CallExpression(node): void {
      if (/\blog\.\w+$/.test(source.slice(node.callee.start, node.callee.end))) forTheHost.push(node);
    },
    Literal({ start, value }): void {
      if (typeof value === "string") texts.push({ start, text: wordsOf(value) });
    },
    TemplateLiteral({ start, quasis }): void {
      texts.push({ start, text: wordsOf(quasis.map(({ value }) => value.raw).join("{}")) });
    },
  }).visit(parseSync("source.ts", source).program);
  return texts
    .filter(({ start }) => !forTheHost.some((node) => node.start <= start && start < node.end))
    .map(({ text }) => text)
    .filter((text) => PROSE.test(text) && !CODE.test(text) && !NOT_ENGLISH.test(text));
}
