import type { TeamRound, TeamSystem, TeamTournament } from "../../teams/model.js";

export type TeamType = Pick<TeamTournament, "system"> &
  Partial<Pick<TeamTournament, "primary" | "colorType" | "secondaryForColors">>;

const SWISS = /^(?:FIDE_TEAM|CUSTOM_TEAM_SWISS)(?:_TYPE([AB]))?(?:_([MG])P)?(_[MG]P)?(?:_BAKU)?$/;

const FIXED_TYPES: Readonly<Record<Exclude<TeamSystem, "swiss">, string>> = {
  "round-robin": "BERGER_TEAM_ROUNDROBIN",
  "double-round-robin": "BERGER_TEAM_DOUBLEROUNDROBIN",
  match: "CUSTOM_TEAM_ROUNDROBIN",
  scheveningen: "FIDE_SCHEVENINGEN",
  "double-scheveningen": "FIDE_DOUBLESCHEVENINGEN",
};

export function isTeamType(code: string): boolean {
  return /^(FIDE|BERGER|CUSTOM)_\w*(TEAM|SCHEVENINGEN)/.test(code);
}

/** What a code of record 192 stands for, or null if it names no team system that we know. */
export function parseTeamType(code: string): TeamType | null {
  const swiss = SWISS.exec(code);
  if (swiss) {
    const [, type, primary, secondary] = swiss;
    // A code that names no score has the defaults of C.04.6. One that does has only what it names.
    return {
      system: "swiss",
      colorType: type === "A" || type === "B" ? type : primary ? "none" : "A",
      primary: primary === "G" ? "gamePoints" : "matchPoints",
      secondaryForColors: !primary || Boolean(secondary),
    };
  }
  const [, double, kind, cycles] =
    /^[A-Z]+_(?:TEAM_)?(DOUBLE)?(ROUNDROBIN|SCHEVENINGEN)(_G[12])?$/.exec(isTeamType(code) ? code : "") ?? [];
  const isDouble = Boolean(double) || cycles === "_G2";
  if (kind === "SCHEVENINGEN") return { system: isDouble ? "double-scheveningen" : "scheveningen" };
  return kind ? { system: isDouble ? "double-round-robin" : "round-robin" } : null;
}

/** For a file that names no system: a round robin if every two teams have met equally often. */
export function recognizeTeamSystem(teams: number, rounds: readonly TeamRound[]): TeamSystem {
  if (teams === 2) return "match";
  const meetings = new Map<string, number>();
  for (const { white, black } of rounds.flatMap((round) => round.matches)) {
    const pair = JSON.stringify([white.team, black.team].sort());
    meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
  }
  const [times, ...others] = new Set(meetings.values());
  if (meetings.size < (teams * (teams - 1)) / 2 || others.length > 0) return "swiss";
  return times === 1 ? "round-robin" : times === 2 ? "double-round-robin" : "swiss";
}

/** The code for record 192. */
export function teamTypeCode({ system, colorType, primary, secondaryForColors, info }: TeamTournament): string {
  if (info.foreignType && isTeamType(info.foreignType)) return info.foreignType.replace(/_BAKU$/, "");
  if (system !== "swiss") return FIXED_TYPES[system];
  const scores = primary === "matchPoints" ? ["MP", "GP"] : ["GP", "MP"];
  const type = colorType === "none" ? [] : [`TYPE${colorType}`];
  return ["FIDE_TEAM", ...type, ...scores.slice(0, secondaryForColors ? 2 : 1)].join("_");
}
