import type { MatchRefusals } from "@rookery/club/events";
import type { Wording } from "../discord/errors.js";
import { bold } from "../discord/text.js";
import { deskButton } from "../events/buttons.js";
import { bracketButton, pickRow } from "./buttons.js";
import { laterGamesQuestion } from "./correction.js";

export const matchRefusals: Wording<MatchRefusals> = {
  "not-by-hand": (_details, say) => say("cup.notByHand"),
  "trf-into-matches": (_details, say) => say("cup.noTrf"),
  "team-rounds-in-trf": (_details, say) => say("cup.noTeamRounds"),
  "cup-in-quads": (_details, say) => say("cup.noQuads"),
  "not-a-cup": ({ name }, say) => say("cup.notACup", { event: bold(name) }),
  "no-tie": ({ name, round }, say) => say("cup.noTie", { name: bold(name), round }),
  "cut-needs-finish": ({ name }, say) => say("cup.cutNeedsFinish", { event: bold(name) }),
  "ties-start-by-themselves": ({ eventId }, say) => ({
    content: say("cup.startsByItself"),
    buttons: [bracketButton(say, eventId), deskButton(say, eventId)],
  }),
  "tie-level": ({ matchId, sides }, say) => {
    const [one = "", other = ""] = sides.map(({ name }) => bold(name));
    return { content: say("cup.level", { one, other }), rows: [pickRow(say, matchId, sides)] };
  },
  "touches-later-games": (question, say) => laterGamesQuestion(say, question),
};
