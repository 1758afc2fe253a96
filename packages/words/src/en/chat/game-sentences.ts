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
    i have just learned the rules and would like to try a game with you; run me a game real quick; i wanna take on the bot
    let's see if i (have improved|got better|can win|can beat you) [, level 4]
    (give me|i want|find me) something (easy|gentle|weak|beatable) to (beat|play|warm up on)
    start (one|a game|me off) at (1200|level 3|about 1500) [, me black|, i take white]
    would you (be up for|fancy|have time for) a game while i wait [for my train|for dinner]
    i need a (sparring|practice|training) partner [, you free?]
    (can not sleep|bored|free at last|lunch break), (chess|game|quick game|play me)?
    (want|need|let me get) some practice [in] [before the tournament], (start|fire up|give me) a game
    you (free|around|down|there) for a (game|quick one); (deal|set|rack) (them|the pieces) [up], level 3
    i am going to (beat|get) you this time, level 5
    put me against (your|the) (weakest|strongest|middle) (level|bot|setting)
    i (would like|want) to have a go (at|against) the (computer|bot) [on its gentlest setting]
    (let me|i want to) (farm|get) some (easy|free) wins off level 1
    play me, (winner takes all|loser buys lunch|no mercy|i dare you|coward)
    (you|bot) (and|against) me, (right now|let's go|any color|5+0)
    a (nice|gentle|friendly|quiet|proper) game [with you] would be (lovely|great|nice)
    (queue|boot|cue) up (level 4|a bot game|the engine); can i play (with|against) you (on|at) level 7
    i (want|like) play (one game|chess) (with|against) (you|the computer); (next|one) level up, let's play
    i (want|would like) to (test|try|practice) my (new opening|repertoire|gambit|endgames) (on|against|with) you
    is it possible [that] i play [now] against (the computer|you)?
    (ok|right) (tin can|robot|toaster|machine), let's (dance|go|fight|do this)
    i am (playing|taking on|challenging) you at (4|level 4)
    (fancy|ready for) (getting thrashed|a beating|losing)? (play me|let's play)
    (you|the bot) (against|and) me, (white|black) for me; (chess|game) time
    (any chance of|i could go for|i am after) a game [with you]`,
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
    looking for a blitz partner; let me at @member; any humans want a game; me against @member, 2+1, i get white
    @member (3+0|5+3|blitz|rapid) (right now|now|you in|let's go|or are you scared) [, loser buys coffee]
    (can|will|would) (somebody|anyone) (give me|play me) a game [, any rating]
    who wants (smoke|some|to lose|a go|a piece of me) [, 1+0]
    (lf|lfg|looking for) [a] [game|opponent] (15+10|3+2|blitz|rapid)
    i want to (defy|fight|battle) @member [for one game]
    @member (get over here|come here|get in here|come on|wake up) and (play|fight) me [coward|chicken]
    (throw|fire|shoot|send) a [rated] (5+5|challenge|game) (at|to|over to) @member
    (anyone|anybody) (bored|online|about|up) and (want|wants|up for) (to play|a game|chess)
    (post|put out|throw up|drop) (a seek|an open game|an open invite) [for 10+0]
    i (fancy|feel like) (playing|a game with|a go at) @member; (game|blitz|chess) anyone?
    any (humans|people|takers|one) for (a game|blitz|10+0)
    (can|could) you (get|ask|ping|tell) @member (to play me|for a game|i want a game)
    i want to play (against|with) a (real person|human|member) [not the bot]`,
  rematch: `
    that was close, let's go again; i can do better than that, one more; same thing again but i get white
    another one and switch sides; ok one last game; i was not ready, again; set them up again; we go again
    good game, fancy another?; can we play one more time please; i want play again; reset the board and go again
    not ending on that, rematch; you got lucky, rematch me; would you give me another game; round two, let's go
    again, other color this time; thanks, shall we have another; i need my revenge right now; ask him for a rematch
    once more please; let's make it best of 3; another game with the same clock; rematch, and this time i win
    (gg|gg wp|good game|well played|nice one), (one more|another|again|rematch|another one) [before bed|before i go]?
    (that|this one) does not count, (again|rematch|go again)
    (one more|another|again) with [the] (colors|sides) (swapped|switched|reversed)
    (shall we have|how about|fancy|up for) another [, with me as white]
    i (almost|nearly) had you, (again|one more|rematch); (last|one last) one, i promise
    (let me|i need to) (get|win) (my revenge|that one back); (run|do) it again
    (give me|i deserve) (another|a second|one more) (chance|shot|try|game)
    (new game|next game|reset), same (thing|again|as before); you owe me a rematch`,
  move: `
    i think i will bring the knight out to c6; let me try pawn to d5; please move my bishop to g5; i move horse to f6
    for my first move i choose d4; i would like to put my queen on e2; the pawn goes to c5; i do the move e5
    take my knight from g1 and put it on f3; from e7 to e5 please; my pawn from c2 goes on c4; rook over to d1
    let's go for g6; gonna push h4; i shall play Bd3, thank you; ok then i castle short; get my king castled
    i will have that pawn on d4 with my knight; make it Nf6; starting with e4; we go d5; stick a pawn on a3
    i answer you with c5; put down Nc6 for me; move the pawn in front of my king to e4; send it, f4; let's see, Be2
    can you move my knight to d2; i want move bishop in c4; pawn on h2 up to h3; i'll just go a6; hmm ok Qe2 then
    (push|move|advance|put) (the|my) (king's|queen's|e|d|c) pawn [up|forward|ahead] (two|one) [squares|square|steps|step]
    (king's|queen's|kings|queens|e|d|c|h) pawn (up|forward|ahead) (two|one)
    (king's|queens|e|c) pawn (two|one) (forward|squares|up|steps)
    (push|advance|move) (the|my) (king's|queen's|e|g) pawn; (move|push) the pawn in front of my (king|queen) two squares
    (yolo|boom|screw it|whatever|here goes|fine|easy|obviously|surprise|sneaky little|quiet move), (g4|Nf3)
    (g4|Nf3) (yolo|why not|i guess|i suppose|i think|and pray|thanks)
    (go|going|i'll go|let's go|start|open) with the (english|italian|london|sicilian|french), (c4|Nf3)
    (e3|Nf3), nice and (solid|quiet|simple|safe); i (take|will take|capture|grab) your (pawn|knight) on d5
    (knight|bishop) (goes|hops|jumps|comes|moves|drops) (to|on|in|back to|into) (f3|c4)
    (to|on) f3 (with|goes) (my|the) knight; (pawn|knight) to e4 from e2; (ok|right|so|then|fine) (e4|Nf3) [then]
    (e4|Nf3); i (reckon|suppose|say|pick|want) (e4|Nf3)
    (shove|push|throw|roll) the (h|e|g) pawn [up] to h4; let's open (e4|Nf3); i (take|capture) your pawn on d5
    (pawn|knight) (e4|f3), (your go|you are up|over to you); (drop|land|park|post) (a|my|the) knight (on|in|at) d5`,
  hint: `
    (any|got any|some|a few) (tips|pointers|advice|ideas|suggestions) (for|on|in) (this|the|my) (position|move|spot)
    i have been staring at this for ages, what do i do; no idea what to do here, help; can you give me a small tip
    please tell me which move is good; what would a strong player do now; i can not find anything, any pointers
    if you were me what would you move; could you suggest something sensible; just tell me the move; help me pls
    what should i be looking at here; i need a bit of guidance with this one; show me what the engine would play
    what i should play now?; is there anything better than just retreating; how do i save my queen here
    my brain is fried, pick a move for me; clue please, not the whole answer; what is the move; drop a hint
    (not sure|no idea|no clue) what to do, help; what would (magnus|you|a master|the engine) do [here|in my place]
    help (a guy|me|a girl) out; (little|tiny|small|one) (clue|hint|push)
    what am i (missing|supposed to do|looking for) [here]`,
  "take-back": `
    (could|can|let's) [we] pretend (that|the|my) [last] move never happened; ask if (he|she|they) will let me (undo|take it back)
    ah no that is the wrong square, put it back; wait i did not see your bishop, can i undo; let me have that one again
    my thumb slipped, please reverse it; that is not what i wanted to play, take it back; please cancel the last move
    i pressed wrong, go back please; can we pretend that never happened and go back; i made mistake, can i change my move
    well that drops a rook, undo; would you mind if i took that back; back up a move; return the move please
    i typed the wrong thing, takeback; oh no no no, undo undo; any chance of a takeback; rewind that one, sorry
    i would like to withdraw my last move; ask her to let me take it back; go one move back, i hung a piece
    that was dumb, let me redo it; give me my knight back, i misclicked; can i get a mulligan; unmove that
    i meant the other rook, can you undo it; sorry, wrong piece, may i go back; roll back two moves please
    (oops|whoops|argh|sorry|oh no), (misclick|mouseslip|wrong piece|wrong knight|wrong one|typo|did not mean that)
    (wait|wait wait|no wait), i did not mean (that|to|it)
    pretend (you did not see that|that did not happen) and (rewind|undo|go back)
    i meant (a different|another|the other) (square|piece|move), (may|can) i (retract|change|undo) it
    that (hangs|drops|loses|blunders) (mate|my queen|a piece|everything), (takeback|undo|go back)
    (my queen|nooo|not my rook), go back [one]; (let|allow) me (fix|change|swap) (that|my) move
    (rewind|undo|go back), i (was looking at the wrong board|was not paying attention|misread it|thought it was defended|tapped too fast|had the wrong piece)
    (ask|see) if i can (take it back|undo|have it back); (that|it) (went to|landed on) the wrong square, (undo|fix it)`,
  draw: `
    neither of us is getting anywhere, shall we draw; i would like to offer my opponent a draw; want to just draw this
    looks level to me, offer a draw; would you settle for half a point; i propose the draw; wanna split it?
    opposite bishops, let's agree a draw; i have to leave soon, can we call it a draw; please send my draw offer
    ask if he will take a draw; shake hands on a draw?; we make draw?; how about half each; let's just tie
    i am happy to share the point if you are; draw, my friend?; put a draw on the table
    nothing left to play for, draw?; see if they want a draw; can we end this as a tie; offering a draw here
    (rook endings are drawn|this is dead level|nothing is happening|we are just shuffling|i am tired), (offer a draw|draw?|let's draw|call it a draw)
    (please|kindly) (convey to|tell|inform|let) my opponent [know] [that] i (offer|propose|would like) a draw
    shake on it?; (half|half a point) each?; wanna (draw|call it|split)
    (this is|it is|looks) (dead equal|level|drawn|a fortress), (split the point|draw|call it|shake hands)?
    let's [just] take half a point each [and go home]; i think it is a draw, (agree|do you agree|shall we)?
    (ask|see) if (he is|she is) (happy with|ok with|up for) a draw`,
  resign: `
    i (abandon|forfeit|concede|surrender|give up) (the|this) game, (he|she|you|my opponent) (is|are) (too strong|too good|better)
    there is no saving this, i resign; ok that is enough, you got me; i know when i am beaten, well done
    i am down a queen, just end the game; please record my resignation; i want to surrender this game; i abandon
    no way back from that, i give up; you are too strong, i concede; gg i ff; yeah i am done, you win this
    i do not want to continue, i resign; knock my king over; i can not take any more, giving up; count it as your win
    i think it is time for me to resign; congratulations, i resign; i stop, you are winner; this one is yours, i quit
    have to run so i will resign this one; i'll throw in the towel here; it is over, concede for me; waving the flag, gg
    (this is|it is|yeah it is) over, (gg|you win|well played|i am done); [just] resign (me|for me|it)
    i can not (watch|take|do) this anymore, (resign me|i resign|end it|i give up)
    (ok|fine|yeah) you (win|got me|got it), [gg]; i am (dead|lost|getting mated) [anyway], (gg|ff|resign|let's end it)
    (i'll|let me) (tap out|call it|stop here|give you this one)
    (it is|i think it is) time i (laid down my king|resigned|gave up)
    no (hope|way out|coming back) [from here], (gg|i resign|i concede)
    (that is|it is) mate (soon|in 2|next move), i (resign|give up)`,
  accept: `
    yes i would love to; with pleasure; gladly; go on then; ok let's have it; oh it is on; sure i have time for one
    yes, start the game; i am game; tell her i accept; hell yes; for sure; yes ok; that suits me
    i would be glad to play her; i will take him on; happy to, thanks for asking; ready when you are; let's get it
    a draw seems fair; yes half a point is fine; fair enough, i will take the half; ok we can split it; i agree with draw
    fair result, agreed; yes i am happy with that; alright, peace; sure, it is dead equal anyway; ok we share the point
    no problem; no worries, go ahead; sure, we all misclick; that is fine, undo it; let her redo the move; all good, allow it
    of course she can; fine, just this once; yes give it back to him; i do not mind; ok no problem, take it back
    by all means; be my guest; yes he may; it is only a friendly, let him; go on, i will let you off; yes yes; certainly
    (fine|ok|sure|yes) but (that is the last one|only this once|just this time|no more after this|be quick|go easy on me|you owe me)
    (yes|sure|no problem), (happens to everyone|we all do it|been there|no harm done|mistakes happen)
    (yes|of course|sure), let (her|him) (correct|fix|redo|change) it
    (yes|ok|sure), (it is going nowhere|it is dead drawn|i am tired too|nothing left here) [anyway]
    (yes|sure), (bring him on|i will crush him|why not|let's dance|about time)
    i would be (delighted|happy|glad) to (play|take on) (him|her); (i am|i'm) (down|ready|in|up for that|keen)
    (go on|go on then|oh go on|alright then); (let it|that can) (go|slide)`,
  decline: `
    sorry i am busy right now; i can not at the moment; no time today, sorry; not right now, i am having dinner
    thanks for asking but i will pass; tell him not today; i have to say no; no sorry, about to go out; i'm good thanks
    not in the mood, sorry; another day perhaps; no, maybe tomorrow; please turn it down politely; can not, driving
    rain check; i am too tired for a game, no; i do not want to play him; sorry i can not play now; nope, not feeling it
    no, there is plenty left to play; i prefer to continue the game; let's play it out; no chance, i am a pawn up
    i want continue; not taking that; no way, i am going for the win; we play on; too early for a draw; i will fight on
    no takebacks; the move stands; sorry, what is played is played; no, he has to live with it; you moved it, it stays
    i do not allow it; rules are rules, no; not in a serious game; sorry but no; no undo for him; tough luck, denied
    a touched piece must move; keep your draw; i would prefer not to; no no; hell no; never; i think not
    (no|no way|no chance|no thanks), i (have mate in 5|am up a rook|like my chances|am not done with you|have the better game|can still win|am about to eat|have homework)
    (no|sorry), (touch move|you snooze you lose|should have looked|no mercy|own your moves|not today|not tonight|tough)
    touch move [sorry|buddy]; no takebacks (here|in this house|allowed|for you|today); nice try, (play on|no|but no)
    (pass|hard pass|no), (he always beats me|too strong for me|too tired|not now)
    (give|send) (him|her) my apologies, i can not [play] today; (keep|let's keep) (playing|going), (no draw|i am better)
    (make|let) (him|her) (prove it|suffer|play it out); (not|no) (for me|a chance|in a million years|on your life)
    (no|no thanks) i (want to|will|would like to) play (this|it) out
    not (now|right now|today), maybe (later|tomorrow|another time)
    sorry, (about to|just about to|have to) (head out|leave|eat|start work)
    sorry but (a move is a move|no|rules are rules|it stands|i am busy)
    (no|no way) i (want|need) (the win|the full point|to keep going|to win this)
    (no|sorry) i (am at work|am out|am driving|have no time|can not today)
    (there is|still) (plenty|a lot of|too much) (play|chess|fight) left, no
    no thank you [very much]; no, thank you`,
  board: `
    (which|what) move (does|did) (he|she|my opponent) (want back|just play|play), show me; what was the last move
    the image is not showing, send it again; can i have a look at the position; i scrolled too far, where is the board
    put the board up again; please show how the pieces stand; what is the position now; diagram please
    i forgot where everything is, show me; let me see the current board; the picture is broken, post a new one
    (board|position) please, it (scrolled off|is gone|disappeared|is way up)
    (can i get|let me have|give me) a look at the [current] (position|board)
    the (picture|image) (did not|will not) load`,
  turn: `
    are you waiting for me; is it me or him to play; who is on move; am i up; is it white or black to move
    whose go is it now; did she reply yet; who plays now; do i move now or you; is he still thinking; who are we waiting on
    i lost track, who is next to move; how long have i got on the clock
    waiting on me or (him|her|you)?; did (you|he|she) (move|play|go) yet; (am i|are you|is he) next
    who (goes|is up|is it) (now|next); (how is|what is on) my clock; what (move|was it that) did he (make|play)
    is it (white|black) to (play|move); (white|black) to (move|play)?
    (is it|it is) (white's|black's|his|your) (turn|move|go)?`,
  games: `
    which of my games are still open; remind me who i have games with; do i have anything in progress
    show everything i am playing at the moment; are any games waiting for my move; list my active games
    i want see my games; any unfinished games of mine?; where are my correspondence games; what do i have on the go
    which games am i [still] in the middle of
    (what|how many) (matches|games) (are|have i) (waiting|pending|unfinished|open|left)
    (do i owe|does anyone need) a move (anywhere|from me)
    show me my (ongoing|running|unfinished|live) (matches|games)`,
  pgn: `
    i would like to keep a copy of this game; send the notation so i can study it; export this for chessbase
    can you give the game as text; dump the moves; i want the score sheet of this game; download link for the pgn
    give me a file of the game; could i have the record of the moves; copy of the moves please
    (could|can) i have the (score|record|text) of the game (to show my coach|for later)
    (give me|i want) the moves (to|so i can) (paste|import|copy) (into|in|to) (lichess|my database)`,
  "web-board": `
    i hate typing moves, is there a proper board; can i click the pieces instead; give me the interactive board
    i would prefer to play this on a web page; link to play on the website please; is there a board i can tap on
    can i move with the mouse somewhere; send the url for this game; browser version please; let me play on a bigger board
    typing moves (sucks|is a pain|is hard), (any gui|is there an app|can i use a mouse)?
    (any|is there a) (gui|app|site|visual board); (let me|i want to) (click|tap|drag) [the] (pieces|squares|moves)`,
  review: `
    could you look through that game and tell me what i missed; show me my mistakes in this game; run the analysis
    which move lost it for me; i would like to know where the game turned; how accurate was i; was there a win i missed
    let's do a post mortem; please make analysis of my game; tell me how badly i played; point out my worst moves
    the game is over, can we see the key moments; what should i have done differently; how many blunders did i make
    can you check the game i just played; go through it with the engine; roast my last game
    show me where it [all] (fell apart|went wrong|slipped|turned)
    (check|scan|look through) my game (from earlier|from yesterday|from last night|against @member) [for blunders|for mistakes]
    (what|which) was (my|the) (worst|losing|decisive|key) (move|mistake|moment)
    (tell me|explain) (why|how) i lost [that game]; how (bad|good|accurate) was (that|my play|my game)
    where (could|should) i have (won|done better|improved)`,
  evaluate: `
    be honest, how bad is it; is this still holdable; who would you rather be here; am i actually better or not
    which side has the better position; what does the computer think of this position; how do i stand
    is black in trouble; who is ahead on the board; give me the number, plus or minus; my position is good?
    is it still about level; am i getting crushed; how big is my advantage; does white have enough for the piece
    what is the score; who (has|has got) the better of it
    (be real|honestly|tell me straight), (am i lost|who is better|how bad); how (screwed|dead|good|lost) am i
    is this (salvageable|savable|holdable|won|over); (how is|how does) it (going|look|stand) for (white|black|him)
    who is up [now|here|on material]; (who|which side) (looks|seems) better
    (is|are) (white|black|you) [just] (winning|lost|better|ok) [here|now]
    who is winning; who is winning [here|now]?`,
  "why-move": `
    what is that knight doing there; i do not see the point of your move; why you play this?; how is that a good move
    can you tell me the reason you took; what was that about; why did you not take my rook; why put the bishop there
    that looks odd, what is the idea; what are you going for with that; talk me through your last move
    why would you give up the pawn; did you mean to do that; what does that threaten; why did the queen go back
    what is (the|your|that) (rook|knight) doing (on a7|there|over there)
    why would you (hang|leave|sacrifice|give away) your bishop [like that]
    (why|what) the (hell|heck) (was|is) (that|that move|Nh6); what is (the deal|up) with (that move|Nh6|your knight)`,
  consider: `
    i was thinking of Bg5, is that sensible; would it be silly to push h4; can i take on e5 safely; is there a problem with Nc3
    how would Qd2 be; suppose i play c5, what then; does d5 drop a pawn; would you recommend Be3 here; e5 is good move?
    is castling a mistake right now; what do you reckon to f4; if i go Nd5 do i lose anything; is b4 too risky
    tell me if Re1 is any good; what is your answer if i push g5; is knight to e5 worth a try; would a3 be too slow
    (thoughts on|how about|what about) castling [here|now|long]; does (Bxh7|e5) work or (am i dreaming|not|is it bad)
    (thinking|leaning toward) (e5|Nf3), good or (no|bad); can i [just] (grab|take) the pawn on b7`,
  opening: `
    what is this setup known as; which opening did we end up in; how is called this opening; is this a real opening
    did i just play the london; are we in a french; what defense did black choose; is this some kind of gambit
    i would like to know the name of what we are playing; what is the name for these first moves; is this line theory`,
  puzzle: `
    i have five minutes, give me something to solve; can i do some tactics; throw me a hard one to solve
    please one chess problem for me; i would like to practice combinations; any checkmate puzzles?; easier puzzle please
    that was fun, give me the next puzzle; let me train my calculation; set me a problem; feed me tactics
    do you have a position for me to work out; i want to find some mates; bored, puzzle please; got a mate in 3?
    (i need|need|give me) a (tactic|puzzle) to (wake my brain up|warm up|kill time|get me going|do on the bus)
    (might|may) i have a little problem to solve [with my tea]
    (another|next|one more) (puzzle|tactic), (harder|easier) [this time]`,
  "daily-puzzle": `
    the daily please; can i try the daily; has the puzzle for today been posted; i missed this morning's puzzle, show it
    let me have a go at the daily one; what is the problem of the day; time for my daily; today puzzle please
    bring up the daily tactic; is the new daily out; i want to solve the one for today; where can i find today's puzzle`,
  "my-mistakes": `
    make puzzles out of my blunders; i want to retry the positions where i went wrong; test me on things i got wrong before
    can i train on errors from my games; give me one of my own blunders to fix; drill me on what i keep missing
    let me have another go at moves i messed up; exercises from my lost games please; practice with my own errors`,
} as const;
