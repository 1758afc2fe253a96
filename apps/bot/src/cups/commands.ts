import { createCup, MOST_TIE_GAMES, pickWinner, setResult, type TiePick } from "@rookery/club/events";
import { clubSpeaker } from "../club-language.js";
import { type Handlers, oneOf, updating } from "../discord/actions.js";
import { choice, command, flag, integer, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import type { Message } from "../discord/message.js";
import { bold, channelLink, lines, timestamp } from "../discord/text.js";
import { deskMessage } from "../events/director/desk.js";
import { dayText, entryOption, eventCommand, eventOption, roundOption } from "../events/options.js";
import { boardSummary } from "../events/words/cards.js";
import { someNames } from "../events/words/names.js";
import { ALL_SCORES } from "../events/words/results.js";
import { SETTING_WORDS, settingValue } from "../events/words/settings.js";
import { CORRECT, PICK_WINNER } from "./buttons.js";
import { bracketMessage } from "./screens.js";
import { DRAW_CHOICES, isCup, PLAY_OFF_CHOICES } from "./settings.js";

const USUAL_CUT = 8;

async function sendThrough(context: Context, pick: TiePick): Promise<Message> {
  const { event, entry } = await pickWinner(context.services, context.actor, pick);
  return deskMessage(context, event.id, context.say("cup.picked", { name: bold(entry.name) }));
}

export const cupHandlers: Handlers = [
  command({
    name: "cup create",
    description: "cup.createCommand",
    options: {
      name: optional(text("eventSetup.nameOption", { maxLength: 64 })),
      venue: optional(choice("eventSetup.venueOption", SETTING_WORDS.venue.choices)),
      clock: optional(text("eventSetup.clockOption", { kind: "clock" })),
      games: optional(integer("cup.gamesOption", { min: 1, max: MOST_TIE_GAMES })),
      level: optional(choice("cup.playOffsOption", PLAY_OFF_CHOICES)),
      third: optional(flag("cup.thirdPlaceOption")),
      draw: optional(choice("cup.drawOption", DRAW_CHOICES)),
      start: optional(text("eventSetup.startOption", { kind: "time" })),
      days: optional(integer("eventSetup.daysOption", { min: 1, max: 60 })),
      from: eventOption("cup.fromOption", true),
      top: optional(integer("cup.topOption", { min: 2, max: 64 })),
    },
    async run(context, { games, level, third, days, from, top, ...typed }): Promise<Message | string> {
      const { services, actor, say } = context;
      if (top !== undefined && !from) return say("cup.topNeedsFrom", { top });
      const sayToClub = await clubSpeaker(context, actor);
      const size = top ?? USUAL_CUT;
      const { event, qualified } = await createCup(services, actor, {
        ...typed,
        games: games?.toString(),
        days: days?.toString(),
        "play-offs": level,
        "third-place": third?.toString(),
        channelId: context.place.channelId,
        nameFor: (date, zone) => sayToClub("cup.defaultName", { day: dayText(sayToClub, date, zone) }),
        cut: from ? { from, size, nameFor: (event, count) => sayToClub("cup.cutName", { event, count }) } : undefined,
      });
      const { settings } = event;
      const feedback = lines(
        say("eventSetup.created", { event: bold(event.name), channel: channelLink(event.channelId) }),
        `📍 ${say(`venues.${settings.venue}`)}.`,
        settings.start !== null && `🕒 ${timestamp(settings.start, "F")}`,
        say("cup.rules", { playOffs: settingValue(say, "play-offs", settings) }),
        from
          ? say("cup.qualified", { names: someNames(say, qualified), extra: Math.max(0, qualified.length - size) })
          : say("cup.created"),
      );
      return deskMessage(context, event.id, feedback);
    },
  }),
  eventCommand({
    name: "cup bracket",
    suits: isCup,
    started: true,
    description: "cup.bracketCommand",
    run: (context, event) => bracketMessage(context, event.id),
  }),
  eventCommand({
    name: "cup advance",
    suits: isCup,
    directing: true,
    started: true,
    rewrites: true,
    description: "cup.advanceCommand",
    options: { player: entryOption("cup.playerOption"), round: roundOption("cup.roundOption") },
    run: (context, { id: eventId }, { player, round }) => sendThrough(context, { eventId, player, round }),
  }),
  updating(PICK_WINNER, (context, { match, player, token }) =>
    sendThrough(context, { matchId: match, player, confirmed: token }),
  ),
  updating(CORRECT, async (context, { board, score, token, from }, { footer: reason }) => {
    const shown = from ? oneOf(from, ALL_SCORES) : undefined;
    const ruling = { boardId: board, score: oneOf(score, ALL_SCORES), from: shown, reason, confirmed: token };
    const ruled = await setResult(context.services, context.actor, ruling);
    return deskMessage(context, ruled.event.id, boardSummary(context.say, ruled));
  }),
];
