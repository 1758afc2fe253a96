export const help = {
  command: "What I can do",

  startTitle: "Start here",
  start:
    "I run this club's chess events, keep its ratings, and play whoever asks. Mention me and say what you want, such as “play me at level 3” or “who do I play”.\n\n**Play me:** `/play`, or a member: `/challenge`\n**Solve a puzzle:** `/puzzle`\n**Enter an event:** tap **Join** on its post, or see `/event list`\n**Run an event:** `/director create`, then `/director pair`\n**Ratings:** `/rating` and `/leaderboard`\n\n-# Chess pieces by Cburnett and Rfc1394, CC BY-SA 3.0, via cm-chessboard.",
  playingTitle: "Playing",
  playing: "Each game has a thread. Move with the menus under the board, with `/move`, or by writing `@Rookery e4`.",
  eventsTitle: "Events",
  events: "Tap **Join** on an event's post. In each round, **My game** shows your opponent and takes your result.",
  directingTitle: "Directing",
  directing: "For members with Manage Server, Manage Events or the club's director role.",
  clubTitle: "The club",
  club: "Ratings count games between members. Games against me never change them.",
} as const;
