import { type EventRefusals, type LichessRefusals, MOST_ENTRIES } from "@rookery/club/events";
import { describeListProblem, type Say } from "@rookery/words";
import { describePrizeProblem } from "@rookery/words/prizes";
import type { APIButtonComponent } from "discord.js";
import { matchRefusals } from "../cups/refusals.js";
import type { Wording } from "../discord/errors.js";
import { button, type Message } from "../discord/message.js";
import { bold, clip, excerpt, lines, plain, timestamp, worded } from "../discord/text.js";
import { teamRefusals } from "../teams/refusals.js";
import {
  ASK_TIME,
  CANCEL,
  CONTEST,
  DISCARD,
  DRAFT,
  enterResultsButton,
  FINISH_OPEN,
  finishButton,
  joinButton,
  myGameButton,
  PUBLISH,
  REPAIR,
  SEAT,
  SETTINGS,
  UNPAIR,
} from "./buttons.js";
import { areSections } from "./options.js";
import { listWithRest, someNames } from "./words/names.js";
import { obstacleMessage } from "./words/obstacles.js";
import { resultText } from "./words/results.js";
import { SETTING_WORDS, settingLabel } from "./words/settings.js";

function withButtons(content: string, ...buttons: (APIButtonComponent | false)[]): Message {
  return { content, rows: [buttons] };
}

/** The first few of `count` boards, for a message. */
function boardList(say: Say, numbers: readonly number[], count: number): { boards: string; count: number } {
  return {
    boards: listWithRest(
      say,
      numbers
        .toSorted((one, other) => one - other)
        .slice(0, 5)
        .map(String),
      count,
    ),
    count,
  };
}

export const eventRefusals: Wording<Omit<EventRefusals, keyof LichessRefusals>> = {
  ...matchRefusals,
  ...teamRefusals,
  "which-event": ({ events }, say) =>
    say(areSections(events) ? "eventRefusals.whichSection" : "eventRefusals.whichEvent", {
      events: someNames(say, events),
    }),
  "bad-prizes": ({ problem, text }, say) => describePrizeProblem(say, { problem, text: excerpt(text) }),
  "bad-past-file": ({ file, problem }, say) =>
    say("pastEvents.refused", {
      file: bold(file),
      problem:
        typeof problem === "string"
          ? say(`pastEvents.${problem}`)
          : plain(clip(describeListProblem(say, problem), 900)),
    }),
  "bad-setting": ({ setting, typed }, say) => {
    const { hint, choices } = SETTING_WORDS[setting];
    const values = { typed: excerpt(typed), setting: settingLabel(say, setting) };
    if (hint) return say("eventRefusals.badSettingValue", { ...values, hint: worded(say, hint) });
    const allowed = choices.map(({ value }) => `\`${value}\``);
    return say("eventRefusals.badSettingChoice", { ...values, choices: say.list(allowed, "or") });
  },
  "setting-locked": ({ setting }, say) => say("eventRefusals.settingLocked", { setting: settingLabel(say, setting) }),
  "bad-tiebreaks": (problem, say) => {
    if ("most" in problem) return say("tiebreakRefusals.tooMany", problem);
    if ("kinds" in problem) {
      const { tiebreak, kinds, lists } = problem;
      return say(lists.length > 0 ? "tiebreakRefusals.unknown" : "tiebreakRefusals.unknownForTeams", {
        typed: excerpt(tiebreak),
        kinds: kinds.join(", "),
        lists: lists.join(", "),
      });
    }
    const { kind, modifier, examples } = problem;
    const key = examples.length > 0 ? "tiebreakRefusals.badModifier" : "tiebreakRefusals.noModifier";
    return say(key, { kind, typed: excerpt(modifier), examples: examples.join(", ") });
  },
  "bad-time": ({ typed, problem }, say) => say(`eventRefusals.time-${problem}`, { typed: excerpt(typed) }),

  "not-entered": ({ eventId, name }, say) =>
    name === null
      ? withButtons(say("eventRefusals.notEntered"), joinButton(say, eventId))
      : say("eventRefusals.nobodyNamed", { name: excerpt(name) }),
  "which-player": ({ names }, say) => say("eventRefusals.whichPlayer", { names: someNames(say, names) }),
  "name-in-use": ({ name, count }, say) => say("eventRefusals.nameInUse", { name: excerpt(name), count }),
  "entry-closed": ({ reason }, say) => say(`eventRefusals.entry-${reason}`, { most: MOST_ENTRIES }),
  "checkin-closed": ({ opensAt }, say) =>
    opensAt === null
      ? say("eventRefusals.checkinClosed")
      : say("eventRefusals.checkinLater", { due: timestamp(opensAt, "R") }),
  "bye-refused": ({ reason, limit }, say) => say(`eventRefusals.bye-${reason}`, { count: limit, round: limit }),

  "all-rounds-paired": ({ eventId: event, rounds }, say) =>
    withButtons(
      say("eventRefusals.allRoundsPaired", { rounds }),
      finishButton(say, event, rounds, "primary"),
      button(SETTINGS({ event }), say("eventButtons.settings")),
    ),
  "results-missing": ({ eventId: event, boards }, say) => {
    const round = boards[0]?.round ?? 0;
    const numbers = boards.filter((board) => board.round === round).map(({ number }) => number);
    return withButtons(
      say("eventRefusals.resultsMissing", { ...boardList(say, numbers, numbers.length), round }),
      enterResultsButton(say, event),
    );
  },
  "pairing-blocked": (details, say) => obstacleMessage(say, details, (id) => plain(clip(details.names[id] ?? "", 32))),
  "draft-exists": ({ eventId: event, roundId: id, round, edited }, say) =>
    withButtons(
      say("eventRefusals.draftExists", { round, edited }),
      button(PUBLISH({ event, id, force: "" }), say("eventButtons.publish"), "success"),
      button(DRAFT({ event, page: 0 }), say("eventRefusals.showDraft")),
      button(DISCARD({ event, id }), say("eventButtons.discard"), "danger"),
    ),
  "draft-outdated": ({ eventId: event, roundId: id, round, gone, leftOut }, say) =>
    withButtons(
      lines(
        say("eventRefusals.draftOutdated", { round }),
        gone.length > 0 && say("eventRefusals.draftPlayersGone", { names: someNames(say, gone) }),
        leftOut.length > 0 && say("eventRefusals.draftPlayersLeftOut", { names: someNames(say, leftOut) }),
        gone.length + leftOut.length === 0 && say("eventRefusals.draftBasisChanged"),
      ),
      button(REPAIR({ event, round, boards: "not-begun", relax: "" }), say("eventRefusals.pairAllAgain"), "primary"),
      gone.length + leftOut.length > 0 &&
        button(REPAIR({ event, round, boards: "", relax: "" }), say("eventRefusals.pairAffected")),
      gone.length === 0 && button(PUBLISH({ event, id, force: "yes" }), say("eventRefusals.publishAnyway")),
    ),
  "confirm-seating": ({ eventId: event, round, white, black, others, clashes }, say) =>
    withButtons(
      lines(
        ...clashes.map(({ names, rule }) => say(`eventRefusals.clash-${rule}`, { names: someNames(say, names) })),
        say("eventRefusals.nothingChanged"),
      ),
      button(SEAT({ event, round, white, black, others }), say("eventRefusals.seatAnyway"), "danger"),
    ),
  "would-discard": ({ eventId: event, roundId: id, round, boards, isWhole }, say) =>
    withButtons(
      say(isWhole ? "cup.wouldDiscard" : "eventRefusals.wouldDiscard", { boards, round }),
      button(
        UNPAIR({ event, id }),
        say(isWhole ? "cup.unpairAnyway" : "eventRefusals.unpairAnyway", { round }),
        "danger",
      ),
    ),
  "boards-open": ({ eventId: event, version, boards, first, isCup }, say) =>
    withButtons(
      lines(say("eventRefusals.boardsOpen", boardList(say, first, boards)), isCup && say("eventEnding.noChampion")),
      enterResultsButton(say, event),
      button(FINISH_OPEN({ event, open: "draw", version }), say("eventRefusals.finishWithDraws"), "danger"),
      button(FINISH_OPEN({ event, open: "forfeit", version }), say("eventRefusals.finishWithForfeits"), "danger"),
    ),
  "confirm-cancel": ({ eventId: event, name, players, rounds }, say) =>
    withButtons(
      say("eventRefusals.confirmCancel", { event: bold(name), players, rounds }),
      button(CANCEL({ event }), say("eventRefusals.cancelAnyway"), "danger"),
    ),

  "no-open-game": ({ eventId }, say) => withButtons(say("eventRefusals.noOpenGame"), myGameButton(say, eventId)),
  "which-board": ({ eventId }, say) => withButtons(say("eventRefusals.whichBoard"), myGameButton(say, eventId)),
  "result-stands": ({ boardId, result }, say) =>
    withButtons(
      say("eventRefusals.resultStands", { result: resultText(say, result) }),
      button(CONTEST({ board: boardId }), say("eventButtons.contest")),
    ),
  "too-early-to-claim": ({ agreedTime }, say) =>
    agreedTime === null
      ? say("eventRefusals.noAgreedTime")
      : say("eventRefusals.tooEarlyToClaim", { due: timestamp(agreedTime, "R") }),
  "zone-needed": ({ boardId }, say) =>
    withButtons(
      say("eventRefusals.zoneNeeded"),
      button(ASK_TIME({ board: boardId }), say("eventButtons.proposeTime"), "primary"),
    ),
  "cannot-finish-in-time": ({ deadline, latestStart }, say) =>
    say("eventRefusals.cannotFinishInTime", {
      deadline: timestamp(deadline, "F"),
      latestStart: timestamp(latestStart, "F"),
    }),
};
