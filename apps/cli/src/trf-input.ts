import { plainLine } from "@rookery/render/table";
import { computerLanguage, decodeText, isEncoding } from "@rookery/text";
import { isUnfinished, type PlayerId, readTrf, TournamentError, type TrfReading } from "@rookery/tournament";
import type { NameOf } from "@rookery/words";
import { InvalidArgumentError, Option } from "commander";

export interface TrfInput extends TrfReading {
  readonly nameOf: NameOf;
  /** The player with this number in the file. */
  readonly idOf: (number: number) => PlayerId;
  readonly unfinishedGames: number;
}

export function encodingOption(): Option {
  return new Option(
    "--encoding <name>",
    "the file's encoding, such as windows-1252; by default it is detected",
  ).argParser((name) => {
    if (isEncoding(name)) return name;
    throw new InvalidArgumentError("Name an encoding such as windows-1250.");
  });
}

/** A file's text, with a warning where its encoding had to be guessed. */
export function trfText(bytes: Uint8Array, warn: (message: string) => void, encoding: string | undefined): string {
  const { text, guess } = decodeText(bytes, encoding, computerLanguage());
  if (guess) warn(`The file was read as ${guess}. If names look wrong, give --encoding, such as windows-1252.`);
  return text;
}

/** Reads a TRF for a file tool, and passes on the reader's warnings. */
export function openTrf(bytes: Uint8Array, warn: (message: string) => void, encoding: string | undefined): TrfInput {
  return openTrfText(trfText(bytes, warn, encoding), warn);
}

/** The same, for a file that is already text. */
export function openTrfText(text: string, warn: (message: string) => void): TrfInput {
  const reading = readTrf(text);
  const { players, rounds } = reading.tournament;
  for (const { line, message } of reading.warnings) warn(`line ${line}: ${message}`);
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const ids = new Map(Array.from(reading.fileNumbers, ([id, number]) => [number, id]));
  return {
    ...reading,
    nameOf: (id: PlayerId): string => plainLine(names.get(id) ?? "") || `No. ${reading.fileNumbers.get(id)}`,
    idOf(number: number): PlayerId {
      const id = ids.get(number);
      if (id !== undefined) return id;
      throw new TournamentError("unknown-player", `No player has the start number ${number}.`, { player: number });
    },
    unfinishedGames: rounds.flatMap(({ boards }) => boards).filter((board) => isUnfinished(board.whiteResult)).length,
  };
}
