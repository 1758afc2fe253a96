import {
  type EventSettings,
  isForTwoTeams,
  isTeamEvent,
  MOST_BOARDS,
  TEAM_FORMATS,
  type TeamSettingKey,
  teamRules,
} from "@rookery/club/events";
import { defaultTeamTiebreaks } from "@rookery/tiebreak";
import { type Say, withHalves } from "@rookery/words";
import { choices, type SettingWords } from "../events/words/setting-words.js";

function tiebreaksText(say: Say, settings: EventSettings): string {
  const { tiebreaks, system } = teamRules({ settings });
  return (tiebreaks ?? defaultTeamTiebreaks(system)).join(", ") || say("eventSettings.none");
}

export const TEAM_SETTING_WORDS: Readonly<Record<TeamSettingKey, SettingWords>> = {
  format: {
    choices: choices(TEAM_FORMATS, (say, format) => say(`systems.${format}`)),
    show: (say, { system }) => say(`systems.${system}`),
    applies: isTeamEvent,
  },
  boards: {
    hint: (say) => say("teamSettings.boardsHint", { most: MOST_BOARDS }),
    choices: choices([3, 4, 5, 6, 8, 10], (say, count) => say("team.boardCount", { count })),
    show: (say, settings) =>
      settings.boards?.toString() ?? (isForTwoTeams(settings) ? say("teamSettings.boardsByTeams") : "4"),
    applies: isTeamEvent,
  },
  "match-points": {
    hint: "teamSettings.matchPointsHint",
    choices: choices(["2-1-0", "3-1-0", "1-0.5-0"], (say, points) => points.replace(".", say.decimalSign)),
    show(say, settings): string {
      const { win, draw, loss } = teamRules({ settings }).matchPoints;
      return [win, draw, loss].map((each) => withHalves(say, each)).join(", ");
    },
    applies: isTeamEvent,
  },
  "rank-by": {
    choices: [
      { value: "match-points", name: "teamSettings.matchPoints" },
      { value: "game-points", name: "teamSettings.gamePoints" },
    ],
    show: (say, settings) => say(`teamSettings.${teamRules({ settings }).primary}`),
    applies: isTeamEvent,
  },
  "team-tiebreaks": {
    hint: "teamSettings.tiebreaksHint",
    choices: [
      { value: "default", name: "eventSettings.usualTiebreaks" },
      ...choices(["EDE, MPvGP", "MPvGP, BC, BBE"], (_say, codes) => codes),
      { value: "none", name: "eventSettings.none" },
    ],
    show: tiebreaksText,
    applies: isTeamEvent,
  },
  "team-colors": {
    choices: choices(["A", "B", "none"], (say, type) => say(`teamSettings.colors-${type}`)),
    show: (say, settings) => say(`teamSettings.colors-${teamRules({ settings }).colorType}`),
    applies: ({ system }) => system === "team-swiss",
  },
  "board-prizes": {
    choices: choices(["score", "performance"], (say, by) => say(`teamSettings.${by}`)),
    show: (say, { boardPrizes = "score" }) => say(`teamSettings.${boardPrizes}`),
    applies: isTeamEvent,
  },
};
