import { ClubError, type Refusals } from "@rookery/club";
import type { Delivery, Notices } from "@rookery/club/outbox";
import type { PlainKey, Say } from "@rookery/words";
import { arenaDirectingHandlers } from "./arenas/directing.js";
import { arenaPlayingHandlers } from "./arenas/playing.js";
import { arenaNotices } from "./arenas/post.js";
import { arenaRulingHandlers } from "./arenas/rulings.js";
import { clubSpeaker } from "./club-language.js";
import { cupHandlers } from "./cups/commands.js";
import type { Action, Handlers } from "./discord/actions.js";
import type { Command } from "./discord/commands.js";
import type { Bot } from "./discord/context.js";
import { asOutboxFailure, BotRefusal, type Wording } from "./discord/errors.js";
import type { Message } from "./discord/message.js";
import { type NoticeHandlers, NowhereToPost, Posts } from "./discord/posts.js";
import { RouteBusy } from "./discord/rate-limits.js";
import { excerpt, plain, timestamp } from "./discord/text.js";
import { apartHandlers } from "./events/director/apart.js";
import { attendanceHandlers } from "./events/director/attendance.js";
import { deskHandlers } from "./events/director/desk.js";
import { endingHandlers } from "./events/director/ending.js";
import { importHandlers } from "./events/director/import.js";
import { logHandlers } from "./events/director/log.js";
import { playersHandlers } from "./events/director/players.js";
import { resultsHandlers } from "./events/director/results.js";
import { roundsHandlers } from "./events/director/rounds.js";
import { setupHandlers } from "./events/director/setup.js";
import { lichessHandlers, lichessRefusals } from "./events/lichess/director.js";
import { lichessNotices } from "./events/lichess/notices.js";
import { addTimeHandlers } from "./events/live/add-time.js";
import { byesHandlers } from "./events/member/byes.js";
import { entryHandlers } from "./events/member/entry.js";
import { exportHandlers } from "./events/member/files.js";
import { listHandlers } from "./events/member/list.js";
import { myGameHandlers } from "./events/member/my-game.js";
import { pairingsHandlers } from "./events/member/pairings.js";
import { scheduleHandlers } from "./events/member/schedule.js";
import { standingsHandlers } from "./events/member/standings.js";
import { whyHandlers } from "./events/member/why.js";
import { boardNewsNotices } from "./events/posts/board-news.js";
import { boardNotices } from "./events/posts/boards.js";
import { finalNotices } from "./events/posts/final.js";
import { newsNotices } from "./events/posts/news.js";
import { roundNotices } from "./events/posts/round.js";
import { prizeHandlers } from "./events/prizes/list.js";
import { eventRefusals } from "./events/refusals.js";
import { sectionHandlers } from "./events/sections/handlers.js";
import { analysisHandlers } from "./games/analysis.js";
import { earlyBoardHandlers } from "./games/early-board.js";
import { findingHandlers } from "./games/finding.js";
import { movingHandlers } from "./games/moving.js";
import { gameNotices } from "./games/notices.js";
import { offersHandlers } from "./games/offers.js";
import { gameRefusals } from "./games/refusals.js";
import { reviewHandlers } from "./games/review.js";
import { startingHandlers } from "./games/starting.js";
import { labelHandlers } from "./labels/labels.js";
import { helpAction, helpHandlers } from "./members/help.js";
import { listImportHandlers } from "./members/import.js";
import { linkHandlers } from "./members/link.js";
import { ratingHandlers } from "./members/rating.js";
import { recordsHandlers } from "./members/records.js";
import { memberRefusals } from "./members/refusals.js";
import { setRatingHandlers } from "./members/set-ratings.js";
import { clubSettingsHandlers } from "./members/settings.js";
import { singleGameHandlers } from "./members/single-games.js";
import { undeliverableNotices } from "./members/undeliverable.js";
import { claimNotices, welcomeHandlers } from "./members/welcome.js";
import { clubPageHandlers } from "./pages/club-page.js";
import { pageHandlers } from "./pages/links.js";
import { privacyHandlers } from "./privacy/requests.js";
import { dailyPuzzleHandlers, puzzleNotices } from "./puzzles/daily.js";
import { puzzleRefusals } from "./puzzles/refusals.js";
import { puzzleHandlers } from "./puzzles/solving.js";
import { recurringDirectingHandlers } from "./recurring/directing.js";
import { recurringListHandlers, recurringNotices } from "./recurring/members.js";
import { recurringRefusals } from "./recurring/refusals.js";
import { notifyHandlers } from "./recurring/role.js";
import { pastEventsHandlers } from "./reports/past-events.js";
import { reportHandlers } from "./reports/report.js";
import { seriesDirectingHandlers } from "./series/directing.js";
import { seriesRefusals } from "./series/refusals.js";
import { seriesNotices, seriesTableHandlers } from "./series/table.js";
import { teamHandlers } from "./teams/commands.js";

/** In the order in which `/help` lists the commands. */
const handlers: Handlers = [
  startingHandlers,
  movingHandlers,
  findingHandlers,
  offersHandlers,
  analysisHandlers,
  reviewHandlers,
  puzzleHandlers,
  earlyBoardHandlers,
  listHandlers,
  entryHandlers,
  byesHandlers,
  myGameHandlers,
  scheduleHandlers,
  pairingsHandlers,
  standingsHandlers,
  prizeHandlers,
  whyHandlers,
  exportHandlers,
  setupHandlers,
  deskHandlers,
  playersHandlers,
  importHandlers,
  apartHandlers,
  attendanceHandlers,
  roundsHandlers,
  addTimeHandlers,
  resultsHandlers,
  lichessHandlers,
  endingHandlers,
  logHandlers,
  teamHandlers,
  sectionHandlers,
  seriesTableHandlers,
  seriesDirectingHandlers,
  recurringListHandlers,
  recurringDirectingHandlers,
  notifyHandlers,
  cupHandlers,
  arenaPlayingHandlers,
  arenaDirectingHandlers,
  arenaRulingHandlers,
  helpHandlers,
  ratingHandlers,
  singleGameHandlers,
  setRatingHandlers,
  linkHandlers,
  clubSettingsHandlers,
  listImportHandlers,
  pastEventsHandlers,
  reportHandlers,
  recordsHandlers,
  labelHandlers,
  welcomeHandlers,
  pageHandlers,
  clubPageHandlers,
  dailyPuzzleHandlers,
  privacyHandlers,
].flat();
const commands: readonly Command[] = handlers.filter((each) => "name" in each);
const refusals: Wording<Refusals> = {
  ...gameRefusals,
  ...eventRefusals,
  ...lichessRefusals,
  ...memberRefusals,
  ...seriesRefusals,
  ...puzzleRefusals,
  ...recurringRefusals,
};

export const everything: {
  commands: readonly Command[];
  actions: readonly Action[];
  notices: NoticeHandlers<keyof Notices>;
} = {
  commands,
  actions: [...handlers.filter((each) => "id" in each), helpAction(commands)],
  notices: {
    ...gameNotices,
    ...newsNotices,
    ...roundNotices,
    ...boardNotices,
    ...boardNewsNotices,
    ...finalNotices,
    ...lichessNotices,
    ...claimNotices,
    ...arenaNotices,
    ...seriesNotices,
    ...puzzleNotices,
    ...recurringNotices,
    ...undeliverableNotices,
  },
};

/** These only show something, so they alone may come up where a finger has just tapped: see `guardDoubleTap`. */
export const READ_ONLY_ACTIONS: ReadonlySet<string> = new Set([
  ...["ev-list", "ev-mine", "ev-byes", "ev-pairings", "ev-print", "ev-standings", "ev-crosstable", "ev-why"],
  ...["ev-desk", "ev-draft", "ev-results", "ev-other", "ev-more", "ev-attendance", "ev-settings", "ev-log"],
  ...["sec-list", "sec-desk", "sec-pick-desk", "sec-own", "ev-prizes"],
  ...["game-flip", "game-play-now", "game-review", "game-pgn", "game-web", "li-why", "li-marked"],
  ...["arena-table", "arena-desk", "arena-ask"],
  ...["ev-calendar", "series-table", "series-mine", "series-csv"],
  ...["team-lineup", "team-board", "team-list", "team-matches", "team-table", "team-boards", "team-why"],
  ...["ev-export", "help", "leaderboard", "page-panel", "report-show", "page-director"],
]);

/** For a message of the catalog, every text among the details is escaped. `typed` may be of any length, and is cut. */
function wordRefusal(say: Say, { code, details }: ClubError): Message | string {
  const word = (refusals as Partial<Record<string, (details: never, say: Say) => Message | string>>)[code];
  if (word) return word(details as never, say);
  const safe = Object.entries(details).map(([name, value]) => {
    if (typeof value !== "string") return [name, value];
    return [name, name === "typed" ? excerpt(value) : plain(value)];
  });
  return say(`refusals.${code}` as PlainKey, Object.fromEntries(safe));
}

export function explainFailure({ services, log, say }: Bot, error: unknown): Message | string {
  if (error instanceof ClubError) return wordRefusal(say, error);
  if (error instanceof BotRefusal) return say(error.code as PlainKey, error.details);
  if (error instanceof RouteBusy)
    return say("discord.busy", { when: timestamp(services.clock.now() + error.milliseconds, "R") });
  log.error({ err: error }, "A request failed");
  return say("discord.failed");
}

export async function postNotice<Kind extends keyof Notices>(
  bot: Bot,
  delivery: Delivery,
  kind: Kind,
  payload: Notices[Kind],
): Promise<void> {
  const posts = new Posts(bot, delivery);
  const say = await clubSpeaker(bot, delivery);
  try {
    await everything.notices[kind]({ scope: delivery, posts, ...bot, say }, payload);
    // A handler whose news has gone stale returns without a look at what it sent before.
    await posts.recoverLost();
  } catch (error) {
    if (!(error instanceof NowhereToPost)) throw asOutboxFailure(error);
  }
}
