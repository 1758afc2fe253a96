import { RATING_RANGE } from "@rookery/club/members";
import { OFFICIAL_KINDS, setGuest, setOfficialRating, setRating } from "@rookery/club/ratings";
import type { Handlers } from "../discord/actions.js";
import { choice, command, flag, integer, optional } from "../discord/commands.js";
import { bold } from "../discord/text.js";
import { listOption, officialText } from "./rating-words.js";
import { playerOption } from "./records.js";

const KINDS = OFFICIAL_KINDS.map((value) => ({ value, name: `officialKinds.${value}` as const }));

export const setRatingHandlers: Handlers = [
  command({
    name: "club rating",
    description: "ratings.setCommand",
    options: {
      player: playerOption("ratings.setPlayerOption", "directors"),
      rating: integer("ratings.setRatingOption", { min: RATING_RANGE.lowest, max: RATING_RANGE.highest }),
      starting: optional(flag("ratings.setStartingOption")),
      list: listOption("ratings.setListOption"),
    },
    async run({ services, actor, say }, { starting = false, ...order }): Promise<string> {
      const { player, asStart, list } = await setRating(services, actor, { ...order, fromStart: starting });
      const values = { name: bold(player.name), rating: order.rating };
      return asStart ? say("ratings.setAsStart", values) : say("ratings.setFromNow", { ...values, list });
    },
  }),
  command({
    name: "club official",
    description: "ratings.officialCommand",
    options: {
      player: playerOption("ratings.setPlayerOption", "directors"),
      rating: integer("ratings.officialRatingOption", { min: 0, max: RATING_RANGE.highest }),
      kind: optional(choice("ratings.officialKindOption", KINDS)),
    },
    async run({ services, actor, say }, { player, rating, kind = "fide" }): Promise<string> {
      const { name, official } = await setOfficialRating(services, actor, { player, kind, rating: rating || null });
      const ratings = officialText(say, official);
      return ratings
        ? say("ratings.officialSet", { name: bold(name), ratings })
        : say("ratings.noOfficial", { name: bold(name) });
    },
  }),
  command({
    name: "club guest",
    description: "ratings.guestCommand",
    options: {
      player: playerOption("ratings.guestPlayerOption", "directors"),
      guest: optional(flag("ratings.guestOption")),
    },
    async run({ services, actor, say }, { player, guest = true }): Promise<string> {
      const { name } = await setGuest(services, actor, player, guest);
      return say(guest ? "ratings.nowGuest" : "ratings.nowMember", { name: bold(name) });
    },
  }),
];
