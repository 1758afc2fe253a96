export const talkSentences = {
  help: `
    i just joined this server, how does it all work; i am not good with computers, what should i type; what are you for
    first time using this, can you guide me; what kind of things can i ask; i do not understand how to use the bot
    where do i start; what is this bot able to do; somebody told me to talk to you, what now; give me a quick tour
    i am a complete newcomer and a bit lost; how do things work around here; what are my options
    (does|will|can) (he|she|my opponent|anyone) (see|know) [it] if i ask for a hint
    how long does (this|the|an|my) (offer|challenge) (stay up|last|stand); (is|are) (this|hints|my questions) private`,
  "how-ratings": `
    will i lose rating if i resign; does a draw change my rating; what happens to my elo when i lose on time
    does a bye affect my rating; is resigning worse for my rating than playing on; do takebacks make a game unrated
    how many games until my rating is real; if i decline does it hurt my rating; does a forfeit count for rating
    what would a loss do to my rating; do puzzles count toward my rating; will withdrawing cost me rating points
    what is the difference between (rated and casual|casual and rated)
    what does the [little] question mark (by|after|next to) my rating (mean|signify)
    why did i (only get|gain only|lose) (3|so many|so few) points`,
  "how-tiebreaks": `
    what decides it when people finish level; what are those extra numbers in the table; who wins if we end on equal points
    can you explain sonneborn berger simply; what is the buchholz column for
    do (byes|forfeits|draws) (hurt|affect|help|count in) my (tiebreak|buchholz)
    what is (sb|bh|the tiebreak) [in the table]`,
  "how-pairings": `
    how is it decided who plays whom; who decides the colors; what does swiss mean; how many points is a win worth
    do i keep playing after a loss; what happens with an odd number of players; how does an arena work`,
  "how-levels": `what is the difference between the levels; which level suits a beginner; how high do the levels go`,
  "how-clocks": `
    what is the second number in 10+5; what is the difference between blitz and rapid; do i lose if my clock hits zero
    how long do i get for each move in a daily game; what is meant by increment; is there a time limit`,
  "how-castling": `what do i write to castle; is castling allowed after the king has moved; what does O-O mean`,
  "how-en-passant": `how did that pawn take mine sideways; when is en passant allowed; remind me of the en passant rule`,
  "how-endings": `
    what counts as a draw; is it a draw if we repeat three times; what is the difference between mate and stalemate`,
  "how-pieces": `
    can a king take a piece; what happens when my pawn reaches the end; can i have two queens; what does Nf3 mean
    how do i read chess notation; can the knight jump over pieces; what is the touch move rule`,
  resign: `what happens when someone resigns; is it rude to resign, how is it done; how would i give up if i had to`,
  draw: `how do draw offers work; what happens if i offer a draw and he says no; how would one propose a draw`,
  accept: `what happens if i accept; do i have to accept this; what does accepting do; must i agree to it`,
  decline: `
    am i allowed to refuse; what happens if i say no; what if i just ignore the offer; is it rude to decline
    if i ignore (this|it) does it (go away|expire|count as no)`,
  "take-back": `how do takebacks work; are takebacks allowed in rated games; what are the rules on undoing a move`,
  join: `
    what do i need to do to enter an event; how would a newcomer sign up; what happens after i register
    (can|do) (you|people|i) join late or is that not (a thing|allowed)
    how does (signing up|late entry|registration) work`,
  leave: `if i drop out can i come back; what happens to my games if i leave; how would i withdraw if i needed to`,
  "check-in": `what is check in for; what happens if i forget to check in; how does checking in work`,
  bye: `how many points is a bye worth; does a bye count as a loss; what does a bye mean; what are the rules for byes`,
  report: `
    who is supposed to report the result; what if i enter the wrong result; do both players have to report
    what do i do if we (disagree on|argue about|entered the wrong) [the] result
    how do results get (in|entered|confirmed)
    do (we both|i|both players) (need|have) to (report|confirm) [it|the result]`,
  "report-absent": `how long do i have to wait for a late opponent; what is the rule when somebody does not show up`,

  greeting: `hello everybody, hope all is well; hey all, i am back; afternoon folks; good evening from spain; hi hi`,
  thanks: `
    thank you, you are a star; cheers, best bot; thanks, that is very kind; perfect, that is what i needed
    thanks for the game, i learned a lot; thank you for your help today; legend, thanks`,
  goodbye: `bye guys, see you next time; i am heading out, night; logging off now; ok bye all, it was fun; bye bye folks`,
  praise: `you are the best; you are the greatest; this bot is so good; what a lovely move that was; you play really well`,
  none: `
    my opponent (last season|last year|last time|back then) was a no show [twice]; (no time|too tired|too busy) to play (today|tonight) [sadly]
    sorry (for slow|i am slow|for the delay|for the wait), (on the train|at work|bad signal|making dinner)
    half of me feels like giving up; i am so close to resigning; kind of want to resign but i will keep going
    a sane person would resign here; i refuse to give up; i am not done yet; i resigned too early last time
    black should give up already; white ought to take the draw; he really needs to resign; why has he not resigned
    i would have resigned ages ago; black is playing so well; white is cooked lol; this game is wild; what a finish
    never resign, that is my motto; my coach tells me never to offer draws; i nearly clicked resign by accident
    my colleague handed in his resignation today; i give up trying to understand my cat; the minister has resigned
    i am resigned to a long evening; i quit smoking last month; i surrender to the chocolate
    a draw would be nice but i doubt it; this smells drawish; i had three draws last week; that was not a draw offer
    i can not draw to save my life; we are drawing in art class; the cup draw is on tv; let me draw the curtains
    she keeps asking for draws; he offered me a draw last time too; draws are so boring; i might offer a draw in a few moves
    give me a minute to decide; let me look at the position first; hold on, i am thinking; not sure yet; tough decision
    i need a moment; hmm, tempting; still making up my mind; wait, do not answer for me; i will decide in a second
    do not accept yet; i have not said yes; i did not say no; i may say yes later; one second, someone is at the door
    do not turn it down, i am on my way; i will answer when i get home; let me finish my tea first; oh he wants a draw
    interesting offer; he is asking for a takeback again; of course he wants it back; ooh a challenge; who is this
    my card was declined at the shop; i got accepted to university; please accept my apologies for being late
    i wish i could undo this whole week; if only life had takebacks; i will not ask for a takeback; that one is on me
    i have to take the rental car back; i take back what i said about the london; i am going back to work; my back hurts
    bad move but i will play on; leave the move as it is; i deserved that; back in five minutes; ok i am back
    i used to play d4 as a kid; everybody plays e5 against me; Bc4 would have won; he missed Qh5; how did he not see Nf6
    i keep forgetting to castle; we visited a castle on sunday; c4 is also an explosive; my seat is b6; i take vitamin b6
    the printer only takes a4; traffic on the a1 is awful; watching the f1 race; my flat is number c3; e4 openings scare me
    not Nf3, anything but that; i am not going to push e5; wait, do not move anything; that knight on d5 is a beast
    last game i tried g4 and regretted it; one day i will dare to play f4; my dad always said to castle early
    i lost my train of thought; lost my pen, one moment; i lost track of time; i lost the connection for a bit
    i lost my voice this week; we won the pub quiz; i won a raffle once; my team lost again on saturday; i am lost without coffee
    @unknown beat @unknown in the final; the football ended 0-1; @unknown lost 1-0 again
    liverpool drew at the weekend; did you see that city won; england lost on penalties; my son won his school match
    apparently @member beat @member; i hear that @member lost; someone said @member drew; wow @member won again
    looks like @member is beating @member; so @member took down the top seed; congrats to @member on the win
    i beat him last year; i lost to her the last time we met; i drew with him in the spring; i have never beaten @member
    i think i am going to win this; i will probably lose this round; if i lose i am blaming the coffee; hoping for a win today
    a win here would be huge; i need to win this one; we are still playing; no result yet; we have not started
    do not record anything, the game is still on; we are about to start; my opponent is on his way; he is here now, all fine
    my opponent is just parking the car; she told me she is running late, i am happy to wait; my opponent is really nice
    the plumber never showed up; my bus did not come; my parcel has not arrived; sorry i was late
    i could need a bye later on, i will let you know; no idea yet if i can make round 4; i had a bye last time
    i do not need any byes; my friend took a bye and still won; i skipped breakfast; i will miss you all; i miss summer
    i am not dropping out, do not worry; keep me in the tournament; i thought about withdrawing but i am staying
    i have to leave the house at six; i am on leave next week; leave it with me; i need to withdraw money; he left early
    my wife is thinking of entering; i would join if i had the time; maybe next season i will sign up; i joined a gym
    i wish i could play on friday; so many people signed up; do not put me down yet; i signed up for a cooking class
    glad i joined this club; you should join us at the pub; the last tournament was great fun; my friend wants to join some day
    the airport check in queue is endless; i have to check in for my flight; let me check my calendar; just checking on the oven
    online check in is broken again; i got a nice present; here comes the rain; it is cold in here; i am new here, hello
    getting the kids to bed is a challenge; that puzzle was quite a challenge; @member challenged me last week
    i had a great game with @member on monday; @member plays so fast; i should play @member one of these days
    i play tennis on tuesdays; the kids are playing outside; we saw a play last night; no game for me today; i play too much blitz
    i can not play right now, just saying hi; level 8 destroyed me this morning; the game last night was amazing
    not again; here we go again; it is snowing again; i blundered again; never again; one more coffee and i am awake
    do not help me, i want to work it out; please no spoilers; i will manage without a hint; he can not take a hint
    i do not want to know the eval; do not tell me who is winning; that hint was useless; i am puzzled; i did a jigsaw puzzle
    my rating is going down the drain; ratings are just numbers; dinner is on the table; i am standing in a queue
    a new cafe is opening near me; i need to study openings; i have a performance review tomorrow; we are moving house
    making tea, back soon; phone is about to die; the dog needs a walk; what a week it has been; lovely weather today
    happy new year everyone; my grandson taught me this game; sorry, i was away from the keyboard; that is hilarious
    oh dear; well well well; no way lol; yikes; ouch that hurt; so close; this is stressful; my head hurts; i am so nervous
    i lost (the|my) (wifi|keys|glasses) [for a sec|again|, one moment|, starting in a minute]
    lost (the|my) (wifi|keys|glasses|place|mind|appetite)
    (chelsea|my football team|the home side) (won|lost|drew) (1-0|0-1) [last night|today|again]
    (last round|last week|last time|last year|once) i (lost|won|drew) [in 12 moves|to a kid|so fast|on time]
    (i think|pretty sure|feels like) i am (winning|losing|better) but it is not over
    (still|we are still) (playing|going|at it), (no result yet|long game)
    a (draw|win|takeback|rematch|bye) would be (a miracle|nice|a gift|lucky|sad|a shame|something) [here|today]
    i (would kill|am hoping|am praying|am playing) for a draw; (so many|too many) draws (today|in this event|lately)
    (ok|right|yes|hmm), let me (calculate|work it out|count|decide|have a think|look at it) [first]
    (no idea|no clue|not sure|can not decide) whether to (take it|accept|play on|decline|join)
    (yes|ok|no) (mum|dear|love), (i am coming|in a minute)
    (my cat|the dog|my kid|the wind) [just] (knocked|tipped|pushed) (the board|my pieces|the clock|my coffee) over
    i (signed up|registered|entered) for (a marathon|the gym|a course|a newsletter) [, god help me|, wish me luck]
    (wow|omg|what|no way|oh my), (Rxe6|e5)!
    if i (take on d5|play e4|castle|move) i am (probably|just|surely) (dead|lost|fine) [anyway]
    (the hotel|airport|online) check in (took forever|was a mess|is slow|opens at six)
    no (undo|takeback|takebacks) [for me], i (will live with it|deserve it|will play on|own it)
    (do not|no need to) (undo|decline|accept|withdraw|resign|report) (it|anything|that|me), (it is fine|i am just thinking|i am finding my charger)
    i am not (withdrawing|leaving|dropping out|quitting) [, just grumpy|, just tired|, promise]
    (just|i) ran out of (a4 paper|milk|coffee|ink|patience|battery)
    (that|my) game with @member (yesterday|last night) was (a real challenge|a battle|wild|so long)
    (@unknown and @unknown|those two|the top board) (drew|tied|are still playing)
    (hmm|wow|ugh), (tough|nasty|strange|complicated) position
    i (hate|love|like|never understood) the (king's|queen's) pawn (stuff|openings|games)
    (my|your|that) (e|d|h) pawn is (weak|annoying|running|a goner)
    count me (out of|in for) the (pizza order|pub|lift home|group photo)
    (parking|traffic|getting here|my job) is a (challenge|puzzle|nightmare)
    (no games|nothing) for me today, just (lurking|watching|saying hi)
    i want to play (guitar|football) (like that|later|again)
    i (need|could use|am taking) a break from (work|studying|my phone|life)
    my (football|work|quiz) team (won|lost|is terrible|is playing tonight)
    (the|that) arena (was|is) (fun|chaos|brutal|wild); we saw (a band|a show|the hockey) at the arena
    (i have|i've) (never|not) (won|beaten|drawn) (anything|a game|with black|him) [in weeks|before]
    (losing|winning) (streak|feels bad|feels good|is a habit)
    (nearly|almost|should have|could have) (won|drew|had him|lost) [that|last time]
    (give|let) (it|me|him) (a rest|a break|time|a second); (back|away) (in|for) (5|ten|a few) [minutes]
    (i will|let me) get back to you; (sorry|oops), (wrong window|wrong server|wrong person|that was for someone else)
    who (dares|is this|goes there)
    (give me|one|just a|wait a|need a) (minute|min|sec|second|moment|tick)
    (yes|ok), i (saw|see|know), give me a (moment|minute)
    (of course|typical|classic|naturally), (he|she) (blunders and asks|wants a draw now|asks for that|offers now)
    again? (he|she) did (this|that) (last game|before|last time) [too]; (is he|is she) any good i wonder
    what did (he|she) even do; (this|it) is (heading for|turning into|drifting to|looking like) a (draw|loss|mess)
    that was (not|no) (a misclick|accident|slip)
    (@unknown|@member|magnus|my coach) would (play|go|love|never play) (f4|Nf3) [here]
    i (love|enjoy|miss|like) a (good|nice|long) (5+0|game|blitz session) [with @member]
    stuck on level 4 (in|of) (@unknown|candy crush|my video game|the car park)
    my (back|neck|head|hand) (is killing me|hurts|aches) [in this chair]
    my opponent is (getting a drink|in the toilet|setting up|on the phone), we (will start soon|have not begun)
    (castles|horses|queens) are (pretty|cool|old); i do not need a bye; (omg|smh) (Rxe6|e5)
    (sure|yes|right|ok), (blame the wifi|it is raining here too|that was a bad blunder|saw that coming|keep telling yourself that|very funny|long day)
    (the bot|it|you|level 3) (beat|got|crushed) me (at|on) level 2
    (got to|have to|need to) leave (for work|for the station|the house|early) [soon]
    my (boss|colleague|teacher) [just] (resigned|quit|retired)
    a bye in round 1 (ruins|hurts|spoils) your (tiebreak|night|chances)
    your (d|e|king's) pawn (moved|went|is) two squares [ahead]; (nice|wow|clever|sneaky), (Nf3|e5)
    i misclicked, but (it is fine|leave it|never mind); time to play with the (dog|kids)`,
} as const;
