import type { TeamRefusals } from "@rookery/club/events";
import type { Wording } from "../discord/errors.js";
import { bold, clip, excerpt } from "../discord/text.js";
import { LINEUP, teamMenu } from "./buttons.js";

export const teamRefusals: Wording<TeamRefusals> = {
  "not-a-team-event": ({ name }, say) => say("teamRefusals.not-a-team-event", { name: bold(name) }),
  "teams-in-sections": (_details, say) => say("teamRefusals.teams-in-sections"),
  "unknown-team": ({ typed }, say) => say("teamRefusals.unknown-team", { typed: excerpt(typed) }),
  "team-name-taken": ({ team }, say) => say("teamRefusals.team-name-taken", { team: bold(team) }),
  "too-many-teams": (details, say) => say("teamRefusals.too-many-teams", details),
  "third-team": ({ team, first, second }, say) =>
    say("teamRefusals.third-team", { team: bold(clip(team, 64)), first: bold(first), second: bold(second) }),
  "not-two-teams": (details, say) => say("teamRefusals.not-two-teams", details),
  "squad-full": ({ team, most }, say) => say("teamRefusals.squad-full", { team: bold(team), most }),
  "teams-fixed": (_details, say) => say("teamRefusals.teams-fixed"),
  "in-two-teams": ({ name, team, hasPlayed }, say) =>
    say("teamRefusals.in-two-teams", { name: bold(name), team: bold(team), hasPlayed }),
  "not-in-squad": ({ name, team }, say) =>
    say("teamRefusals.not-in-squad", { name: bold(clip(name, 64)), team: bold(team) }),
  "which-namesake": ({ name }, say) => say("teamRefusals.which-namesake", { name: excerpt(name) }),
  "named-twice": ({ name }, say) => say("teamRefusals.named-twice", { name: bold(name) }),
  "not-captain": ({ team }, say) => say("teamRefusals.not-captain", { team: bold(team) }),
  "which-team": ({ eventId: event, teams, round }, say) =>
    teams.length === 0
      ? say("teamRefusals.no-captaincy")
      : {
          content: say("teamRefusals.which-team"),
          rows: [teamMenu(LINEUP({ event, team: "", round: round ?? "" }), say("team.pickTeam"), teams)],
        },
  "no-match": ({ team, round }, say) => say("teamRefusals.no-match", { team: bold(team), round }),
  "match-not-paired": (details, say) => say("teamRefusals.match-not-paired", details),
  "lineup-too-long": (details, say) => say("teamRefusals.lineup-too-long", details),
  "seat-taken": ({ team, board }, say) => say("teamRefusals.seat-taken", { team: bold(team), board }),
  "seats-rotate": (_details, say) => say("teamRefusals.seats-rotate"),
  "match-over": ({ team, round }, say) => say("teamRefusals.match-over", { team: bold(team), round }),
  "match-played": ({ team, round }, say) => say("teamRefusals.match-played", { team: bold(team), round }),
  "not-postponed": ({ team, round }, say) => say("teamRefusals.not-postponed", { team: bold(team), round }),
  "not-forfeited": ({ team, round }, say) => say("teamRefusals.not-forfeited", { team: bold(team), round }),
  "bad-team-points": ({ typed }, say) => say("teamRefusals.bad-team-points", { typed: excerpt(typed) }),
  "no-team-table": ({ name }, say) => say("teamRefusals.no-team-table", { name: bold(name) }),
  "has-team-table": ({ name }, say) => say("teamRefusals.has-team-table", { name: bold(name) }),
};
