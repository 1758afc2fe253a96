import { teamHistories } from "@rookery/tournament";

// C.04.6 read literally: every set of upfloaters and every pairing is written out, and the best is picked by sorting.
// It shares no code with the pairing.

const flip = (color) => (color === "white" ? "black" : "white");
const minus = (teams, gone) => teams.filter((team) => !gone.includes(team));
const count = (items, test) => items.filter(test).length;

function compare(a: number[], b: number[]) {
  const place = a.findIndex((value, index) => value !== b[index]);
  return place < 0 ? 0 : a[place] - b[place];
}

function best(items, key) {
  return items.map((item) => ({ item, key: key(item) })).sort((a, b) => compare(a.key, b.key))[0]?.item;
}

function* pairings([first, ...others]) {
  if (!first) yield [];
  for (const other of others) {
    if (first.met.includes(other.id)) continue;
    for (const rest of pairings(minus(others, [other]))) yield [[first, other], ...rest];
  }
}

const pairable = (teams) => teams.length % 2 === 0 && !pairings(teams).next().done;

function subsets(teams, size: number) {
  if (size === 0) return [[]];
  return teams.flatMap((team, index) => subsets(teams.slice(index + 1), size - 1).map((rest) => [team, ...rest]));
}

function legalSets(residents, lower, size: number) {
  return subsets(lower, size).filter((set) => pairable([...residents, ...set]) && pairable(minus(lower, set)));
}

function wishOf(colors, type, isLast) {
  const cd = count(colors, (color) => color === "white") - count(colors, (color) => color === "black");
  const lastTwo = colors.slice(-2).join();
  if (type === "none") return { cd };
  if (cd <= -2 || ((cd === 0 || cd === -1) && lastTwo === "black,black")) return { cd, wish: "white", strong: true };
  if (cd >= 2 || ((cd === 0 || cd === 1) && lastTwo === "white,white")) return { cd, wish: "black", strong: true };
  if (type === "A" || colors.length === 0 || (cd === 0 && isLast)) return { cd };
  return { cd, wish: cd === -1 ? "white" : cd === 1 ? "black" : flip(colors.at(-1)), strong: false };
}

function readTeams(event) {
  const round = event.rounds.length + 1;
  const histories = teamHistories(event);
  const { primary } = event;
  const scoreBefore = (id) => histories.find(({ team }) => team.id === id).rounds.at(-1).pairingScoreBefore[primary];
  return histories
    .filter(({ team }) => !event.requestedByes.some((bye) => bye.team === team.id && bye.round === round))
    .map(({ team, rounds, pairingScore }) => {
      const played = rounds.filter(({ met }) => met);
      const colors = played.map(({ color }) => color);
      const last = rounds.at(-1);
      return {
        ...team,
        score: pairingScore[primary],
        secondary: event.secondaryForColors
          ? pairingScore[primary === "matchPoints" ? "gamePoints" : "matchPoints"]
          : 0,
        met: played.map(({ opponent }) => opponent),
        colors,
        ...wishOf(colors, event.colorType, round === event.plannedRounds),
        floater: round < event.plannedRounds - 1 && last?.met && scoreBefore(team.id) !== scoreBefore(last.opponent),
        barred: rounds.some(({ outcome }) => ["pairing-bye", "full-bye", "forfeit-win"].includes(outcome)),
      };
    });
}

function upfloatersFor(residents, lower, nextScore) {
  let sets = [];
  for (let size = 0; sets.length === 0; size++) sets = legalSets(residents, lower, size);
  return best(sets, (set) => {
    const left = minus(lower, set);
    const next = left.filter(({ score }) => score === nextScore);
    const passes = legalSets(next, minus(left, next), next.length % 2).length > 0;
    const written = set.toSorted((a, b) => b.score - a.score || a.number - b.number);
    return [
      ...written.map(({ score }) => -score).reverse(),
      Number(!passes),
      count(set, ({ floater }) => floater),
      ...written.map(({ number }) => number),
    ];
  });
}

function pairsFor(residents, upfloaters, type) {
  const bracket = [...residents, ...upfloaters].sort((a, b) => a.number - b.number);
  return best([...pairings(bracket)], (pairs) => [
    count(pairs, ([a, b]) => a.wish && a.wish === b.wish),
    count(pairs, ([a, b]) => type === "B" && a.strong && b.strong && a.wish === b.wish),
    count([...pairs, ...pairs.map(([a, b]) => [b, a])], ([a, b]) => upfloaters.includes(a) && b.floater),
    ...pairs.map(([top]) => top.number),
    ...pairs.map(([, bottom]) => bottom.number),
  ]);
}

function firstTeamsColor(first, other, event) {
  const differing = first.colors
    .toReversed()
    .find((color, back) => other.colors.length > back && color !== other.colors.at(-1 - back));
  return [
    first.colors.length + other.colors.length === 0 &&
      (first.number % 2 ? event.initialColor : flip(event.initialColor)),
    !other.wish && first.wish,
    !first.wish && other.wish && flip(other.wish),
    first.wish !== other.wish && first.wish,
    first.wish && first.strong !== other.strong && (first.strong ? first.wish : flip(other.wish)),
    first.cd !== other.cd && (first.cd < other.cd ? "white" : "black"),
    differing && flip(differing),
    first.wish,
    first.colors.length > 0 && flip(first.colors.at(-1)),
    other.colors.at(-1),
  ].find(Boolean);
}

/** The matches as "white-black", sorted, and the bye. Null if no pairing exists. */
export function teamSwissByTheBook(event) {
  const everyone = readTeams(event);
  const mayRest = everyone.filter((team) => !team.barred && pairable(minus(everyone, [team])));
  const bye = best(mayRest, (team) => [team.score, -team.colors.length, -team.number]);
  let unpaired = minus(everyone, [bye]);
  if (!pairable(unpaired)) return null;
  const scores = [...new Set(unpaired.map(({ score }) => score))].sort((a: number, b: number) => b - a);
  const matches = [];
  scores.forEach((score, place) => {
    const residents = unpaired.filter((team) => team.score === score);
    const upfloaters = upfloatersFor(residents, minus(unpaired, residents), scores[place + 1]);
    for (const pair of pairsFor(residents, upfloaters, event.colorType)) {
      const first = best(pair, (team) => [-team.score, -team.secondary, team.number]);
      const [other] = minus(pair, [first]);
      const sides = firstTeamsColor(first, other, event) === "white" ? [first, other] : [other, first];
      matches.push(sides.map(({ id }) => id).join("-"));
    }
    unpaired = minus(unpaired, [...residents, ...upfloaters]);
  });
  return { matches: matches.sort(), bye: bye?.id ?? null };
}
