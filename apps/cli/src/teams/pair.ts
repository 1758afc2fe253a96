import { PairingError, pairTeamRound, type TeamExplanation } from "@rookery/pairing";
import { teamPairingTable } from "@rookery/render/pairing-table";
import { type TeamId, teamHistories, teamsToPair } from "@rookery/tournament";
import { tellTeamPairing } from "@rookery/words/pairing";
import { type FileReport, loadEnglish } from "../file-tool.js";
import { openTeamTrf, type TeamInput } from "./input.js";

interface Flags {
  readonly explain?: boolean;
  readonly why?: true | number[];
  readonly json?: boolean;
}

/** The flags of `rookery pair` that only individual events have, by their names in the parsed flags. */
const FOR_PLAYERS = { fix: "--fix", relax: "--relax", weights: "--weights", colorMethod: "--color-method" };
/** The fields of an explanation that hold teams' ids. */
const TEAM_FIELDS: ReadonlySet<string> = new Set(["white", "black", "team", "opponent"]);

function checkRules({ tournament }: TeamInput, flags: Flags): void {
  const { foreignType } = tournament.info;
  if (foreignType) {
    const message = `Record 192 asks for ${foreignType}, which Rookery cannot pair. For FIDE's Team Swiss, write FIDE_TEAM.`;
    throw new PairingError("bad-option", message, { option: "system" });
  }
  const [option, flag] = Object.entries(FOR_PLAYERS).find(([name]) => name in flags) ?? [];
  if (flag)
    throw new PairingError("bad-option", `${flag} is for individual events, and this is one of teams.`, { option });
}

function warnOfSwiss({ tournament, numberOf }: TeamInput, warn: (message: string) => void): void {
  if (tournament.plannedRounds === null) {
    warn("The file has no number of rounds (142), so the rules for the last two rounds are not used.");
  }
  const histories = teamHistories(tournament);
  const unfinished =
    histories.flatMap(({ rounds }) => rounds.filter(({ outcome }) => outcome === "pending")).length / 2;
  if (unfinished > 0) warn(`In matches that are not finished, the open games count as draws: ${unfinished}.`);
  // TRF has no mark for a withdrawal.
  const missed = new Set(
    histories.flatMap(({ team, rounds }) => (/^(absent|zero-bye)$/.test(rounds.at(-1)?.outcome ?? "") ? team : [])),
  );
  const numbers = teamsToPair(tournament).flatMap((team) => (missed.has(team) ? [numberOf(team.id)] : []));
  if (numbers.length === 0) return;
  const round = tournament.rounds.length;
  const advice = `If any has withdrawn, add a line with "240 Z ${round + 1}" and the number.`;
  warn(`These teams missed round ${round}, and are paired again: ${numbers.join(" ")}. ${advice}`);
}

function teamsIn(explanation: TeamExplanation): TeamId[] {
  return "team" in explanation ? [explanation.team] : [explanation.white, explanation.black];
}

/** `rookery pair`, for a file whose record 192 names a team system. */
export async function pairTeamFile(text: string, warn: (message: string) => void, flags: Flags): Promise<FileReport> {
  const input = openTeamTrf(text, warn);
  const { tournament, nameOf, numberOf, idOf, fileNumbers } = input;
  checkRules(input, flags);
  const asked = Array.isArray(flags.why) ? flags.why.map(idOf) : null;
  const explain = Boolean(flags.why ?? flags.explain);
  const pairing = pairTeamRound(tournament, { explain });
  if (tournament.system === "swiss") warnOfSwiss(input, warn);
  const explanations = pairing.explanations.filter((each) => !asked || teamsIn(each).some((id) => asked.includes(id)));
  for (const id of asked ?? []) {
    if (!explanations.flatMap(teamsIn).includes(id)) warn(`${nameOf(id)} is not paired in round ${pairing.round}.`);
  }
  const reasons: string[][] = [];
  for (const explanation of explanations) {
    reasons.push(tellTeamPairing(await loadEnglish(), explanation, { primary: tournament.primary, nameOf }));
  }

  const numbered = (lineup: readonly (string | null)[]): unknown =>
    lineup.map((id) => fileNumbers.get(id ?? "") ?? null);
  const withNumbers = (key: string, value: unknown): unknown =>
    TEAM_FIELDS.has(key) && typeof value === "string" ? numberOf(value) : value;
  const json = {
    round: pairing.round,
    matches: pairing.matches.map(({ white, black, lineups }) => ({
      white: numberOf(white),
      black: numberOf(black),
      ...(lineups && { lineups: { white: numbered(lineups.white), black: numbered(lineups.black) } }),
    })),
    bye: pairing.bye === null ? null : numberOf(pairing.bye),
    ...(explain && {
      explanations: explanations.map((data, index) => ({
        ...JSON.parse(JSON.stringify(data, withNumbers)),
        text: reasons[index],
      })),
    }),
  };
  if (flags.json) return { json, text: () => "" };
  const { tableText } = await import("@rookery/render/table-text");
  const table = tableText(teamPairingTable(await loadEnglish(), tournament, pairing));
  return { json, text: () => [table, ...reasons.map((lines) => lines.join("\n  "))].join("\n\n") };
}
