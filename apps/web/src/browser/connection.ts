import { type ClientMessage, LINK_ENDED, type ServerMessage } from "./protocol.js";

const PING_MILLISECONDS = 2500;
/** A socket that has not answered for this long is taken for dead, since a phone that changes networks gets no error. */
const PATIENCE_MILLISECONDS = 4000;
/** Well within the time that players get to return after a restart. */
const LONGEST_RETRY_MILLISECONDS = 2000;
const SAMPLES_NEEDED = 4;
const SAMPLES_KEPT = 8;

interface TimeSample {
  readonly roundTrip: number;
  /** The server's time less `performance.now()`. The device's own clock may be minutes off, and is never read. */
  readonly offset: number;
}

/** A page's socket. It mends itself, and knows the server's time. */
export class Connection {
  readonly #listeners: ((message: ServerMessage) => void)[] = [];
  readonly #greeters: (() => void)[] = [];
  readonly #lossListeners: (() => void)[] = [];
  #socket: WebSocket | undefined;
  #samples: TimeSample[] = [];
  #offset: number = 0;
  #failures: number = 0;
  /** When the last message came that was no pong, by `performance.now()`. */
  #newsAt: number = 0;
  #watchdog: number | undefined;
  #retry: number | undefined;

  /** `pagePath` gives the secret address whose socket this is, such as `/e/ADDRESS`. */
  constructor(private readonly pagePath: () => string) {
    this.reopen();
    setInterval(() => this.#ping(), PING_MILLISECONDS);
    // A device that has slept has lost count of the time, and perhaps its connection.
    document.addEventListener("visibilitychange", () => document.hidden || this.reopen());
    addEventListener("online", () => this.reopen());
  }

  onMessage(listener: (message: ServerMessage) => void): void {
    this.#listeners.push(listener);
  }

  /** The server remembers nothing of an earlier socket, so each new one has to be told what the page wants. */
  onOpen(greeter: () => void): void {
    this.#greeters.push(greeter);
  }

  /** Hears of each try that fails. */
  onLoss(listener: () => void): void {
    this.#lossListeners.push(listener);
  }

  /** False if there is no connection just now. */
  send(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** The server's time. It is known before the first game arrives. */
  now(): number {
    return this.#offset + performance.now();
  }

  knowsTime(): boolean {
    return this.#offset !== 0;
  }

  reopen(): void {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.pagePath()}/socket`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = (): void => {
      this.#samples = [];
      this.#ping();
      for (const greet of this.#greeters) greet();
    };
    socket.onmessage = ({ data }): void => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }): void => {
      this.#retryLater();
      // The page then says why.
      if (code === LINK_ENDED) location.reload();
    };
  }

  #drop(): void {
    clearTimeout(this.#retry);
    this.#answered();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #retryLater(): void {
    this.#drop();
    document.documentElement.dataset.connection = "offline";
    for (const listener of this.#lossListeners) listener();
    const wait = Math.min(LONGEST_RETRY_MILLISECONDS, 200 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = window.setTimeout(() => this.reopen(), wait);
  }

  #expectAnswer(): void {
    // A slow network gets longer with each try.
    const patience = PATIENCE_MILLISECONDS * Math.min(3, 1 + this.#failures / 2);
    this.#watchdog ??= window.setTimeout(() => this.#retryLater(), patience);
  }

  #answered(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  /** Once the time is known, a socket on which news keeps coming needs none. That spares the server a hall's pings. */
  #ping(): void {
    if (this.#samples.length >= SAMPLES_NEEDED && performance.now() - this.#newsAt < PING_MILLISECONDS) return;
    if (this.send({ type: "ping", sentAt: performance.now() })) this.#expectAnswer();
  }

  /** The quickest of the latest round trips leaves the least doubt about when the server read its clock. */
  #noteTime(sentAt: number, serverTime: number): void {
    const roundTrip = performance.now() - sentAt;
    this.#samples = [
      ...this.#samples.slice(1 - SAMPLES_KEPT),
      { roundTrip, offset: serverTime - sentAt - roundTrip / 2 },
    ];
    this.#offset = this.#samples.reduce((best, each) => (each.roundTrip < best.roundTrip ? each : best)).offset;
  }

  #receive(message: ServerMessage): void {
    this.#answered();
    this.#failures = 0;
    document.documentElement.dataset.connection = "online";
    if (message.type === "pong") return void this.#noteTime(message.sentAt, message.now);
    this.#newsAt = performance.now();
    for (const listener of this.#listeners) listener(message);
  }
}
