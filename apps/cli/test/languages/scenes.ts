// What the tour plays besides sending each request once: whole events, since pairings' reasons, tie-breaks and prizes have
// little to say until several rounds are over, and the mistakes that members make.
import type { Values } from "../authority-requests.js";
import type { Populated } from "../populated.js";
import { trfFile } from "../report-files.js";

/** Sends a command, as the director unless another member is named, and looks at the answer. `$name` is an id. */
type Send = (command: string, values?: Values, member?: Populated["ben"]) => Promise<void>;
type Scene = (send: Send, home: Populated) => Promise<void>;

/** A word that means nothing, and is not taken for English when it is quoted. */
export const NONSENSE = "ъъ";

const EVENT = "Oakes Open";
const NAMES = [..."ABCDEFGHIJ"].map((letter) => `${letter} Oakes`);
const RESULTS = ["1-0", "1/2", "0-1", "1/2", "1/2", "+-", "0-1", "1-0", "1/2", "1/2", "1/2"];

/** The same commands, for the scene's event. */
function within(send: Send): Send {
  return (command, values, member) => send(command, { event: EVENT, ...values }, member);
}

async function enter(send: Send, count: number) {
  for (const [index, name] of NAMES.slice(0, count).entries())
    await send("director add", { name, rating: 2000 - 90 * index });
}

async function playRounds(send: Send, rounds: number, boards: number, afterPairing: () => Promise<unknown>) {
  for (let round = 0; round < rounds; round++) {
    await send("director pair");
    await afterPairing();
    for (let board = 1; board <= boards; board++)
      await send("director result", { board, result: RESULTS[(round * boards + board) % RESULTS.length] });
  }
}

function event(system: string, rounds: number, tiebreaks: string[] = []): Scene {
  return async (anywhere) => {
    const send = within(anywhere);
    const explain = async (names: string[]) => {
      for (const player of names) await send("event why", { player });
    };
    await anywhere("director create", { name: EVENT, rounds, system });
    await enter(send, 7);
    await send("director settings", { setting: "prizes", value: `€100, €50, €25; U1800: €30; ${NONSENSE}: €5` });
    await playRounds(send, rounds, 3, () => explain(NAMES.slice(3, 7)));
    for (const value of tiebreaks) {
      await send("director settings", { setting: "tiebreaks", value });
      await explain(NAMES.slice(0, 3));
      await send("event standings", { crosstable: true });
    }
    for (const command of ["director finish", "event standings", "event prizes", "event page", "director log"])
      await send(command);
    await send("event export", { format: "csv" });
    await send("club report");
  };
}

const teams: Scene = async (anywhere) => {
  const send = within(anywhere);
  const names = [..."ABCDE"].map((letter) => `Oakes ${letter}`);
  await anywhere("team create", { name: EVENT, format: "team-swiss", boards: 2, rounds: 3 });
  for (const [index, team] of names.entries()) {
    await send("team add", { team, players: NAMES.slice(2 * index, 2 * index + 2).join(", ") });
    if (index === 0) await send("director pair");
  }
  await playRounds(send, 3, 4, async () => {
    for (const team of names.slice(2)) await send("team why", { team });
    await send("team match", { team: names[0] });
  });
  for (const command of ["team table", "team boards", "event page", "director finish", "director log"])
    await send(command);
};

const cup: Scene = async (anywhere) => {
  const send = within(anywhere);
  await anywhere("cup create", { name: EVENT, clock: "15+10", third: true });
  await enter(send, 5);
  await send("director pair");
  // Draws lead through each kind of play-off.
  for (let board = 1; board <= 9; board++) {
    await send("director result", { board, result: [1, 3, 4, 5].includes(board) ? "1/2" : "1-0" });
    if (board % 3 === 0) await send("event why", { player: NAMES[3] });
  }
  for (const command of ["director settings", "cup bracket", "event page", "director unpair", "director finish"])
    await send(command);
};

const sections: Scene = async (anywhere) => {
  const send = within(anywhere);
  await anywhere("director create", { name: EVENT, rounds: 1 });
  await enter(send, 8);
  for (const list of ["1400-1799; 1700-1999", "1800+; U1400", "Open", "U1800; U1400", "quads", "Open; U1700"])
    await send("sections set", { list });
  for (const section of [NONSENSE, "Open"]) await send("sections move", { player: NAMES[7], section });
  const commands = ["sections show", "director desk", "director checkin", "director pair", "event pairings"];
  for (const command of [...commands, "event standings", "director unpair", "director finish", "director cancel"])
    await send(command);
};

const badMoves: Scene = async (send, { ben }) => {
  // After 1. e4 c5.
  for (const move of ["Ke3", "Qd5", "Bf5", "Nd5", "Ra3", "O-O", "e6", "exd5", "e5=Q", "Ra2", "a7a6"])
    await send("move", { game: "$live", move }, ben);
  const kings = "k7/8/8/8/8/8/8/K7";
  const positions = ["8/8 w - -", "8/8/8/8/8/8/8/8 w - -", "kP6/8/8/8/8/8/8/K7 w - -", "k7/R7/8/8/8/8/8/K7 w - -"];
  for (const fen of [...positions, `${kings}1 w - -`, `${kings} 1 - -`, `${kings} w K -`, `${kings} w - e4`])
    await send("analyze", { fen });
  for (const moves of ["1. e4 e5 2. Ke3", "1. e4 {", "1. e4 (1. d4", "1. e4 -- 2. d4", "1. Nf3 a6 2. d4 a5 3. Nd2"])
    await send("game review", { moves });
};

const badFiles: Scene = async (send) => {
  const lists = [
    "Name,Rating",
    'Name,Rating\n"A Oakes,1500',
    "A Oakes,1500\nB Oakes,1600",
    `Name,Rating\nA Oakes,${NONSENSE}\nA Oakes,90000\nB Oakes,1500\nB Oakes,1500\n,1400\nC Oakes,1300,1,2`,
  ];
  for (const data of lists) await send("club import", { file: { name: "list.csv", data } });
  const { data } = trfFile("Long ago", ["042 2020/01/11"]);
  // Without the names of `trfFile`, which would be taken for English.
  const clean = data.replace(/\w+, \w+/g, (whole) => `${whole[0]} Oakes`.padEnd(whole.length));
  const slips = [
    ["001    2", "001    1"],
    ["3 w 1", "9 w 1"],
    ["3 w 1", "1 w 1"],
    ["3 w 1", "3 b 1"],
    ["3 w 1", "3 w 0"],
    ["3 w 1", "3 w ?"],
    ["3 w 1", "4 w 1"],
    ["2500", "25!0"],
    ["042 2020/01/11", ""],
    ["2020/01/11", "2090/01/11"],
    [/001/g, "000"],
  ] as const;
  for (const [right, wrong] of slips)
    await send("club history", { file: { name: "past.trf", data: clean.replace(right, wrong) } });
};

export const SCENES: Record<string, Scene> = {
  dutch: event("dutch", 4, ["PS, REP, STD, AOB, FB, KS, ARO, TPR", "WON, BPG, BWG, PTP, APRO, APPO, RTNG, TPN"]),
  uscf: event("uscf", 3, ["DE, MODMED, SOLK, CUM, OPPCUM, MED, KASH, BH/M1"]),
  swiss: event("min-cost", 3),
  keizer: event("keizer", 2),
  teams,
  cup,
  sections,
  badMoves,
  badFiles,
};
