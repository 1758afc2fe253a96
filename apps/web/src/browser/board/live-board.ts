import { LOW_TIME, timeLeft } from "../clock-face.js";
import type { Connection } from "../connection.js";
import { eventTarget, find, findAll, phrase } from "../dom.js";
import type { GameMessage, MoveRecord, ServerMessage, Side } from "../protocol.js";
import { slidePiece } from "../squares.js";
import { isAtLatest, resetViewer, showGame, showLatest } from "../viewer.js";
import { actionOf } from "./buttons.js";
import { askPromotion, closeDialogs, showMessage } from "./dialogs.js";
import { watchGestures } from "./gestures.js";
import { isSettling, showCutOff, showMoves, shownMove, showPanel, showWait, speak } from "./panel.js";
import { legalMoves, playOn, premoves } from "./rules.js";
import { showClocks, showMaterial, showPlayers } from "./seats.js";
import { type KnownGame, type PendingMove, shownClock, turnAfter, turnStart, updated } from "./shown-game.js";
import { enableSounds, playSound } from "./sounds.js";
import { ignoreRepeat, watchTaps } from "./taps.js";

const TICK_MILLISECONDS = 50;
const RESEND_MILLISECONDS = 1000;

/** Plays, or watches, on the markup of `liveBoard`. A page has one, and points it at a game with `show`. */
export class LiveBoard {
  #gameId: string | null = null;
  #game: KnownGame | undefined;
  /** Whether this socket has been sent the game, without which the server takes no move. */
  #isCurrent: boolean = false;
  /** From the loss of a socket until the next has sent the game. */
  #isCutOff: boolean = false;
  /** By `performance.now()`. */
  #turnStart: number = 0;
  /** When the finger or the key last acted, which on a busy phone is a while before the script hears of it. */
  #inputAt: number = 0;
  #pending: PendingMove | undefined;
  #premove: string = "";
  /** The moves or premoves that the position on the board allows. */
  #allowed: readonly string[] = [];
  #isOpponentHere: boolean | undefined;
  #isShortOfTime: boolean = false;

  /** `onChange` hears of each change of the game, as a page needs in order to go on to the next one. */
  constructor(
    private readonly connection: Connection,
    private readonly onChange: (game: KnownGame) => void,
  ) {
    const noteInput = ({ timeStamp }: Event): void => {
      this.#inputAt = timeStamp;
    };
    for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, noteInput, { capture: true });
    watchTaps();
    enableSounds();
    const markSquares = watchGestures({
      allowed: () => (isAtLatest() ? this.#allowed : []),
      play: (from, to, isDragged) => void this.#choose(from + to, isDragged),
      touched: () => this.#setPremove(""),
    });
    document.addEventListener("position", () => {
      markSquares();
      showMaterial();
      this.#setPremove(this.#premove);
    });
    document.addEventListener("click", (event) => {
      const action = eventTarget(event, "#game [data-action]")?.dataset.action;
      if (action && !(isSettling() && event.detail > 0)) void this.#useButton(action);
    });
    connection.onOpen(() => this.#follow());
    connection.onLoss(() => {
      this.#isCutOff = true;
      this.#showPanel();
    });
    connection.onMessage((message) => this.#receive(message));
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
  }

  /** The connection's address decides whether the reader plays in it or watches. Null leaves the game. */
  show(gameId: string | null): void {
    if (gameId === this.#gameId) return;
    [this.#gameId, this.#game, this.#pending, this.#isOpponentHere] = [gameId, undefined, undefined, undefined];
    [this.#premove, this.#allowed] = ["", []];
    speak("");
    closeDialogs();
    resetViewer();
    this.#follow();
  }

  #follow(): void {
    this.#isCurrent = false;
    this.connection.send({ type: "follow", game: this.#gameId });
  }

  #moves(): MoveRecord[] {
    return [...(this.#game?.moves ?? []), ...(this.#pending ? [this.#pending] : [])];
  }

  #fen(): string {
    return this.#moves().at(-1)?.fen ?? find("#game")?.dataset.start ?? "";
  }

  #turn(): Side | null {
    return this.#game?.state === "live" ? turnAfter(this.#moves()) : null;
  }

  #isOwnTurn(): boolean {
    return this.#turn() !== null && this.#turn() === this.#game?.details.side;
  }

  #receive(message: ServerMessage): void {
    if (message.type === "game" && message.id === this.#gameId) this.#update(message);
    if (message.type === "presence" && message.game === this.#gameId) {
      this.#isOpponentHere = message.isHere;
      if (this.#game) showPlayers(this.#game, this.#turn(), message.isHere);
    }
    if (message.type === "refused") this.#refused(message);
  }

  #refused({ of, code, message }: Extract<ServerMessage, { type: "refused" }>): void {
    const isPassing = code === "internal" || code === "too-many";
    if (of === "move" && isPassing) setTimeout(() => this.#sendPending(), RESEND_MILLISECONDS);
    // A move that was sent again, or in another tab too, has simply been overtaken by the news of it.
    if (of === "move" && code === "stale-position") return;
    showMessage(message);
    if (of !== "move" || isPassing) return;
    this.#pending = undefined;
    this.#draw();
  }

  #update(message: GameMessage): void {
    const [before, shown] = [this.#game, this.#moves()];
    const game = updated(before, message);
    if (!game) return;
    const wasCurrent = this.#isCurrent;
    [this.#game, this.#isCurrent, this.#isCutOff] = [game, true, false];
    if (game.version !== this.#pending?.version || game.state !== "live") this.#pending = undefined;
    // It may have been lost with the last socket. If it was not, its version makes it count once.
    if (!wasCurrent) this.#sendPending();
    if (game.state !== "live" || game.moves.length < (before?.moves.length ?? 0)) this.#premove = "";
    if (game.state !== "live") closeDialogs();
    const isNewMove = before !== undefined && game.moves.length > shown.length;
    this.#draw();
    // With a clock running, nobody should be left looking at an old position.
    if (isNewMove && game.details.isRealTime && this.#isOwnTurn()) showLatest();
    if (isNewMove) this.#announce(game, false);
    if (game.state === "live" && before?.state !== "live") playSound("start");
    if (game.state === "over" && before?.state === "live") playSound("end");
    if (game.offer && game.offer.by !== game.details.side && !before?.offer) playSound("offer");
    this.onChange(game);
    // Only now, since drawing takes a slow phone a while.
    if (!wasCurrent || game.clock.since !== before?.clock.since)
      this.#turnStart = turnStart(game, this.connection.now(), wasCurrent);
    this.#tick();
    this.#playPremove();
  }

  #draw(): void {
    const [game, turn] = [this.#game, this.#turn()];
    if (!game) return;
    const { side } = game.details;
    if (side === null || turn === null || game.clock.stopped) this.#allowed = [];
    else this.#allowed = side === turn ? legalMoves(this.#fen()) : premoves(this.#fen(), side);
    find("#game")?.setAttribute("data-orientation", side ?? "white");
    find("#game")?.classList.toggle("premoving", side !== turn);
    showMoves(this.#moves());
    showPlayers(game, turn, this.#isOpponentHere);
    this.#showPanel();
    showGame();
  }

  #showPanel(): void {
    if (!this.#game) return;
    showPanel(this.#game, this.#turn());
    if (this.#isCutOff && this.#game.state === "live") showCutOff(this.#pending !== undefined);
  }

  #tick(): void {
    const [game, now] = [this.#game, performance.now()];
    if (!game) return;
    const clock = shownClock(game, this.#turnStart, this.#pending);
    showClocks(clock, now);
    showWait(game, this.connection.now());
    const ownTime = game.details.side && timeLeft(clock, game.details.side, now);
    if (ownTime === null || ownTime > 2 * LOW_TIME) this.#isShortOfTime = false;
    else if (ownTime < LOW_TIME && !this.#isShortOfTime && game.state === "live") {
      this.#isShortOfTime = true;
      playSound("lowTime");
    }
  }

  /** Makes the last move seen and heard. */
  #announce({ details }: KnownGame, isInPlace: boolean): void {
    const moves = this.#moves();
    const { uci = "", san = "" } = moves.at(-1) ?? {};
    if (!isInPlace && isAtLatest()) slidePiece(uci);
    playSound(/[+#]/.test(san) ? "check" : san.includes("x") ? "capture" : "move");
    speak(phrase("played", { name: details.names[turnAfter(moves.slice(1))], move: shownMove(san) }));
  }

  async #choose(squares: string, isDragged: boolean): Promise<void> {
    const promotes = !this.#allowed.includes(squares);
    const piece = promotes ? await askPromotion(this.#game?.details.side ?? "white") : "";
    if (promotes && piece === "") return;
    if (this.#isOwnTurn()) return this.#play(squares + piece, isDragged);
    this.#setPremove(squares + piece);
    speak(phrase("premoveSet", { move: squares + piece }));
  }

  #setPremove(move: string): void {
    this.#premove = move;
    for (const square of findAll("#board [data-square]")) {
      const name = square.dataset.square ?? "";
      square.classList.toggle("premove", move.startsWith(name) || move.startsWith(name, 2));
    }
  }

  #playPremove(): void {
    const move = this.#premove;
    if (move === "" || !this.#isOwnTurn()) return;
    this.#setPremove("");
    this.#play(move, false, 0);
  }

  /** Shows a move at once, if it is legal, and sends it. */
  #play(move: string, isInPlace: boolean, thought?: number): void {
    const game = this.#game;
    if (!game || !this.#allowed.includes(move)) return;
    const elapsed = Math.max(0, Math.round(this.#inputAt - this.#turnStart));
    this.#pending = { ...playOn(this.#fen(), move), version: game.version, thought: thought ?? elapsed };
    this.#sendPending();
    showMessage("");
    this.#draw();
    this.#tick();
    this.#announce(game, isInPlace);
  }

  #sendPending(): void {
    if (!this.#game || !this.#pending || !this.#isCurrent) return;
    const { uci: move, version, thought } = this.#pending;
    this.connection.send({ type: "move", game: this.#game.id, version, move, thought });
  }

  /** A button acts at once, or asks first. Either is for the game as it stood at the tap. */
  async #useButton(button: string): Promise<void> {
    if (!this.#game) return;
    ignoreRepeat();
    const action = await actionOf(button, this.#game, this.#pending);
    if (action) showMessage(this.#isCurrent && this.connection.send(action) ? "" : phrase("notSent"));
  }
}
