import { isPlayable, readTime, requirePlayable, type TimeControl } from "@rookery/club/games";
import { clockLabel, type Say } from "@rookery/words";
import { type Choice, type Option, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { BotRefusal } from "../discord/errors.js";
import { typistFor } from "../discord/typed.js";
import { timePerMove } from "./words.js";

const CLOCKS: readonly string[] = ["3+2", "5+3", "10+5", "15+10", "1+0", "2+1", "3+0", "5+0", "10+0", "30+0"];
const TIMES_PER_MOVE: readonly string[] = ["none", "5m", "15m", "1h", "8h", "1d", "3d", "7d"];

function labelOf(say: Say, control: TimeControl): string {
  if (control.kind === "untimed") return say("gameStart.untimedChoice");
  if (control.kind === "per-move") return timePerMove(say, control.time);
  const [minutes, increment] = [control.base.white / 60_000, control.increment / 1000];
  return say("gameStart.clockChoice", { clock: clockLabel(say, control), minutes, increment });
}

/** What has been typed comes first, if it is a time already. Clocks are offered only where they can be played. */
async function suggestTimes(context: Context, typed: string): Promise<Choice[]> {
  const { say, publicUrl } = context;
  const wanted = typed.trim().toLowerCase();
  const english = (await typistFor(context)).inEnglish("clock", wanted);
  const choices = new Map<string, Choice>();
  for (const value of [english, ...CLOCKS, ...TIMES_PER_MOVE]) {
    const control = readTime(value);
    if (!control || !isPlayable(control) || (control.kind === "real-time" && !publicUrl)) continue;
    const name = labelOf(say, control);
    if (value.startsWith(english) || name.toLowerCase().startsWith(wanted)) choices.set(name, { name, value });
  }
  return [...choices.values()];
}

export const timeOption: Option<string | undefined> = optional(
  text("gameStart.timeOption", { kind: "clock", complete: suggestTimes }),
);

export function chosenTime({ publicUrl }: Context, typed: string = "none"): TimeControl {
  const control = requirePlayable(readTime(typed));
  if (control.kind === "real-time" && !publicUrl) throw new BotRefusal("gameStart.clockNeedsWeb");
  return control;
}
