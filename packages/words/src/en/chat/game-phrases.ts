// A phrase may stand under two intents. The member's situation then decides between them.
export const gamePhrases = {
  play: `
    play; play me; play [a game] (with|against) me; let's play [chess|a game]; let's have a game; new game; game
    play me (at|on) level 3; level 5 [game|please]; start a [new] game [at level 4] [as white]; play level 2 as black
    i (want|would like) to play [you|against you|a game|chess|the computer|the engine]; wanna play?; fancy a game?
    (are you|you) up for a (game|quick one|blitz game)?; how about a (game|quick game)?; care for a game?; game on
    can (we|i) play [a game|you|some chess]?; shall we play?; do you want to play [a game|chess]?; i challenge you
    (fight|face|battle|verse) me; 1v1 me; come at me; let's go, you and me; you vs me; me against you, level 6
    give me an easy game; play me on (easy|hard|medium); your hardest level, i take black; go easy on me, let's play
    (blitz|rapid|bullet) game [against you]; play me 3+2; 5+3 level 7 [as] white; 10 minute game [with you]
    let's do 5+0; play a game, i (am|will be|will take|want) white; you (play|take|be) white, level 2
    i'll take black, level 8; set up a (game|board) [for us|against you]; (fire|spin) up a game; i am bored, play me
    deal me a game at level 1; i feel like (playing|a game); time for a game
    i want a [practice] game against (you|the bot|the ai|the computer); play (as|with) (white|black) [pieces]
    untimed game at level 9; game with 1 day per move; play at 1500 [strength]; bring it on, level 12
    let me play magpie; i'll take you on; challenge (you|the engine) at level 4; spar with me
    how do i (play|start a game) [against you|against the computer]; how to play [with] you; i'd love a game; chess?
    could you start a game for me; quick game; play chess with me, i am a beginner; a game with no clock; let's spar
    (hit me with|give me|i want|try) your (strongest|best|weakest|easiest) (level|setting|shot); you take (white|black)
    i'll be white; (start|begin|make|open) a (new|fresh|casual|quick|short|slow) (game|match) [with me|with you|vs you]
    (get|let's get) a game (going|started); (ready|keen|down) (for a game|to play) [, let's go]
    let's (battle|duel|fight|rumble|throw down|get it on); square up; en garde; let's see what you got
    i'd (be happy|be glad|like|love) to (have|play) a (game|round|match) [of chess] with you
    (may|could) i have a game [with you]; would you (like|care) to play; (start|put) me (on|at|against) level 2
    (difficulty|strength) 4; (try|do|give me) level 6; i want to (try|beat|face|take on) level 7; (easy|hard) mode
    (practice|train|warm up) against you; warm up game; i (have|got) (10 minutes|some time), let's play
    game of chess [please]; a round of chess; play (you|the bot) [at level 3]
    play against the (computer|engine|machine|ai); bot game [level 3]; (3+2|10+0) [game] [with you]
    i (wants|would like) a game; (start|play) a game (where|and) i (have|play|get) [the] (white|black) [pieces]
    random color, level 5; (five|ten) minutes each, level 3; i need a game; down for a (quick one|game)?
    (may|might) i (trouble|ask|bother) you for a game?; play w me
    (test|try) (myself|my luck|my skills) against (level 8|you)
    i want to get (destroyed|crushed|beaten) by (you|level 12|your top level); (time for|let's have) some chess
    let's play; (give me|i'll have) (white|black) [against level 3]; (shall|can) we (have|start) a (game|match)
    teach me a lesson, level 10; (entertain|humor) me with a game; (open|load|boot) up a game
    i am in the mood for (some chess|a game); care to (lose|play|have) a game?
    (hook|set) me up with a game [against you|at level 4]; i want a (shot|crack|go) at (you|level 5)
    (10|5) minutes each [with 5 second increment] [, let's play]; how do i start a game
    (i'd like|i want) (white|black) [pieces] against (you|level 2); (get|grab) the (board|pieces) out; rack them up
    make the first move, i'll be black; i am ready (to play|for a game|for you); i wish to play [a game|you]
    would you mind (playing|a game) [with me]; (throw|put|drop) me (into|in) a (rapid|blitz|new) game
    (let's|lets) get (started|playing); (one|a) game [please]; i am (up|down) for a game [with you]
    let me (have|get) a game; (teach|show) me what you got, level 7
    (i am wanting|i am hoping|i am keen|i am itching|i am looking) to play (you|with you|a game|the bot)
    could we play, i am only a beginner
    set the level to 4 and start; (let's|can we) (get|do|run) a (quick|short|proper|relaxed|serious) (one|game)
    a game if you please
    i want to try out (a new opening|my gambit) against you; get ready, we are playing
    make it level 7 this time, i am white
    (how about|what about|what do you say to) (a game|some chess|a little match|level 4)
    do you have time for a game with me
    (start|give me) (something|a game) (easy|hard|gentle|simple|not too strong); i dare you to play me
    bot, prepare to lose
    (might|may) i (trouble|ask) you for a game; (down|up) for a quick (one|game)?
    quick game before (bed|work|dinner); i should (like|love) a game if you have (time|a moment)
    i hear you are good, (prove it|show me), play me; set up the pieces, i am playing you
    give me a game at your easiest, i am still learning; i would appreciate a game at a (low|modest|high) level
    feel like losing today, start level 12; can i play you on level 4 with white
    let's have a proper game this time, no hints; i would like a game of chess against the machine
    put me up against level 3; i am back for more, new game; start us off, i will be black
    (start over|start again|start from scratch); can we start over?; (can we|let's|i want to) (switch|swap) (colors|sides)`,
  challenge: `
    challenge @member; challenge @member to a [rated|casual|blitz] game [3+2]; i challenge @member [to a duel]
    i (want|would like) to (play|challenge|face) [against] @member; play [against|with] @member [rated] [as white]
    (start|set up|create|arrange) a [rated] game (with|against|between me and) @member; me vs @member [5+3] [rated]
    send @member a challenge; send a challenge to @member; invite @member to (play|a game); @member rated 10+5
    ask @member (for a game|to play|if he wants a game); let me play @member, i take black; rated game with @member
    @member wanna play?; @member fancy a game?; match me (with|against) @member; i'll take on @member; call out @member
    challenge @member, 1 day per move; 1v1 @member; can i (play|challenge) @member?; game vs @member; duel @member
    (anyone|who is) up for a [blitz|rated] game?; (does anyone want|who wants) (a game|to play) [3+2]?
    anyone for blitz?; find me (an opponent|a game|someone to play); looking for (a game|an opponent)
    (post|make) an open challenge [5+0]; i want to play (a human|someone|anybody|another member)
    challenge anyone [to 3+2]; post a seek; challenge; how do i challenge (someone|a friend|another member)
    how can i play (against|with) (my friend|other people)
    (set up|pair|put) me (and|with|against) @member [for a game|3+2]
    (get|make) me a [rated] game (with|against) @member; i want a game with @member
    (throw down the gauntlet|issue a challenge|send an invite|send a game request) to @member
    (tell|let) @member [know] i want (a game|to play); (fight|battle|face|take on) @member
    see if @member wants (a game|to play); (blitz|rapid|3+2|casual) (with|against) @member; i'm calling out @member
    (new|quick|friendly|unrated|daily) game (with|against) @member; @member, you and me, (5+0|rated)
    i (dare|invite) @member to (play me|a match)
    (anybody|someone) (want|fancy|down for|keen for) (a game|some blitz|a rated game)
    open (challenge|seek|game) [10+0] [rated]; (anyone|someone) play me; (ping|invite) @member for a game
    challenge w @member; (give|get) me a (human|real) opponent
    i would like a [rated] (game|match) (with|against) @member; @member (3+2|rated|blitz) [challenge]
    i want a (shot|crack|go) at @member; hook me up with a game (against|with) @member
    @member and i (want|would like) to play [, set it up]; (me and @member|@member and me) (want a game|rated game)
    how do i (start|set up) a game with (my friend|another member|someone)
    (arrange|organize) a (match|duel) for me and @member; i wish to (challenge|play) @member
    how do i start a game with my friend; throw down the gauntlet
    (would|does) (anybody|someone) (care for|like|fancy|feel like) a (slow|rated|daily|friendly) game
    i need an opponent for 10+0
    (post|open|start) a game for (anyone|whoever is around|anybody who wants one)
    @member (play|blitz|game) (me|now|5+0|later today)?
    (anyone|anybody) (here|about|free|awake|keen|interested) (for|in) (a game|10+0|blitz|a rated one); who will play me
    looking to play, any level
    (please|kindly) (propose|offer|suggest) a game to @member; @member get on the board with me
    @member how about a game; put me in a game with @member
    @member (are you|you) (up for|down for|free for|keen for) (a game|a quick one|some blitz)?
    who wants to (play|face|take on|lose to) me [at blitz]
    lfg (10+0|rated|blitz); looking for a (rated|casual|rapid) game, anyone; i want a game against a human being
    who is brave enough to play me
    please send @member a friendly challenge from me; fix me up with @member for some rapid
    i would like to take on @member with the black pieces; need an opponent, any strength`,
  rematch: `
    rematch; rematch?; [play] again; let's (play|go) again; one more [game]; another (game|one); run it back
    i (want|demand) (a rematch|revenge); can we have a rematch?; same again; best of three?; go again, swap colors
    how about another game?; give me a rematch; how do i get a rematch; new game, same settings; rematch at level 4
    again!; (one more|another) (round|go|try) [with you]; let's (do|try) that again
    i want another (go|shot|chance|crack at you); (send|offer) [@member] a rematch; revenge match; restart
    let's run that back; double or nothing; (can|shall) we (go|play) again?; (another|one more), please
    (a|the) return (game|match); (new|fresh) (one|game), same (level|clock|opponent); (best of|first to) (3|5)
    best 3 out of 5
    again (please|now|right now); (go|play me|let's do it) again
    (swap|switch|flip|reverse|change) (colors|sides) and (go again|play another)
    i want another try at you
    (so close|argh|no way), again
    let us play once (again|more)
    a new one at the same level; i demand satisfaction, rematch`,
  move: `
    [i] play (e4|Nf3); i (will|would like to|want to) play (d4|Bb5); (let's|i'll) go [with] (e4|Nc3); i go Qh5
    my move is (e4|Nf3); move (e4|Nf3); (make|do) the move Bc4; (e4|Nf3) please; (e4|Nf3) it is
    (ok|fine|right|then) Nf3; (move|put|bring|develop|slide|drop|retreat) (my|the) knight (to|on|back to|out to) f3
    knight [to|goes to] f3; push [the|my] pawn to e4; push e4; advance [the pawn] to d5; pawn (to|up to) e4
    [move] [from] e2 to e4; go e4; bishop from f1 to c4; (take|capture|grab) [the pawn] on d5 [with my knight]
    bishop takes (knight|c6); takes on e5; i (take|capture) (the|your) queen [with my rook]; recapture with the pawn
    take back on d4 with the queen; [i|i'll|let's] castle [kingside|queenside|short|long]; (short|long) castle
    castle my king; i want to castle; O-O now; promote [on e8] to a queen; e8 and make it a queen; Qh5 check
    Qxf7 checkmate, gg; Nf3, your (move|turn); take that, Bxf7
    i (open|start|respond|answer|reply|continue) with (e4|Nf6); let's (try|do|play) (c4|Nf3); i choose Nf3
    going with d4; (play|do) (Nf3|e4) for me; could you play e4; i'm (playing|going) (e5|Nc6); here comes Qg4
    lock in Rd1; gonna go Be2; how do i (move|make a move|move my pieces|enter a move|type a move)
    how to (move|write moves); where do i type my move
    my (reply|answer|response|choice|next move|first move) is (Qd2|e5); (going|i'll go|i go) for (Bb5|d4) [here]
    i (think|guess) i'll (play|go) (e4|Nc3); (Nf3|e4) (for me|now|then|this time|next|baby)
    (move|send|swing|lift|shift|place|jump|hop|step|get|pull) (my|the) (rook|knight) [over|up|across|back] to e1
    (i'll|i|let me|let's) (take|capture|grab|snag) (the|your|that) (pawn|bishop) [on e5]
    (trade|swap) queens on d8, Qxd8; (pawn|queen) (takes|captures) [on] d5
    (i'll|i|let me|let's) (push|move|advance) (my|the) [king's|queen's] pawn to (e4|d4)
    (i'll|let's) (start|begin|kick off|open) with (e4|Nf3); (enter|submit|put) (e4|Nf3); i (move|moved) (e4|Nf3)
    (knight|bishop) (f3|c4) [please|check]; (time to|going to) castle [short|long]; castle on the (king|queen) side
    (block|defend|check) with Be7; (eat|boom,|bam,) Qxd5; i plays (e4|Nf3); (white|black) plays (e4|Nf3)
    (alright|okay|hmm|easy), (e4|Nf3); (e4|Nf3), (go|go on|beat that|check); (and|and now|now|next|then) (Rd1|e5)
    (put|stick) (the|my) queen on h5; (e4|Nf3) is my (move|choice|answer)
    (move|push) (my|the) (e|d|c|f|g|h) pawn [up|forward] to e4
    (i'll|i am going to|i'd like to) (move|put) (my|the) (bishop|king) (to|on) (c4|square c4)
    (snap|chop) off (the|that) knight with my bishop; i (attack|fork|pin|sacrifice|sac|check|mate) with Nc7
    let's get the knight [out] to f3; fianchetto, Bg2; (play|do|go) (e4|Nf3) (here|now|for me|this turn)
    i'll go ahead and play (e4|Nf3); please play (e4|Nf3); what do i (type|write|say) to move; how about i play e4
    how (are moves|do moves get) (entered|written); Nf3, (ez|easy|boom|gg|check|mate|checkmate); what do i type to move
    (yeet|throw|fling|march|run|walk) (the|my) (bishop|king) to g5
    (i'll|i will|let me) (advance|push|play) (e4|the pawn to d4) if you please; (e4|Nf3) as usual
    (i am|i'm) (moving|putting) my (rook|knight) (to|on) d1
    (i'll|let me|i) (take|capture) your (pawn|knight) on (d5|e4)
    what do i (type|write) to (move|make a move); (i take|i capture|taking) your (pawn|bishop) on (d5|c4)`,
  hint: `
    hint; [give me|i need|can i have|can i get|got] a [little|small] hint; any (hints|ideas|tips|suggestions)?; hint?
    what should i (play|do|move) [here|now|next]; what is the best move [here]; best move?
    what would you (play|do) [here]; help me [out] (here|with this move|find a move|with this position)
    i am (stuck|lost here, help); suggest a move
    i (do not know|have no idea|am not sure|can not see) what to (do|play); what do you (suggest|recommend)
    a little help?; show me (a good|the best) move; what is my best (option|move|continuation)
    which piece should i move; what now?; point me in the right direction; give me a clue; is there a good move here
    what do i play; i could use some advice; tell me what to play; find me a move; what is the plan for me here
    am i missing something; how do i get a hint; what does the engine (suggest|recommend|want); what is the right move
    help i am stuck; is there a tactic here; (what is|anything) good here; (nudge|help|guide|coach) me; i have no clue
    (assist|advise) me; how (should|do) i (continue|proceed|respond|defend) [here]
    what is (best|strongest|the move) [here]; where should i (move|put my knight); (got|have) anything for me
    (throw|give) me a bone; a (hand|push) please; out of ideas; what next; which move is best; how do i get out of this
    i needs a hint; (recommend|suggest) something
    i (need|want|could use) [some|a bit of] help (with this position|with my move|here|in this game)
    (can|could) you help me (here|with this move); (any|some) advice [for this move|here]
    what (could|can) i (do|play) here; give me (an idea|a move)
    (which|what) move (should i|do i|would you) (make|play|pick)
    (i am|i'm) (lost|confused|clueless|stumped), (what do i do|what now|any ideas|what is good)
    (might|would) you (suggest|recommend) a move`,
  "take-back": `
    take back; takeback [please]; take (that|it|my move|my last move) back; undo [that|my last move|it]
    go back [a move]; (oops|whoops|sorry|argh), (undo|take that back|misclick|wrong move|wrong square)
    i (misclicked|mouse slipped), undo
    can i (take that back|undo that|have a takeback|redo that move|have that move back)?
    let me (redo|take back|retry) that; i did not mean (that|to play that|to do that|that move)
    that was a (misclick|mistake|slip), take it back; ctrl z; roll (it|that) back
    (ask for|request|i want|i need) a takeback; back one move; rewind; cancel my last move; do over; put my queen back
    take back Nf3; undo e4; ask my opponent for a takeback; how do i (undo|take back) a move
    (retract|reverse|cancel|revert|scratch) (my last move|that move|that); (wait|no|oops|wait no), go back
    fat fingered [that|it]; my finger slipped, undo; (give me|let me have) (that|my) move back
    i (want|would like|need) to (undo|take back|retract|change|redo) (that|my move|my last move); step back
    i hit the wrong (square|piece); let me try (that again|another move); put (it|that) back
    (i blundered|that was bad|i hung my queen), (undo|take it back); misclick; can we go back a move
    redo [that|my move] [, i misclicked]; (oops|sorry), i meant (Nf3|e4), undo; undo the last (move|two moves)
    my bad, (undo|take it back); (oh no|ugh|damn), (takeback|undo) [please]; i hung my (queen|rook), takeback [please]
    (may|could) i take (it|that|my move) back?; (take back|undo), that was a (slip|mistake|misclick|accident)
    (wait|hang on|stop|sorry), (that is not|i did not mean|i did not want) (that one|the move i wanted|that square)
    i clicked the wrong (one|thing|move)
    (can|could|may) i (return|reverse|replay|fix|correct) (my|that|the last) move
    (undo|revert|take back) (please|that one|it now|my blunder)
    (wait|no) wait, i did not mean that one; please allow me to take that back; i would like my last move back
    oops that hangs a piece, can we rewind; can we undo, my cat stepped on the phone`,
  draw: `
    draw; draw?; [i] offer [you|him|my opponent] a draw; (let's|shall we|can we) (call it a draw|draw|agree to a draw)
    i (want|would like) [to offer] a draw; (want|fancy|how about|would you take|will you accept) a draw?; draw offer
    propose a draw [to @member]; (send|make) a draw offer; (let's split|share) the point
    call it (even|a tie|quits, draw); this is [a] dead (draw|drawn), let's end it; ask (for|my opponent for) a draw
    truce?; peace?; half a point each?; how do i offer a draw; can i offer a draw?; offer draw; i'd settle for a draw
    tie?; happy with a draw?; how about we (split the point|draw|call it a draw)
    (offer|give|send) (him|her|them|@member) a draw
    (let's|we should|i say we) (just draw|take a draw|make it a draw|end it in a draw|shake hands)
    i am offering a draw; (do you|would you) (agree to|like|accept) a draw
    (tell|ask) (him|@member|my opponent) (i offer a draw|if he wants a draw)
    (this is going nowhere|nobody can win this|looks equal), draw?; i (suggest|propose|request) (a draw|we draw)
    i offers a draw; call it (even|a draw); (i am|i'd be) (ok|fine|happy) with a draw [if you are]
    (shall|can|could) we (agree|settle) (on|for) a draw
    (i would like|i wish|i want) to (propose|suggest) (a draw|that we split the point)`,
  resign: `
    resign; i resign [this game|the game|now]; i give up; i (surrender|concede|forfeit); i quit; i am (done|out); ff
    (gg|good game|ok|fine|well played), i (resign|give up); you (win|got me) [this one]; (white|black) resigns
    i resigns; i (want|would like) to (resign|give up); resign (for me|my game|this one); i throw in the towel
    [waving the] white flag; (end|stop|abort|quit|abandon|cancel) (this|the|my) game
    this is (hopeless|lost|over), i (resign|give up); i tip my king; i can not (win|save) this, i resign
    i have had enough, you win; put me out of my misery; i am cooked, ff; gg i'm done
    how do i (resign|give up|quit a game|end the game); can i resign?; where is the resign button; giving up; i fold
    i have had it, (resigning|i resign); (time to|going to|have to|let me|i'll) (resign|give up|concede) [now|here]
    i (yield|admit defeat|tap out|call it quits|lay down my king); i am (resigning|giving up|conceding|finished|beaten)
    (you|ok you) (beat me|won), (gg|i resign); (no point|no use) (playing on|continuing), i resign; take the win
    i gives up; (accept|take) my resignation; get me out of this game; throwing in the towel
    i am (toast|busted|dead), (resign|i resign|gg); that is it, i (quit|resign|give up)
    (resigning|conceding) [now|this one]; (just|please) end it; i lost, (resign|end the game)
    i (want|would like) to (quit|end|stop|abandon|forfeit|leave) (this|the) (game|match)
    (mark|count) this (game|one) as (lost|my loss); i am (out|done) [with this game|here]
    (i am|i'm) (lost|getting mated|down too much), (i resign|you win|let's stop)
    (please|just) (resign|concede) (this|the game) (for me|on my behalf)`,
  accept: `
    accept; i accept [the|your|his|that] (challenge|draw|offer|takeback); i accept; accept (it|the challenge|the draw)
    yes; yes please; sure; ok; ok sure; sure, why not; deal; agreed; sounds good; fine [by me]; go (ahead|for it)
    i am in; challenge accepted; bring it [on]; you are on; let's (do it|go|do this); game on
    i'll take (it|the draw|that game); accept @member's (challenge|offer)
    (yes to|i agree to|ok to) (the|a) (draw|takeback|challenge); (ok|yes|sure|fine), draw; (allow|grant) the takeback
    (let him|he can|you can) take it back; draw (accepted|it is); tell @member yes; absolutely; i confirm [the result]
    that result is (right|correct); how do i accept a (challenge|draw); of course; bet; i'm down
    (draw|that) is fine [by me|with me]; (yes|sure|ok), (let's play|let's go|i accept|go ahead|take it back|let's draw)
    (allow|permit|approve) it; (happy|glad) to (accept|play|draw); i (gladly|happily) accept
    i (will|would like to|want to) accept; i agree [to the draw]; (take|taking) the (draw|challenge); why not
    works for me; say yes [to @member]; i accepts; sure thing; let's play; definitely
    (agreed|deal|accepted|yes), (good game|gg|well played); (sure|yes|ok), i'll (play|take on) (him|her|@member)
    (yes|sure), i am (in|up for it|ready|game); (of course|sure), (take it back|undo it); i'll allow it
    (i'm|i am) (ok|fine|happy) with (a draw|that|the takeback); let's take the draw; ok let's call it a draw
    (yes|sure|ok), (whatever|no big deal|it happens|these things happen|that is fair|sounds fun|i am free|i am up for that|start it|let's have it)
    (let|allow) (him|her|them) [to] [take it back|undo|have another go]
    (very well|go on then|all right then|fair enough), (a draw|i accept|i agree)
    (he|she) can (have it|redo it|undo); that is (ok|fine) with me
    (ok|sure|yes), (he|she) can have it [back]; (fine|ok), (i will be nice|i am feeling generous|why not)
    yes that seems right, draw; tell him he is on; i am up for it; yes, let's get started
    i will be (pleased|honored) to accept; i would love to`,
  decline: `
    decline; [i] (decline|reject|refuse) [the|your|his|that] (challenge|draw|offer|takeback); i decline; decline it; no
    no thanks; no way; not (now|today|right now|interested); [i'll] pass; hard pass; no deal; maybe another time
    no draw; no takeback; no, (play on|let's keep playing|i want to play on); i (want to|will|would rather) play on
    play on; i do not (accept|want) (the|a|his) (draw|challenge|takeback); turn (it|that|the challenge|@member) down
    tell @member no; (cancel|withdraw|retract|remove) my (challenge|seek); decline @member's challenge
    say no to the draw; draw declined; i dispute (that|the result); that result is wrong
    how do i (decline|cancel) a challenge; sorry, not this time
    (let's|i'll|i want to) (keep playing|keep going|continue|fight on|play it out)
    (no|no thanks), i am (good|busy|winning); not a chance; absolutely not; (refuse|reject|deny) (it|that|the takeback)
    turn down the (challenge|draw|offer); i (will|must|have to|would like to) decline; i'd rather not
    no, a move is a move; too busy, decline; i declines; call off my challenge; not yet
    (sorry|no), [i] can not (right now|play now|today); (no|sorry), (playing|i am playing) on
    i am not (interested|taking the draw|accepting that); (thanks|thank you) but no; not this time
    (some other|another) time; no thanks, i like my position; no, i (am winning|think i can win|want to win)
    (i will not|i won't) (accept|take) (the draw|that|a draw); i do not want a draw
    (sorry|no|no sorry), (i have to|i am about to|i need to|got to) (eat|sleep|work|go out|study|make lunch|head off|pick up the kids)
    (no|no thanks|no way), (i am|i'm) (up a piece|better here|not done|too tired|not free|heading out|in class|still fighting|winning this)
    (i would like|i'd prefer|i want|i prefer|i intend) to (carry on|play on|go on|keep trying|see it through)
    i (must|have to|will) (respectfully|politely) (decline|refuse)
    (no|sorry), (he|she|you) should have (thought|checked|been careful)
    no, (too late|bad luck|it counts|that is chess|live with it|deal with it)
    (can not|can't) [play] (now|today|tonight|at the moment), (busy|sorry|on the train|in a meeting)
    (i am|too) busy [now|today]; no, not (this one|in rated|with him)
    (sorry|not now), (heading|off|going) to (bed|work|the shop|class); i would rather (he|she) did not
    no, (he|she) (can live with it|moved it|made the move); no, i am up (a rook|material|two pawns)
    i am afraid not; i am afraid i can not just now; no can do; not happening; negative
    thanks but i am going to keep pushing; i do not think so; later maybe, busy now`,
  board: `
    board; show [me] (the|my) (board|position|game); where is (the|my) board; (post|send|draw) the board [again]
    can i see the (board|position); what does the (board|position) look like; current position; i can not see the board
    bring (up|back) the board; repost the board; let me see the game; refresh the board; picture of the position
    (where did|where has) the board (go|gone); (board|position) (again|please)
    (show|give) me the (current|latest) position; i lost the board; (display|resend|redraw) the board; where were we
    show me where the pieces are
    (repost|resend|refresh|reload) [it|the picture|the image] [please]
    (can|could) you (resend|repost|show|redraw) the (board|position|picture)
    (i can not|can't) see (it|the picture|the pieces), send it again`,
  turn: `
    whose (turn|move) is it; whose (turn|move); is it my (turn|move|go); my (turn|move)?; who is to (move|play)
    who moves; what (was|is) the last move; what did (you|he|my opponent) [just] (play|move)
    (has|did) my opponent (moved|move) [yet]; how much time (do i have|is left) [left|on my clock]
    when does my time run out; am i to move; are you going to move
    are (they|you) waiting (on|for) me
    who (has|needs|is supposed) to (play|go) [next]
    am i holding (things|the game|you) up; (is it|it is) my move or (his|hers|yours); who is it to play
    did my move go through; how much is left on (my|his|the) clock`,
  games: `
    my games; (show|list) [me] [all] my [open|current|recent|past|ongoing] games
    (what|which) games (do i have|am i playing); do i have any (games|challenges) [going|open|waiting]; my game history
    how many games do i have on; games in progress
    (which|what) games am i (in|part of) [now|at the moment]; how many games have i got running
    (list|show) the games i have not finished; what have i got on at the moment, game wise`,
  pgn: `
    pgn; (give|send) me the pgn [of this game|of my last game]; (export|download|save) (this|my|the) game; move list
    can i (get|have) the (pgn|moves|notation|game file); how do i (export|download) a game; list the moves so far
    (i would like|i want|send) the (notation|moves|game score) for my (records|coach|notes)
    can i get this game to paste into (lichess|an engine)`,
  "web-board": `
    web board; (give|send) me (a|the|my) link to (the|my) (board|game); can i play (in|on) (a|the|my) (browser|web)
    open (this|the game|the board) in (a|my) browser; i want to drag the pieces; board link; is there a web board
    (got|is there|do you have|i want) a (clickable|real|draggable|graphical|visual|touch) board
    (typing|notation) is (hard|annoying|slow), can i (click|tap|drag)`,
  review: `
    review; (review|analyze) (my|the|this|that|our) [last] game; game (review|analysis|report)
    go over (my|the|that) game; where did i (go wrong|mess up|lose it|blunder); what did i do wrong
    how (did|well did) i play; why did i lose [that]; what (was|is) my accuracy; what were my mistakes [in that game]
    what could i have done better; walk me through the game
    (review|analyze|look at|check) [this] https://lichess.org/x; how do i (review|analyze) a game
    break down my last game; what went wrong [in that game]
    (give me|i want) (feedback on|a review of|an analysis of) my [last] game
    (check|grade|critique) my (last game|play)
    (i would like|i want|let me) [to] see (my|the) (blunders|mistakes|key moments|critical positions|accuracy) (in|from|of) (that|this|the last) game
    what did i (miss|mess up|get wrong) in (that|my last) game
    was that game any good
    give me the rundown on that game; can we look at it together now it is finished`,
  evaluate: `
    who is (winning|ahead|better) [here|now|right now|this game|in this position]; who is winning
    am i (winning|losing); am i (better|worse|ahead|behind|lost|in trouble|doing ok|cooked) [here]?; eval
    what is the (eval|evaluation|engine score); (evaluate|assess|analyze|rate) (the|this|my) position
    how (is|bad is|good is) (my|the|this) position [looking]; how am i doing [in this game]
    who (has the advantage|stands better|has the upper hand|has the edge); is it (equal|even)
    is (white|black|@member) (winning|better|losing) [here]; is this (a draw|drawn|lost|winning|winnable)
    are you winning; do i [still] have (a chance|any chances); what are my chances; how does it look [for me|for white]
    should i resign?; what do you think of (my|this|the) position; what does the engine (say|think); who is up
    how is the game going; (what is|how is) the (score|situation|balance|verdict) (here|in this game|on the board)
    (do i|does white) stand (a chance|better|worse); how (far|much) (behind|ahead) am i; am i (up|down) [material]
    (who is|which side is) (on top|in front|doing better|favored) (here|in this one)
    is my position (good|bad|ok|lost|hopeless); can i still (win|save) this; eval bar; how are things looking
    am i (dead|toast|screwed|in danger); (give me|show|tell me) the (evaluation|eval|score of this position)
    (who|which of us) is (winning|better|ahead); (how is|rate) my game so far
    (is|does) (this|it) (look|looking) (good|bad) for (me|white); who is in the lead [here|in this game]
    who (has|has got|has got an|holds) [the] (edge|advantage|initiative)
    (am i|is he|is white) (cooked|busted|doomed|winning yet); what is (my|the) position like
    who is (on top|in front|ahead|winning) in this (one|game|position); is anyone better here
    what is the verdict on this position; am i holding; is it over for me; how is white doing`,
  "why-move": `
    why [did you play] that [move]; why did you (play|do|move) (that|there|Nf3|e5); why (Nf3|e5); why?; why that?
    what (was|is) the (idea|point|plan|purpose|reason|thinking|logic) (of|behind|with|for) (that|your move|that move|Bb4|h6)
    explain (that|your|the last|your last|his) move; explain [that|yourself]; what was that [move] for
    how come you played that; why did you (take|move|sacrifice|give up|trade) (my|your|the) (knight|pawn|queen)
    why would you (do|play) that; what are you (up to|threatening|planning|trying to do); what does that move do
    i do not (get|understand) (that|your) move; why did (he|@member|my opponent) play (that|Qe7)
    was (that|your move) a (blunder|good move); what is the threat
    what is the (idea|point|deal) (behind|of|with) (h6|a5|Nf3|that)
    why (on earth|the heck) (did you|would you) (do|play|move) that
    what (does|did) (Bb4|h6|your move) (do|achieve|threaten); (tell me|explain) why you (played|did|chose) (that|Nf6)
    what were you thinking; what made you (play|choose) (that|e5); why did you castle
    why (the|that) (knight|queen) move; explain (Nf6|e5); reason for that move; what is your plan; why take my pawn
    (huh|wait|hmm), why (the|that) (rook|bishop|pawn move)
    why is (that|this|it) (good|the best move|a good move|better)`,
  consider: `
    what about (Nf3|e4|castling|knight to f3|taking on d5); how about (Nf3|d4|bishop to c4); (Nf3|e4)?; and Bc4?
    is (Nf3|e4|castling|queen to h5) [any] (good|ok|safe|bad|a blunder|a good move|a good idea|better|playable) [here]
    what (if|happens if) i (play|go|played|push|try) (Nf3|e5); what if i (take|capture) [the pawn] on e5
    what if i castle; (should|can|could) i (play|go|try) (Nf3|d4) [here]?; should i (castle|take the knight|take on d5)
    would (Qh5|e5) work; (does|will) (Bxf7|e5) (work|lose|win|hang anything)
    (thoughts on|what do you think of|opinion on) (Nc3|f4); why not Nf3
    i am (thinking|thinking about|thinking of|considering|looking at) (Nf3|c4); (check|evaluate|rate) (Nd5|g4) for me
    what is wrong with (Qh5|f3); how (good|bad) is Nf3; maybe (Nf3|e4); (Nf3 or Nc3|e4 or d4)?
    would it be good to play Be3; (can|could) i get away with (Nxe5|e5)
    would (e5|Nf3) be (a mistake|good|ok|bad|smart|a blunder)
    is it (ok|safe|good|wise) to (play Nf3|castle|take on e5|push d4); what would happen (after|if i played) (Nf3|e5)
    (how does|does) (Nf3|e4) (look|sound|make sense); is (Nf3|e4) (best|right|the move|legal|an option)
    do you like (Nf3|e4) [here]; (Nf3|e4) any good
    (h4|Nf3), (thoughts|good or bad|yes or no|any good|what do you think)?
    i (fancy|like the look of|am tempted to play) (Ng5|e5), (is it ok|is that good|does it work)?`,
  opening: `
    (what|which) opening (is this|is that|was that|are we playing|did i play|are we in); opening?; opening name
    what is this (opening|line|variation|defense) [called]; name (this|the) opening
    does this (opening|line|setup) have a name
    is this (the|a) (sicilian|french|london|queen's gambit|king's indian|known opening)
    what is the name of this opening; (tell me|identify) the opening; eco code; what is this called
    are we still in (book|theory); what gambit is this
    is (this|that|it) (a|the) (sicilian|italian|ruy lopez|caro kann) [defense|opening]
    what (line|variation|system|defense) (is this|are you playing|am i playing|did we play)
    what do you call this (opening|setup|line); what (is|was) the opening [called|here|in my game]
    (do you know|recognize) this opening; which opening
    (what is|explain|tell me about|teach me) the (sicilian|french|london|najdorf|caro kann|ruy lopez)
    (what is|explain|tell me about) the @unknown (opening|defense|gambit|attack|variation|system)
    how does the (sicilian|italian|queen's gambit|king's indian|@unknown defense) (go|start)`,
  puzzle: `
    puzzle; (give|send|show) me (a|another|a new|an easy|a hard) (puzzle|tactic|problem)
    (next|another|new|one more) puzzle
    i (want|would like) to (solve|do|try|practice|train) [some|a] (puzzles|tactics|puzzle)
    got (any|a) (puzzles|puzzle)?; puzzle (me|time); let's do (a puzzle|some tactics); test (me|my tactics); quiz me
    something to solve; tactics training; can i (have|get) a puzzle; a mate in 2 to solve
    how do (puzzles work|i do puzzles); what is my puzzle (rating|streak); my streak; hit me with a puzzle
    play a puzzle; train me
    (got|give me|i want) a (brain teaser|riddle|chess problem|challenge to solve|position to solve) [for me]
    (tactics|puzzle) (practice|please|time); i (am in the mood for|feel like|could use) (a puzzle|some tactics)
    (start|load|open|do) a puzzle; more puzzles; (sharpen|work on) my tactics; find the mate exercise
    (hit me with|give me|show me) a mate in (two|3); (i'd like|i'd love|let me have|let me try) a [chess|quick] puzzle
    (any|some) (tactics|puzzles) for me
    (show me|tell me|what is) the (solution|answer) [to the puzzle]`,
  "daily-puzzle": `
    (daily|today's) puzzle; puzzle of the day; (show|give) me (the daily|today's) (puzzle|tactic)
    (what|where) is the (daily puzzle|puzzle of the day|puzzle for today); is there a puzzle today
    (what is|got) (today's|the daily) (one|tactic|problem)`,
  "my-mistakes": `
    my mistakes; (practice|retry|train|drill|replay|redo|work on) my [own|old|past] (mistakes|blunders|missed chances)
    puzzles from my [own] (games|mistakes); let me (learn from|fix|retry) my mistakes
    (give|show) me the tactics i missed; quiz me on my (blunders|mistakes)
    i want to practice (what|the positions) i (missed|got wrong)
    let me (redo|retry|replay) the (ones|positions|moves) i (got wrong|missed|blundered) in my games
    turn my (losses|errors) into puzzles`,
} as const;
