import type { Services } from "../../services.js";
import type { Change } from "../../transaction.js";

export const SITE_KEYS = ["lichess", "chesscom"] as const;

export type SiteKey = (typeof SITE_KEYS)[number];

export interface SiteRating {
  readonly rating: number;
  readonly provisional: boolean;
}

/** An open account. */
export interface SiteAccount {
  /** As the site spells it. */
  readonly name: string;
  /** The parts of its profile in which its holder can write. */
  readonly profile: string;
  /** Of the speeds that it has played, those most like a club game first. */
  readonly ratings: readonly SiteRating[];
}

/** A chess site on which a member can prove that an account is theirs. Its failures are refusals. */
export interface Site {
  /** What is added to a rating there to guess at one in a club. A rule of thumb. */
  readonly ratingOffset: number;
  /** In lower case, from a name or a link to its profile. */
  parseName(services: Services, typed: string): Promise<string>;
  account(services: Services, name: string): Promise<SiteAccount>;
  /** Follows a change of a player's link. */
  linkChanged?(tx: Change, playerId: string): Promise<void>;
}
