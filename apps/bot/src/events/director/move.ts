import { moveEvent } from "@rookery/club/events";
import type { Command } from "../../discord/commands.js";
import { bold, channelLink } from "../../discord/text.js";
import { eventCommand } from "../options.js";
import { deskMessage } from "./desk.js";

export const moveCommand: Command = eventCommand({
  name: "director move",
  elsewhere: true,
  description: "Move the event's posts to this channel",
  async run(context, { id }) {
    const { name, channelId } = await moveEvent(context.services, context.actor, id, context.place.channelId);
    return deskMessage(context, id, `${bold(name)} is now posted in ${channelLink(channelId)}.`);
  },
});
