import type { PublicEvent, PublicReason } from "@rookery/club/pages";
import { type PlayerHistory, type PlayerId, playerHistories } from "@rookery/tournament";
import { markedName, type Say, speaker } from "@rookery/words";
import { html } from "hono/html";
import { type Markup, text } from "../../markup/document.js";
import { SCREENS, type Screen } from "../paths.js";

/** What the pool is sent to write pages from. */
export interface PagesInput {
  readonly locale: string;
  readonly address: string;
  readonly event: PublicEvent;
  /** These two hold only what the pages at hand need. */
  readonly reasons: readonly PublicReason[];
  readonly moves: ReadonlyMap<string, readonly string[]>;
}

/** What one page is written from. */
export interface PageData extends PagesInput {
  readonly say: Say;
  readonly histories: ReadonlyMap<PlayerId, PlayerHistory>;
  /** The relative link to the event's root, to which another page's path is added. */
  readonly base: string;
  /** On a page of the whole event: the name of the section that this part shows. */
  readonly section?: string;
}

/** Does the work that all pages share once. */
export function preparePages(input: PagesInput): (path: string) => PageData {
  const histories = new Map(playerHistories(input.event.tournament).map((each) => [each.player.id, each]));
  return (path) => {
    const base = path === "" ? `${input.address}/` : "../".repeat(path.split("/").length - 1);
    return { ...input, say: speaker(input.locale), histories, base };
  };
}

/** With what tells the player from a namesake, as in Discord. */
export function nameOf({ say, histories, event }: PageData, player: PlayerId): string {
  const name = histories.get(player)?.player.name ?? say("eventPage.formerEntrant");
  return markedName(say, name, event.namesakes.get(player));
}

export function ratingOf({ say, histories }: PageData, player: PlayerId): string {
  return String(histories.get(player)?.player.rating ?? say("eventPage.unrated"));
}

export function playerLink(page: PageData, player: PlayerId): Markup {
  return html`<a class="name" href="${page.base}players/${player}">${text(nameOf(page, player))}</a>`;
}

/** Undefined where the club has no moves. */
export function gamePath({ event, base }: PageData, round: number, board: number): string | undefined {
  return event.boards[round - 1]?.[board - 1]?.gameId ? `${base}games/${round}/${board}` : undefined;
}

/** Whether its latest games are live ones, which can be watched all at once. */
export function hasWall(event: PublicEvent): boolean {
  return (event.parts ?? [event]).some(({ boards }) => boards.at(-1)?.some(({ isRealTime }) => isRealTime));
}

/** What the projector can show of the event. */
export function screensOf(event: PublicEvent): Screen[] {
  return SCREENS.filter((screen) => screen !== "boards" || hasWall(event));
}

/** The id of a board's live game while it is on. Its moves come over the socket, and change no page. */
export function followedGame({ boards, tournament }: PublicEvent, round: number, board: number): string | undefined {
  const { gameId, isRealTime } = boards[round - 1]?.[board - 1] ?? {};
  const isOn = tournament.rounds[round - 1]?.boards[board - 1]?.whiteResult === "pending";
  return (isRealTime && isOn && gameId) || undefined;
}

export function tableNumber({ event }: PageData, round: number, board: number): number {
  return event.boards[round - 1]?.[board - 1]?.table ?? board;
}

export interface Seated {
  readonly page: PageData;
  readonly round: number;
  readonly history: PlayerHistory;
}

/** Everybody in these sections who has a board or a bye in the round, which by default is each section's latest. */
export function inNameOrder(parts: readonly PageData[], wanted: number | null): Seated[] {
  const { compare } = new Intl.Collator(parts[0]?.say.locale, { numeric: true });
  const name = ({ page, history }: Seated): string => nameOf(page, history.player.id);
  return parts
    .flatMap((page) => {
      const round = wanted ?? page.event.tournament.rounds.length;
      return Array.from(page.histories.values(), (history) => ({ page, round, history }));
    })
    .filter(({ history, round }) => (history.rounds[round - 1]?.outcome ?? "absent") !== "absent")
    .sort((one, other) => compare(name(one), name(other)));
}
