import { LANGUAGES, speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { startGamesClub } from "./games.js";

/** A Monday. */
const start = "2027-03-01T12:00:00Z";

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
