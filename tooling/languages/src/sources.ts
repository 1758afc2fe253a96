import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Messages } from "@rookery/words";
import { build } from "esbuild";

const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));
const WORDS: string = join(ROOT, "packages/words/src");
const LANGUAGE_FOLDER: RegExp = /^[a-z]{2}(-[A-Z]{2})?$/;

export function languageFolders(): string[] {
  return readdirSync(WORDS).filter((folder) => LANGUAGE_FOLDER.test(folder));
}

/** Those by which the bot understands the language. Without them it understands only English. */
export function missingFiles(language: string): string[] {
  return ["reading.ts", "chat/index.ts"].filter((file) => !existsSync(join(WORDS, language, file)));
}

/** Straight from the source, so that a translator need not build. */
export async function readCatalog(language: string): Promise<Messages> {
  const index = join(WORDS, language, "index.ts");
  if (!existsSync(index)) return {};
  const { outputFiles } = await build({ entryPoints: [index], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}

function sourceFiles(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return files.filter((file) => /(?<!\.test)\.ts$/.test(file)).map((file) => join(folder, file));
}

/** By each file's path from the repository's root, with forward slashes. */
export function readSources(folder: string): Map<string, string> {
  const pathOf = (file: string): string => relative(ROOT, file).replaceAll(sep, "/");
  return new Map(sourceFiles(join(ROOT, folder)).map((file) => [pathOf(file), readFileSync(file, "utf8")]));
}

/** The product's code, without its tests and catalogs. The English phrases of chat count, since they name its intents. */
export function readCode(): string {
  const catalogs = languageFolders().map((language) => join(WORDS, language, "/"));
  const isCatalog = (file: string): boolean =>
    catalogs.some((catalog) => file.startsWith(catalog)) && !file.startsWith(join(WORDS, "en/chat/"));
  return ["apps", "packages"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, "src")))
    .flatMap(sourceFiles)
    .filter((file) => !isCatalog(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}

export function byKey(catalog: Messages): Map<string, string> {
  return new Map(
    Object.entries(catalog).flatMap(([subject, messages]) =>
      Object.entries(messages).map(([name, message]) => [`${subject}.${name}`, message]),
    ),
  );
}
