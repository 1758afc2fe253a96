import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import type { Library } from "./libraries.js";

export interface ApiReport {
  readonly library: Library;
  /** Every declaration that the exports reach, in Markdown. */
  readonly text: string;
  /** The types, functions and classes that have no doc comment. */
  readonly undocumented: readonly string[];
}

function scratchOf({ folder }: Library): string {
  return join(folder, ".api-report");
}

/** API Extractor takes one entry, so each subpath becomes a namespace of it. */
function writeEntry(library: Library): string {
  const lines = Object.entries(library.exports).map(
    ([subpath, file]) => `export *${subpath === "." ? "" : ` as ${subpath.slice(2)}_`} from ".${file}";\n`,
  );
  const entry = join(scratchOf(library), "entry.d.ts");
  mkdirSync(scratchOf(library), { recursive: true });
  writeFileSync(entry, lines.join(""));
  return entry;
}

function configure(library: Library): ExtractorConfig {
  const entry = writeEntry(library);
  const [reportFolder, reportTempFolder] = [scratchOf(library), scratchOf(library)];
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(library.folder, "package.json"),
    configObject: {
      projectFolder: library.folder,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          files: [entry],
          compilerOptions: { module: "nodenext", lib: ["es2023", "dom"], types: ["node"], skipLibCheck: true },
        },
      },
      // A type that an export mentions is promised with it, whether or not it can be imported by name.
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder,
        reportTempFolder,
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

/** Keeps the declarations alone, so that a doc comment or an import is no change of API. */
function tidy(library: Library, raw: string): ApiReport {
  const declarations = raw
    .slice(raw.indexOf("```ts") + "```ts".length, raw.lastIndexOf("```"))
    .replace(/^( *\/\/|import) .*\n/gm, "")
    .trim();
  const subpaths = /^declare namespace (\w+)_ \{\s*export \{([^}]*)\}\s*\}\s*/gm;
  const lists = [...declarations.matchAll(subpaths)].map(([, subpath, names = ""]) => {
    const sorted = names.match(/\w+( as \w+)?/g)?.sort() ?? [];
    return `- \`/${subpath}\` exports ${sorted.map((name) => `\`${name}\``).join(", ")}.\n`;
  });
  const parts = [
    `# The API of @rookery/${library.name}\n`,
    "`npm run api` writes this report, and `npm run check` compares it.\n",
    lists.join(""),
    `\`\`\`ts\n${declarations.replace(subpaths, "").trim()}\n\`\`\`\n`,
  ];
  // A constant that is not exported only spells out a union, whose own comment says what it is.
  const bare = raw.matchAll(/^\/\/ @public \(undocumented\)\n(?!const )(?:export )?\w+ (\w+)/gm);
  return { library, text: parts.filter(Boolean).join("\n"), undocumented: [...bare].map(([, name = ""]) => name) };
}

function extract(library: Library, config: ExtractorConfig, compilerState: CompilerState): ApiReport {
  const { errorCount } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback(message): void {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (errorCount > 0) throw new Error(`The declarations of ${library.name} could not be read.`);
  return tidy(library, readFileSync(join(scratchOf(library), "report.api.md"), "utf8"));
}

/** Reads the built declarations once for all libraries, with the TypeScript that API Extractor brings along. */
export function apiReports(libraries: readonly Library[]): ApiReport[] {
  try {
    const configs = libraries.map((library) => ({ library, config: configure(library) }));
    const additionalEntryPoints = configs.map(({ config }) => config.mainEntryPointFilePath);
    let compilerState: CompilerState | undefined;
    return configs.map(({ library, config }) => {
      compilerState ??= CompilerState.create(config, { additionalEntryPoints });
      return extract(library, config, compilerState);
    });
  } finally {
    for (const library of libraries) rmSync(scratchOf(library), { recursive: true, force: true });
  }
}
