// The last step of the build. Makes one file of this package and the parts of the private ones that it uses, with only
// those subjects of each catalog that this code names.
import { readFileSync } from "node:fs";
import { catalogOf, LANGUAGES } from "@rookery/words";
import { type BuildOptions, buildSync } from "esbuild";

const OPTIONS: BuildOptions = {
  entryPoints: ["dist/index.js"],
  bundle: true,
  format: "esm",
  charset: "utf8",
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
};

const code: string = buildSync({ ...OPTIONS, write: false }).outputFiles[0]?.text ?? "";
const subjects: Set<string> = new Set(code.match(/(?<=["`])\w+(?=\.[\w$])/g));
const catalogs = LANGUAGES.map((language) => [
  language,
  Object.fromEntries(Object.entries(catalogOf(language)).filter(([subject]) => subjects.has(subject))),
]);
const define = { CATALOGS: JSON.stringify(Object.fromEntries(catalogs)) };
buildSync({ ...OPTIONS, define, outfile: "dist/index.js", allowOverwrite: true });
