import type { ClubRefusals } from "@rookery/club/clubs";
import type { MemberRefusals } from "@rookery/club/members";
import { describeListProblem } from "@rookery/words";
import type { Wording } from "../discord/errors.js";
import { bold, clip, excerpt, mention, plain, roleMention, timestamp } from "../discord/text.js";
import { ASK_EVENT_ZONE, zoneButton } from "../events/director/zone.js";
import { mergeRow } from "./records.js";

export const memberRefusals: Wording<ClubRefusals & MemberRefusals> = {
  "not-a-director": ({ directorRoleId }, say) =>
    directorRoleId
      ? say("memberRefusals.notADirectorNorRole", { role: roleMention(directorRoleId) })
      : say("memberRefusals.notADirector"),
  "event-zone-needed": ({ eventId }, say) => ({
    content: say("eventSetup.zoneFirst"),
    buttons: [zoneButton(say, ASK_EVENT_ZONE({ event: eventId }))],
  }),
  "unknown-time-zone": ({ zone }, say) => say("memberRefusals.unknownTimeZone", { typed: excerpt(zone) }),
  "unclear-time-zone": ({ zone, choices }, say) =>
    say("memberRefusals.unclearTimeZone", {
      typed: excerpt(zone),
      zones: choices.map((each) => `\`${each}\``).join(", "),
    }),
  "unclear-time": ({ typed, problem }, say) => say(`memberRefusals.time-${problem}`, { typed: excerpt(typed) }),
  "account-has-record": ({ keptId, duplicateId }, say) => ({
    content: say("memberRefusals.accountHasRecord"),
    rows: [mergeRow(say, keptId, duplicateId)],
  }),
  "whose-account": ({ accountId, ownName, name }, say) =>
    say("memberRefusals.whoseAccount", { member: mention(accountId), ownName: bold(ownName), name: bold(name) }),
  "spare-board": ({ eventName, round, boards }, say) =>
    say("memberRefusals.spareBoard", { event: bold(eventName), round, boards: say.list(boards.map(String), "or") }),
  "long-name-in-list": ({ name, longest }, say) =>
    say("memberRefusals.longNameInList", { name: excerpt(name), longest }),
  "bad-list": ({ problem }, say) => plain(clip(describeListProblem(say, problem), 900)),
  "lichess-down": ({ retryAt }, say) => say("memberRefusals.lichessDown", { when: timestamp(retryAt, "R") }),
  "unknown-lichess-account": ({ name }, say) => say("memberRefusals.unknownLichessAccount", { name: excerpt(name) }),
  "code-not-found": ({ site, name, code }, say) =>
    say(`memberRefusals.codeNotFound-${site}`, { name: bold(name), code }),
  "bad-chess-com-name": (_details, say) => say("memberRefusals.badChessComName"),
  "chess-com-down": ({ retryAt }, say) => say("memberRefusals.chessComDown", { when: timestamp(retryAt, "R") }),
  "unknown-chess-com-account": ({ name }, say) => say("memberRefusals.unknownChessComAccount", { name: excerpt(name) }),
};
