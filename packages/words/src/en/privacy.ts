export const privacy = {
  playerOption: "Somebody you act for, such as your child; with Manage Server, any player",
  exportCommand: "Get a file of what this club stores about you",
  exported:
    "{own, select, true {This is what the club stores about you.} other {This is what the club stores about {name}.}} `/privacy erase` removes it.",

  /** The name that an erased player has from then on. */
  erasedName: "Former member",
  eraseCommand: "Remove your name and accounts from this club's records",
  confirmErase:
    "{own, select, true {Erase you from this club's records?} other {Erase {name} from this club's records?}} **This cannot be undone.**",
  /** This and the next three make one list. */
  eraseEffects:
    "- The name, the linked accounts, the puzzle record and the place on the leaderboard go.\n- Past results and moves stay as “{erasedName}”, so that nobody else's standings or ratings change.\n- A rated or event game in Discord **counts as resigned**. Other games are called off, and no more rounds are paired.",
  eraseDependents:
    "- The account stops acting for {count, plural, one {# other player, who stays} other {# other players, who stay}} on record.",
  eraseBackups:
    "- My daily backups keep the old record for up to {days, number} days, or longer while I am switched off or cannot make new ones.",
  eraseLeaves:
    "- Messages and files that are in Discord already stay there.\n-# For a copy, use `/privacy export` first.",
  eraseButton: "Erase for good",
  keepButton: "Keep",
  erased:
    "{own, select, true {I have erased you from this club's records.} other {I have erased {name} from this club's records.}} Playing here again starts a new record.",
  kept: "Nothing was erased.",
} as const;
