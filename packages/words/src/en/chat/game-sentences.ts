export const gameSentences = {
  play: `
    i have a free half hour, shall we have a game; nobody else is online so i guess it is you and me
    start one up for me on level 4, i want the black pieces; would you be willing to play a slow game with a beginner
    yo bot get the pieces out, level 6; i am on my lunch break and want a quick game; please i want play chess with you
    is possible to play a game with the bot now?; me and you, right now, no mercy; i bet i can beat level 5, start it
    could i have a gentle game, i am rusty; put yourself on the lowest setting and let's play; let's run a game
    can you be my opponent for a bit; i need to warm up before tonight, give me a game; make a new game, not too difficult
    kindly begin a game in which i have black; i like to do a match with computer; crank it up to level 11 and play me
    can't sleep, let's play some chess; go on then, one game at level 2; queue me up against the engine
    may i try a game at about 1200 strength; i want to see if i can beat you; we play now? i take white
    dial it down to level 1 and give me white; i feel lucky today, level 9 please; let me practice against you as black
    hey can we do a ten minute game, something easy; i am ready to lose, start a game; you and me, medium difficulty
    give me your best shot, max level; let us have a friendly game, you can have white; bot match please, any level
    i would enjoy a game if you are free; start game level 3; can i get a game against you on an easier level
    i have just learned the rules and would like to try a game with you; run me a game real quick; i wanna take on the bot`,
  challenge: `
    would you ask @member whether he fancies a game; see if @member is up for some blitz; @member play me
    @member come and play me, 5+3; @member let's go, i want a rated one; @member stop hiding and fight me
    @member do you have time for a game with me?; @member you owe me a game, let's play; @member i challenge you
    send @member an invitation for a slow game, i will take black; i want make a game with @member please
    is anybody free for a rapid game; anyone online who wants to play; who is around for a quick 3+0
    i am looking for somebody to play 15+10; put up a challenge that anyone can take; any takers for a rated game?
    i would rather play a real person, can you find one; get me a game against a person; anybody wanna go 5+3
    set up 15 minutes each between @member and me, unrated; time to settle this, challenge @member rated
    could you invite @member to a casual game with no clock; start a daily game with @member, me as black
    i would like to invite @member for a match; is someone available to play with me now; line me up against @member
    ask @member if she wants to play me; shoot @member a challenge; i want revenge on @member, send a challenge
    looking for a blitz partner; let me at @member; any humans want a game; me against @member, 2+1, i get white`,
  rematch: `
    that was close, let's go again; i can do better than that, one more; same thing again but i get white
    another one and switch sides; ok one last game; i was not ready, again; set them up again; we go again
    good game, fancy another?; can we play one more time please; i want play again; reset the board and go again
    not ending on that, rematch; you got lucky, rematch me; would you give me another game; round two, let's go
    again, other color this time; thanks, shall we have another; i need my revenge right now; ask him for a rematch
    once more please; let's make it best of 3; another game with the same clock; rematch, and this time i win`,
  move: `
    i think i will bring the knight out to c6; let me try pawn to d5; please move my bishop to g5; i move horse to f6
    for my first move i choose d4; i would like to put my queen on e2; the pawn goes to c5; i do the move e5
    take my knight from g1 and put it on f3; from e7 to e5 please; my pawn from c2 goes on c4; rook over to d1
    let's go for g6; gonna push h4; i shall play Bd3, thank you; ok then i castle short; get my king castled
    i will have that pawn on d4 with my knight; make it Nf6; starting with e4; we go d5; stick a pawn on a3
    i answer you with c5; put down Nc6 for me; move the pawn in front of my king to e4; send it, f4; let's see, Be2
    can you move my knight to d2; i want move bishop in c4; pawn on h2 up to h3; i'll just go a6; hmm ok Qe2 then`,
  hint: `
    i have been staring at this for ages, what do i do; no idea what to do here, help; can you give me a small tip
    please tell me which move is good; what would a strong player do now; i can not find anything, any pointers
    if you were me what would you move; could you suggest something sensible; just tell me the move; help me pls
    what should i be looking at here; i need a bit of guidance with this one; show me what the engine would play
    what i should play now?; is there anything better than just retreating; how do i save my queen here
    my brain is fried, pick a move for me; clue please, not the whole answer; what is the move; drop a hint`,
  "take-back": `
    ah no that is the wrong square, put it back; wait i did not see your bishop, can i undo; let me have that one again
    my thumb slipped, please reverse it; that is not what i wanted to play, take it back; please cancel the last move
    i pressed wrong, go back please; can we pretend that never happened and go back; i made mistake, can i change my move
    well that drops a rook, undo; would you mind if i took that back; back up a move; return the move please
    i typed the wrong thing, takeback; oh no no no, undo undo; any chance of a takeback; rewind that one, sorry
    i would like to withdraw my last move; ask her to let me take it back; go one move back, i hung a piece
    that was dumb, let me redo it; give me my knight back, i misclicked; can i get a mulligan; unmove that
    i meant the other rook, can you undo it; sorry, wrong piece, may i go back; roll back two moves please`,
  draw: `
    neither of us is getting anywhere, shall we draw; i would like to offer my opponent a draw; want to just draw this
    looks level to me, offer a draw; would you settle for half a point; i propose the draw; wanna split it?
    opposite bishops, let's agree a draw; i have to leave soon, can we call it a draw; please send my draw offer
    ask if he will take a draw; shake hands on a draw?; we make draw?; how about half each; let's just tie
    i am happy to share the point if you are; draw, my friend?; put a draw on the table
    nothing left to play for, draw?; see if they want a draw; can we end this as a tie; offering a draw here`,
  resign: `
    there is no saving this, i resign; ok that is enough, you got me; i know when i am beaten, well done
    i am down a queen, just end the game; please record my resignation; i want to surrender this game; i abandon
    no way back from that, i give up; you are too strong, i concede; gg i ff; yeah i am done, you win this
    i do not want to continue, i resign; knock my king over; i can not take any more, giving up; count it as your win
    i think it is time for me to resign; congratulations, i resign; i stop, you are winner; this one is yours, i quit
    have to run so i will resign this one; i'll throw in the towel here; it is over, concede for me; waving the flag, gg`,
  accept: `
    yes i would love to; with pleasure; gladly; go on then; ok let's have it; oh it is on; sure i have time for one
    yes, start the game; i am game; tell her i accept; hell yes; for sure; yes ok; that suits me
    i would be glad to play her; i will take him on; happy to, thanks for asking; ready when you are; let's get it
    a draw seems fair; yes half a point is fine; fair enough, i will take the half; ok we can split it; i agree with draw
    fair result, agreed; yes i am happy with that; alright, peace; sure, it is dead equal anyway; ok we share the point
    no problem; no worries, go ahead; sure, we all misclick; that is fine, undo it; let her redo the move; all good, allow it
    of course she can; fine, just this once; yes give it back to him; i do not mind; ok no problem, take it back
    by all means; be my guest; yes he may; it is only a friendly, let him; go on, i will let you off; yes yes; certainly`,
  decline: `
    sorry i am busy right now; i can not at the moment; no time today, sorry; not right now, i am having dinner
    thanks for asking but i will pass; tell him not today; i have to say no; no sorry, about to go out; i'm good thanks
    not in the mood, sorry; another day perhaps; no, maybe tomorrow; please turn it down politely; can not, driving
    rain check; i am too tired for a game, no; i do not want to play him; sorry i can not play now; nope, not feeling it
    no, there is plenty left to play; i prefer to continue the game; let's play it out; no chance, i am a pawn up
    i want continue; not taking that; no way, i am going for the win; we play on; too early for a draw; i will fight on
    no takebacks; the move stands; sorry, what is played is played; no, he has to live with it; you moved it, it stays
    i do not allow it; rules are rules, no; not in a serious game; sorry but no; no undo for him; tough luck, denied
    a touched piece must move; keep your draw; i would prefer not to; no no; hell no; never; i think not`,
  board: `
    the image is not showing, send it again; can i have a look at the position; i scrolled too far, where is the board
    put the board up again; please show how the pieces stand; what is the position now; diagram please
    i forgot where everything is, show me; let me see the current board; the picture is broken, post a new one`,
  turn: `
    are you waiting for me; is it me or him to play; who is on move; am i up; is it white or black to move
    whose go is it now; did she reply yet; who plays now; do i move now or you; is he still thinking; who are we waiting on
    i lost track, who is next to move; how long have i got on the clock`,
  games: `
    which of my games are still open; remind me who i have games with; do i have anything in progress
    show everything i am playing at the moment; are any games waiting for my move; list my active games
    i want see my games; any unfinished games of mine?; where are my correspondence games; what do i have on the go`,
  pgn: `
    i would like to keep a copy of this game; send the notation so i can study it; export this for chessbase
    can you give the game as text; dump the moves; i want the score sheet of this game; download link for the pgn
    give me a file of the game; could i have the record of the moves; copy of the moves please`,
  "web-board": `
    i hate typing moves, is there a proper board; can i click the pieces instead; give me the interactive board
    i would prefer to play this on a web page; link to play on the website please; is there a board i can tap on
    can i move with the mouse somewhere; send the url for this game; browser version please; let me play on a bigger board`,
  review: `
    could you look through that game and tell me what i missed; show me my mistakes in this game; run the analysis
    which move lost it for me; i would like to know where the game turned; how accurate was i; was there a win i missed
    let's do a post mortem; please make analysis of my game; tell me how badly i played; point out my worst moves
    the game is over, can we see the key moments; what should i have done differently; how many blunders did i make
    can you check the game i just played; go through it with the engine; roast my last game`,
  evaluate: `
    be honest, how bad is it; is this still holdable; who would you rather be here; am i actually better or not
    which side has the better position; what does the computer think of this position; how do i stand
    is black in trouble; who is ahead on the board; give me the number, plus or minus; my position is good?
    is it still about level; am i getting crushed; how big is my advantage; does white have enough for the piece`,
  "why-move": `
    what is that knight doing there; i do not see the point of your move; why you play this?; how is that a good move
    can you tell me the reason you took; what was that about; why did you not take my rook; why put the bishop there
    that looks odd, what is the idea; what are you going for with that; talk me through your last move
    why would you give up the pawn; did you mean to do that; what does that threaten; why did the queen go back`,
  consider: `
    i was thinking of Bg5, is that sensible; would it be silly to push h4; can i take on e5 safely; is there a problem with Nc3
    how would Qd2 be; suppose i play c5, what then; does d5 drop a pawn; would you recommend Be3 here; e5 is good move?
    is castling a mistake right now; what do you reckon to f4; if i go Nd5 do i lose anything; is b4 too risky
    tell me if Re1 is any good; what is your answer if i push g5; is knight to e5 worth a try; would a3 be too slow`,
  opening: `
    what is this setup known as; which opening did we end up in; how is called this opening; is this a real opening
    did i just play the london; are we in a french; what defense did black choose; is this some kind of gambit
    i would like to know the name of what we are playing; what is the name for these first moves; is this line theory`,
  puzzle: `
    i have five minutes, give me something to solve; can i do some tactics; throw me a hard one to solve
    please one chess problem for me; i would like to practice combinations; any checkmate puzzles?; easier puzzle please
    that was fun, give me the next puzzle; let me train my calculation; set me a problem; feed me tactics
    do you have a position for me to work out; i want to find some mates; bored, puzzle please; got a mate in 3?`,
  "daily-puzzle": `
    the daily please; can i try the daily; has the puzzle for today been posted; i missed this morning's puzzle, show it
    let me have a go at the daily one; what is the problem of the day; time for my daily; today puzzle please
    bring up the daily tactic; is the new daily out; i want to solve the one for today; where can i find today's puzzle`,
  "my-mistakes": `
    make puzzles out of my blunders; i want to retry the positions where i went wrong; test me on things i got wrong before
    can i train on errors from my games; give me one of my own blunders to fix; drill me on what i keep missing
    let me have another go at moves i messed up; exercises from my lost games please; practice with my own errors`,
} as const;
