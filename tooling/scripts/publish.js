// Publishes what npm does not have yet: the public libraries, then the root as `rookery`. It is safe to repeat.
import { spawnSync } from "node:child_process";
import { bundle } from "./bundle.js";
import { readManifest } from "./packages.js";
import { root, run } from "./workspace.js";

const { name, version } = readManifest(root);

run("changeset publish", "inherit");
const published = spawnSync(`npm view ${name}@${version} version`, { shell: true, encoding: "utf8" }).stdout.trim();
if (published !== version) {
  // npm looks for the command's file before it runs any script.
  bundle();
  run("npm publish --ignore-scripts", "inherit");
}
