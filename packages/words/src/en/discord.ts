export const discord = {
  groupDirector: "Run an event",
  groupEvent: "Take part in an event",
  groupGame: "Your games",
  groupClub: "The club's settings and members",
  groupPrivacy: "Your data",

  // Permissions, exactly as Discord's own settings name them in this language.
  ViewChannel: "View Channel",
  SendMessages: "Send Messages",
  EmbedLinks: "Embed Links",
  AttachFiles: "Attach Files",
  ReadMessageHistory: "Read Message History",
  CreatePublicThreads: "Create Public Threads",
  SendMessagesInThreads: "Send Messages in Threads",

  previousPage: "Previous",
  nextPage: "Next",
  myPage: "Find me",
  pageNumber: "Page {page} of {pages}",

  failed:
    "Something went wrong on my side. Check whether it took effect, then try again. If it keeps happening, tell whoever hosts me.",
  /** Discord shows `when` as "in a minute". */
  busy: "Discord has asked me to wait. Please try again {when}.",
  outdated: "That button or command is out of date. Try `/help` for what I can do now.",
  outsideServer: "I only work in a server that I have been added to.",
  fileTooLarge: "That file is over {megabytes} MB. Send a smaller one.",
  foreignFile: "I only read files that were uploaded to Discord. Attach the file itself.",
  downloadFailed: "I could not fetch that file from Discord. Attach it again.",
  cannotShowBoard: "I need {permissions} here to show a board. Ask an admin, or try another channel.",

  pickOne: "Pick one",
  questionForgotten: "I no longer have that command. Please send it again.",
  questionNotYours: "That button is for the member whom I answered. Ask me yourself, and you get your own.",
  questionAnswered: "You have answered that already.",
} as const;
