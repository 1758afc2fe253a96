import { plainLine } from "@rookery/render/table";
import { readTeamTrf, type TeamId, type TeamTrfReading, TournamentError } from "@rookery/tournament";
import type { NameOf } from "@rookery/words";

export interface TeamInput extends TeamTrfReading {
  /** Gives a team's name. */
  readonly nameOf: NameOf;
  readonly numberOf: (team: TeamId) => number | undefined;
  /** The team with this number in the file. */
  readonly idOf: (number: number) => TeamId;
}

/** Reads the TRF of a team event for a file tool, and passes on the reader's warnings. */
export function openTeamTrf(text: string, warn: (message: string) => void): TeamInput {
  const reading = readTeamTrf(text);
  for (const { line, message } of reading.warnings) warn(`line ${line}: ${message}`);
  const teams = new Map(reading.tournament.teams.map((team) => [team.id, team]));
  return {
    ...reading,
    nameOf: (id: TeamId): string => plainLine(teams.get(id)?.name ?? "") || `No. ${teams.get(id)?.number}`,
    numberOf: (id: TeamId): number | undefined => teams.get(id)?.number,
    idOf(number: number): TeamId {
      const team = reading.tournament.teams.find((each) => each.number === number);
      if (team) return team.id;
      throw new TournamentError("unknown-team", `No team has the number ${number}.`, { team: number });
    },
  };
}
