import { createRequire } from "node:module";
import { rawTimeZones } from "@vvo/tzdb";
import type { CityData } from "city-timezones";
import { DateTime, FixedOffsetZone, IANAZone } from "luxon";
import { ClubError } from "../errors.js";

/** A place of the same name with a twentieth of the people could be the one that is meant. */
const RIVAL_SHARE = 0.05;

/** For each name of a place, how many of its people live in each zone. */
let places: Map<string, Map<string, number>> | undefined;

/** The same for `São Paulo`, `sao_paulo` and `Sao-Paulo`. */
function placeKey(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[\s_,.-]+/g, " ")
    .trim();
}

function indexPlaces(): Map<string, Map<string, number>> {
  // The table is large, and most processes never need it.
  const { cityMapping }: { cityMapping: CityData[] } = createRequire(import.meta.url)("city-timezones");
  const index = new Map<string, Map<string, number>>();
  for (const { city, province, country, timezone, pop } of cityMapping.filter(({ timezone }) => timezone)) {
    for (const name of new Set([city, country, `${city} ${province}`, `${city} ${country}`].map(placeKey))) {
      const zones = index.get(name) ?? new Map<string, number>();
      index.set(name, zones.set(timezone, (zones.get(timezone) ?? 0) + Math.max(1, pop)));
    }
  }
  return index;
}

/** The zones that `Mumbai`, `Portland, Maine` or `Norway` could mean, the most populous first. */
function zonesOfPlace(typed: string): string[] {
  places ??= indexPlaces();
  const zones = [...(places.get(placeKey(typed)) ?? [])].sort(([, one], [, other]) => other - one);
  const most = zones[0]?.[1] ?? 0;
  return zones.filter(([, people]) => people >= most * RIVAL_SHARE).map(([zone]) => zone);
}

const MOST_CHOICES = 5;

/** Today's names first, then the former ones, such as `Europe/Kiev`. */
const NAMES: readonly string[] = [
  ...new Set([...rawTimeZones.map(({ name }) => name), ...rawTimeZones.flatMap(({ group }) => group)]),
].filter((name) => name.includes("/"));

/**
 * Many zones share an abbreviation. These are what people mean by the common ones, summer and winter alike. Where there
 * are several, the member is asked.
 */
const USUAL_MEANINGS: readonly (readonly [abbreviations: string, ...zones: string[]])[] = [
  ["bst uk britain england scotland wales", "Europe/London"],
  ["gmt", "Europe/London", "UTC"],
  ["wet west", "Europe/Lisbon"],
  ["cet cest", "Europe/Berlin"],
  ["eet eest", "Europe/Athens"],
  ["est edt et eastern", "America/New_York"],
  ["cdt ct central", "America/Chicago"],
  ["cst", "America/Chicago", "America/Mexico_City", "Asia/Shanghai"],
  ["mdt mt mountain", "America/Denver"],
  ["mst", "America/Denver", "America/Phoenix"],
  ["pst pdt pt pacific", "America/Los_Angeles"],
  ["ist", "Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
];

/** The zones that an abbreviation such as `EST` could mean. */
export function zonesOfAbbreviation(typed: string): string[] {
  const usual = USUAL_MEANINGS.find(([words]) => words.split(" ").includes(typed.toLowerCase()));
  if (usual) return usual.slice(1);
  const wanted = typed.toUpperCase();
  const zones = rawTimeZones.filter((zone) => zone.abbreviation === wanted || zone.dstAbbreviation === wanted);
  return zones.map(({ name }) => name);
}

/** The minutes ahead of UTC that `UTC+2`, `GMT -3:30` or `+0530` says. */
export function offsetOf(typed: string): number | undefined {
  const match = /^(?:utc|gmt)?([+\-−])(0?\d|1[0-4])(?:[:.]?(00|30|45))?$/i.exec(typed.replace(/\s/g, ""));
  return match ? (match[1] === "+" ? 1 : -1) * (60 * Number(match[2]) + Number(match[3] ?? 0)) : undefined;
}

/** The zone's offset in each month of this year. Zones that agree in it show the same time. */
function clockOf(zone: string): number[] {
  const january = DateTime.utc().startOf("year").plus({ days: 14 });
  return Array.from({ length: 12 }, (_, months) => IANAZone.create(zone).offset(january.plus({ months }).toMillis()));
}

/** IANA has a zone for each whole hour, named with the opposite sign. For the rest, a place stands in. */
function zonesOfOffset(minutes: number): string[] {
  if (minutes === 0) return ["UTC"];
  if (minutes % 60 === 0) return [`Etc/GMT${minutes > 0 ? "-" : "+"}${Math.abs(minutes / 60)}`];
  const zones = rawTimeZones.filter(({ rawOffsetInMinutes }) => rawOffsetInMinutes === minutes).map(({ name }) => name);
  const steady = zones.filter((zone) => clockOf(zone).every((offset) => offset === minutes));
  // India before Sri Lanka.
  return (steady.length > 0 ? steady : zones).reverse();
}

function zonesNamed(typed: string): string[] {
  if (/^(etc\/)?utc$/i.test(typed)) return ["UTC"];
  const whole = /^etc\/gmt([+-]\d+)$/i.exec(typed);
  if (whole) return [`Etc/GMT${whole[1]}`];
  const wanted = placeKey(typed);
  const fits = (each: string): boolean => placeKey(each) === wanted || placeKey(each).endsWith(`/${wanted}`);
  // Only those that fit are tried, since asking `Intl` about hundreds of zones is slow.
  const name = NAMES.find((each) => fits(each) && IANAZone.isValidZone(each));
  return name ? [name] : [];
}

/** The zones that the text could mean, the likeliest first, and only one of those that keep the same time. */
export function zonesMeant(typed: string): string[] {
  const text = typed.trim().replace(/ (standard |daylight )?time$/i, "");
  const offset = offsetOf(text);
  const readings =
    offset === undefined ? [zonesOfAbbreviation, zonesNamed, zonesOfPlace] : [() => zonesOfOffset(offset)];
  for (const read of readings) {
    const zones = read(text).filter((zone) => IANAZone.isValidZone(zone));
    const clocks = zones.map((zone) => clockOf(zone).join());
    if (zones.length > 0) return zones.filter((_, index) => clocks.indexOf(clocks[index] ?? "") === index);
  }
  return [];
}

/** How a stored zone is shown and typed: `Etc/GMT-2` is `UTC+2`. */
export function zoneLabel(zone: string): string {
  const hours = /^Etc\/GMT([+-]\d+)$/.exec(zone)?.[1];
  return hours ? FixedOffsetZone.instance(-60 * Number(hours)).name : zone;
}

/** Suggestions for what has been typed so far. */
export function searchTimeZones(typed: string): string[] {
  const wanted = placeKey(typed);
  const begun = rawTimeZones.filter(({ name, mainCities }) =>
    [name, ...mainCities].some((each) => placeKey(each).includes(wanted)),
  );
  const utc = "utc".startsWith(wanted) ? ["UTC"] : [];
  return [...new Set([...zonesMeant(typed).map(zoneLabel), ...utc, ...begun.map(({ name }) => name)])];
}

/** The IANA name for `europe/oslo`, `Mumbai`, `EST` or `UTC+2`. What could mean several is refused with the choices. */
export function parseTimeZone(typed: string): string {
  const [zone, ...others] = zonesMeant(typed);
  if (!zone) throw new ClubError("unknown-time-zone", { zone: typed });
  if (others.length === 0) return zone;
  throw new ClubError("unclear-time-zone", { zone: typed, choices: [zone, ...others].slice(0, MOST_CHOICES) });
}
