/** Written column by column from FIDE's layout, and not by the product. */
function playerRecord(number: number, [title, name, rating, federation, id]: string[], cells: string[]) {
  const points = cells.reduce((sum, cell) => sum + ({ "1": 1, "=": 0.5 }[cell.at(-1)!] ?? 0), 0).toFixed(1);
  const who = `m${title!.padStart(3)} ${name!.padEnd(33)} ${rating!.padStart(4)} ${federation!.padEnd(3)} ${id!.padStart(11)}`;
  return `001 ${String(number).padStart(4)} ${who} 1990/11/30 ${points.padStart(4)}     ${cells.map((cell) => cell.padStart(10)).join("")}`;
}

export const FOUR = [
  ["GM", "Berg, Anna", "2500", "NOR", "1500001"],
  ["WIM", "Cole, Bea", "2300", "ENG", "400002"],
  ["", "Dai, Chen", "2100", "CHN", "8600003"],
  ["", "Eze, Dina", "1900", "", ""],
];

const USUAL = [
  ["3 w 1", "2 b ="],
  ["4 b 1", "1 w ="],
  ["1 b 0", "4 w 1"],
  ["2 w 0", "3 b 0"],
];

export function trfFile(name: string, headers: string[], players = FOUR, cells = USUAL) {
  const records = players.map((player, index) => playerRecord(index + 1, player, cells[index]!));
  return { name: `${name}.trf`, data: [`012 ${name}`, "192 FIDE_DUTCH", ...headers, ...records, ""].join("\r\n") };
}
