import type { Roster, RosterOptions } from "@rookery/roster";
import { readTeamTrf, TournamentError, type TrfProblem } from "@rookery/tournament";
import { ClubError } from "../errors.js";

/** Warnings that a team file is read as an event between single players. */
const ABOUT_PLAYERS: readonly TrfProblem["reason"][] = ["teams", "foreignSystem"];

/** A team event uses a TRF's team records, so they must agree with each other. */
function withTeamsChecked(roster: Roster, bytes: Uint8Array): Roster {
  if (!roster.tournament?.info.otherRecords?.some((record) => /^(013|310) +\S/.test(record))) return roster;
  try {
    readTeamTrf(bytes);
  } catch (error) {
    if (!(error instanceof TournamentError && error.code === "bad-trf")) throw error;
    const trf = error.details as TrfProblem & { readonly line?: number };
    throw new ClubError("bad-list", { problem: { reason: "trf", line: trf.line ?? null, trf } });
  }
  const warnings = roster.warnings.filter(
    ({ problem }) => problem.reason !== "trf" || !ABOUT_PLAYERS.includes(problem.trf.reason),
  );
  return { ...roster, warnings };
}

export async function readEntryList(file: {
  bytes: Uint8Array;
  options: RosterOptions;
  forTeams?: boolean;
}): Promise<Roster> {
  // Its readers are large, and most threads never need them.
  const { readRoster, RosterError } = await import("@rookery/roster");
  const roster = await readRoster(file.bytes, { ...file.options, boards: file.forTeams }).catch((error) => {
    throw error instanceof RosterError ? new ClubError("bad-list", { problem: error.details }) : error;
  });
  return file.forTeams ? withTeamsChecked(roster, file.bytes) : roster;
}
