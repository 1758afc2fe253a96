export const eventSentences = {
  join: `
    i would love to play on saturday, please add me; can you put me on the list for the rapid; i am free after all, sign me up
    please register me in the tournament, thank you; i want participate in the competition; yo add me to the swiss
    is there still room? i would like to enter; throw my hat in the ring; i'll play thursday, put me in; get me in on that
    i should like to enter the club championship; please note my name for the next event
    first time here, i want to join the tournament; i am in for sunday; stick my name on the sheet; book me a place
    i want to make registration for the open; add me to the players for tonight; sounds fun, count me in; subscribe me to the event
    finally have an evening off so sign me up; may i take part in the league; i want to be in this one; lock me in for the cup`,
  leave: `
    i am not feeling well and have to drop out; please remove my name, i can not come any more; i need to quit the event
    work got in the way, take me out of the swiss; i regret that i can no longer take part; i want cancel my registration
    going home now, do not pair me for the other rounds; i signed up by mistake, remove me; get me out of this tournament
    sorry all, i will have to pull out; i am bailing on friday; cross me off, i am away that weekend; i'm out for good
    i will not continue the tournament; that is me done for the event, withdraw me; unsubscribe me from the league
    my kid is ill so i must leave the tournament; i changed my mind about playing, take my name off`,
  "check-in": `
    just walked in, check me in; i am at the venue and ready; here for the tournament; please confirm that i am present
    i arrived, please mark it; tick my name, i am here; confirming i am playing tonight; made it, ready for round 1
    i would like to confirm my presence; let the director know i am here; ready to go, check me in; i do the check in
    yo i'm here; put me down as here; good evening, i am present for the event; in the room and ready to be paired`,
  bye: `
    i have a wedding so i will miss round 3; please leave me out of round 2, i will play the others; no round 5 for me
    i am on holiday for round 4, can i have a bye; i will arrive late so give me a bye in round 1; i need to skip one round
    i can not be there for the second round but i am staying in; round 3 clashes with work, bye please
    i not can play round 2, please bye; let me rest next round; would it be possible to miss the fourth round
    gonna grab food, sit me out this next round; half pointer for round 3 please; count me out for round 2 only
    i have an exam during round 5, put in a bye; do not pair me for the next one, i will be back after; out for round 4
    i should like to request a bye for the last round; i will be absent in round 2; pass on round 3, back for 4`,
  "cancel-bye": `
    my trip is off so i do not need the bye; turns out i am free for round 3, pair me; please delete the bye i asked for
    good news, i can make round 4 now; i changed my mind about the bye; i want to play round 2 instead of the bye
    take my bye off, i will be there; ignore my bye request; get rid of my round 5 bye; no bye for me after all
    meeting got moved, put me back in round 3; i am available again for round 2, remove the bye; revoke my bye`,
  report: `
    our game is over, can you take the result; i have a result for you; i want to give the score of my game
    we are finished on board 2; game over, 0-1; need to put my result in; result for board 4 is 1-0; black won ours
    i would like to tell you how my game ended; done playing, let me submit the score; final score 0-1; here is my result`,
  "report-win": `
    he ran out of time so the point is mine; she gave up after i won her queen; i have win my game; i win round 2
    managed to grind out the endgame, one point for me; please enter a victory for me against @member; easy win for me
    checkmated him on board 5; big w this round; i am pleased to report that i won; just took down @member; won mine
    opponent flagged, my point; finally won one, write it in; we are done and i got the win; smoked @member, log it
    my opponent gave up; i was the winner in round 4; that is a win for me with black; @member resigned our game`,
  "report-loss": `
    he was too good, i lost; i had to resign against @member; i am sorry to say that i was beaten; i lose my game
    blundered a rook and lost, put it in; the point goes to my opponent; got wrecked this round; big l for me
    my flag fell so he wins; @member was better today, zero for me; i got checkmated; lost again, please record it
    we are done and she won; no luck, went down in round 3; i resigned on move 20; another loss, write it down
    my opponent has win; i threw it, mark the loss; i lose round 2 against @member; he takes the full point`,
  "report-draw": `
    we shook hands on a draw; nobody won, half a point for both; our game finished equal; we made draw in round 2
    perpetual check so it is a draw; @member and i shared the point; bare kings, put it in as a draw
    we repeated moves, draw; please enter half a point for each of us; held @member to a draw; halves on board 3
    i stalemated him, so a draw; we agreed to split it; neither of us could win, drawn; tied my game`,
  "report-absent": `
    the chair opposite me is still empty; it is half an hour past and my opponent has not come; nobody came to play me
    @member has not appeared for our game; my opponent not come; i think my opponent is not coming, can i claim the point
    sitting here alone, opponent never arrived; i would like to report that my opponent failed to attend
    @member stood me up; still no opponent after 20 minutes; he did not turn up so i win by default; opponent bailed on me
    i waited and waited but she never came; my opponent is missing in round 3; can i get the forfeit, @member is not here`,
  opponent: `
    who have i got this time; which board should i go to; against who i play?; what color am i in round 3
    could you tell me who my next opponent is; who did you pair me with; where am i sitting; am i white this time
    did my registration go through; can you check whether i am entered; i can not remember if i signed up
    is my name down for friday?; am i already in the event; do i have a game now; who is my next victim`,
  pairings: `
    can we see all the boards for this round; has the draw been made yet; who got who; put up the round 2 matchups
    what are tonight's games; i would like the full list of pairings; who is on the top board; new round out yet?
    who plays against who in round 4; show everyone's opponents; any pairings yet`,
  "why-pairing": `
    why do i always get the strongest player; how did i end up against @member; black again, why; what is the reason for my pairing
    why am i playing someone with more points; this pairing makes no sense, explain it; why was i floated down
    why i have again the black pieces; why was i the one left without a game; how come i am facing someone 500 points higher`,
  standings: `
    how is everybody doing in the tournament; who is in front after three rounds; where does that win put me
    could i see the current classification; what is my position now; who has the most points; am i still in the running
    show the scores so far; how does the table look now; who is top at the moment in the swiss; am i last`,
  prizes: `
    what does first place get; is there anything for the winner; are there rating prizes; do we play for money
    what are we playing for; any prize for juniors; how is the prize money split; what do i get for coming second
    is there a trophy; which are the awards; what is up for grabs; do the top three win anything`,
  series: `
    who is ahead over the whole season; what are my season points; where do i stand in the grand prix
    show the overall ranking across all the events; how is the series going; year long standings please
    am i still top 5 for the season; how many points do i have in the series; the circuit table`,
  "next-event": `
    what time do we kick off on friday; when will be the next tournament?; how soon is the next event; is there chess tonight
    could you tell me the date of the next competition; when can i next play in something; when is the next one on
    which day starts the swiss; how long before round 1; is the blitz still happening this week; next tournament when`,
  events: `
    what tournaments does the club have; show me everything that is scheduled; give me the list of events
    which competitions are open at the moment; what events are running; i would like to see the whole program
    what is planned for the next few months; all events this month please; show the club calendar; what tournaments can i enter`,
  rating: `
    how many rating points do i have now; did that win move my rating; could you tell me my current grade
    what is this guy rated; how good is my opponent; how much is my elo?; is @member higher rated than me
    wait, how strong is she; where is my rating after tonight; have i reached 1500 yet; pull up @member's stats`,
  leaderboard: `
    who are the strongest players in this server; show the club ranking by rating; who is the best among us
    top five by elo; who is the goat of this club; list everybody by rating; where do i rank in the whole club
    which member has the top rating; best blitz players here; i want see the ranking of the club`,
} as const;
