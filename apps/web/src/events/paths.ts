export const FILES = ["standings.csv", "crosstable.csv", "games.pgn", "event.trf"] as const;
export type FileName = (typeof FILES)[number];

/** Linked from the heading of an event that is still to start. */
export const CALENDAR_FILE = "event.ics";

export const SCREENS = ["pairings", "names", "standings", "boards"] as const;
export type Screen = (typeof SCREENS)[number];

/** Without a round or a screen, a page follows the event. */
export type PageRoute =
  | { readonly page: "home" | "boards" | "bracket" | "standings" | "crosstable" | "teams" | "prizes" | "downloads" }
  | { readonly page: "pairings" | "names"; readonly round: number | null }
  | { readonly page: "player"; readonly player: string }
  | { readonly page: "game"; readonly round: number; readonly board: number }
  | { readonly page: "projector"; readonly screen: Screen | null };

/** `path` is what follows the event's address. No two paths give one route. */
export type Route = PageRoute & { readonly path: string };

export function isFileName(path: string): path is FileName {
  return FILES.some((name) => name === path);
}

function pageAt(path: string): PageRoute | undefined {
  if (path === "") return { page: "home" };
  if (path === "bracket" || path === "standings" || path === "crosstable" || path === "prizes" || path === "downloads")
    return { page: path };
  if (path === "boards") return { page: path };
  if (path === "teams") return { page: path };
  if (path === "projector") return { page: path, screen: null };
  const screen = SCREENS.find((each) => path === `projector/${each}`);
  if (screen) return { page: "projector", screen };
  const [, list, number] = /^(pairings|names)(?:\/([1-9]\d{0,2}))?$/.exec(path) ?? [];
  if (list === "pairings" || list === "names") return { page: list, round: number ? Number(number) : null };
  const [, round, board] = /^games\/([1-9]\d{0,2})\/([1-9]\d{0,3})$/.exec(path) ?? [];
  if (round) return { page: "game", round: Number(round), board: Number(board) };
  const [, player] = /^players\/([0-9a-z]{1,32})$/.exec(path) ?? [];
  return player ? { page: "player", player } : undefined;
}

export function parseRoute(path: string): Route | undefined {
  const page = pageAt(path);
  return page && { ...page, path };
}
