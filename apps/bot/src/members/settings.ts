import { type ClubSettings, configureClub, zoneLabel } from "@rookery/club/clubs";
import { RATING_RANGE } from "@rookery/club/members";
import { LANGUAGES, languageOf, REGIONS, speaker } from "@rookery/words";
import { languageSettings } from "../club-language.js";
import { type ActionId, actionId, type Handlers, oneOf, updating } from "../discord/actions.js";
import { channel, choice, command, integer, optional, role, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, type Message } from "../discord/message.js";
import { missingPermissions } from "../discord/permissions.js";
import { channelLink, lines, plain, roleMention } from "../discord/text.js";
import { zoneChoices } from "../events/options.js";

const CLEAR: ActionId<"setting"> = actionId("club-clear", "setting");
const SET_LANGUAGE: ActionId<"language"> = actionId("club-language", "language");

function settingsMessage(context: Context, settings: ClubSettings): Message {
  const { say } = context;
  const { directorRoleId: roleId, staffChannelId, timeZone, ratingSystem, startingRating } = settings;
  const missing = staffChannelId ? missingPermissions(context, staffChannelId) : [];
  const spoken = speaker(settings.language);
  const description = lines(
    roleId ? say("clubSettings.directorsWithRole", { role: roleMention(roleId) }) : say("clubSettings.directors"),
    staffChannelId
      ? say("clubSettings.staffChannel", { channel: channelLink(staffChannelId) })
      : say("clubSettings.noStaffChannel"),
    say("clubSettings.language", { language: spoken("clubSettings.ownLanguage") }),
    say("clubSettings.timeZone", { zone: plain(zoneLabel(timeZone)) }),
    say("clubSettings.ratingSystem", { system: say(`ratings.${ratingSystem}`), start: startingRating }),
  );
  return {
    content: missing.length > 0 ? say("clubSettings.missingPermissions", { permissions: say.list(missing) }) : "",
    embeds: [{ title: say("clubSettings.title"), description, footer: { text: say("clubSettings.howToChange") } }],
    buttons: [
      languageOf(say.locale) !== languageOf(spoken.locale) &&
        button(SET_LANGUAGE({ language: say.locale }), say("clubSettings.ownLanguageButton")),
      roleId !== null && button(CLEAR({ setting: "role" }), say("clubSettings.clearRoleButton")),
      staffChannelId !== null && button(CLEAR({ setting: "channel" }), say("clubSettings.clearChannelButton")),
    ],
  };
}

export const clubSettingsHandlers: Handlers = [
  command({
    name: "club settings",
    description: "clubSettings.command",
    options: {
      role: optional(role("clubSettings.roleOption")),
      staff: optional(channel("clubSettings.staffOption")),
      zone: optional(
        text("clubSettings.zoneOption", {
          kind: "zone",
          complete: (context, typed) => (context.actor.managesServer ? zoneChoices(context, typed) : []),
        }),
      ),
      ratings: optional(
        choice("clubSettings.ratingsOption", [
          { name: "ratings.elo", value: "elo" },
          { name: "ratings.glicko2", value: "glicko2" },
        ]),
      ),
      start: optional(integer("clubSettings.startOption", { min: RATING_RANGE.lowest, max: RATING_RANGE.highest })),
      language: optional(
        choice(
          "clubSettings.languageOption",
          // Each under its own name for itself, which its speakers find in any list.
          LANGUAGES.map((value) => ({ name: () => speaker(value)("clubSettings.ownLanguage"), value })),
        ),
      ),
    },
    async run(context, { role, staff, zone, ratings, start, language }): Promise<Message> {
      const { services, actor, say } = context;
      const settings = await configureClub(services, actor, {
        ...(role && { directorRoleId: role }),
        ...(staff && { staffChannelId: staff }),
        ...(zone && { timeZone: zone }),
        ...(ratings && { ratingSystem: ratings }),
        ...(start && { startingRating: start }),
        // A manager who chooses their own language gives the club their region's numbers too.
        ...(language && languageSettings(languageOf(say.locale) === language ? say : speaker(language))),
      });
      return settingsMessage(context, settings);
    },
  }),
  updating(SET_LANGUAGE, async (context, { language }) => {
    const chosen = languageSettings(speaker(oneOf(language, [...LANGUAGES, ...REGIONS])));
    return settingsMessage(context, await configureClub(context.services, context.actor, chosen));
  }),
  updating(CLEAR, async (context, { setting }) => {
    const cleared =
      oneOf(setting, ["role", "channel"]) === "role" ? { directorRoleId: null } : { staffChannelId: null };
    return settingsMessage(context, await configureClub(context.services, context.actor, cleared));
  }),
];
