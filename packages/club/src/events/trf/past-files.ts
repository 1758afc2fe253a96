import type { Roster } from "@rookery/roster";
import { isUnfinished, startDay, type Tournament } from "@rookery/tournament";
import { DAY } from "../../clock.js";
import { ClubError, isRefusal, type Refusals } from "../../errors.js";
import { LONGEST_NAME, visibleName } from "../../members/names.js";
import type { Scope, Services } from "../../services.js";
import { compute } from "../../work/compute.js";
import { dayOf } from "../model/report.js";
import { MOST_ENTRIES, MOST_ROUNDS } from "../model/settings.js";
import { hasTeamRounds } from "./file.js";

/** In all the files of one step, which are saved in one transaction. */
const MOST_GAMES = 10_000;

export interface PastFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface PastRoster extends Roster {
  readonly file: string;
  readonly tournament: Tournament;
}

function refuse(file: string, problem: Refusals["bad-past-file"]["problem"]): never {
  throw new ClubError("bad-past-file", { file, problem });
}

async function readPastFile(
  services: Services,
  scope: Scope,
  { name: file, bytes }: PastFile,
  language: string | undefined,
): Promise<PastRoster> {
  const roster = await compute(services.pool, scope, "readEntryList", { bytes, options: { language } }).catch(
    (error) => {
      if (isRefusal(error, "bad-list")) refuse(file, error.details.problem);
      throw error;
    },
  );
  const tournament = roster.tournament ?? refuse(file, "not-trf");
  const { info, rounds, players } = tournament;
  const boards = rounds.flatMap((round) => round.boards);
  // Somewhere it is tomorrow already.
  if ((startDay(info) ?? refuse(file, "no-date")) > dayOf(services.clock.now() + DAY, "UTC")) refuse(file, "future");
  if (hasTeamRounds(tournament)) refuse(file, "teams");
  if (boards.length === 0) refuse(file, "no-games");
  if (boards.some(({ whiteResult }) => isUnfinished(whiteResult))) refuse(file, "unfinished");
  if (players.length > MOST_ENTRIES || rounds.length > MOST_ROUNDS) refuse(file, "too-large");
  const fitting = (name: string): string | undefined => visibleName([...name].slice(0, LONGEST_NAME).join(""));
  const name = fitting(tournament.name) ?? fitting(file.replace(/\.\w+$/, "")) ?? startDay(info) ?? "";
  return { ...roster, file, tournament: { ...tournament, name } };
}

/** Reads TRFs of finished events, and puts them in order of date. One that cannot be used refuses them all. */
export async function readPastFiles(
  services: Services,
  scope: Scope,
  files: readonly PastFile[],
  language: string | undefined,
): Promise<PastRoster[]> {
  const rosters: PastRoster[] = [];
  let games = 0;
  for (const file of files) {
    const roster = await readPastFile(services, scope, file, language);
    games += roster.tournament.rounds.flatMap(({ boards }) => boards).length;
    if (games > MOST_GAMES) refuse(file.name, "too-large");
    rosters.push(roster);
  }
  const dayOfFile = ({ tournament }: PastRoster): string => startDay(tournament.info) ?? "";
  return rosters.sort((one, other) => dayOfFile(one).localeCompare(dayOfFile(other)));
}
