import { type LichessGame, mismatches } from "@rookery/lichess";
import type { BoardResult } from "@rookery/tournament";
import { ClubError } from "../../../errors.js";
import { askLichess } from "../../../members/lichess-site.js";
import type { Scope, Services } from "../../../services.js";
import type { Change, View } from "../../../transaction.js";
import type { Board } from "../../model/board.js";
import { boardSettings } from "../../model/board.js";
import { roundToName } from "../../model/cup.js";
import type { ClubEvent, Entry } from "../../model/event.js";
import { RESULT_BY_CODE } from "../../model/results.js";
import { publishedBoards } from "../../store/boards.js";
import { playersOf } from "../../store/entries.js";
import type { OnResult } from "../venue.js";
import { forgetLinks, lichessClock, onLichess, retireLink, scheduleSync } from "./links.js";
import { movesOf, setLichess, takeGame } from "./outcome.js";

/** One known account is enough to tell. With neither, the board's colors stand. */
function isReversed(game: LichessGame, white: Entry, black: Entry): boolean {
  return white.lichessName?.toLowerCase() === game.black || black.lichessName?.toLowerCase() === game.white;
}

/** A game that two players made themselves, and that a director has named for their board. */
export interface OutsideGame {
  readonly id: string;
  /** For the log. */
  readonly label: string;
  /** Undefined while it is going on. */
  readonly result: BoardResult | undefined;
  /** Refuses a board that it does not fit, unless `anyTerms`. Says whether the two had each other's colors. */
  check(view: View, event: ClubEvent, board: Board, anyTerms: boolean): Promise<{ readonly isReversed: boolean }>;
  /** Makes it the board's game, which is then followed to its end. */
  bind(tx: Change, event: ClubEvent, board: Board, onResult: OnResult): Promise<void>;
}

export async function findLichessGame(services: Services, scope: Scope, typed: string): Promise<OutsideGame> {
  const game = await askLichess(services, (lichess) => lichess.game(typed));
  if (!game) throw new ClubError("unknown-lichess-game", {});
  const { id, verdict } = game;
  if (verdict.kind !== "result" && verdict.kind !== "ongoing") throw new ClubError("lichess-game-has-no-result", {});
  const result = verdict.kind === "result" ? RESULT_BY_CODE[verdict.result] : undefined;
  const moves = await movesOf(services, scope, game);
  return {
    id,
    label: `lichess game ${id}`,
    result,
    async check(view, event, board, anyTerms): Promise<{ readonly isReversed: boolean }> {
      if (!result && event.settings.venue !== "lichess") throw new ClubError("lichess-game-has-no-result", {});
      const other = (await publishedBoards(view, event)).find(
        (each) => onLichess(each)?.id === id && each.id !== board.id,
      );
      if (other)
        throw new ClubError("lichess-game-taken", { round: roundToName(event, other.round), board: other.number });
      const [white, black] = await playersOf(view, board);
      const terms = {
        white: white.lichessName ?? "",
        black: black.lichessName ?? "",
        clock: lichessClock(boardSettings(event, board)),
      };
      const differences = mismatches(game, { ...terms, notBefore: board.startedAt ?? 0 });
      if (differences.length > 0 && !anyTerms) {
        throw new ClubError("lichess-game-differs", { boardId: board.id, gameId: id, mismatches: differences });
      }
      return { isReversed: isReversed(game, white, black) };
    },
    async bind(tx, event, board, onResult): Promise<void> {
      const before = onLichess(board);
      if (before?.id !== id) await retireLink(tx, event, board);
      await forgetLinks(tx, event, (link) => link.id === id);
      await setLichess(tx, board, { state: "over", id, replays: before?.replays ?? 0, accepted: true, moves });
      if (!result) await takeGame(tx, event, board, game, moves, onResult);
      await scheduleSync(tx, event.id, "changed", tx.now);
    },
  };
}
