export const claims = {
  disputed:
    "**{claimant}** meldet {report, select, won {einen Sieg} draw {ein Remis} lost {eine Niederlage} other {den Gegner als nicht erschienen}}, und **{other}** {objection, select, won {meldet einen Sieg} draw {meldet ein Remis} lost {meldet eine Niederlage} absent {meldet den Gegner als nicht erschienen} other {widerspricht}}. Die Turnierleitung entscheidet.",
  forDirector:
    "**{claimant}** meldet {report, select, won {einen Sieg} draw {ein Remis} other {den Gegner als nicht erschienen}}. **{other}** ist nicht bei Discord, deshalb bestätigt es die Turnierleitung.",
  held: "**{claimant}** wartet auf **{other}**. Solange das Turnier pausiert, verliert niemand kampflos.",
  waiting: "**{claimant}** wartet. Ohne Antwort verliert **{other}** {due} kampflos.",
  reported:
    "**{claimant}** meldet {report, select, won {einen Sieg} draw {ein Remis} other {eine Niederlage}} ({result}). Das wird {due} gültig, wenn **{other}** nicht widerspricht.",
  cannotPlay: "Ich kann nicht",
  confirm: "Bestätigen",
  dispute: "Widersprechen",
  confirmAfterAll: "Doch bestätigen",
} as const;
