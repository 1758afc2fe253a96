/** A result that one player has reported, and the other has yet to confirm. */
export const claims = {
  disputed:
    "**{claimant}** {report, select, won {reports a win} draw {reports a draw} lost {reports a loss} other {says that the opponent has not come}}, and **{other}** {objection, select, won {reports a win} draw {reports a draw} lost {reports a loss} absent {says that the opponent has not come} other {disputes that}}. A director will decide.",
  forDirector:
    "**{claimant}** {report, select, won {reports a win} draw {reports a draw} other {says that the opponent has not come}}. **{other}** is not on Discord, so a director will confirm it.",
  held: "**{claimant}** is waiting for **{other}**. Nobody forfeits while the event is paused.",
  // `due` reads like "in 5 minutes".
  waiting: "**{claimant}** is waiting. **{other}** loses by forfeit {due}, unless they answer.",
  reported:
    "**{claimant}** {report, select, won {reports a win} draw {reports a draw} other {reports a loss}} ({result}). It stands {due}, unless **{other}** disputes it.",
  cannotPlay: "I can't play",
  confirm: "Confirm",
  dispute: "Dispute",
  confirmAfterAll: "Confirm after all",
} as const;
