import { type Impasse, PairingError, type PairingOptions, pairRound, type Relaxation } from "@rookery/pairing";
import { pairingTable } from "@rookery/render/pairing-table";
import {
  isRoundRobin,
  isTeamTrf,
  type PlayerId,
  playersToPair,
  SYSTEMS,
  type System,
  type Tournament,
} from "@rookery/tournament";
import { describeFlag, describeImpasse, pairingFigures, tellPairing } from "@rookery/words/pairing";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type FileReport, loadEnglish, runFileTool } from "../file-tool.js";
import { pairTeamFile } from "../teams/pair.js";
import { encodingOption, openTrfText, type TrfInput, trfText } from "../trf-input.js";

interface Flags {
  readonly system?: System;
  readonly explain?: boolean;
  readonly why?: true | number[];
  readonly encoding?: string;
  readonly json?: boolean;
  readonly relax?: Relaxation[];
  readonly fix?: [white: number, black: number][];
  readonly weights?: Record<string, number>;
  readonly colorMethod?: "look-ahead" | "top-down";
}

/** A parser for a comma-separated list whose items each match a pattern. It gives the pattern's groups. */
function items(text: string, pattern: RegExp, example: string): string[][] {
  return text.split(",").map((item) => {
    const match = pattern.exec(item.trim());
    if (match) return match.slice(1);
    throw new InvalidArgumentError(`Write it like ${example}.`);
  });
}

/** The fields of the library's data that hold ids. */
const PLAYER_FIELDS: ReadonlySet<string> = new Set(["white", "black", "bye", "player", "players", "opponent"]);

function withNumbers(data: object, numbers: ReadonlyMap<PlayerId, number>): object {
  const numbered = (value: unknown): unknown => (typeof value === "string" ? numbers.get(value) : value);
  const text = JSON.stringify(data, (key, value) => {
    if (!PLAYER_FIELDS.has(key)) return value;
    return Array.isArray(value) ? value.map(numbered) : numbered(value);
  });
  return JSON.parse(text);
}

function checkSystem(
  { system: own, info, plannedRounds }: Tournament,
  flags: Flags,
  warn: (message: string) => void,
): void {
  // A round by other rules than the file asks for would look right, and be wrong.
  if (!flags.system && info.foreignType && own === "min-cost") {
    const message = `Record 192 asks for ${info.foreignType}, which Rookery cannot pair. Choose a system with --system.`;
    throw new PairingError("bad-option", message, { option: "system" });
  }
  const system = flags.system ?? own;
  if (flags.weights && system !== "min-cost") warn(`--weights has no effect on ${system}, only on min-cost.`);
  if (flags.colorMethod && system !== "uscf") warn(`--color-method has no effect on ${system}, only on uscf.`);
  if (system === "dutch" && plannedRounds === null) {
    warn("The file has no number of rounds (142 or XXR), so the Dutch rules for the last round are not used.");
  }
}

const MOST_LISTED = 20;

/** TRF has no mark for a withdrawal, so someone who has left is paired again unless the next round says otherwise. */
function warnOfReturners({ tournament, fileNumbers }: TrfInput, warn: (message: string) => void): void {
  const last = tournament.rounds.at(-1);
  if (!last) return;
  const tookPart = new Set([
    ...last.boards.flatMap(({ white, black }) => [white, black]),
    ...last.byes.flatMap(({ player, kind }) => (kind === "zero-bye" ? [] : player)),
  ]);
  const numbers = playersToPair(tournament).flatMap(({ id }) => (tookPart.has(id) ? [] : (fileNumbers.get(id) ?? [])));
  if (numbers.length === 0) return;
  const listed = numbers.slice(0, MOST_LISTED).join(" ") + (numbers.length > MOST_LISTED ? " …" : "");
  const advice = "If any has withdrawn, add a line with XXZ and the number.";
  warn(`These start numbers missed round ${tournament.rounds.length}, and are paired again: ${listed}. ${advice}`);
}

async function pairFile(bytes: Uint8Array, warn: (message: string) => void, flags: Flags): Promise<FileReport> {
  const text = trfText(bytes, warn, flags.encoding);
  if (!flags.system && isTeamTrf(text)) return pairTeamFile(text, warn, flags);
  const input = openTrfText(text, warn);
  const { tournament, fileNumbers, nameOf, idOf, unfinishedGames } = input;
  checkSystem(tournament, flags, warn);
  if (unfinishedGames > 0) warn(`Games with no result yet count as draws: ${unfinishedGames}.`);
  const { fix = [], json: _, encoding: _encoding, why, ...given } = flags;
  const fixedBoards = fix.map(([white, black]) => ({ white: idOf(white), black: idOf(black) }));
  const explain = Array.isArray(why) ? why.map(idOf) : (why ?? flags.explain);
  const options: PairingOptions = { ...given, fixedBoards, explain };

  try {
    const pairing = pairRound(tournament, options);
    const { round, boards, bye, explanations, system } = pairing;
    // In a Keizer, players come and go every week.
    if (!isRoundRobin(system) && system !== "keizer") warnOfReturners(input, warn);
    for (const flag of pairing.flags) warn(describeFlag(await loadEnglish(), flag, nameOf));
    const reasons: string[][] = [];
    for (const explanation of explanations) {
      const say = await loadEnglish();
      const figures = flags.explain ? pairingFigures(say, explanation, { system, nameOf }) : [];
      reasons.push([...tellPairing(say, explanation, { system, nameOf }), ...figures]);
    }
    for (const id of Array.isArray(explain) ? explain : []) {
      if (!explanations.some(({ player }) => player === id)) warn(`${nameOf(id)} is not paired in round ${round}.`);
    }
    const extras = {
      ...(pairing.flags.length > 0 && { flags: pairing.flags }),
      ...(explain && { explanations: explanations.map((data, index) => ({ ...data, text: reasons[index] })) }),
    };
    const json = withNumbers({ round, boards, bye, ...extras }, fileNumbers);
    if (flags.json) return { json, text: () => "" };
    const { tableText } = await import("@rookery/render/table-text");
    const table = tableText(pairingTable(await loadEnglish(), tournament, pairing, fileNumbers));
    return { json, text: () => [table, ...reasons.map((lines) => lines.join("\n  "))].join("\n\n") };
  } catch (error) {
    if (!(error instanceof PairingError) || error.code !== "no-legal-pairing") throw error;
    const impasse = error.details as Impasse;
    const lines = describeImpasse(await loadEnglish(), impasse, nameOf);
    if (impasse.remedies[0]) lines.push(`For example: --relax ${impasse.remedies[0].join(",")}`);
    throw new PairingError(error.code, lines.join(flags.json ? " " : "\n  "), impasse);
  }
}

export function register(program: Command): void {
  program
    .command("pair")
    .description("pair the next round of a TRF file, of players or of teams")
    .argument("<files...>", "TRF files")
    .addOption(new Option("--system <system>", "pairing system; by default the file's, or min-cost").choices(SYSTEMS))
    .option(
      "--why [players]",
      "say in plain words why each player, or those like 3,7, has this opponent and color",
      (text) =>
        items(text, /^(\d+)$/, "3,7, or put --why after the files")
          .flat()
          .map(Number),
    )
    .option("--explain", "the same, with the figures and the articles of the rules")
    .addOption(encodingOption())
    .option("--json", "print one line of JSON per file")
    .option("--fix <boards>", "boards to keep, by start number with White first: 3-7,12-1", (text) =>
      items(text, /^(\d+)-(\d+)$/, "3-7,12-1").map((numbers) => numbers.map(Number)),
    )
    .option("--relax <rules>", "rules to break if no legal round exists: colors, second-bye, rematch", (text) =>
      items(text, /^(colors|second-bye|rematch)$/, "colors,second-bye,rematch").flat(),
    )
    .option(
      "--weights <weights>",
      "min-cost: weights like rating=0,color=0.3, of score, rematch, rating, color, keepApart and bye",
      (text) =>
        Object.fromEntries(
          items(text, /^(\w+)=(\d*\.?\d+)$/, "rating=0,color=0.3").map(([part, weight]) => [part, Number(weight)]),
        ),
    )
    .addOption(
      new Option("--color-method <method>", "uscf: how colors are evened out; by default look-ahead").choices([
        "look-ahead",
        "top-down",
      ]),
    )
    .action((files: string[], flags: Flags) =>
      runFileTool(files, flags.json === true, (bytes, warn) => pairFile(bytes, warn, flags)),
    );
}
