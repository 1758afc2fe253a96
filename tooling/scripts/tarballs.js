// Packs the public libraries into the folder that is named, for a program that needs neither the bot nor its dependencies.
import { resolve } from "node:path";
import { productPackages } from "./packages.js";
import { build, install, run } from "./workspace.js";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Name a folder for the tarballs, as in `npm run tarballs -- ../vendor`.");
  process.exit(1);
}
const libraries = productPackages().flatMap(({ name, manifest }) => (manifest.private ? [] : `./packages/${name}`));
// npm runs a script in the root, and keeps the folder in which it was called in INIT_CWD.
const destination = resolve(process.env.INIT_CWD ?? ".", folder);

install();
build(...libraries);
run(`pnpm ${libraries.map((path) => `--filter ${path}`).join(" ")} pack --pack-destination "${destination}"`);
