import type { SwissMatchReason, TeamExplanation } from "@rookery/pairing";
import type { ScoreKind } from "@rookery/tournament";
import { type NameOf, scoreValues, shortList, withHalves } from "../phrases.js";
import type { Say } from "../say.js";

export interface TeamStoryContext {
  readonly primary: ScoreKind;
  /** Gives a team's name. */
  readonly nameOf: NameOf;
}

function pointsText(say: Say, points: number, { primary }: TeamStoryContext): string {
  return say("teamPairing.points", { ...scoreValues(points), primary });
}

function scoreLines(say: Say, reason: SwissMatchReason, context: TeamStoryContext): string[] {
  const { white, black, scores, upfloat, color } = reason;
  const { nameOf } = context;
  const points = pointsText(say, Math.max(scores.white, scores.black), context);
  if (!upfloat)
    return [color.rule === "lot" ? say("teamPairing.firstRound") : say("teamPairing.sameScore", { points })];
  const team = nameOf(upfloat.team);
  const higher = nameOf(upfloat.team === white ? black : white);
  const rivalScore = withHalves(say, Math.min(scores.white, scores.black));
  const { passedOver } = upfloat;
  return [
    say("teamPairing.scores", { team: higher, points, rival: team, rivalScore }),
    say(`teamPairing.need-${upfloat.need}`, { points }),
    passedOver
      ? say(`teamPairing.stayed-${passedOver.cause}`, { team, other: nameOf(passedOver.team) })
      : say("teamPairing.firstBelow", { team }),
  ];
}

function swissLines(say: Say, reason: SwissMatchReason, context: TeamStoryContext): string[] {
  const { white, black, passedOver: usual, color } = reason;
  const { nameOf } = context;
  const isWhite = color.team === white;
  return [
    ...scoreLines(say, reason, context),
    ...(usual
      ? [say(`teamPairing.usual-${usual.cause}`, { team: nameOf(usual.team), other: nameOf(usual.opponent) })]
      : []),
    say(`teamPairing.color-${color.rule}`, {
      team: nameOf(color.team),
      rival: nameOf(isWhite ? black : white),
      color: say(isWhite ? "pairingStory.white" : "pairingStory.black"),
    }),
  ];
}

/** Why a match or a bye came about, as sentences: what it is, and then the reasons. */
export function tellTeamPairing(say: Say, explanation: TeamExplanation, context: TeamStoryContext): string[] {
  const { nameOf } = context;
  if (explanation.kind === "free") return [say("teamPairing.free", { team: nameOf(explanation.team) })];
  if (explanation.kind === "bye") {
    const passedOver = (["barred", "needed"] as const).flatMap((cause) => {
      const names = explanation.passedOver.flatMap((each) => (each.cause === cause ? nameOf(each.team) : []));
      const key = cause === "barred" ? "teamPairing.byeBarred" : "teamPairing.byeNeeded";
      return names.length > 0 ? say(key, { teams: shortList(say, names) }) : [];
    });
    return [
      say("teamPairing.bye", { team: nameOf(explanation.team) }),
      say("teamPairing.byeOrder", { points: pointsText(say, explanation.score, context) }),
      ...passedOver,
    ];
  }
  return [
    say("teamPairing.match", { white: nameOf(explanation.white), black: nameOf(explanation.black) }),
    ...(explanation.kind === "swiss" ? swissLines(say, explanation, context) : [say("teamPairing.schedule")]),
  ];
}
