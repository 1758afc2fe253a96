// Plain JavaScript, typed by JSDoc: these scripts run before anything is installed or compiled.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a command of the workspace, and ends this process if it fails.
 * @param {string} command
 * @param {"inherit" | 2} [output] By default standard error, which leaves standard output to the command that follows.
 * @returns {void}
 */
export function run(command, output = 2) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ["ignore", output, 2],
    env: {
      ...process.env,
      PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
      TURBO_TELEMETRY_DISABLED: "1",
    },
  });
  if (status === 0) return;
  console.error(`Stopped: \`${command}\` failed.`);
  process.exit(status ?? 1);
}

/**
 * On an older Node the tools would fail without saying why.
 * @returns {void}
 */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 12)) return;
  console.error(`Rookery needs Node 20.12 or later, and this is ${process.version}. Get it from https://nodejs.org.`);
  process.exit(1);
}

/**
 * Installs the dependencies, unless this very lockfile is installed already.
 * @returns {void}
 */
export function install() {
  checkNode();
  const stamp = join(root, "node_modules", ".installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  run(`npx --yes pnpm@${devDependencies.pnpm} install --frozen-lockfile --config.confirmModulesPurge=false`);
  writeFileSync(stamp, lockfile);
}

/**
 * @param {string[]} only Patterns of the folders to build, with all that they need. By default, everything.
 * @returns {void}
 */
export function build(...only) {
  const filters = only.map((pattern) => ` --filter="${pattern}"`).join("");
  run(`turbo run build --log-order=grouped --output-logs=errors-only${filters}`);
}
