// Compares each public library with its API.md, or with `--write` records it there.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createPatch } from "diff";
import { apiReports } from "./api-report.js";
import { publicLibraries, REPOSITORY } from "./libraries.js";

function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

for (const { library, text, undocumented } of apiReports(publicLibraries())) {
  const file = join(library.folder, "API.md");
  const recorded = existsSync(file) ? readFileSync(file, "utf8") : "";
  if (process.argv.includes("--write")) writeFileSync(file, text);
  else if (recorded !== text) {
    complain(createPatch(relative(REPOSITORY, file), recorded, text, "recorded", "built"));
    complain(
      `The API of ${library.name} has changed. If programs that follow the manual still work, run \`npm run api\`.`,
    );
  }
  if (undocumented.length > 0) complain(`In ${library.name}, these need a doc comment: ${undocumented.join(", ")}.`);
}
