const HOW_TO_REPORT =
  "Tell me “I won”, “I lost” or “we drew”, and confirm with a tap; or tap **My game** on the round's post. A loss stands at once, and your opponent can confirm or dispute anything else.";

/** How each thing is done. The quoted words must be ones that chat understands. */
export const instructions = {
  "how.play":
    "Tell me “play me”, with a level, a color or a clock if you like: “play level 3 as white”. `/play` does the same.",
  "how.challenge":
    "Tell me “challenge” and @mention them. Add “rated” or a clock such as 3+2 if you like, or use `/challenge`.",
  "how.rematch": "Tell me “rematch” after a game, or tap **Rematch** under its board.",
  "how.move": "Mention me with the move, such as `e4` or “knight to f3”. Or use the menu under the board, or `/move`.",
  "how.take-back":
    "Tell me “undo”, or use `/game takeback`. I always agree, and a member is asked. Rated and event games have no take-backs.",
  "how.draw":
    "Tell me “offer a draw”, or tap **Draw** under the board. The offer stands until your opponent answers or moves.",
  "how.resign": "Tell me “I resign”, or tap **Resign** under the board. Either way I ask once more first.",
  "how.accept": "Tell me “I accept”, tap **Accept** on the offer, or use `/game accept`.",
  "how.decline": "Tell me “I decline”, or use `/game decline`. That also withdraws a challenge of your own.",
  "how.join": "Tell me “sign me up”, or tap **Join** on the event's post. `/event list` shows the events.",
  "how.check-in":
    "If an event has check-in, it opens before the start, and you are not paired without it. Tell me “check me in”, or tap **Check in** on its post.",
  "how.leave": "Tell me “withdraw me” and confirm, or use `/event leave`. You are not paired again unless you rejoin.",
  "how.bye":
    "A bye is a round off, usually for half a point. Tell me “bye in round 3” before that round is paired, or see `/event bye`.",
  "how.cancel-bye": "Tell me “cancel my bye in round 3” before that round is paired, or use `/event bye`.",
  "how.report": HOW_TO_REPORT,
  "how.report-win": HOW_TO_REPORT,
  "how.report-loss": HOW_TO_REPORT,
  "how.report-draw": HOW_TO_REPORT,
  "how.report-absent":
    "Tell me “my opponent is absent”, or tap **Opponent absent** under **My game**. They are called, and lose by forfeit if they do not answer in time.",
} as const;

/** The answer to each how-to question and each kind of small talk, by its intent. */
export const replies = {
  "reply.how-ratings":
    "Rated events and rated challenges between members count; games against me never do. You gain more for beating a stronger player, and a `?` marks a rating that rests on few games. `/rating` shows yours.",
  "reply.how-tiebreaks":
    "Players on equal points are ordered by the event's tie-breaks. Buchholz adds up your opponents' scores, and Sonneborn-Berger those of the players you beat, with half for a draw. `/event why` works out your own place.",
  "reply.how-pairings":
    "In a Swiss nobody is knocked out: each round you meet somebody new with about your score, and colors alternate where they can. In a round robin everybody meets everybody, and in a cup the loser is out. `/event why` explains your own pairing.",
  "reply.how-levels":
    "I have thirteen levels, from 1 for a first game to 13 at my best; `/play` lists them with their ratings. Tell me “play level 4”, or leave it to me: a win takes you one level up, and a loss one down.",
  "reply.how-clocks":
    "Games are untimed unless you ask. “3+2” gives each side 3 minutes and 2 seconds more a move, on the web board; “1 day per move” is played here. Whoever runs out of time loses. If an opponent has left an untimed game for 7 days, `/game claim` starts a clock on them.",
  "reply.how-organize":
    "That is for directors, and they do it by command: `/director create` makes an event, and `/director desk` runs it, with its players, rounds and results. In chat I act only for whoever writes.",
  "reply.how-schedule":
    "Tap **My game** on the round's post: it shows the deadline, and **Propose a time** asks your opponent. `/event schedule` does the same.",
  "reply.how-link": "`/link` connects your lichess or chess.com account, and can start your club rating from there.",
  "reply.how-privacy":
    "I see only messages that mention me or reply to me, and store none of them. `/privacy export` gives you what the club keeps about you, and `/privacy erase` removes your name and accounts.",
  "reply.how-castling":
    "The king goes two squares toward a rook, and the rook jumps over it. Neither may have moved, nothing may stand between them, and the king may not be in check, cross an attacked square or land on one. Write `O-O` for the short side and `O-O-O` for the long.",
  "reply.how-en-passant":
    "When a pawn advances two squares and lands beside yours, yours may take it as if it had gone only one, but only on the very next move. Write it like any capture: `exd6`.",
  "reply.how-endings":
    "Checkmate wins: the king is attacked and has no way out. It is a draw by stalemate (no legal move, and no check), the same position three times, fifty moves without a capture or a pawn move, too little material to mate, or agreement.",
  "reply.how-pieces":
    "The aim is to checkmate the king, which steps one square. A rook (worth 5 pawns) moves straight, a bishop (3) diagonally, the queen (9) both ways, and a knight (3) jumps in an L. A pawn goes forward, takes diagonally, and is promoted on the last rank. Tell me “play level 1”: the menus offer only legal moves.",
  "reply.how-improve":
    "Most games turn on tactics: a fork attacks two pieces at once, and a pin or a skewer attacks one through another. Ask me for “a puzzle” each day, play slow games, and afterwards say “review my game”. In the opening, take the center, develop and castle.",

  "reply.greeting": "Hello! Try “play me”, “give me a puzzle” or “when is the next event”.",
  "reply.how-are-you": "Very well, thank you: all my pieces are on their squares. Fancy a game?",
  "reply.thanks": "Any time.",
  "reply.goodbye": "See you at the board. If you meant a round off, tell me “bye in round 3”.",
  "reply.good-game": "Good game! Once it is over, you can say “review” or “rematch”.",
  "reply.good-luck": "Good luck, and have fun!",
  "reply.praise": "Thank you, that is kind.",
  "reply.taunt": "I shall answer that on the board.",
  "reply.about":
    "I am this club's chess bot. I run its events, keep its ratings, and play whoever asks, with an engine of my own.",
  "reply.joke": "I never lend anything to a bishop. It always comes back at an angle.",
  "reply.none": "I have changed nothing. If you wanted something, try other words, or ask me for “help”.",
} as const;
