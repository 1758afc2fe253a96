// The last step of the build. Writes each translation as one file, which is read at once when it is first needed.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const sources = new URL("../../src/", import.meta.url);
const catalogs = new URL("../catalogs/", import.meta.url);

rmSync(catalogs, { recursive: true, force: true });
mkdirSync(catalogs);
const readings: Record<string, unknown> = {};
for (const folder of readdirSync(sources)) {
  const isTranslation = /^[a-z]{2}(-[A-Z]{2})?$/.test(folder) && folder !== "en";
  if (isTranslation && existsSync(new URL(`${folder}/reading.ts`, sources)))
    readings[folder] = await import(`../${folder}/reading.js`);
  if (!isTranslation || !existsSync(new URL(`${folder}/index.ts`, sources))) continue;
  writeFileSync(new URL(`${folder}.json`, catalogs), JSON.stringify(await import(`../${folder}/index.js`)));
}
writeFileSync(new URL("../readings.json", import.meta.url), JSON.stringify(readings));
