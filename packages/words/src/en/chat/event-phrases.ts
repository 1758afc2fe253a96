export const eventPhrases = {
  join: `
    join; sign me up [for the tournament|for friday|for the @unknown open|for the next one]; sign up; count me in
    i am in; (join|enter|register for) the [next|friday|spring|blitz|@unknown] (tournament|event|swiss|league|open)
    register me
    i (want|would like|would love) to (join|enter|take part|sign up|participate|compete) [in the tournament|for the event]
    (put|add|enter|get|pencil|write) me (in|into|on|to|down for|in for) the (tournament|list|event|swiss|roster)
    add me; put (me|my name) down [for tonight]
    i (want to|will) play in the (tournament|event|league) [tonight|on saturday]
    i am (in|down|up) for (tonight|the tournament|friday|the league); deal me in; let me in; save me a (spot|seat)
    include me; can i [still] (join|enter|sign up) [late|the tournament]?; is it too late to (join|enter); i am joining
    me too, add me; i am back, (pair me again|put me back in); rejoin [the event]; i wants to join; enter me
    i want in [on the swiss]; how (do|can) i (join|enter|sign up for|register for|get into) (a|the) tournament
    where do i sign up; how to join; add my name (to the swiss|to the list|to the event); (sign|signing) (me|myself) up
    (book|slot|throw|chuck|stick|plug) me (in|into the tournament|on the list)
    i (will be|am) (playing|taking part|there) (in the tournament|on friday|tonight), (add me|sign me up)
    (enroll|register|enter) me (in|for|into) the (@unknown|spring|blitz|rapid) (open|cup|league|championship)
    i (want|would like) to be (in|part of|added to|included in) the (tournament|event)
    i (want|would like) to play (in|at) (the|this|friday's|tonight's) (tournament|event|swiss)
    (get me|i want|reserve me|is there) a (spot|place|seat) in the (tournament|event)
    (i'll|let me) (join|enter|sign up|take part); add me as a late entry; (room|space) for one more?; put me in
    (enter|put|sign) me [up] (in|for) (that|the) (thing|one) on friday
    (i'd|i would) like (a place|a spot|to be entered|to be registered|to be signed up) [in the event]
    i am (interested in|keen on|down for) (playing|joining) the (tournament|event), (add me|sign me up)
    sign me up for the next one
    (can|could|may) i [still] get (in|into|in on) the (tournament|event|swiss)
    i (wish|want|would like) to (enroll|enter|register|put) myself (in|for) the (event|league)
    (i will|i'll|i can) (play|come|be there) [on friday], (add me|put me down|count me in|sign me up)
    (please|kindly) (include|add|enter) me (in|for) (sunday|the rapid|the next one)
    i (want|would like) to be in the (tournament|swiss)
    i (would|should) be (grateful|glad) if you (would|could) (enter|add|register) me
    i would like to put (myself|my name) forward for (the event|saturday); i am game for the (tournament|swiss), add me
    get me signed up`,
  leave: `
    withdraw; withdraw me [from the tournament|from the @unknown open]; i (withdraw|am withdrawing) [from the event]
    leave; (leave|quit|drop out of|pull out of|exit) the (tournament|event|league|swiss); i am out; i quit
    count me out; drop me; (take|get|cross|scratch) (me|my name) (off|out of|from) the (list|tournament|event)
    remove me [from the tournament]
    i (want|need|have|would like) to (withdraw|drop out|leave|pull out|back out) [of the event]; unregister me
    pull me out; cancel my (entry|registration|signup|spot); i am (dropping|pulling|backing) out; unsign me
    i have to go home, take me out
    i can not (make it|come|play|attend) (anymore|after all|tonight|to the tournament|on friday) [, take me out|, sorry]
    i will not be (able to play|coming|playing) (the rest of the event|anymore|the remaining rounds)
    i'm done with this event; how do i (withdraw|leave|drop out) [from|of] [a tournament]; what happens if i withdraw
    can i leave the event early?
    (something came up|i am sick|i have to go|family emergency|sorry), (i have to withdraw|take me out|i am dropping out|remove me)
    (scratch|strike|cut|delete|unenroll) me from the (swiss|list|event)
    i can not (play|finish) the rest of the (event|tournament)
    i am (leaving|quitting|out of) the (tournament|event|league); do not pair me (anymore|again)
    i (no longer|do not) want to (play in|be in) the (tournament|event) [anymore]; i withdraws; take me (out|off)
    opt me out; i am done for (tonight|the day), withdraw me; (bow|back) out of the event
    i (have|need) to (cancel|pull out) [for tonight|my entry]
    (please|kindly) (remove|delete|cross off) my (name|entry|registration)
    i (will not|won't) be (there|able to come|able to attend) (tonight|on friday|after all)
    i (need|have|am going|would like|am forced) to withdraw
    i (need|have) to (withdraw|drop out|pull out) [now|from this|today]
    (remove|take) me (from|out of) the (pairings|remaining rounds)
    is it ok if i drop out now, i am exhausted; i have had enough of this tournament, withdraw me
    i am going to have to pull the plug on the league; take me out for the rest of the night`,
  "check-in": `
    check in; check me in [for tonight|for the tournament]; checkin; checking in; i am here; i am here, check me in
    i (have arrived|am present|just got here|am at the club); mark me [as] (present|here); present
    here and ready to play; confirm my attendance; how do i check in; do i (need|have) to check in; i made it, i'm here
    reporting for duty; here, mark me present; (i am|i'm) (in the building|at the venue|on site), check me in
    (tick|mark) me (off|in); sign me in; i (want|would like) to check in; check me in; here!; arrived
    present and (ready|correct|accounted for); i am here, where do i check in; i have turned up, mark me in
    on site and ready to play; reporting in for tonight`,
  bye: `
    [i need|i want|i would like|give me|request|can i have|can i get|i will take|book me] a bye (for|in) round 3
    bye round 2; (i need|i want|request|give me|can i take|put me down for) a [half point] bye; half point bye [please]
    bye for round 4; bye (for the|in the) (next|last|third) round; bye next round; round 3 bye
    (skip|sit out) (round 2|the next round)
    i (will|have to|need to|want to|am going to) (miss|skip|sit out) (round 4|the next round|the second round|a round)
    i can not (make|play|do|attend|make it to|make it for) (round 3|the next round|the first round) [, give me a bye]
    i (am away|am busy|will be away|will not be there|am not available) (for|in|during) round 5
    do not pair me (in round 2|next round); (sit|leave) me out (of|for) round 3; i need round 2 off; take a round off
    how do i (get|request|take|ask for) a bye; what is a [half point] bye; how do byes work
    how many byes (can i take|do i have); what if i miss a round; (a|one) bye (in|for) the (first|final) round [please]
    (put me down|mark me) (as absent|for a bye|as away) (for|in) round 2
    i am (skipping|missing|sitting out|taking a bye in) round 3
    (i have work|i am traveling|i will be late), (bye for|skip me in) round 1
    (skip|excuse) me (for|from|in) (round 3|the next round); i (needs|wants) a bye in round 2; bye please
    (let me|i'll) sit (this|the next) (one|round) out; i need a bye
    (i am|i'm) (away|out|busy|off) (for|in) round 3, bye please; (can|could) you give me a bye (in|for) round 2
    (requesting|taking) a bye (in|for) round 2
    i am (not able|unable) to (attend|play|make|come to) (the second round|round 4) (because of|due to|owing to) (work|a trip|an appointment|@unknown)
    (i need|i want|give me) a (break|rest) (next round|in round 3|for one round)
    (i will not|won't) be (around|here|free|in town) for round 2; no (game|pairing) for me in round 4
    (going to|i will|i have to) (miss|skip) round 2, (my son|my daughter|my wife) has (a match|a recital|@unknown)
    can i (skip|miss|sit out) round 4?
    (can i|am i allowed to) (take|have) (more than one bye|two byes)
    i (shall|will) be (away|abroad|elsewhere|working) for round 2, (may|could) i have a bye
    (can|could) i skip round 4, i have (work|plans|a party); i need round 3 off, i have (a party|a class|@unknown)`,
  "cancel-bye": `
    (cancel|remove|undo|drop|scrap|withdraw|take back|forget) (my|the|that) [round 3] bye [for round 2|request]
    i (do not|no longer) (need|want) (my|the|that) bye [anymore|in round 3]; i can (play|make) round 3 after all
    put me back in (for|in) round 4; how do i cancel (a|my) bye; never mind the bye, i can play
    (drop|ditch|lose|kill|clear|delete) (the|my|that) bye
    i (no longer|do not) (need|require) the bye i (asked for|requested|booked)
    (change of plan|good news|actually), i (am free for|can come to|will play) round 3`,
  report: `
    (report|submit|enter|record|log) (a|my|the|our) (result|score|game) [1-0]
    i (want|need) to report (a|my) (result|game); 1-0; 0-1; result 1-0
    (it was|it ended|we finished|the score was|my game ended) 0-1; 1-0 on board 3; 1-0 in my game
    (white|black) won [on our board|our game]; (we are|my game is) (done|finished), where does the result go
    round 2 result 0-1; (how|where) do i (report|enter|submit) (a|my|the) (result|score|win); who do i tell the result
    report; put in 1-0
    where do i (report|put|send) (results|the score|my result)`,
  "report-win": `
    i won; i won (my game|the game|round 2|on board 3|this round|against @member|my match|by checkmate|on time) [1-0]
    i (beat|defeated|crushed|mated) (@member|him|my opponent) [in round 2|1-0]
    (report|record|log|enter) (a|my) win [for me]; (put|mark) me down (for|as) (a win|the winner)
    (win|victory|point|1-0) (for|to) me; my opponent (resigned|lost|flagged); (got|took) the (win|dub|full point)
    won [it|my game]; @member (lost to|resigned against) me; mark (it|my game) as a win; result: i won
    just finished, i won; i am the winner; won with (white|black); report that i won; it was a win
    (got|took|that is) (the|a) w; (chalk|put) (up|down) a win for me; i (just|finally) (won|beat @member)
    (beat|mated) (@member|him|her) [in 30 moves]; (he|she|@member) (resigned|ran out of time), i won
    i won, (record|report) it; full point for me; my result is a win; i (came out on top|was victorious|took the game)
    i won as (white|black); win; i wins; (reporting|submitting) a win (in|for) round 2; (round 2|board 3): i won
    (my|round 3) result, win; i won (mine|that one|tonight's game); victory; i have won
    (please|kindly) (record|note) that i (won|beat @member); i (managed to|was able to) (win|beat @member)
    (game|round 2) (is over|done|finished), i won
    i (prevailed|triumphed|came through|got the point|scored a win|pulled it off) [against @member|in round 2]
    (he|she|my opponent) lost [to me|on time]
    (that is|put down|mark) one point for me; i got him in the end; she resigned, so that is my win
    i (won|took) it on board 1; my game: win; i checkmated my opponent`,
  "report-loss": `
    i lost; i lost (my game|the game|round 2|on board 3|this round|to @member|against @member|on time|my match) [0-1]
    (@member|he|my opponent) (beat|defeated|crushed|mated) me [in round 2]
    (report|record|log|enter) (a|my) loss [for me]; (put|mark) me down (for|as) a loss; (loss|zero|defeat) for me
    my opponent won [our game]; took (the|an) (l|loss); lost [it]
    i got (beaten|crushed|mated|destroyed) [by @member|in round 3]; mark (it|my game) as a loss
    give @member the (win|point); result: i lost; @member won (our game|against me)
    i resigned (my game|over the board); report that i lost; lost my game
    (sadly|unfortunately|welp), i lost [this one|again]; (chalk|put) (up|down) a loss [for me]
    (@member|he|she) (got|took) (me|the win|the point); i lost, (record|report) it; my result is a loss
    i (flagged|ran out of time|went down|got outplayed) [against @member|in round 2]; i lost as (white|black); loss
    l for me; @member got me [this time]; (reporting|submitting) a loss (in|for) round 2; (round 2|board 3): i lost
    i lost (mine|that one|tonight's game); i did not win, (i lost|@member did); i have lost
    (please|kindly) (record|note) that i lost [to @member]; (game|round 2) (is over|done|finished), i lost
    (he|she) (beat|got|mated) me; (he|she) (won|beat me) [this time|in round 2]
    i (was|have been|got) (defeated|beaten|outplayed|mated|rolled|smoked|flagged) [by @member|tonight|in round 2]
    (zero|0|no points|nothing) for me [this round]
    @member (beat|crushed|outplayed|checkmated|got) me (easily|in the end|again|in 20 moves|on board 2|@unknown)
    (@member|he|she) (won|wins), (i lost|i resigned|well deserved)
    (he|she) got me in the end; i went down to @member; give the point to my opponent; my game: loss
    i hung my queen and resigned against @member; my opponent checkmated me`,
  "report-draw": `
    draw; we (drew|tied) [our game|round 2|on board 4]; i drew [my game|with @member|against @member|round 3]; drew
    (it was|it ended in|my game was|our game ended in|we agreed|we agreed to|we agreed on) a draw; 1/2-1/2
    result 1/2-1/2; (report|record|log|enter) a draw [for us|with @member]; (@member and i|me and @member) (drew|tied)
    we split the point; (put|mark) (us|it|me) [down] (for|as) a draw; half a point each; it (was|ended in) stalemate
    draw on board 2; game drawn; ended (in a draw|drawn|level)
    (we|i) (got|made|held|took|settled for) a draw [with @member|in round 3]; my result is a draw
    (it is|that is) a draw; draw (with|against) @member; we (halved|shared) (it|the point); drawn by repetition
    (reporting|submitting) a draw (in|for) round 2; (round 2|board 3): (draw|we drew)
    (please|kindly) (record|note) that we drew; (game|round 2) (is over|done|finished), (we drew|draw)
    (me and @member|@member and i|we) (split|halved|shared) (it|the point|the game)
    it fizzled out into a draw; my game: draw; we called it a draw; each of us gets a half
    stalemate, so we split the point`,
  "report-absent": `
    (my opponent|@member|he) (did not|has not|never) (show|show up|shown up|turn up|turned up|come|showed|arrived)
    my opponent is (absent|not here|missing|a no show|nowhere to be found|awol); [opponent] no show; report a no show
    (nobody|no one) (is at|came to|showed up at) my board; (claim|i want) a (forfeit win|win by forfeit)
    opponent absent; i am still waiting for my opponent to (arrive|show up)
    what (if|do i do if) my opponent does not show up; i got stood up
    my opponent (is not|was not) (here|at the board|responding|answering)
    @member (is a no show|never turned up|is not here) [for our game]
    (no sign of|still no) (my opponent|@member|opponent); opponent (ghosted|ditched) me
    (my opponent|@member) (failed to|did not bother to|has yet to) (appear|arrive|come|show)
    (i have been|been) (waiting|sitting here) (for ages|half an hour), (no opponent|nobody came)
    (my opponent|@member) (has not|did not) (shown|showed|come) [up] [yet]
    i have (waited|been waiting) (20 minutes|an hour) (for @member|and nobody came)`,
  opponent: `
    who (do|will) i (play|face|have|get) [next|now|tonight|this round|in round 2|against]; who is my [next] opponent
    who am i (playing|facing|against|up against|paired with|paired against) [next|today|this round]
    my (opponent|pairing); (what|which) (board|table|color) (am i|do i have|do i play|am i on|am i at) [on|this round]
    am i white or black; where (do i|should i|am i supposed to) (sit|play|go)
    what is my (pairing|board number|color|next game); who i got
    do i (have|play) (a game|white|black) (this round|tonight); am i paired [yet]; who did i get; who is next for me
    my board; tell me who i play; who does i play; am i playing @member; who have i been paired with; opponent?
    when do i play; who (is|will be) my (opponent|partner|victim) (tonight|in round 3|this week)
    (whom|who) (shall|should|must) i play; (do i have|have i got|am i) (white|black) [or black] [this round]
    which (side|pieces|seat) do i (have|get); who am i (with|on|versus)
    (find|show|what is) my (match|pairing|opponent|board number); who is my game (with|against)
    where is my (next game|seat|opponent sitting); who do i got; (what|which) (board|table|color)?
    (tell me|remind me|show me) (who i am playing|my opponent|my board|my color)
    i (forgot|want to know|need to know) who i (play|am playing); (do you know|any idea) who (i play|my opponent is)
    am i (signed up|registered|in the tournament|on the list|entered) [yet]?; did i (sign up|join|register) [already]?
    (what|which) (board|table|seat) [am i at|is mine|do i go to]
    am i (on|in) the (entry list|player list|list for friday|list of players)
    (have i|did i) (entered|registered|signed up) or not
    where do i sit [tonight|this round]
    am i on the list or not; could you check if i am registered for (friday|the event)
    what color do i have against @member; who did i draw this round; which board am i on tonight`,
  pairings: `
    pairings; (show|post|what are|where are|can i see) the pairings [for round 2|for this round]; round 3 pairings
    who (plays|is playing) (who|whom) [this round|tonight]; are [the] pairings (up|out|ready|posted) [yet]
    the matchups; who (does|is) @member (play|playing|facing|paired with); who is [playing] on board 1; list the boards
    (this|current) round; (is|has) (round 2|the next round) (paired|up|been paired|started)
    (results of|who won in|show) round 2; what round is it; what is the draw for round 2
    which games are (still going|left|unfinished); did @member win; who is @member's opponent`,
  standings: `
    standings; [the] table
    (show|post|give|can i see|what are|pull up) [me] the [current|final] (standings|table|scores)
    who is (winning|leading|ahead in|on top of|first in|top of) the (tournament|event|league|swiss|table)
    who is winning; who (is leading|leads|is in the lead|is in first place|is first|is on top)
    who won the [last] (tournament|event|cup); (what|which) (place|position) am i [in] [in the tournament]
    where (am i|do i stand|is @member) [in the table|in the event]; how many points (do i|does @member) have
    what is my (score|place) [in the tournament]; crosstable; tournament results
    how (am i|is @member) doing in the (tournament|event); how is the (tournament|table) (going|looking)
    [show the] bracket; who (is|has) (signed up|registered|entered|joined|playing in the event)
    how many (players|people) (are in|signed up); who is on the list; (entry|player) list
    standings (for|of|after) (round 3|the open); how many points (have i got|am i on)
    who is (top|bottom|last|second) (of|in) the table
    how (are|do) (things|the standings|the scores) (stand|look) in the (tournament|event)
    (current|latest|final) (results|scores|rankings) (of|in) the (tournament|event)
    (tournament|event|league) (leaderboard|table|ranking); who (came|finished) (first|second)
    where did i (finish|place); am i (leading|in first|in the top 3); who is in the (tournament|event)
    what is the score in the (tournament|league); who is coming tonight
    (leaderboard|rankings|ranking|results) (for|of) (this|the) (event|tournament)
    (i want|i'd like|let me) [to] see the (standings|table|scores)
    (tell me|do you know) who is (leading|winning the tournament|in first)
    how (many points|far) behind the leader am i
    (what is|how is) the (state|situation) (of|in) the (tournament|league)
    where do i (rank|stand|sit in the table|place); what is my (rank|position|standing) (in|after) (the event|round 2)
    who is on top; who is (on top|at the top) [now]
    who is leading so far; where am i in the tournament now; what are the scores after that round
    who is winning the whole thing; how far off first am i`,
  "next-event": `
    when is the next (tournament|event|club night|one|swiss|blitz night|meeting); next (event|tournament); what is next
    (when|what time) does (the tournament|it|the event|round 1|the @unknown open) (start|begin|kick off); start time?
    (is there|are there|do we have) (a|any) (tournament|events) (tonight|this week|soon|coming up|on friday|planned)
    any (upcoming events|tournaments soon); what is (on|coming up|happening|planned) [this week|tonight|at the club]
    calendar; anything (on|happening|going on|scheduled) [tonight|this weekend]; when do we (play|meet) (next|again)
    schedule; what (can i|is there to) (join|sign up for); when is (the next round|round 3|club night|the tournament)
    what day is the event; how long (until|till) the (tournament|next event); how many rounds (are there|is it)
    what is the time control of the event; (when|what time) (do we|are we) (start|starting|playing) [tonight]
    (what is|tell me about) the next (event|tournament)
    (is|are) (club night|we|the tournament) (on|still on|playing) (tonight|this week)
    when (can i play|is there) (a|another) tournament; upcoming (events|tournaments)
    any (chess|events|action) (tonight|this weekend); date of the next (event|tournament)
    when does (registration|check in|sign up) (open|close)
    (tell me|do you know|i want to know|any idea|remind me) when the (next event|next tournament|tournament|next round) (is|starts)
    (will there be|are you running|is anyone running) (a|another) (tournament|event) [soon|this month]
    what (tournaments|events) are (coming up|planned|next|open)
    (anything|what is|something) coming up [soon]
    is (anything|something) (planned|happening|on) (soon|this week|tomorrow)`,
  events: `
    events; (list|show) [me] [all] [the] (events|tournaments)
    (what|which) (events|tournaments) (are there|do you have|exist); (past|previous|old|my) (events|tournaments)
    (what|which) (events|tournaments) (am i in|have i played); event list
    what (tournaments|events) (are there|have you got|do we have|are on the calendar)`,
  "why-pairing": `
    why (am i|was i|did i get) (paired with|playing|paired against|matched with) (@member|him|a stronger player)
    why (do i have|am i|did i get) (black|white) [again|twice]; why did i get (the|a) bye
    (explain|why) (my|this) pairing; why am i (behind|below|ranked under|ranked below) @member [with the same points]
    why am i [only] (third|in 4th place); why is @member (ahead of|above) me; explain my (place|tiebreak|rank)
    how come i (play|got) (@member|black again)
    why (do i have|did i get|am i playing) (this|that|such a strong|the same) opponent; why (him|her|@member) [again]
    why do i (play|have to play|face) @member; why am i on (board 5|the last board)`,
  "arena-join": `
    (join|enter|rejoin) [the|tonight's] arena; (put|add|get|let|count) me (in|into|to|back in) the arena
    i (want|would like) to (join|play in|enter) the arena; (can|how do) i join the arena`,
  "arena-pause": `
    (pause|leave|quit) [the] arena; (pause me in|take me out of|withdraw me from) the arena
    i (need|want) a break from the arena; stop pairing me in the arena`,
  "arena-table": `
    arena (table|standings|leaderboard|scores|results); (show|post) [me] the arena [table|standings]
    who (is winning|is leading|leads|won) the arena; (where am i|how am i doing|what is my score) in the arena`,
  "team-matches": `
    my team; (show|how is|what about) (my|our) team [doing]; who (does|is) (my|our) team (play|playing|facing) [next]
    (what is|show) (my|our) team's (match|lineup|score); did (my|our) team win the match; who is (on|in) my team`,
  prizes: `
    prizes; what (are the prizes|can i win|does the winner get|is the prize fund|is first prize)
    is there (a prize|prize money); who (gets|won) (the|a) (prize|money|trophy); prize list
    did i win (a prize|anything); how much does first place pay
    what (do|will|would) (i|you|we|the winners) (get|win|receive) (for winning|for first|for third place)
    (any|is there) (cash|money|reward|medal|prize) for (second|the winner|beginners)
    is it worth winning, any prizes
    what is in the prize pool; is there a best (junior|senior|under 1600) prize`,
  series: `
    (season|series|grand prix) (table|standings|points|leaderboard)
    who (leads|is winning) the (season|series|grand prix); (where am i|how am i doing) (in the|this) (season|series)
    show the (season|series); overall standings for the year`,
  rating: `
    rating; my (rating|elo) [please]; what is my [current|club|blitz] (rating|elo) [now]; what am i rated
    how (good|strong) am i; (show|tell|check|give) [me] my (rating|stats|profile|record|rating graph|rating history)
    did my rating (go up|change|drop); what is @member's (rating|elo); (rating|elo|stats) (of|for) @member
    how (strong|good|highly rated) is @member; @member rating; what is @member rated
    how (much|many) [rating] (points|rating) did i (gain|lose); do i have a rating [yet]; my stats
    what rating (do i|does @member) have; what is my (rank in the club|win rate); where is my elo at; look up @member
    (what is|check) i rating; how (high|low) is my (rating|elo); (am i|is @member) rated [yet]; what is my number
    (rating|elo) check; (current|new) rating?; how has my rating (changed|moved)
    what (is|was) (his|her|my opponent's) rating; what am i at; my (win loss|overall) record
    (i want|i'd like) to (know|see|check) my (rating|elo); (do you know|tell me|look up) (my|@member's) (rating|elo)
    (what|how) is my (level|strength|rank) [in the club]; (how|where) (do|can) i (see|check|find) my rating
    (first|wait|hang on), what is (his|her|their) (rating|elo)`,
  leaderboard: `
    leaderboard; (show|post|can i see) the [club|blitz|rating] (leaderboard|rankings|ladder); top (players|10|ratings)
    who is the (best|strongest|highest rated|top|top rated) [player] [here|in the club|on the server]; rating list
    club ratings; who has the (highest|best) (rating|elo); who is number 1 [in the club]; everyone's ratings
    where am i on the leaderboard`,
} as const;
