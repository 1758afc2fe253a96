// Carries out the Dockerfile with no container engine: each stage's file system is a folder, and Node is this one.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { REPOSITORY } from "../src/libraries.js";
import { BUILD_CACHE } from "./installed.js";

export interface Stage {
  root: string;
  workdir: string;
  env: Record<string, string>;
  /** The instructions that only describe the image, such as USER. */
  told: Record<string, string>;
}

const DESCRIPTIONS = ["USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT", "CMD"];

export const isRoot = process.getuid?.() === 0;

function linesOf(file: string) {
  const text = readFileSync(join(REPOSITORY, file), "utf8").replaceAll("\\\n", "");
  return text.split("\n").filter((line) => line && !line.startsWith("#"));
}

/** Knows the patterns `*`, `NAME` and that name in any folder, each perhaps after `!`. The last that fits decides. */
function isInContext(path: string, rules: string[]) {
  const [top] = path.split(sep);
  const fits = (rule: string) => ["*", top, `**/${basename(path)}`].includes(rule.replace(/^!/, ""));
  return !path || (rules.filter(fits).at(-1)?.startsWith("!") ?? true);
}

/** Builds in this empty folder, and gives the last stage. */
export async function buildImage(folder: string): Promise<Stage> {
  const ignored = linesOf(".dockerignore");
  const stages = new Map<string, Stage>();
  let stage!: Stage;
  for (const line of linesOf("Dockerfile")) {
    const [instruction = "", ...words] = line.split(/\s+/);
    const inside = words.join(" ").replace(/(?<=^|[ =])\/(?=\w)/g, () => `${stage.root}/`);
    if (instruction === "FROM") {
      const name = words[2] ?? "image";
      stage = { root: join(folder, name), workdir: join(folder, name), env: { PATH: process.env.PATH! }, told: {} };
      stages.set(name, stage);
      mkdirSync(stage.root);
    } else if (instruction === "WORKDIR") {
      stage.workdir = inside;
      mkdirSync(inside, { recursive: true });
    } else if (line === "COPY . .") {
      const filter = (path: string) => isInContext(relative(REPOSITORY, path), ignored);
      cpSync(REPOSITORY, stage.workdir, { recursive: true, filter });
    } else if (line.startsWith("COPY --from=")) {
      const source = stages.get(words[0]!.replace("--from=", ""))!;
      cpSync(join(source.root, words[1]!), join(stage.root, words[2]!), { recursive: true, verbatimSymlinks: true });
    } else if (instruction === "RUN") {
      // Only root can give a file away.
      const command = isRoot ? inside : inside.replace(/chown \S+/, `chown ${process.getuid?.()}`);
      const options = {
        cwd: stage.workdir,
        env: { ...process.env, ...BUILD_CACHE, NODE_ENV: undefined, ...stage.env },
      };
      await promisify(execFile)("sh", ["-c", command], options);
    } else if (instruction === "ENV") {
      for (const [name, value] of inside.split(" ").map((pair) => pair.split("=")))
        stage.env[name!] = value!.replace("$PATH", () => stage.env.PATH!);
    } else if (DESCRIPTIONS.includes(instruction)) stage.told[instruction] = inside;
    else throw new Error(`This test cannot carry out: ${line}`);
  }
  return stage;
}
