import { LANGUAGES, speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { startGamesClub } from "./games.js";

const stamp = (iso: string) => `<t:${Date.parse(iso) / 1000}:F>`;
/** A Monday. */
const start = "2027-03-01T12:00:00Z";

test("each player writes and reads moves in their own letters, and the board has the club's", async () => {
  const { ada, ben, memberGame, settle } = await startGamesClub();
  await ada.command("club settings", { language: "de" });
  ada.setLocale("es-ES");
  const { room, board, command } = await memberGame();
  const move = async (member: typeof ada, text: string) => command(member, "move", { move: text });
  const suggested = await ada.in(room).complete("move", "move", "Cf");
  expect(suggested.map(({ name, value }) => [name, value])).toEqual([["Cf3", "g1f3"]]);
  expect((await move(ada, "cf3")).text).toContain("**Cf3**");
  expect((await move(ben, "Sf6")).text).toContain("**Nf6**");
  for (const [white, black] of [
    ["e4", "Springer schlägt e4"],
    ["alfil a c4", "e6"],
  ] as const) {
    await move(ada, white);
    await move(ben, black);
  }
  expect(board().text).toContain("Sxe4 3\\. Lc4 **e6**");

  expect((await move(ada, "Rf1")).labels).toEqual([expect.stringContaining("Rf1"), expect.stringContaining("Tf1")]);
  // A message has no locale, but Ada's is known by now, and in Spanish this is no rook's move.
  expect((await ada.in(room).say("@Rookery Rg1")).labels).toHaveLength(2);
  await move(ada, "enroque corto");
  await ben.in(room).say("@Rookery play knight to c6");
  await settle();
  expect(board().text).toContain("O-O **Sc6**");
});

test("a director's times, clocks, numbers and prizes are read in their language, and can be typed back", async () => {
  const { ada } = await startGamesClub({ start });
  ada.setLocale("de");
  const set = async (setting: string, value: string) =>
    (await ada.command("director settings", { setting, value })).text;
  const desk = await ada.command("director create", { name: "Blitz", start: "Freitag um 20 Uhr", clock: "2 Tage" });
  expect(desk.text).toContain("Freitag um 20:00");
  expect(await set("zone", "Österreich")).toContain(stamp("2027-03-05T19:00:00Z"));
  expect(await set("start", "3/4 19.30 Uhr")).toContain(stamp("2027-04-03T17:30:00Z"));
  expect(await set("start", "Samstag 8 Uhr")).toContain("Samstag 8 Uhr");
  expect(await set("scoring", "2; 1,5; 0")).toMatch(/2[,;] 1½[,;] 0/);
  const prizes = '1000,50 €, 500 €; U1600: 50 € + "Pokal"';
  expect(await set("prizes", "1.000,50 €, 500 Euro; unter 1600: 50 € + Pokal")).toContain(prizes);

  const panel = await ada.command("director settings");
  const basics = panel.message!.buttons.find(({ custom_id }) => custom_id?.includes("ask"))!;
  const saved = await ada.submit(await ada.click(panel, basics.label!));
  expect(saved.message!.embeds).toEqual(panel.message!.embeds);
  expect(await set("prizes", prizes)).toContain(prizes);
  expect(await set("prizes", "keine")).not.toContain("Pokal");
});

test.each(LANGUAGES)("the examples in the messages in %s can be typed back", async (language) => {
  const { ada } = await startGamesClub({ start });
  const say = speaker(language);
  const examples = (message: string) => [...message.matchAll(/`(.+?)`/g)].map(([, example]) => example!);
  ada.setLocale(language);
  await ada.command("director create", { name: "Blitz", zone: "UTC" });
  const set = async (setting: string, value: string) =>
    (await ada.command("director settings", { setting, value })).text;
  const typed = { typed: "?", text: "?" };
  const times = (["time-unreadable", "time-no-hour", "time-am-or-pm"] as const).flatMap((key) =>
    examples(say(`eventRefusals.${key}`, typed)),
  );
  const values = [
    ...[...times, say("schedule.timeExample")].map((time) => ["start", time]),
    ...[1, 3].map((count) => ["clock", say("eventSettings.perMove", { duration: say("common.days", { count }) })]),
    ["clock", say("eventSettings.perMove", { duration: say("common.hours", { count: 8 }) })],
    ...examples(say("prizeProblems.empty", typed)).map((list) => ["prizes", list]),
    ...examples(say("prizeProblems.category", typed)).map((category) => ["prizes", `${category} 10`]),
    ["rated", say("eventSettings.no")],
    ["checkin", say("eventSettings.off").toLowerCase()],
  ];
  expect(values.length).toBeGreaterThan(15);
  for (const [setting, value] of values) expect(await set(setting!, value!), value).toContain(say("eventSetup.saved"));

  const schedules = examples(say("recurring.badSchedule", typed));
  const firstDays = ["2027-03-05T20:00Z", "2027-03-01T19:30Z", "2027-03-07T14:00Z"];
  for (const [index, first] of firstDays.entries()) {
    const answer = await ada.command("recurring create", {
      name: `Night ${index}`,
      when: schedules[index]!,
      zone: "UTC",
    });
    expect(answer.text).toContain(`<t:${Date.parse(first) / 1000}:`);
  }
});
