import { expect, test } from "vitest";
import { configure, countPosts, DAY, posted } from "./events.js";
import { startClub } from "./harness.js";

const stamp = (iso: string) => `<t:${Date.parse(iso) / 1000}:F>`;
/** A Monday. */
const start = "2027-03-01T12:00:00Z";

test("an hour in no known zone is neither shown nor acted on, and the zone is asked once", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  await ada.command("director create", { name: "Blitz", start: "Friday 20:00" });
  await configure(ada, { automatic: "1", checkin: "30" });
  for (const name of ["Ann", "Bob"]) await ada.command("director add", { name });
  await club.pass(5 * DAY);
  expect((await posted(club, "Blitz")).text).not.toContain("<t:");
  expect(countPosts(club, /Round 1|Check-in/i)).toBe(0);

  const desk = await ada.command("director desk");
  expect(desk.text).toContain("In which time zone is “Friday 20:00”?");
  const form = await ada.click(desk, "Set time zone");
  expect((await ada.submit(form, { zone: "Atlantis" })).text).toContain("Atlantis");
  const answer = await ada.submit(await ada.click(desk, "Set time zone"), { zone: "New York" });
  expect(answer.text).toContain(stamp("2027-03-13T01:00:00Z"));
  expect(answer.text).not.toContain("not set yet");
  expect((await posted(club, "Blitz")).text).toContain(stamp("2027-03-13T01:00:00Z"));

  const next = await ada.command("director create", { name: "Rapid", start: "20 March 14:00" });
  expect(next.text).toContain(stamp("2027-03-20T18:00:00Z"));
});

test("a start that waits is set by the event's zone or the club's, and a deadline asks too", async () => {
  const club = await startClub({ start });
  const ada = club.guild.member(0);
  const set = async (event: string, setting: string, value: string) =>
    (await ada.command("director settings", { event, setting, value })).text;
  for (const name of ["One", "Two"]) await ada.command("director create", { name, days: 7 });
  for (const name of ["One", "Two"]) expect(await set(name, "start", "today 10:00")).toContain("not set yet");
  expect(await set("One", "start", "Saturday at 8")).toContain("morning or evening");
  expect(await set("One", "deadline", "Sunday 20:00")).toContain("do not know this club's time zone");
  expect(await set("One", "zone", "Los Angeles")).toContain(stamp("2027-03-01T18:00:00Z"));
  await ada.command("club settings", { zone: "Chicago" });
  expect((await posted(club, "Two")).text).toContain(stamp("2027-03-01T16:00:00Z"));
  expect((await posted(club, "One")).text).toContain(stamp("2027-03-01T18:00:00Z"));
});
