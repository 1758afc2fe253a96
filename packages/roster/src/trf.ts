import { type Player, readTrf, type Tournament, TournamentError, type TrfProblem } from "@rookery/tournament";
import { RosterError, type RosterProblem } from "./error.js";
import { labelsOfPlayer } from "./labels.js";
import type { Roster, RosterPlayer } from "./model.js";
import { readRating } from "./table/rating.js";

const NATIONAL_RECORD = /^(?!XX|BB)[A-Z]{3} [ \d]{3}\d /;

/** A list numbered 001, 002 is not a TRF. */
export function isTrf(text: string): boolean {
  return (/^ *001 +\d{1,4} /m.test(text) || /^\s*012 /.test(text)) && !/^ *(002|011) /m.test(text);
}

/** A national rating record has a player record's layout: sex in column 10, and the birth date from column 70. */
function withoutPersonalFields(record: string): string {
  return NATIONAL_RECORD.test(record) ? `${record.slice(0, 9)} ${record.slice(10, 68)}`.trimEnd() : record;
}

/** By start number: the national rating records. Those under `FID` are FIDE's. */
function nationalRecords({ info }: Tournament): Map<number, string> {
  const records = (info.otherRecords ?? []).filter(
    (record) => NATIONAL_RECORD.test(record) && !record.startsWith("FID"),
  );
  return new Map(records.map((record) => [Number(record.slice(4, 8)), record]));
}

function federationFacts(
  { fideId, rating }: Pick<Player, "fideId" | "rating">,
  nationalRecord: string = "",
): Pick<RosterPlayer, "nationalId" | "official"> {
  const { value: national, quality } = readRating(nationalRecord.slice(48, 52).trim());
  const nationalId = nationalRecord.slice(57, 68).trim();
  const official = {
    // A club's own TRF has club ratings in the same place, and no FIDE ids.
    ...(fideId && rating !== null && { fide: rating }),
    ...(national && quality === "exact" && { national }),
  };
  return { ...(Object.keys(official).length > 0 && { official }), ...(/[^0]/.test(nationalId) && { nationalId }) };
}

function toRoster(event: Tournament, year: number | undefined, warnings: Roster["warnings"]): Roster {
  const entered = event.players.map(({ birthDate: _birthDate, sex: _sex, ...player }) => player);
  const national = nationalRecords(event);
  const players = entered.map(
    ({ id: _id, withdrawn: _withdrawn, startNumber, ...player }, index): RosterPlayer => ({
      ...player,
      ...federationFacts(player, national.get(startNumber)),
      row: startNumber,
      ...(year !== undefined && { labels: labelsOfPlayer(event.players[index] ?? {}, year) }),
    }),
  );
  const otherRecords = event.info.otherRecords?.map(withoutPersonalFields);
  const tournament = { ...event, players: entered, info: { ...event.info, ...(otherRecords && { otherRecords }) } };
  return { format: "trf", players, columns: [], ignoredColumns: [], ratingColumns: [], warnings, tournament };
}

function problemOf({ code, details }: TournamentError): RosterProblem {
  if (code === "file-too-large" || code === "too-many-players") return { reason: "trfTooLarge" };
  if (code !== "bad-trf") return { reason: "trfInconsistent" };
  const trf = details as TrfProblem & { readonly line?: number };
  return { reason: "trf", line: trf.line ?? null, trf };
}

/** A TRF's players are told apart by start number, so none are merged. Birth dates and sex are dropped. */
export function readTrfRoster(text: string, year: number | undefined): Roster {
  try {
    const { tournament, warnings } = readTrf(text);
    return toRoster(
      tournament,
      year,
      warnings.map(({ line, details }) => ({ code: "trf", row: line, problem: { reason: "trf", line, trf: details } })),
    );
  } catch (error) {
    if (error instanceof TournamentError) throw new RosterError("bad-trf", problemOf(error));
    throw error;
  }
}
