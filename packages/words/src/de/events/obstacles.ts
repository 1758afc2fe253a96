export const obstacles = {
  finishEarly: "Nach Runde {round} beenden",
  tooFew:
    "Runde {round} braucht zwei Teilnehmer und hat {players, plural, one {nur einen} other {#}}. {unchecked, plural, =0 {Warte auf Anmeldungen, oder nimm `/director add`.} other {Angemeldet, aber nicht eingecheckt: #.}}",
  twinPair: "**{member}** hat sich als Mitglied angemeldet, und **{listed}** wurde mit Namen eingetragen.",
  twins: "Runde {round} ist noch nicht ausgelost, weil vielleicht jemand doppelt angemeldet ist.",
  twinsAdvice:
    "Sag, ob das eine Person ist oder zwei, und lose dann aus. **Eine Person** führt die Profile zusammen; das lässt sich nicht rückgängig machen.",
  breaksRule: "Runde {round} lässt sich nicht auslosen, ohne eine Regel zu verletzen. Bestenfalls:",
  colors: "Farbregeln lockern",
  "second-bye": "Zweites Freilos erlauben",
  rematch: "Möglichst wenige Wiederholungen erlauben",
} as const;
