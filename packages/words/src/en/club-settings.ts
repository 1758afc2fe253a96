export const clubSettings = {
  directorsWithRole: "**Directors:** members with Manage Server or Manage Events, and {role}",
  directors: "**Directors:** members with Manage Server or Manage Events",
  staffChannel: "**Staff channel:** {channel}",
  noStaffChannel: "**Staff channel:** none; disputes go to the event's channel",
  timeZone: "**Time zone:** {zone}",
  ratingSystem: "**Ratings:** {system}; unrated players start at {start}",
  /** This catalog's language, by its own name for itself. */
  ownLanguage: "English",
  language: "**Language:** {language} in posts, pictures and pages; private answers follow each member's Discord",
  /** Offered to a manager whose Discord is in this catalog's language, so name that one here. */
  ownLanguageButton: "Post in English",
  /** The same: the club posts in `language`, and the organizer reads this catalog's. */
  otherLanguage: "I post in {language}. To have posts in English, use `/club settings`.",
  missingPermissions: "In the staff channel I lack {permissions}. Allow it there, or pick another.",
  title: "Club settings",
  howToChange: "Change them with the options of /club settings.",
  clearRoleButton: "Clear the director role",
  clearChannelButton: "Clear the staff channel",

  command: "Show or change the club's settings",
  roleOption: "The director role, whose members may run events",
  staffOption: "The staff channel, where directors are called to disputes",
  zoneOption: "The club's time zone, such as Europe/Oslo, Mumbai or UTC+2",
  ratingsOption: "The rating system; all games are rated again under it",
  languageOption: "The language of posts, pictures and pages",
  startOption: "Where unrated players start, such as 800 in a school; all games are rated again from it",
} as const;
