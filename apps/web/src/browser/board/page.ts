import { Connection } from "../connection.js";
import { find, setText } from "../dom.js";
import { LiveBoard } from "./live-board.js";

/** The page of a board link. It goes on to a rematch, whose link takes the place of its own. */
export function openLinkedGame(): void {
  const connection = new Connection(() => location.pathname);
  const board = new LiveBoard(connection, ({ details }) => {
    setText(find("#terms"), details.terms);
    document.title = `${find(".bulletin h1")?.textContent} · ${details.title}`;
    // If this fails, the game comes again with the next connection.
    if (details.rematch === "begun") goToRematch().catch(() => connection.reopen());
  });

  async function goToRematch(): Promise<void> {
    const response = await fetch(`${location.pathname}/rematch`);
    if (!response.ok) return;
    const { token, gameId } = await response.json();
    history.replaceState(null, "", token);
    connection.reopen();
    board.show(gameId);
  }

  board.show(find("main")?.dataset.game ?? null);
}
