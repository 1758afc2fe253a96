// How to do what chat itself can do stands with that intent, as "how do i resign" does under `resign`.
export const howToPhrases = {
  help: `
    help; help me; i need help; what (can|do) you do; what (can|should) i (say|ask|ask you|do here)
    [list your] commands; how (do i use|to use) (you|this|this bot); how (does this|do you) work
    what are (the|your) (commands|features); menu; i am new [here] [, where do i start|, what do i do]
    how do i get started; instructions; show me around; is there a manual
    (can|will) (my opponent|others|people) see (my hints|what i ask|this)
    how (long|often) does (a challenge|an offer|it) (last|stay open|wait); does (an offer|a challenge) expire
    does (the|an|my|his) offer (go away|stand|lapse|stay open) (if|when|after) i (move|make a move)
    do i have to (mention|tag|ping) you every time
    can (you|one) (resign|move|join) just by typing it; do you understand normal sentences
    is there a list of what i can type; i am lost, how do i use this thing`,
  "how-ratings": `
    how (do|does) [the|club] (ratings|rating|elo|rating system) work; how (is|are) (my rating|ratings) calculated
    what (does the question mark|does provisional) mean [on my rating]; why is my rating provisional
    which games are rated
    (do|does) (games against you|playing you|bot games|casual games) (count for|affect|change) my rating
    what is (elo|glicko); how do i (get|raise) a rating; what rating system do you use; explain ratings
    what does rated mean; rated vs casual
    is this game going to count for my rating; how much rating do i lose (for resigning|if i get mated)
    why does my rating have a question mark`,
  "how-tiebreaks": `
    how (do|are) (tiebreaks|ties|tie breaks) (work|broken|calculated)
    what (is|does) (buchholz|sonneborn berger) [mean]
    what (happens if|if) (two players|we) (tie|finish) (on|with) [the same] points; explain (tiebreaks|buchholz)
    tiebreaks?; (what|which) (tiebreaks|tie break) (do you use|are used); what is a tiebreak`,
  "how-pairings": `
    how (do|does|are) [the|swiss] (pairings|pairing|colors) (work|made|decided|chosen)
    what is a (swiss|round robin|keizer)
    how does a (swiss|round robin|knockout|tournament|league) [tournament|system] work; explain the swiss system
    how do you (pair|match) (players|people); am i (out|eliminated) if i lose; can i play the same person twice
    can i (leave|join) a tournament (halfway|midway) [through], (is that allowed|how does that work)
    what if there is an odd number of us; how are colors given out`,
  "how-levels": `
    (what|which|how many) (levels|difficulties) (are there|do you have); how (strong|good) are you
    what is your (rating|elo); how (strong|hard) is level 5; what (rating|elo) is level 3
    (what|which) level should i (pick|play|choose); levels?; how do i (change|set|pick) (the|your) (level|difficulty)
    can you play (easier|weaker|harder); how do the levels work
    (this|it|this level) is too (hard|easy|difficult) [for me] [, make it easier]; you are too (strong|good|weak) [for me]
    make it (easier|harder); (lower|raise) the (level|difficulty); go easier on me`,
  "how-clocks": `
    what (time controls|clocks) (are there|can i use|do you support)
    how (do|does) (clocks|the clock|time controls) work; what (does 3+2 mean|is increment)
    how do i (set|add|change) (a|the) (clock|time control|time limit); can games be timed
    what happens (if|when) (i run out of time|my time runs out)
    my opponent (stopped moving|is not moving|left the game); how do i claim (a win|an abandoned game)
    (he|my opponent) has not moved (for|in) (days|a week)
    does (offering a draw|asking for a takeback|chatting) (stop|pause) (my|the) clock
    what happens if i do not move for (a week|days); when does the clock start`,
  "how-organize": `
    how (do|can) i (create|run|start|organize|host|set up|make|direct) (a|an|my own) (tournament|event|league|swiss)
    (create|make|set up|organize|host|start) a [new] (tournament|event|swiss) [for friday|with 5 rounds]
    i want to run an event; (pair|start|publish) (the next round|round 2)
    how do i (pair a round|add a player|fix a result|become a director)
    (cancel|finish|delete|pause) the (tournament|event)
    (add|remove|kick|withdraw|register) @member [to|from] [the tournament]
    sign (@member|him|my son|my friend) up [for the event]; (change|correct|set) the result (on|of) board 3
    give @member a bye`,
  "how-schedule": `
    how do i (schedule|arrange|reschedule|postpone) (my|a) [league] game
    (propose|suggest|agree on) a time [for my game]
    (can we|i need to|i want to) (reschedule|postpone) [my game|our game]; when is (the|my) deadline
    (set|change) my time zone`,
  "how-link": `
    [how do i|can i|i want to] (link|connect|add|verify|unlink) my (lichess|chess.com) [account|profile|rating|username]
    (import|use) my (lichess|chess.com) rating; my lichess (name|username) is @unknown; do you work with lichess
    link account`,
  "how-privacy": `
    what (data|information) do you (have|store|keep|collect) [on me|about me]
    (delete|erase|export|download) [all] my data; how do i (delete|remove|export) my (data|account|profile)
    forget (me|everything about me); privacy [policy]; gdpr; (do|can) you read (all|my|our) messages
    who can see my (data|games); delete my account`,
  "how-castling": `
    how (does castling work|do i castle|to castle|do you castle); what is castling; when (can i|am i allowed to) castle
    (can|may) (i|you) castle (out of|through|in|after) check; castling rules; explain castling; why can i not castle`,
  "how-en-passant": `
    what is en passant; how (does en passant work|do i take en passant); explain en passant; en passant [rule]?`,
  "how-endings": `
    what is (stalemate|checkmate|a stalemate|threefold repetition|the fifty move rule|insufficient material)
    (how|when) (does a game end|is a game drawn|is it a draw); is stalemate a (draw|win)
    why (was|is) (that|it) (a draw|stalemate)`,
  "how-pieces": `
    how (does|do) (the|a) (knight|bishop|pawn|pieces|king) (move|capture)
    (what are|teach me|explain) the rules [of chess]; how (do i|to|do you) play chess
    how (do i promote|does promotion work); can (a pawn|pawns) (move|go) backwards
    what (is a rook|are the pieces) worth; i do not know the rules; what is (promotion|check)`,
  "how-improve": `
    how (do|can) i (get better|improve) [at chess]; any tips for (a beginner|beginners|improving); teach me [chess]
    what (should i study|is a good opening for beginners|opening should i learn); how do i stop (blundering|losing)
    what is a (fork|pin|skewer); (recommend|what is) (a good|the best) (opening|chess book)
    what does (fork|pin|skewer|discovered attack) mean; (explain|what are) (forks|pins|skewers|tactics)`,
} as const;
