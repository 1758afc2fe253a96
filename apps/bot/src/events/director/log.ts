import { type Cup, getCup, getEventLog, type LogLine } from "@rookery/club/events";
import { roundName, tieName } from "@rookery/render/bracket";
import { type NameOf, type Say, scoreValues } from "@rookery/words";
import { describeRemedy } from "@rookery/words/pairing";
import { isCup } from "../../cups/settings.js";
import { type Handlers, smallNumber, updating } from "../../discord/actions.js";
import type { Context } from "../../discord/context.js";
import type { Message } from "../../discord/message.js";
import { turnButtons } from "../../discord/paging.js";
import { channelLink, clip, excerpt, fitted, mention, plain, timestamp, worded } from "../../discord/text.js";
import { signedPoints, teamNames } from "../../teams/words.js";
import { deskButton, LOG } from "../buttons.js";
import { eventCommand } from "../options.js";
import { namesOf, titleOf } from "../words/names.js";
import { resultText } from "../words/results.js";
import { SETTING_KEYS, SETTING_WORDS, settingLabel } from "../words/settings.js";

/** The value is as it was typed, unless it is one of the setting's choices. */
function settingText(say: Say, key: string, typed: string): string {
  const setting = SETTING_KEYS.find((each) => each === key);
  const choice = setting && SETTING_WORDS[setting].choices.find(({ value }) => value === typed);
  const value = typed === "from-file" ? say("eventLog.fromFile") : choice ? worded(say, choice.name) : typed;
  const name = setting
    ? settingLabel(say, setting)
    : say(key === "sections" ? "eventLog.sections" : "eventLog.teamBest");
  return say("eventLog.setting", { name, value });
}

/** The lines of a cup that are about one of its stages, and so are worded without a round's number. */
const OF_A_STAGE = [
  "event-finished",
  "round-published",
  "round-unpaired",
  "board-set",
  "result-set",
  "result-reported",
  "tie-picked",
  "time-offered",
  "time-agreed",
  "deadline-put-off",
] as const;

/** "Semi-finals", or for a line about one tie "Semi-final" or "Third place". */
function stageName(say: Say, { event, bracket }: Cup, { round = 0, entryId, entryIds }: LogLine): string {
  const { rounds } = event.settings;
  const player = entryId ?? entryIds?.[0];
  if (!player) return roundName(say, round, rounds);
  const isThirdPlace = bracket.some((tie) => tie.isThirdPlace && tie.round === round && tie.sides.includes(player));
  return tieName(say, { round, isThirdPlace }, rounds);
}

/** The message for a line is named after its action, and takes from these values what it needs. */
function logText(say: Say, line: LogLine, nameOf: NameOf, teamNameOf: NameOf, cup: Cup | undefined): string {
  const { round = 0, number = 0, entryIds = [], before, result, reason, points } = line;
  const [first = "", second = ""] = entryIds.slice(0, 2).map(nameOf);
  const settings = Object.entries(line.settings ?? {}).map(([key, value]) => settingText(say, key, value ?? ""));
  const values = {
    author: authorOf(say, line),
    name: nameOf(line.entryId ?? ""),
    team: teamNameOf(line.teamId ?? ""),
    matchPoints: signedPoints(say, line.matchPoints ?? 0),
    gamePoints: signedPoints(say, line.gamePoints ?? 0),
    round,
    board: number,
    first,
    second,
    others: Math.max(0, entryIds.length - 2),
    result: result ? resultText(say, result) : "",
    isCorrection: before !== undefined && before.whiteResult !== "pending",
    before: before ? resultText(say, before) : "",
    report: line.report ?? "dispute",
    bye: line.kind?.replace("-bye", "") ?? "none",
    ...scoreValues(points ?? 0),
    points: points ?? 0,
    seconds: line.seconds ?? 0,
    isOneSide: line.entryId !== undefined,
    players: line.players ?? 0,
    time: timestamp(line.time ?? 0),
    channel: channelLink(line.channelId ?? ""),
    settings: plain(clip(settings.join("; "), 160)),
    remedy: describeRemedy(say, line.relax ?? []),
  };
  const ofStage = OF_A_STAGE.find((action) => action === line.action);
  const text =
    cup && ofStage
      ? say("common.withColon", { before: stageName(say, cup, line), after: say(`cupLog.${ofStage}`, values) })
      : say(`logActions.${line.action}`, values);
  if (!reason) return text;
  const isCode = reason === "unopposed" || reason === "annulled";
  return say("eventLog.withReason", { line: text, reason: isCode ? say(`eventLog.${reason}`) : excerpt(reason) });
}

function authorOf(say: Say, { accountId }: LogLine): string {
  if (accountId === null) return "Rookery";
  return accountId === "" ? say("eventLog.formerMember") : mention(accountId);
}

async function showLog({ services, actor, say }: Context, eventId: string, page: number): Promise<Message> {
  const { event, entries, lines, hasMore } = await getEventLog(services, actor, eventId, page);
  const nameOf = namesOf(say, entries);
  const cup = isCup(event.settings) ? await getCup(services, actor, eventId) : undefined;
  const shown = lines.map((line) => `${timestamp(line.at)} ${logText(say, line, nameOf, teamNames(event), cup)}`);
  return {
    embeds: [
      {
        title: titleOf(event, say("eventLog.title")),
        description: fitted(say, shown, 4090) || say("eventLog.empty"),
        footer: { text: say("eventLog.order") },
      },
    ],
    buttons: [
      ...turnButtons(say, page, hasMore, (number) => LOG({ event: eventId, page: number })),
      deskButton(say, eventId),
    ],
  };
}

export const logHandlers: Handlers = [
  eventCommand({
    name: "director log",
    description: "eventLog.command",
    run: (context, event) => showLog(context, event.id, 0),
  }),
  updating(LOG, (context, { event, page }) => showLog(context, event, smallNumber(page))),
];
