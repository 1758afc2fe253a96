import type { Entry, RankedEvent, RoundSheet } from "@rookery/club/events";
import type { InClub } from "../discord/context.js";
import type { Message } from "../discord/message.js";

/** What a kind of event shows in place of the usual lists of boards and tables of points. */
export interface Screens {
  /**
   * A round's post, without its mentions. `isComplete`: nothing is left to play, so the post that offers the next round
   * or the finish is due.
   */
  round(bot: InClub, sheet: RoundSheet): Promise<{ readonly post: Message; readonly isComplete: boolean }>;
  standings(bot: InClub, eventId: string): Promise<Message>;
  crosstable?(bot: InClub, eventId: string): Promise<Message>;
  /** In place of the latest round's pairings, where several rounds are played at once. */
  inPlay?(bot: InClub, eventId: string): Promise<Message>;
  final(bot: InClub, ranked: RankedEvent): Promise<Message>;
  /** Why a player has their opponents and their place. */
  why(bot: InClub, eventId: string, entry: Entry, round?: number): Promise<Message>;
  /** Where a player stands who has no game to play. Undefined leaves the usual words. */
  idle(bot: InClub, eventId: string, entry: Entry): Promise<string | undefined>;
}
