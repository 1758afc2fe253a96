import type { ClubEvent, Difference } from "@rookery/club/events";
import { type NameOf, type Say, withHalves } from "@rookery/words";
import { clip } from "../../discord/text.js";
import { resultText } from "./results.js";
import { settingLabel, settingValue } from "./settings.js";

function adjustmentText(say: Say, points: number): string {
  if (points === 0) return say("differences.noAdjustment");
  return say(points < 0 ? "differences.penalty" : "differences.bonus", { score: withHalves(say, Math.abs(points)) });
}

interface DifferenceWords {
  readonly about: string;
  readonly inEvent: string;
  readonly inFile: string;
}

function both<Value>(
  about: string,
  values: { inEvent: Value; inFile: Value },
  show: (value: Value) => string,
): DifferenceWords {
  return { about, inEvent: show(values.inEvent), inFile: show(values.inFile) };
}

/** What a difference is about, what the event has, and what the file has. `labelOf` and the words are unescaped. */
export function differenceWords(say: Say, difference: Difference, event: ClubEvent, labelOf: NameOf): DifferenceWords {
  const name = "entryId" in difference ? labelOf(difference.entryId) : "";
  const inRound = (round?: number | null): string => (round ? say("differences.playerInRound", { round, name }) : name);
  switch (difference.kind) {
    case "result": {
      const { round, white, black } = difference.board;
      const about = say("differences.board", { round, white: labelOf(white), black: labelOf(black) });
      return both(about, difference, (result) => resultText(say, result));
    }
    case "bye":
      return both(inRound(difference.round), difference, (kind) => say(`byeKinds.${kind ?? "none"}`));
    case "points":
      return both(inRound(difference.round), difference, (points) => adjustmentText(say, points));
    case "withdrawal":
      return both(name, difference, (isOut) => say(isOut ? "differences.withdrawn" : "differences.playing"));
    case "rating":
      return both(say("differences.rating", { name }), difference, (rating) => `${rating ?? say("common.unrated")}`);
    case "setting": {
      const { setting, inFile } = difference;
      const values = { inEvent: event.settings, inFile: { ...event.settings, ...inFile } };
      return both(settingLabel(say, setting), values, (each) => settingValue(say, setting, each));
    }
    case "apart": {
      const about = clip(difference.group.players.map(labelOf).join(", "), 80);
      return { about, inEvent: say("differences.mayMeet"), inFile: say("differences.keptApart") };
    }
    case "round":
      return {
        about: say("eventTerms.round", { round: difference.round }),
        inEvent: say("differences.notPaired"),
        inFile: say("differences.boards", { count: difference.boards }),
      };
    case "rated-elsewhere": {
      const about = say("differences.ratedElsewhere", { event: difference.eventName });
      return { about, inEvent: say("eventSettings.rated"), inFile: say("eventSettings.notRated") };
    }
  }
}
