// `npm run words -- de` checks one language. Without a name it checks all, and looks for keys that no code uses
// and for English in the code.
import { type Messages, makeSpeaker, type Say, speaker } from "@rookery/words";
import { commandSizeFaults } from "./command-sizes.js";
import { lengthFaults, messageFaults } from "./compare.js";
import { FOR_THE_HOST, proseIn, SHOWN_BY } from "./prose.js";
import { MOST_ROOM, roomsOf } from "./room.js";
import { byKey, languageFolders, missingFiles, readCatalog, readCode, readSources } from "./sources.js";
import { unusedKeys } from "./unused.js";

const named: string[] = process.argv.slice(2);
const checked: string[] = named.length > 0 ? named : languageFolders();
const model: Messages = await readCatalog("en");
const english: Map<string, string> = byKey(model);
const rooms: Map<string, number> = roomsOf([...english.keys()], [...readSources("apps/bot/src").values()]);

function missingFrom(catalog: Messages): string[] {
  const subjects = Object.keys(model).filter((subject) => !catalog[subject]);
  const keys = Object.entries(model).flatMap(([subject, messages]) =>
    Object.keys(messages).flatMap((name) =>
      catalog[subject] && !(name in catalog[subject]) ? `${subject}.${name}` : [],
    ),
  );
  return [
    ...keys.map((key) => `${key} is missing`),
    ...(subjects.length > 0 ? [`index.ts lacks ${subjects.join(", ")}`] : []),
  ];
}

function faultsOf(language: string, key: string, message: string): string[] {
  const original = english.get(key);
  const faults = original === undefined ? ["is not an English key"] : messageFaults(language, original, message);
  return faults.length > 0 ? faults : lengthFaults(message, rooms.get(key) ?? MOST_ROOM);
}

/** A faulty message has been told of already, and could not be measured. */
function speakerOfSound(language: string, catalog: Messages): Say {
  const sound = Object.entries(catalog).map(([subject, messages]) => {
    const kept = Object.entries(messages).filter(([name, text]) => !faultsOf(language, `${subject}.${name}`, text)[0]);
    return [subject, Object.fromEntries(kept)];
  });
  return makeSpeaker(language, Object.fromEntries(sound), speaker());
}

const faults: string[] = [];
const speakers: Say[] = [];
for (const language of new Set([...languageFolders(), ...checked])) {
  const catalog = await readCatalog(language);
  speakers.push(speakerOfSound(language, catalog));
  if (!checked.includes(language)) continue;
  const wrong = [...byKey(catalog)].flatMap(([key, message]) =>
    faultsOf(language, key, message).map((fault) => `${key} ${fault}`),
  );
  const missing = [...missingFrom(catalog), ...missingFiles(language).map((file) => `${file} is missing`)];
  faults.push(...[...wrong, ...missing].map((fault) => `${language}: ${fault}`));
}
faults.push(...commandSizeFaults(speakers, checked));
if (named.length === 0) {
  faults.push(...unusedKeys([...english.keys()], readCode()).map((key) => `No code uses ${key}`));
  for (const [file, source] of SHOWN_BY.flatMap((folder) => [...readSources(folder)])) {
    const prose = FOR_THE_HOST.test(file) ? [] : proseIn(source);
    faults.push(...prose.map((text) => `${file}: "${text}" belongs in the catalog`));
  }
}

console.log(faults.length > 0 ? faults.join("\n") : `${english.size} messages are sound in ${checked.join(", ")}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
