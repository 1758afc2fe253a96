import * as common from "./en/common.js";
import * as teamPairing from "./en/events/team-pairing.js";
import * as teamStandings from "./en/events/team-standings.js";
import * as figures from "./en/pairing-figures.js";
import * as problems from "./en/pairing-problems.js";
import * as story from "./en/pairing-story.js";
import * as players from "./en/players.js";
import * as prizes from "./en/prizes.js";
import * as tables from "./en/tables.js";
import * as tiebreaks from "./en/tiebreaks.js";
import { makeSpeaker, type Say } from "./say.js";

/** Knows only the explanations and the tables, so that a file tool need not load the whole catalog to start. */
export const english: Say = makeSpeaker("en", {
  ...common,
  ...figures,
  ...problems,
  ...story,
  ...players,
  ...prizes,
  ...tables,
  ...teamPairing,
  ...teamStandings,
  ...tiebreaks,
});
