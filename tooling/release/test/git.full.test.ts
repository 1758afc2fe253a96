import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { entryPoints, REPOSITORY } from "../src/libraries.js";
import { emptyProject, expectMainJob, INSTALL_TIMEOUT, importable, install } from "./installed.js";

const project = emptyProject();

// npm clones the last commit, so this does not see what is uncommitted.
beforeAll(() => install(project, `git+${pathToFileURL(REPOSITORY)}`), INSTALL_TIMEOUT);

test("installed from a git URL, the command does its main job", () => expectMainJob(project));

test("it gives each public library as a subpath, and nothing else", async () => {
  const promised = entryPoints().map((name) => `rookery/${name}`);
  const hidden = ["core/internal", "club", "notation", "dist/club/dist/index.js"].map((name) => `rookery/${name}`);
  expect(await importable(project, [...promised, ...hidden])).toEqual(promised);
});

test("it has the manual, with every page and picture that this links to", () => {
  const folder = join(project, "node_modules", "rookery");
  const pages = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  expect(pages).toContain(join("docs", "libraries.md"));
  const missing = pages.flatMap((page) =>
    (readFileSync(join(folder, page), "utf8").match(/(?<=\]\(|src=")[\w./-]+\.(md|png)/g) ?? [])
      .filter((target) => !existsSync(join(folder, dirname(page), target)))
      .map((target) => `${page}: ${target}`),
  );
  expect(missing).toEqual([]);
});
