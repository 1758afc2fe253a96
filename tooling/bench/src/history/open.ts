import type { Member, Reply } from "@rookery/sandbox";

/** Prints the cost of an action, which is repeated unless it can be done only `times` times. */
export type Time = (name: string, act: (turn: number) => Promise<unknown>, times?: number) => Promise<void>;

const PLAYERS = 72;
const ROUNDS = 3;
const SECTIONS = ["Open", "U1800", "U1400"];

function entryList(): { name: string; data: string } {
  const rows = Array.from({ length: PLAYERS }, (_, index) => {
    const name = `Visitor ${String.fromCharCode(65 + Math.floor(index / 26), 97 + (index % 26))}son`;
    return [name, 2190 - 16 * index, index % 6 === 0 ? 12 : 30, `Club ${index % 9}`].join();
  });
  return { name: "entries.csv", data: ["Name,Rating,Age,Club", ...rows].join("\n") };
}

export async function page(url: string, request?: RequestInit): Promise<string> {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error(`A page answered ${response.status}.`);
  return response.text();
}

/** A refusal costs next to nothing, and must not pass for the command. */
export async function saying(words: string, answer: Promise<Reply>): Promise<void> {
  const { text } = await answer;
  if (!text.includes(words) || text.includes("⚠️ **")) throw new Error(`Instead of "${words}" came: ${text}`);
}

/** A weekend open from its list to its report, and then the club's pages. */
export async function measureOpen(director: Member, time: Time): Promise<void> {
  function linkIn({ buttons }: Reply, label: string): string {
    return buttons.find((button) => button.label === label)?.url ?? "";
  }
  const event = "Spring Open";
  const run = (name: string, values: object = {}): Promise<Reply> => director.command(name, { event, ...values });

  await director.command("director create", { name: event, rounds: ROUNDS });
  await time("`/sections set`", () => run("sections set", { list: SECTIONS.join(";") }));
  await time(`\`/director import\`, ${PLAYERS} players`, () => run("director import", { file: entryList() }));
  const preview = await run("director import", { file: entryList() });
  await time("Save the list", () => director.click(preview, "Save"), 1);
  await time("`/director apart`, every club", () => run("director apart", { club: "all", strength: "soft" }));
  const prizes = { setting: "prizes", value: "300 + trophy, 200, 100; junior: 50" };
  const section = (turn: number): object => ({ event: `${event} · ${SECTIONS[turn % SECTIONS.length]}` });
  await time("Set prizes", (turn) => run("director settings", { ...prizes, ...section(turn) }));

  const hall = linkIn(await director.click(await run("director page"), "Director’s page"), "Open the page");
  await time("Director's page: the register", () => page(`${hall}/register`));
  for (let round = 1; round <= ROUNDS; round++) {
    await time(
      `Pair round ${round} in all sections`,
      () => saying(`Round ${round} is paired`, run("director pair")),
      1,
    );
    const boards = [...(await page(`${hall}/results`)).matchAll(/data-row="([^"]*)"/g)].map(([, row]) => row);
    const tap = (): Promise<string> =>
      page(`${hall}/results`, { method: "POST", body: JSON.stringify({ row: boards.pop(), value: "1-0", from: "*" }) });
    if (round === ROUNDS) {
      await time("Director's page: the results", () => page(`${hall}/results`));
      await time("Director's page: a tap", tap);
    }
    while (boards.length > 0) await tap();
  }
  await time("`/event prizes`", (turn) => run("event prizes", section(turn)));
  await time("`/director finish`", () => saying("Finished", run("director finish")), 1);
  await time("`/club report`", (turn) => run("club report", section(turn)));
  await time("`/event export`, all sections", () => run("event export", { format: "trf" }));
  await time("`/event list`", () => director.command("event list"));

  const club = linkIn(await director.click(await director.command("club page"), "Turn on"), "Club page");
  await time("Club page: events", (turn) => page(turn === 0 ? club : `${club}/past/${turn + 1}`));
  await time("Club page: ratings", () => page(`${club}/ratings`));
  const players = [...(await page(`${club}/ratings`)).matchAll(/players\/\w+/g)];
  await time("Club page: a player", (turn) => page(`${club}/${players[turn]?.[0]}`));
}
