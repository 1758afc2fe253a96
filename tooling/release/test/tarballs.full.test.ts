import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { filterProblems } from "@arethetypeswrong/core/problems";
import { evaluate } from "@rookery/core/eval";
import { Engine } from "@rookery/core/search";
import { launchChromium } from "@rookery/testing/chromium";
import { publint } from "publint";
import { preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { entryPoints, publicLibraries, REPOSITORY } from "../src/libraries.js";
import { buildPage } from "../src/vite-build.js";
import { emptyProject, expectMainJob, INSTALL_TIMEOUT, importable, install, run } from "./installed.js";

const project = emptyProject();
const tarballs = () => readdirSync(project).filter((file) => file.endsWith(".tgz"));

beforeAll(async () => {
  const product = ["--filter", "./packages/*", "--filter", "./apps/*"];
  await run(REPOSITORY, "npx pnpm", ...product, "pack", "--pack-destination", project);
  await install(project, ...tarballs().map((file) => `./${file}`));
}, INSTALL_TIMEOUT);

test("installed from the packed tarballs, the command does its main job", () => expectMainJob(project));

test("every entry point can be imported, but not the lab's", async () => {
  const promised = entryPoints().map((name) => `@rookery/${name}`);
  const hidden = ["@rookery/core/internal", "./node_modules/@rookery/core/dist/internal.js"];
  expect(await importable(project, [...promised, ...hidden])).toEqual(promised);
});

test("core packs every subpath that it has in the workspace, but the lab's", () => {
  const manifest = (folder: string) => JSON.parse(readFileSync(join(folder, "core", "package.json"), "utf8"));
  const { "./internal": _, ...others } = manifest(join(REPOSITORY, "packages")).exports;
  expect(manifest(join(project, "node_modules", "@rookery")).exports).toEqual(others);
});

test("the declarations compile in a strict project for Node that checks its libraries", async () => {
  const imports = entryPoints().map((name, index) => `export * as entry${index} from "@rookery/${name}";`);
  writeFileSync(join(project, "types.ts"), imports.join("\n"));
  const typeRoots = [join(REPOSITORY, "node_modules", "@types")];
  const compilerOptions = { module: "nodenext", lib: ["es2023"], types: ["node"], typeRoots, strict: true };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["types.ts"] }));
  const read = await run(REPOSITORY, "npx tsc --noEmit --listFiles --project", project);
  expect(read).toContain("@rookery/tournament/dist/index.d.ts");
  // The bot has brought zod here, but the libraries alone would not.
  expect(read).not.toContain("node_modules/zod/");
});

describe.each(publicLibraries().map(({ name }) => name))("the tarball of %s", (name) => {
  const bytes = () => {
    const file = tarballs().find((each) => each.startsWith(`rookery-${name}-`))!;
    return new Uint8Array(readFileSync(join(project, file)));
  };

  test("has its license and README", () => {
    const files = readdirSync(join(project, "node_modules", "@rookery", name));
    expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
  });

  test("imports none of our private packages, so that it installs without them", () => {
    const dist = join(project, "node_modules", "@rookery", name, "dist");
    const imported = readdirSync(dist, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(js|d\.ts)$/.test(file))
      .flatMap((file) => readFileSync(join(dist, file), "utf8").match(/(?<=from "@rookery\/)[\w-]+/g) ?? []);
    expect(publicLibraries().map((library) => library.name)).toEqual(expect.arrayContaining(imported));
  });

  test("passes publint", async () => {
    expect((await publint({ pack: { tarball: bytes().buffer }, level: "warning" })).messages).toEqual([]);
  });

  // Its `esm-only` profile.
  test("passes are-the-types-wrong", async () => {
    const analysis = await checkPackage(createPackageFromTarballData(bytes()));
    if (!analysis.types) throw new Error("It has no types.");
    for (const resolutionKind of ["node16-esm", "bundler"] as const) {
      expect(filterProblems(analysis, { resolutionKind })).toEqual([]);
    }
  });
});

test("the packed core, built by Vite with no configuration, runs in Chromium as it does in Node", async () => {
  cpSync(new URL("page", import.meta.url), project, { recursive: true });
  expect(await buildPage(project)).toEqual([]);
  const server = await preview({ root: project, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const workers: string[] = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.goto(server.resolvedUrls!.local[0]!);

  const { bestMove, score, nodes } = new Engine({ hash: 2 }).search({ moves: ["e2e4"], depth: 8 });
  expect(await page.evaluate("outcome")).toEqual({
    perft: 197_281,
    evaluation: evaluate("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2"),
    search: { bestMove, score, nodes },
    replies: [],
    refusal: "bad-fen",
  });
  expect(workers).toHaveLength(1);
});
