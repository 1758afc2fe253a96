import { type EventSettings, eventFormat } from "@rookery/club/events";
import type { PlayOff } from "@rookery/pairing";
import type { Say } from "@rookery/words";
import type { FixedChoice } from "../discord/commands.js";

export function isCup(settings: EventSettings): boolean {
  return eventFormat(settings).bracket !== undefined;
}

export function playOffsText(say: Say, playOffs: readonly PlayOff[]): string {
  return playOffs.map((each) => say(`playOffs.${each}`)).join(" → ") || say("eventSettings.none");
}

const USUAL_PLAY_OFFS: readonly (readonly PlayOff[])[] = [
  ["replay", "faster", "armageddon"],
  ["faster", "armageddon"],
  ["replay", "armageddon"],
  ["armageddon"],
  ["replay", "director"],
  ["director"],
];

export const PLAY_OFF_CHOICES: readonly FixedChoice<string>[] = USUAL_PLAY_OFFS.map((playOffs) => ({
  value: playOffs.join(", "),
  name: (say) => playOffsText(say, playOffs),
}));

export const DRAW_CHOICES: readonly FixedChoice<string>[] = [
  { value: "seeded", name: "cup.seeded" },
  { value: "drawn", name: "cup.drawn" },
];
