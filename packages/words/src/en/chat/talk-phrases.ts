export const talkPhrases = {
  greeting: `
    hi; hello; hey; yo; hey there; hello (there|everyone|friend|bot); good (morning|evening|afternoon|day); morning
    howdy; hiya; heya; sup; greetings; hi rookery; (are you|you) (there|awake|alive|online)?; ping; gm
    nice to meet you; evening all`,
  "how-are-you": `
    how are you [doing|today]; how is it going; what is up; how is (your day|life); you (good|ok)?; how have you been
    wassup; how do you (do|feel); hope you are well; having a good day?`,
  thanks: `
    thanks; thank you [so much|very much]; thanks (a lot|a bunch|mate|again); cheers [mate]; much (appreciated|obliged)
    ta; thanks for (the help|the hint|the tip|that|signing me up|the puzzle|explaining|the bye)
    (ok|great|perfect|got it), thanks; that (helps|helped|was helpful); appreciate it; many thanks; you are a lifesaver`,
  goodbye: `
    bye; bye bye; goodbye; bye (for now|everyone|all); see (you|ya) [later|tomorrow|next week|around]; good night; gn
    cya; later; i am off [to bed]; got to go, bye; take care; (catch|talk to) you later; ok bye; thanks, bye; peace out
    night all; gtg`,
  "good-game": `
    gg; ggs; gg wp; wp; good game; well played; (nice|great|fun|close) game; thanks for the game; that was (fun|close)
    what a game; that was a (good|great|tough) (game|one); good game, you played well; i enjoyed that`,
  "good-luck": `
    good luck [everyone|all|to you]; gl; glhf; gl hf; have fun; good luck, (have fun|enjoy the game); wish me luck
    may the best player win; best of luck [in the tournament|tonight]`,
  praise: `
    good (bot|job|work|move); (nice|great|brilliant|clever) (move|one|shot)
    you are (great|awesome|the best|smart|too good|strong); i (love|like) (you|this bot); well done; impressive
    wow, nice; you rock; best bot ever; i did not see that coming; (nice|good|great) move; (good|nice) (move|one)!`,
  taunt: `
    you (suck|stink|cheat|cheated|got lucky); you are (bad|terrible|stupid|trash|useless|cheating|so slow|going down)
    bad bot; i hate (you|this bot); shut up; (stupid|dumb) (bot|machine); is that all you (got|have); too easy; ez
    go away; noob; i (will|am going to) (beat|crush|destroy) you [next time|one day]; you should (resign|give up)
    [just] resign already`,
  about: `
    (who|what) are you; what is your name; are you (a bot|human|real|an ai|a robot|stockfish|chatgpt)
    who (made|built|wrote) you; tell me about yourself; what engine (are you|do you use)
    do you (like|enjoy|know) chess; can you play chess; how old are you
    (what|who) is your (favorite|favourite) (opening|piece|player); do you (sleep|have feelings|ever lose|get bored)`,
  joke: `
    tell me a [chess] joke; (know|got) any [good] jokes; say something funny; make me laugh; joke; another joke`,

  /** What asks for nothing, above all with the words of a request in it. */
  none: `
    ok; yes; no; sure; fine; cool; nice; wow; oops; hmm; lol; haha; lmao; oof; rip; huh; what; damn; oh no; i see
    got it; bruh; never mind; forget it; nothing; ignore that; wait; hold on; one (sec|moment); brb; let me think
    interesting; sorry; no thanks; sounds good; makes sense; fair enough; true; same; me too; maybe; not now; i know
    whatever; no worries; my bad; test; @unknown; @unknown @unknown; @unknown @unknown @unknown
    the @unknown is @unknown; i @unknown @unknown; my @unknown is @unknown
    what is (the weather|the time|for dinner|2+2|the capital of @unknown|the meaning of life|a @unknown) [today]
    what time is it
    who (won|is winning) the (football|election|world cup|super bowl|basketball) [game|match] [last night]
    who is @unknown; (order|get|bring) me a (pizza|coffee|beer|sandwich)
    play (some music|a song|despacito|minecraft|fortnite|poker|football)
    let's play (among us|cards|tennis|checkers|something else); (write|sing) me a (poem|song|story)
    set a (timer|reminder|alarm); draw (me a picture|a cat|me a @unknown); i (like|love) to draw
    join (the voice channel|voice|vc|the call|us for dinner|my server)
    i (resigned from|quit|left|lost) my (job|keys|phone|wallet); i won (the lottery|a bet|an argument)
    leave (me alone|it|that); i (need|have) to (leave for work|withdraw some cash|take back my books|walk the dog)
    i give up on (my diet|math|this weather); (book|reserve|clear) a table; the (table|board) is (wobbly|dirty|wooden)
    i bought a new (board|clock|chess set); i accept cookies; rate my (outfit|cat); that movie has a good rating
    work is a challenge; life is a puzzle; the shop is opening soon; bye week
    (@member|he|my friend) (resigned|gave up|withdrew|dropped out|joined|signed up|left|declined|accepted) [already|yesterday|lol]
    (@member|he|my friend) (should|might|will|wants to|is going to|needs to) (resign|withdraw|join|play|accept|take a bye|leave)
    (@member|he|my friend) (offered|asked for|took|got|wants|refused|declined) a (draw|takeback|bye|hint|rematch) [earlier]
    (@member|he|my friend) (played|plays|went|should play|blundered with|missed|should have played) (e4|Nf3) [there|every time]
    (@member|my friend|magnus) (beat|lost to|drew with|challenged|is playing|crushed) (@member|hikaru|my brother) [yesterday]
    (@member|he|my friend) (won|lost|drew) (his|her|their) game; @member and @member (drew|are playing)
    they (drew|agreed a draw); @member is (so good|a beast|late|on fire|my friend|funny|here)
    (congrats|well done|nice one|happy birthday) @member; @member; (tell|make) @member [to] (resign|hurry up|give up)
    resign for @member; @member (look at this|come here|you there|your move)
    i (almost|nearly) (resigned|gave up|withdrew|won|lost|played Nf3|offered a draw|joined)
    i (never|always) (resign|give up|lose)
    i (should|could|would) have (resigned|played Nf3|played e4|taken the draw|castled|joined|won|accepted|taken a bye)
    i (was going to|was about to|wanted to|used to) (resign|play e4|withdraw|join|play a lot|offer a draw)
    i wish i had castled
    i (might|may|will probably) (join|play|resign|withdraw|sign up|need a bye|drop out) [later|next time|tomorrow|next year]
    (maybe|perhaps) i will (play|join|challenge @member) (later|tomorrow|some day)
    i will play you (later|tomorrow|another day)
    i (won|lost|drew|resigned|played) (a game|a tournament|three games|a lot) (last year|yesterday|on lichess|online|as a kid)
    if i (lose|win|blunder) [this|again] i (quit|will resign|am out|will cry|will withdraw)
    i hope i (win|do not lose|get white)
    i (usually|always|often|never|like to) (play|open with) (e4|Nf3|the sicilian|blitz|as black)
    (e4|Nf3) is (best by test|boring); (Nf3|e4|that) was (a mistake|a blunder|brilliant|nice|forced|so bad|my idea)
    i (missed|did not see|saw) (Qh5|that|the fork); (nice|great|lovely|ouch,) (Nxd5|e5)
    my (knight|queen) on (f3|d4) is (strong|trapped|sad); i (hung|blundered|lost) my queen
    (do not|never) (resign|give up|play e4|play Nf3|move|castle|take that|accept|decline|offer a draw|undo|start a game) [yet]
    i am not (resigning|giving up|withdrawing|leaving|joining|playing Nf3|offering a draw|dropping out|quitting|ready) [yet]
    i (did not|have not) (win|lose|won|lost|resign|resigned|play|played|finished|join|ask|say that|draw) [yet]
    we did not draw; no (hints|hint|help|puzzles|spoilers|rematch|bye|more games|resigning) [please|for me]
    i do not (need|want) a (hint|bye|puzzle|game)
    do not (tell me|help me|show me|give me a hint|sign me up|withdraw me|take me out|report it); no way i am resigning
    (draws|byes|puzzles|takebacks|hints|tournaments|openings) are (boring|fun|hard|for cowards|great)
    resigning is for (losers|quitters)
    i (love|hate|like|enjoy) (chess|this game|blitz|puzzles|this club|endgames|losing|this position)
    chess is (hard|fun|life); (that|the) (tournament|event|puzzle|round) was (fun|great|hard|long|brutal)
    my rating is (a joke|terrible|tanking); what a move
    i am (tired|hungry|so bad at this|bored|nervous|thinking|eating|at work|on the bus|running late|terrible)
    this is (hard|tense|fun); (just|only) (kidding|joking|testing|watching|looking); wrong (chat|channel); not you
    i was talking to @member; it is raining
    did (anyone|you) (see|watch) (the game|that|the stream|the candidates) [last night]
    the bot (is cool|can play chess|is down)
    (you can|just) (ask|tell) the bot to (play|sign you up|resign|give a hint); he said i resign; type join to enter
    long day today; i am (in|at|on) (the|my|a) (@unknown|kitchen|car|office|shower|middle of something)
    i am in (love|trouble|bed|pain|a meeting|shock|@unknown); i am out of (milk|coffee|shape|@unknown|town)
    i am here (to watch|for the @unknown|to @unknown|all week|to learn); i am (down|up) (bad|early|late|a pawn|a piece)
    i am done (with work|eating|with @unknown)
    (that|the|your|my|his) (pawn|knight|queen) on (e4|d5) (looks|is|was|seems|feels) (tasty|weak|annoying|nice|lonely|scary|@unknown|doing nothing|hanging|a monster)
    i (like|love|hate|miss|fear|forgot about) (my|your|that) (rook|bishop|pawn) [on d1]
    i (saw|expected|knew about|overlooked|forgot about|was afraid of) (Qh5|e5) [coming]
    (e4|Nf3) (players|people|fans) are @unknown
    (e4|Nf3) (is|was|looks|seems) (@unknown|so @unknown|what magnus would play|the only move|my favorite|overrated|theory)
    (@member|he|everyone|magnus|my coach) (always|never|usually|just|often) (plays|played|opens with|goes|likes|recommends) (d4|Nf3|the london)
    (@member|he|my friend) is (taking|getting|asking for) a bye [in round 3]
    (@member|he|my friend) (has|had|needs|took|got) (a|the) bye [in round 2|this round]
    (@member|he|my friend) is (joining|entering|leaving|withdrawing from|playing in|skipping|running) the (tournament|event) [too|i think]
    (@member|he|my friend) (won|lost|drew|resigned|threw|is winning|is losing) (his|her) (game|match|last game) [again|apparently]
    (@member|he) (won|lost) [again|on board 2]
    (@member|he|my friend) (beat|lost to|drew with|drew against|is crushing) @member [in round 2|1-0]
    i (heard|think|bet|saw) (@member|he) (won|lost|resigned|withdrew|is playing|will win)
    (@member|he|my friend) (is|was|has|likes|loves|hates|plays|thinks|keeps) @unknown [@unknown]
    (@member|he|my friend) (loves|likes|hates|wants) to play (you|chess|blitz|@member)
    (round 3|the last round|that game|my game|the event|level 12|that puzzle|the opening|the pairing|the endgame|this position|the table|that draw|blitz) (was|is|looks) (rough|brutal|@unknown|so @unknown|impossible|a mess|insane|wild|a nightmare|exhausting|close|crazy)
    i (hate|love|like|enjoy|miss) (this|that|these|my) (position|opening|event|board|rating|level|pairing|puzzles|game|tournament)
    i (suck|am bad|am terrible|am getting better) at (puzzles|openings|blitz|chess|endgames)
    we should (play|hang out|do this|get a game in|meet) (sometime|someday|again sometime|more often)
    (playing|watching|learning) chess is (relaxing|@unknown|stressful)
    (start|stop|join|leave|accept|play|cancel|take back|enter|report|check|move|skip|review|challenge|offer) (the|my|a|your|this) (@unknown|car|apology|meeting|music|dishes|subscription|invite to dinner|furniture) [@unknown]
    i (have|need|want|am going) to (go|go play|play|join|leave for|start|move|check) (@unknown|football|the gym|dinner|house|my email|guitar|outside)
    sign (the petition|my @unknown)
    i (will not|won't|refuse to|am not going to|would not) (take that back|undo|resign|play that|accept that|withdraw|draw|give up|join|castle)
    not (resigning|joining|playing|today|this time) [this time]
    i (played|beat|lost to|tried|drew with) (level 3|you|the bot|@member) (yesterday|last week|once|before|this morning) [and lost|and won]
    i (signed up|joined|checked in|withdrew|reported it|took a bye) (already|yesterday|earlier)
    (this|it) (is going to|will|might|could) (be|end in) a (draw|loss|long game|disaster)
    (looks|smells|feels) like (a draw|trouble|rain)
    i am (going to lose|losing this|so dead|gonna win|about to blunder)
    (anyone|who) (watching|watched|going to|seen|else hates|want) (@unknown|the match|lunch|the movie|pizza)
    (where|when|why|how) (is|does|do) (@unknown|the @unknown|my @unknown) [@unknown]
    (my|the) (cat|dog|wifi|phone|internet|boss|train) (@unknown|died|is slow|is late|sat on the board|knocked over my king)
    (remind me|i need|i forgot) to @unknown; (translate|google|calculate) @unknown
    i am (not sure|undecided|thinking about it|still deciding)
    (thinking|not sure) about (joining|resigning|withdrawing|a draw|taking a bye)
    (tempted|about ready) to (resign|quit|withdraw|give up)
    (quitting|giving up|withdrawing|losing|joining) (is|was|would be) (@unknown|not an option|a mistake|sad|tempting)
    (good|nice|what a) (draw|win|tournament|puzzle|opening|result) [@member|everyone]
    i play (the @unknown|guitar|piano|tennis|a lot|for fun|badly|on lichess)
    (so much for|there goes|goodbye to|rip|poor) my (knight|queen) [on f3]; my (knight|pawn) on (f3|e4)
    (wow|ouch|oof|whoa|yikes|oh no,|nice|sneaky|classic) (Nf3|e5)
    i (regret|hated|liked|loved|meant|feared) (Bc4|e5|that move)
    you (took|trapped|forked|pinned|hung|missed|blundered) (my|your|a) (queen|rook); thinking; still thinking
    (undo|takeback|resigning|a draw|a hint|a bye) is for (@unknown|cheaters|babies|the weak)
    @member and @member (drew|tied|agreed a draw|split the point|are still playing)
    @member (needs|wants|would like|asked for|requested) (a bye in round 3|a game|a draw|a takeback|a rematch|a hint|to join|to withdraw)
    who is (this|that) (guy|person|@unknown)
    (@unknown|sign|game|piece|king|time|end) of (the @unknown|@unknown|cake|the day)
    let's (play|keep|take|call) it (by ear|safe|cool|easy|slow|a day)
    check (in on|out|on) (your friends|@unknown|this video); i knew (you would|he would) play (Nf6|e5)
    why would i (resign|withdraw|give up|take a draw|do that)
    (d4|Nf3) (would|might|could) have been (better|nice|stronger)
    (@member|he|my friend) (says|thinks|said) i should (resign|withdraw|join|play e4|take the draw)
    @member (lost|won|drew|flagged) (on time|again|in 20 moves|on board 1) [lol]
    @member and @member (drew|played|are tied); start (the|your) (car|engines|day|movie); count the (pieces|@unknown)
    my (rating|elo|score|position) is (embarrassing|@unknown|so low|awful|a disaster); @member @unknown
    @unknown @member; (pizza|lunch|coffee|@unknown) anyone?; anyone (seen|got|have) (my|a) @unknown
    i (love|hate|like|enjoy|adore) (puzzles|tactics|tournaments|ratings|draws|hints)
    (tough|tricky|interesting|crazy|weird|sharp|messy|nice) (position|game|one|spot|opening|puzzle)
    @member is playing @member (tonight|today|right now|next); i (hate|love) this position
    i (will not|won't) take (that|it) back; i was rated 1800 (once|years ago); that is a (challenge|draw|hint|blunder)
    (so|then) you play (e4|Nf3); your (queen|knight) on d8; (e4|Nf3), really; i (have|got|had) a bye in round 3
    i (beat|lost to|drew with) level 3; level up
    i (accepted|declined|offered a draw|joined|signed up|resigned|withdrew); deal with it
    (play me|challenge @member) (tomorrow|next week|later); (the|your|this) game; (15|10) minutes; one at a time
    (up to|about|only) 64; this is a draw; dead draw
    (my opponent|opponent|he|she) (went|has gone|popped out|is going) (for a coffee|to the bathroom|outside|to get water)
    (my opponent|opponent) (is|seems) (friendly|tough|@unknown|ten years old)
    (give me|i need|just) (a sec|a second|two minutes|a moment|some time) [to think|to decide]
    (hang|hold) on [a minute]; oh no, (him|her|this) again; i do not know [yet]
    (that|the last|yesterday's|last week's) (puzzle|round|game|tournament) (was evil|hurt my head|took me ages|was rough|nearly killed me|made my day)
    i am in (the garden|the bath|a cafe|town|the pub|class|a good mood|no hurry)
    (going to|i will|i am gonna) (win|lose|crush) this (one|game|round) [i know it|for sure]
    the (match|football|derby) (finished|was) 1-0
    i challenge (that|your) (claim|idea|logic|@unknown); (cold|hot|quiet|busy|wet) (one|in here|day) (tonight|today)
    why would i (resign|quit|leave); i regret (e5|Nf3) [now]
    (chess|blitz|this|it) is (a|such a) (hard|cruel|beautiful|long|silly) game
    (level 3|level 9|the bot) is (too easy|too hard|too strong|no joke) [for me]
    i (want|need|would like) to play (better|faster|more often|less|like @unknown)
    i (bought|got|need|want) a [new] game for my (phone|console|nephew|@unknown)
    (good|nice|great|fun|thanks for the) game [with] @member; (gg|well played|good luck) @member
    what a (win|game|save|comeback) (by|from) @member
    (one day|some day) i (will|want to) (play in|win|enter) a (big|real) tournament
    (bye|goodbye|bye for now|later all), see you (in round 2|next round|on friday|at the tournament)
    (a|the|that) (round 2 bye|bye in round 1|bye) (is|was) (a waste|nice|lucky|boring|@unknown)
    (round 2|the next round|the last round) (is going to be|will be|was) (tough|rough|fun|long|@unknown)
    (@member|@unknown) (is taking|needs|wants|has) a bye in round 3
    i (see|know|bet) you (are going|are aiming|want to go|will go) for (f7|Qh5)
    the (pawn|knight) on e5 is (annoying|a pain|hanging|@unknown); (Qh5|e5) is (coming|next|the threat)
    no (rush|hurry|idea|clue); i am (busy thinking|calculating)
    you did (it|that) again; another (blunder|mistake|loss|bad day); (hmm|wow|ugh), (tough|hard|tricky) (position|spot)
    i (drew|painted) a (picture|map|horse)
    i (lost|won) (5 pounds|weight|my keys|my hat|a voucher|my place in the book|@unknown) [this year|today]
    i am in (the kitchen|a meeting|a bad mood|the office)
    of course (this|that) (happens|would happen) [now|to me]; time to (play with|feed|walk) the (cat|dog|kids)
    welcome [back] [@member]; (go on|come on), (take it|take on d5|try it), i dare you
    (add|follow|friend|message) me on (lichess|discord|steam|@unknown); check (this|that|it) out
    is (anyone|anybody) (here|around|awake); i need (a day off|a holiday|sleep|more coffee)
    (anyone|anybody) else (find|think|feel) (blitz|this|chess) (hard|@unknown)
    i am here (every|most|all) (week|evenings|night); i can [still] come back from (this|here)
    not an easy (one|decision)
    i (need|ought|have) to (castle|develop|wake up) (soon|at some point)
    (ok|right) bye, (good luck|have fun) [in round 2|tonight]
    (ok|yes|right), i am (back|here now|home); let's see [now|what happens]; (yes|oh|well) (hello|hi) [there]
    (i do not|i will not) need a bye, (just saying|just moaning|do not worry)
    (the|that) puzzle (broke|melted|fried) my brain
    (can|could) (someone|anyone) play (some music|that song|the new album)
    i am (ready|looking forward|excited) for (the weekend|the holidays|dinner|friday)
    i am in (london|paris|@unknown) (on friday|this week); go back to (sleep|school|bed); keep (calm|smiling|it up)
    my opponent (just|has) (went|gone|stepped) (out|away|to the toilet) [for a moment]
    (he|she) wants (it back|a takeback|a draw) [again]
    (chelsea|barcelona|united|spurs|madrid|my football team) (won|lost|drew) [1-0|again|today]
    (put me down|i am in|i am down) for (a nap|the pub|drinks|cake|a holiday)
    (ok|yes|right|no), (let me see|let me look|one moment|wait a second|i saw it|i am thinking)`,
} as const;

export const idleFrames: string = `do not *; please do not *; i do not want to *; i will not *; i am not going to *; never *
  no need to *; i did not say *; i would never *; i would rather not *; (@member|he|my friend) (said|told me to|wants to|will) *
  (yesterday|last week) (he|@member) said *; i (almost|nearly) said *; (one day|someday|maybe later) i (might|will) *
  (too proud|too early|too scared|rude|scary|hard|takes guts) to *; (@unknown|the dentist|my dad) (forgot to|tried to|would|took ages to) *
  only (cowards|@unknown) *; (every game|it always) ends with *; (nobody|people) (wants to|should|like to) *`;

export const politeFrames: string = `(can|could|would) you *; *, (thanks|thank you|cheers); * now; * for me; (ok|so|right|sorry), *
  (good morning|good evening|hi there|excuse me), *; *, mate; * (if you can|if possible|if you do not mind); (quick question|i was wondering), *; go ahead and *
  @unknown, *; * @unknown; would you be so kind as to *; * right now; (i think|i guess) *; * then; * when you get a chance
  * (as always|as usual|today|this time|real quick|my friend|if you please); (alright|yeah|now|anyway|go on), *; (i would like to|i want to|let me|let's) *`;

export const asides: string = `i am (bored|tired|at work|on the train|new to this|a bit rusty|not very good|in a hurry|feeling brave)
  i have (a headache|work in the morning|some time to kill|guests coming|had a long day|a meeting soon|nothing else to do)
  (my|the) (kid|wife|boss|cat|dog|friend) is (watching|asleep|calling|here|@unknown); it is (late|raining|my birthday|@unknown)
  that was (close|silly|rough|fun|quick|@unknown); sorry (about that|to bother you|for the trouble); (long|busy) (day|week)
  be (nice|gentle|honest); no (rush|pressure|offense); what a (day|mess); just for fun; you know how it is; here goes
  my (phone|wifi|brain) is (slow|dying|@unknown); (family|work|school) stuff; @unknown @unknown; you @unknown; oh (dear|no|well)`;
