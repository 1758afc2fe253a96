import { expect, test } from "vitest";
import { inOwnLetters, speaker, typistOf } from "../index.js";

test.each([
  ["de", "time", "Fr, 5.3.2027 19.30 Uhr", "friday, 5 March 2027 19:30"],
  ["de", "time", "heute Abend um 8", "today 20:00"],
  ["de", "time", "20:00 am Freitag MEZ", "20:00 friday Europe/Berlin"],
  ["de", "time", "jeden zweiten Montag 19 Uhr", "every other monday 19:00"],
  ["de", "time", "jeden 2. Montag im Monat 19 Uhr", "second monday monthly 19:00"],
  ["es", "time", "mañana a las 10 de la mañana", "tomorrow 10:00"],
  ["es", "time", "el 3/4 a las 20h", "3 April at 20:00"],
  ["es", "time", "viernes 20:00 La Paz", "friday 20:00 La Paz"],
  ["fr", "time", "après-demain 20h", "in 2 days 20:00"],
  ["fr", "time", "dans 2h30", "in 2 hours 30 minutes"],
  ["fr", "time", "mar. 9 mars 20h30", "Tuesday 9 march 20:30"],
  ["fr", "time", "vendredi prochain 20h", "next friday 20:00"],
  ["fr", "time", "un lundi sur deux 19h30", "monday every other 19:30"],
  ["fr", "dates", "31/12/2027, 7.1.2028", "2027-12-31, 2028-1-7"],
  ["es", "clock", "3 días por jugada", "3 days per move"],
  ["de", "clock", "1,5+0", "1.5+0"],
  ["de", "numbers", "10, 8, 6,5", "10, 8, 6.5"],
  ["de", "numbers", "10,8,6", "10,8,6"],
  ["de", "places", "10,8", "10,8"],
  ["de", "prizes", "300, 200; U1600: 50,25", "300, 200; U1600: 50, 25"],
  ["de", "prizes", "1.000,50 €, 100,- €", "1000.50 €, 100 €"],
  ["de", "prizes", "300,200,100; U1600: 50,25", "300, 200, 100; U1600: 50, 25"],
  ["fr", "prizes", "1\u202f000 euros ; non classés : « un lot »", '1000 € ; unrated: "un lot"'],
  ["es", "sections", "Abierto; Sub 1800; Sub 12", "Abierto; Sub 1800: U1800; Sub 12"],
  ["fr", "categories", "jeunes non classés, U1200/sans Elo", "jeunes unrated, U1200/unrated"],
  ["fr", "word", "tous", "all"],
  ["es", "word", "Tablas", "draw"],
  ["es", "text", "Tablas", "Tablas"],
  ["fr", "move", "tour prend d5", "rook takes d5"],
  ["es", "move", "a x b5", "a x b5"],
] as const)("in %s, the %s %s", (locale, kind, typed, english) => {
  expect(typistOf(locale).inEnglish(kind, typed)).toBe(english);
});

test.each(["es", "de", "fr"])("English times stay as they are in %s", (locale) => {
  const times = ["friday 8 am", "Mar 6 8:30pm", "in a day at 20:00", "in 1 day 10h", "2027-03-06 20:00 UTC+05:30"];
  for (const time of [...times, "Sat 19.10", "today 20:00 America/La_Paz", "first Sunday of the month 14:00"])
    expect(typistOf(locale).inEnglish("time", time)).toBe(time);
});

test("3/4 is left unread for a member who may mean March by it, whatever the club's language", () => {
  expect(typistOf("en", "de").inEnglish("time", "3/4 20 Uhr")).toBe("3/4 20:00");
});

test("a stored time is shown in the language", () => {
  const de = typistOf("de");
  expect(de.ownTime(de.inEnglish("time", "Fr 5.3. um 8 Uhr abends"))).toBe("Freitag 5. März um 20:00");
});

test("a prize list is shown so that it reads back the same", () => {
  expect(["12.50 €,10 €", "50.25", "50,25"].map((list) => typistOf("de").ownPrizes(list))).toEqual([
    "12,50 €, 10 €",
    "50.25",
    "50, 25",
  ]);
});

test("a line is written in the language's letters", () => {
  expect(inOwnLetters(speaker("es"), "12... Rfxe8+ 13. Kh1 b1=Q# O-O")).toBe("12... Tfxe8+ 13. Rh1 b1=D# O-O");
});
