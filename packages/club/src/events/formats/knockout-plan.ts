import {
  createKnockout,
  type Knockout,
  knockoutBracket,
  pickTieWinner,
  recordTieGame,
  type TiePlace,
  takeBackWalkovers,
} from "@rookery/pairing";
import { ClubError } from "../../errors.js";
import type { View } from "../../transaction.js";
import type { Board } from "../model/board.js";
import { clockOfStage, colorsOf, toKnockout } from "../model/cup.js";
import type { Bye, ClubEvent } from "../model/event.js";
import { boardsOfMatch, type Match } from "../model/match.js";
import type { MatchCause, MatchPlan } from "../model/match-plan.js";
import { resultOf } from "../model/results.js";
import type { Snapshot } from "../model/tournament.js";
import { newBoard, publishedBoards } from "../store/boards.js";
import { entriesOf } from "../store/entries.js";
import { matchesOf, newMatch } from "../store/matches.js";

type Stored = Omit<Snapshot, "byes">;

/** The club asks its own question before anything is taken back. */
const UNASKED = { discardLater: true } as const;

function placeKey({ round, number }: TiePlace): string {
  return `${round}.${number}`;
}

/** The cup as it should be now. */
function follow(cup: Knockout, { event, entries, boards, matches }: Stored, cause: MatchCause): Knockout {
  if (cause.kind === "pick") return pickTieWinner(cup, cause.match, cause.winner, UNASKED);
  if (cause.kind === "pair") {
    if (matches.length > 0) throw new ClubError("ties-start-by-themselves", { eventId: event.id });
    // The lots were drawn on entry, so taking the draw back and making it again gives the same one.
    const draw = event.settings.drawn && { draw: entries.map(({ lot }) => lot).join(), keepApart: event.groups };
    return createKnockout({ ...cup.rules, players: cup.seeds, ...draw });
  }
  const match = cause.kind === "ruling" && matches.find(({ id }) => id === cause.board.matchId);
  if (!match) return takeBackWalkovers(cup);
  const game = boardsOfMatch(match, boards).findIndex(({ id }) => id === cause.board.id) + 1;
  return recordTieGame(cup, { round: match.round, number: match.number, game }, resultOf(cause.board), UNASKED);
}

/** What turns the stored matches and boards into those of this cup. */
function differences({ event, boards, matches }: Stored, cup: Knockout): MatchPlan {
  const eventId = event.id;
  const stored = new Map(matches.map((match) => [placeKey(match), match]));
  const staying = new Set<Match | Board>();
  const saved: Match[] = [];
  const added: Board[] = [];
  const byes: Bye[] = [];
  // Boards are numbered through the whole cup, since ties of several rounds can be in play together.
  let lastNumber = Math.max(0, ...boards.map(({ order }) => order));
  for (const { round, number, sides, games, winner, decidedBy, state, isThirdPlace } of knockoutBracket(cup)) {
    const [home, away] = sides;
    if (state === "waiting" || home === null) continue;
    const old = stored.get(placeKey({ round, number }));
    const match = old?.home === home && old.away === away ? old : newMatch({ eventId, round, number, home, away });
    staying.add(match);
    const needsRuling = state === "director" || state === "level";
    const isSame = match.winner === winner && match.decidedBy === decidedBy && match.needsRuling === needsRuling;
    if (match !== old || !isSame) saved.push({ ...match, winner, decidedBy, needsRuling });
    if (match !== old && away === null) byes.push({ entryId: home, round, kind: "zero-bye", source: "pairing" });
    const own = boardsOfMatch(match, boards);
    for (const board of own.slice(0, games.length)) staying.add(board);
    for (const game of games.slice(own.length)) {
      const { stage } = game;
      const board = newBoard({ eventId, round, number: ++lastNumber, ...colorsOf(event.settings, match, game) });
      added.push({
        ...board,
        matchId: match.id,
        stage,
        ...clockOfStage(event.settings, stage),
        ...(isThirdPlace && { isThirdPlace }),
      });
    }
  }
  const isGone = (each: Match | Board): boolean => !staying.has(each);
  return { saved, added, byes, removed: matches.filter(isGone), discarded: boards.filter(isGone) };
}

export async function planKnockout(view: View, event: ClubEvent, cause: MatchCause): Promise<MatchPlan> {
  const stored = {
    event,
    entries: await entriesOf(view, event.id),
    boards: await publishedBoards(view, event),
    matches: await matchesOf(view, event.id),
  };
  const cup = toKnockout(stored);
  if (!cup) throw new ClubError("nothing-to-pair", {});
  return differences(stored, follow(cup, stored, cause));
}
