import { type ClubEvent, type EventSettings, eventVenue, gracePeriod } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { button } from "../../discord/message.js";
import { duration } from "../../discord/text.js";
import { MY_GAME, myGameButton } from "../buttons.js";

/** On a public post. Both lead to the member's own game, which at a live event has the link to their board. */
export function ownGameButton(say: Say, { id, settings }: ClubEvent): APIButtonComponent {
  if (!eventVenue(settings).isRealTime) return myGameButton(say, id);
  return button(MY_GAME({ event: id }), say("liveEvent.playButton"), "success");
}

/** How to get to one's game, where the club hosts it. */
export function howToStart(say: Say, settings: EventSettings): string | false {
  const { isRealTime, hostsGames } = eventVenue(settings);
  if (isRealTime) return say("liveEvent.startPlaying", { duration: duration(say, gracePeriod(settings)) });
  return hostsGames && say("roundPosts.startPlaying");
}
