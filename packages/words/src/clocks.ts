import type { Say } from "./say.js";

/** In milliseconds. */
interface RunningClock {
  readonly base: { readonly white: number; readonly black: number };
  readonly increment: number;
}

/** Such as "3+2". */
export function clockLabel(say: Say, { base, increment: added }: RunningClock): string {
  const minutes = (time: number): number => Math.round(time / 600) / 100;
  const [white, black, increment] = [minutes(base.white), minutes(base.black), added / 1000];
  return white === black
    ? say("game.clock", { minutes: white, increment })
    : say("game.unevenClock", { white, black, increment });
}
