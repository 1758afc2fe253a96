// Gathers every built package into the root's `dist/`, which is the package `rookery`, from npm or a git URL.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { productPackages } from "./packages.js";
import { root } from "./workspace.js";

/** @import { Package } from "./packages.js" */

const dist = join(root, "dist");

/**
 * Where a package's export is in `dist/`.
 * @param {Package} found
 * @param {string} subpath As in `exports`: `.` or `./board`.
 * @returns {string}
 */
function locate({ name, manifest }, subpath) {
  const file = manifest.exports?.[subpath] ?? manifest.exports?.["./*"]?.replace("*", subpath.slice(2));
  if (!file) throw new Error(`${manifest.name} does not export ${subpath}.`);
  return join(dist, name, file);
}

/**
 * @param {string} importer
 * @param {string} file
 * @returns {string}
 */
function specifier(importer, file) {
  return `./${relative(dirname(importer), file).replaceAll(sep, "/")}`.replace("./../", "../");
}

/**
 * @param {Package} found
 * @returns {void}
 */
function copy({ name, folder, manifest }) {
  const { files = [], version, browser, sideEffects } = manifest;
  // Nobody can import a private package, so its types would only take up room.
  const filter = (/** @type {string} */ file) => !(manifest.private && file.endsWith(".d.ts"));
  for (const entry of files) {
    if (entry.startsWith("!")) rmSync(join(dist, name, entry.slice(1)), { recursive: true });
    else cpSync(join(folder, entry), join(dist, name, entry), { recursive: true, filter });
  }
  writeFileSync(join(dist, name, "package.json"), JSON.stringify({ type: "module", version, browser, sideEffects }));
}

/**
 * @param {string} file
 * @param {Package[]} packages
 * @returns {void}
 */
function makeImportsRelative(file, packages) {
  const internal = /(?<=\b(?:from |import |import\()")@rookery\/([\w-]+)([^"]*)/g;
  const source = readFileSync(file, "utf8").replace(internal, (whole, name, subpath) => {
    const found = packages.find((each) => each.name === name);
    if (!found) throw new Error(`${file} imports ${whole}, which is not part of the product.`);
    return specifier(file, locate(found, `.${subpath}`));
  });
  writeFileSync(file, source);
}

/**
 * Makes `rookery/core/board` of `@rookery/core/board`, and so on.
 * @param {Package} library
 * @returns {void}
 */
function expose(library) {
  for (const subpath of Object.keys(library.manifest.exports ?? {})) {
    const target = locate(library, subpath);
    const file = join(dist, "exports", library.name, subpath);
    mkdirSync(dirname(file), { recursive: true });
    for (const ending of [".js", ".d.ts"])
      writeFileSync(file + ending, `export * from "${specifier(file, target)}";\n`);
  }
}

/** @returns {void} */
export function bundle() {
  const packages = productPackages();
  rmSync(dist, { recursive: true, force: true });
  for (const found of packages) copy(found);
  for (const file of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    if (/\.(js|d\.ts)$/.test(file)) makeImportsRelative(join(dist, file), packages);
  }
  for (const library of packages.filter(({ manifest }) => !manifest.private)) expose(library);
}
