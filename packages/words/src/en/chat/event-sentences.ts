export const eventSentences = {
  join: `
    i would love to play on saturday, please add me; can you put me on the list for the rapid; i am free after all, sign me up
    please register me in the tournament, thank you; i want participate in the competition; yo add me to the swiss
    is there still room? i would like to enter; throw my hat in the ring; i'll play thursday, put me in; get me in on that
    i should like to enter the club championship; please note my name for the next event
    first time here, i want to join the tournament; i am in for sunday; stick my name on the sheet; book me a place
    i want to make registration for the open; add me to the players for tonight; sounds fun, count me in; subscribe me to the event
    finally have an evening off so sign me up; may i take part in the league; i want to be in this one; lock me in for the cup
    (put|get|stick) my name down for the (blitz|rapid|friday|sunday) (thing|one|night)
    i would (like|love) to (enter|take part in|join) the (autumn|club) (championship|tournament), (if i may|if there is still room)
    (got|is there|any) (space|room|a spot) [left] for (one more|me|another player)?
    (sign me up|add me|count me in) (as well|too|also)
    (add me|sign me up), (first tournament ever|can not wait|so excited|wish me luck)
    i (will|would like to|want to) (give|have) (the tournament|friday) a (go|try|shot)
    (chuck|stick|pop|put) me (in|down for|on) (the rapid|the blitz|the classical|the next one) [on sunday]
    i am (playing|coming) (on friday|saturday), (add|register) me
    i (would like|want) in on the (saturday|friday) (rapid|blitz|swiss)
    (put|add) me (on|to) (saturday|the friday list|the lineup|the field)
    (i am|i'll be) (in|there) for (the rapid|the blitz|saturday's event)`,
  leave: `
    i am not feeling well and have to drop out; please remove my name, i can not come any more; i need to quit the event
    work got in the way, take me out of the swiss; i regret that i can no longer take part; i want cancel my registration
    going home now, do not pair me for the other rounds; i signed up by mistake, remove me; get me out of this tournament
    sorry all, i will have to pull out; i am bailing on friday; cross me off, i am away that weekend; i'm out for good
    i will not continue the tournament; that is me done for the event, withdraw me; unsubscribe me from the league
    my kid is ill so i must leave the tournament; i changed my mind about playing, take my name off
    (feeling rough|too tired|have to go|last train), (going to|i will|i have to) (call it a night and withdraw|drop out|head home, take me out|withdraw)
    (can not|will not) (do|finish|make) the (tournament|league|rest) [anymore], (remove me|sorry|take me out)
    (withdraw|remove|drop|unregister) me, (i am ill|this is not my day|i keep losing|my ride is here|sorry)
    (i am|that is me) (out|done|finished) for (the rest of it|the tournament|the night|good)
    (take|get) (me|my name) off (friday|the entry list|the sheet)`,
  "check-in": `
    do we (have|need) to check in (before|for) (every|each) round; i confirm my (presence|attendance) (for|at) the (tournament|event)
    just walked in, check me in; i am at the venue and ready; here for the tournament; please confirm that i am present
    i arrived, please mark it; tick my name, i am here; confirming i am playing tonight; made it, ready for round 1
    i would like to confirm my presence; let the director know i am here; ready to go, check me in; i do the check in
    yo i'm here; put me down as here; good evening, i am present for the event; in the room and ready to be paired
    just (got to|arrived at|walked into|reached) the (club|venue|hall), (tick me off|check me in|mark me here)
    (i am|i'm) (here|present|online|around) (for|and ready for) (the tournament|round 1|tonight)
    (confirm|confirming) (me|i am here|my spot) [for tonight]
    i am at the (venue|club|hall) [now]; (just|i) (walked in|got here|showed up|pulled up), (check me in|i am ready)`,
  bye: `
    i have a wedding so i will miss round 3; please leave me out of round 2, i will play the others; no round 5 for me
    i am on holiday for round 4, can i have a bye; i will arrive late so give me a bye in round 1; i need to skip one round
    i can not be there for the second round but i am staying in; round 3 clashes with work, bye please
    i not can play round 2, please bye; let me rest next round; would it be possible to miss the fourth round
    gonna grab food, sit me out this next round; half pointer for round 3 please; count me out for round 2 only
    i have an exam during round 5, put in a bye; do not pair me for the next one, i will be back after; out for round 4
    i should like to request a bye for the last round; i will be absent in round 2; pass on round 3, back for 4
    (got|i have) (a wedding|an exam|work|a trip) (on the day of|during|clashing with|the night of) round 5, (bye|skip me|leave me out)
    (leave|keep) me (unpaired|out|off the pairings) (for|in) round 3
    (need|going|have) to (sit|skip) (the next one|the next round|round 3) [out] (, back after|to eat|to rest|, then i am back)
    (round 2|the third round) (is no good|does not work|is impossible|is out) for me
    (i am|i will be) (away|late|abroad|working|sick) [next week], (so|please) (skip me for|a bye for|count me out of) round 4
    can not (do|make) round 4, (dentist|work|family thing), back for the rest
    (i'll|i will) pass on (the next round|round 3); (no|not playing) round 3 for me
    (i am|i will be) (gone|out of town|unavailable) (for|in) (round 2|the last round)`,
  "cancel-bye": `
    my trip is off so i do not need the bye; turns out i am free for round 3, pair me; please delete the bye i asked for
    good news, i can make round 4 now; i changed my mind about the bye; i want to play round 2 instead of the bye
    take my bye off, i will be there; ignore my bye request; get rid of my round 5 bye; no bye for me after all
    meeting got moved, put me back in round 3; i am available again for round 2, remove the bye; revoke my bye
    (the wedding is off|my exam moved|plans fell through|trip canceled), (i do not need|do not need|drop|forget|scrap) (the|my) [round 5] bye
    (i can do|i can make|pair me in|i am free for) round 3 [now|after all], (drop|forget|cancel|remove) the bye
    (undo|reverse|cancel|nix|bin) (the|my) (bye|round off|skip) [for round 2]; i (will|want to) play round 2 after all
    (turns out|looks like) i can (come|play|make it) (to|in|for) round 4
    (never mind|forget) about (the|my|that) bye; (the|my) bye is (off|not needed|no longer needed)
    (i do not|do not) need the [round 5] bye (now|anymore|after all)`,
  report: `
    (if we draw|after the game|when it is over) who (is meant|has|is supposed) to report (it|the result); who (reports|enters) the result
    our game is over, can you take the result; i have a result for you; i want to give the score of my game
    we are finished on board 2; game over, 0-1; need to put my result in; result for board 4 is 1-0; black won ours
    i would like to tell you how my game ended; done playing, let me submit the score; final score 0-1; here is my result
    (finished|done|game over|we are done), (need to|let me|i want to) (put|enter|hand|send) (the score|the result|it) in
    (score|result) (is|was) (1-0|0-1); (board 3|round 2) (1-0|0-1)`,
  "report-win": `
    he ran out of time so the point is mine; she gave up after i won her queen; i have win my game; i win round 2
    managed to grind out the endgame, one point for me; please enter a victory for me against @member; easy win for me
    checkmated him on board 5; big w this round; i am pleased to report that i won; just took down @member; won mine
    opponent flagged, my point; finally won one, write it in; we are done and i got the win; smoked @member, log it
    my opponent gave up; i was the winner in round 4; that is a win for me with black; @member resigned our game
    (easy|big|another|quick|lucky|clean|nice) win [for me|today|this round]
    got the (win|point|w), (put|write|mark) it (down|in)
    (my opponent|he|she|@member) (resigned|gave up|flagged|conceded|forfeited) [on move 31|in the endgame|after 20 moves|early]
    (he|she|my opponent) (ran out of time|lost on time|hung mate|blundered and resigned|threw in the towel|got mated|got crushed)
    (swindled|crushed|mated|beat|flagged|got) (him|her|my opponent) [and won|in 20 moves|in the end]
    (i|just) (won|took it) (in 25 moves|with black|by resignation|on the clock|somehow|easily)
    (he|she) resigned, (my point|one point for me|so i win); (1|one|the|full) point (to|for) me
    (the point|the win|the game) is mine
    i am (happy|glad|proud|pleased) to (say|report) [that] i (defeated|beat) @member`,
  "report-loss": `
    he was too good, i lost; i had to resign against @member; i am sorry to say that i was beaten; i lose my game
    blundered a rook and lost, put it in; the point goes to my opponent; got wrecked this round; big l for me
    my flag fell so he wins; @member was better today, zero for me; i got checkmated; lost again, please record it
    we are done and she won; no luck, went down in round 3; i resigned on move 20; another loss, write it down
    my opponent has win; i threw it, mark the loss; i lose round 2 against @member; he takes the full point
    [i] got (rolled|crushed|mated|beaten|flagged|outplayed) (in 20 moves|in the opening|again|badly|hard|by him|by her|in the endgame)
    i (resigned|gave up|flagged) [on move 30], (so it is his point|her point|he wins|point to him)
    (it is|that is) (his|her|their) (point|win|game)
    (he|she|my opponent|@member) (swindled|crushed|mated|flagged|outplayed|got) me
    (blundered|hung) (my queen|mate|a rook) [and lost|, loss|, l|and resigned]
    (another|big|tough|sad) (loss|l|defeat|zero) [for me]
    (lost|i lost) (in 12 moves|on time|with white|badly|the endgame|a close one|to him|to her)
    (give|award) (him|her|them) the (point|win); (he|she|my opponent) (won|wins|took it) [on time|fair and square]`,
  "report-draw": `
    we shook hands on a draw; nobody won, half a point for both; our game finished equal; we made draw in round 2
    perpetual check so it is a draw; @member and i shared the point; bare kings, put it in as a draw
    we repeated moves, draw; please enter half a point for each of us; held @member to a draw; halves on board 3
    i stalemated him, so a draw; we agreed to split it; neither of us could win, drawn; tied my game
    (threefold|repetition|perpetual|stalemate|fifty moves|insufficient material), [so] (draw|drawn|half each)
    we (agreed to share|shared|split) the (spoils|point|honors); (honors|all) (even|square)
    (no winner|nobody won|dead draw) [in the end|on board 2]`,
  "report-absent": `
    the chair opposite me is still empty; it is half an hour past and my opponent has not come; nobody came to play me
    @member has not appeared for our game; my opponent not come; i think my opponent is not coming, can i claim the point
    sitting here alone, opponent never arrived; i would like to report that my opponent failed to attend
    @member stood me up; still no opponent after 20 minutes; he did not turn up so i win by default; opponent bailed on me
    i waited and waited but she never came; my opponent is missing in round 3; can i get the forfeit, @member is not here
    (nobody|no one) (has sat down|is sitting|turned up) opposite me [and it is quarter past]
    (my opponent|@member) (is nowhere|never came|is not online|did not connect|vanished|left me hanging)
    empty (chair|seat|board) (here|across from me)`,
  opponent: `
    who have i got this time; which board should i go to; against who i play?; what color am i in round 3
    could you tell me who my next opponent is; who did you pair me with; where am i sitting; am i white this time
    did my registration go through; can you check whether i am entered; i can not remember if i signed up
    is my name down for friday?; am i already in the event; do i have a game now; who is my next victim
    what board; who have i got [next|tonight]; (what|which) (table|board) do i (go to|sit at|play on)
    did i [already] (sign up|enter), (can not remember|i forget); who is (mine|my next one|next up for me)
    (white|black) or (black|white) for me`,
  pairings: `
    can we see all the boards for this round; has the draw been made yet; who got who; put up the round 2 matchups
    what are tonight's games; i would like the full list of pairings; who is on the top board; new round out yet?
    who plays against who in round 4; show everyone's opponents; any pairings yet
    round 2 pairings (when|yet|please); (let's see|show) the (boards|draw|games) for (this round|round 3|tonight)
    (is|are) the (draw|boards|new pairings) (up|out|done|ready) [yet]; who is (facing|against|up against|on) who`,
  "why-pairing": `
    i (do not understand|do not get|want to know) (the reason for|the logic of|why i got) (my|this) (pairing|opponent)
    (can|could) you explain (my|this|the) pairing; what is the reason (for|behind) my pairing
    why do i always get the strongest player; how did i end up against @member; black again, why; what is the reason for my pairing
    why am i playing someone with more points; this pairing makes no sense, explain it; why was i floated down
    why i have again the black pieces; why was i the one left without a game; how come i am facing someone 500 points higher
    why am i (playing|against|up against|facing) a (2100|master|beginner|kid)
    (how is it fair|why is it) that i (have black again|play @member|got the bye)
    (second|third) (black|white) in a row, why; what decided my (opponent|color|pairing)`,
  standings: `
    how is everybody doing in the tournament; who is in front after three rounds; where does that win put me
    could i see the current classification; what is my position now; who has the most points; am i still in the running
    show the scores so far; how does the table look now; who is top at the moment in the swiss; am i last
    how many points (behind|ahead|off the lead) am i
    who is (winning|leading|top) (so far|tonight|at the moment|after round 3)
    (where|how) do (we all|things|the scores) stand; am i (top|winning the tournament|in the prizes|near the top)
    who is winning (tonight|overall|so far)`,
  prizes: `
    what does first place get; is there anything for the winner; are there rating prizes; do we play for money
    what are we playing for; any prize for juniors; how is the prize money split; what do i get for coming second
    is there a trophy; which are the awards; what is up for grabs; do the top three win anything
    what do (you|i|we) get if (you|i|we) (win|come first|come second); (winner|first place|the champion) gets what
    (is there|any) (anything|something) for (best junior|top woman|under 1400|third); (how much|what) (can i|do you) win`,
  series: `
    who is ahead over the whole season; what are my season points; where do i stand in the grand prix
    show the overall ranking across all the events; how is the series going; year long standings please
    am i still top 5 for the season; how many points do i have in the series; the circuit table
    where am i in the (yearly|season|annual|overall) (race|table|standings)
    who is (on course|going) to win the (season|year|grand prix); (season|series) (so far|update|leaders|ranking)
    (my|how many) (season|grand prix) points`,
  "next-event": `
    what time do we kick off on friday; when will be the next tournament?; how soon is the next event; is there chess tonight
    could you tell me the date of the next competition; when can i next play in something; when is the next one on
    which day starts the swiss; how long before round 1; is the blitz still happening this week; next tournament when`,
  events: `
    (tournament|event|club) (schedule|calendar|program) [please]; (which|what) (events|tournaments) are (coming|planned|scheduled) [up|soon|this month|in the next weeks]
    what tournaments does the club have; show me everything that is scheduled; give me the list of events
    which competitions are open at the moment; what events are running; i would like to see the whole program
    what is planned for the next few months; all events this month please; show the club calendar; what tournaments can i enter
    what is on the [club] calendar [this month]; (all|every|the full list of) [upcoming] (tournaments|events)
    what (tournaments|events) (have you got|do you run|are open|can i choose from)`,
  rating: `
    (did|have) i (hit|reach|reached|cross|crossed|pass|break) (1500|1200|2000) [yet]; am i (over|above|under|still) 1400 [yet|now]
    how many rating points do i have now; did that win move my rating; could you tell me my current grade
    what is this guy rated; how good is my opponent; how much is my elo?; is @member higher rated than me
    wait, how strong is she; where is my rating after tonight; have i reached 1500 yet; pull up @member's stats`,
  leaderboard: `
    who are the strongest players in this server; show the club ranking by rating; who is the best among us
    top five by elo; who is the goat of this club; list everybody by rating; where do i rank in the whole club
    which member has the top rating; best blitz players here; i want see the ranking of the club
    who (are|is) the (top dogs|big guns|best players|sharks|strongest) (here|in the club|around here)
    (top|best|highest) (5|ten|rated|elo) (players|members|in the server)
    who is (rated highest|number one|the club champion by rating); (server|club|elo) (ranking|ladder|top list)`,
  "arena-join": `
    (unpause|resume) [me] [in the arena]
    (i am back|back now|break is over|ready again), (start pairing me again|resume|unpause me|put me back in the arena)
    (start|resume) pairing me [again]
    (let|throw|sign|chuck|count|stick) me (into|in|up for) the [blitz|bullet|friday] arena
    arena, (i am in|join|sign me up|let's go); i am (in|up|down) for the arena
    (hop|jump|get) (in|into|back into) the arena`,
  "arena-pause": `
    pause [me] [please|for a bit|for 10 minutes]
    (brb|need the toilet|getting food|one moment), (pause me|do not pair me for a bit|stop pairing me for now)
    (sitting out|skipping|stepping out of|taking a break from) the arena [for 10 minutes|for a bit]
    (i need|taking|give me) a (quick|short) break, (pause me|no pairings)
    (i am done with|get me out of|drop me from|i quit) the arena
    (hold|stop|pause) my (pairings|games) for (a bit|now|a few minutes)`,
  "arena-table": `
    (what is|show) my arena (rank|score|place|points|streak); how is the arena (going|looking)
    who is (top of|first in|ahead in) the arena; how (long|much time) is left in the arena
    when does the arena (end|start|finish); arena?`,
  "team-matches": `
    (which|what) (club|team) (are we|is my team|do we) (up against|playing|play|facing|face) [this week|next|in round 2]
    (team|match) (results|score|pairings|fixtures); what is the (match|team) score [for my team|for us]
    (is|are) (my team|our team|we) (winning|losing|ahead in) (the|our) match; how did (my|our) team (do|get on)
    (our|my team's) (match|next match|fixture|result); (what|which) team am i (on|in); did (my|our) team (win|lose|draw)`,
} as const;
