/** The club's refusals that are one message, by their codes. A message's values are the refusal's details. */
export const refusals = {
  // Labels
  "bad-label":
    "“{typed}” cannot be a label. Use up to {longest} characters, such as junior or Year 7, with no colon, semicolon or &, and nothing that reads as ratings.",
  "unknown-label": "Nobody here has the label “{typed}”. `/club label` shows the labels.",

  // Sections
  "bad-section":
    "I can't read the section “{typed}”. Write a name of up to {longest} characters, and after a colon who it is for, as in `Open; Major: U1800; Minor: U1400; Youth: junior`.",
  "section-count":
    "An event has from 2 to {most} sections. Write them as `Open; U1800; U1400`, or write `quads` or `none`.",
  "sections-overlap":
    "**{first}** and **{second}** overlap, so I could not tell where a player belongs. Nothing has changed. Give each its own name and ratings, as in `1800+; 1400-1799; U1400`.",
  "sections-gap":
    "Between **{first}** and **{second}**, no section is for ratings from {from} to {to}. Nothing has changed.",
  "sections-fixed":
    "**{name}** has begun, so its sections stay as they are. To change them, unpair round 1 in all of them.",
  "no-sections": "**{name}** has no sections. A director makes them with `/sections set`.",
  "unknown-section": "There is no section “{typed}”, so nothing has changed. The sections are: {sections}.",
  "no-section-fits":
    "No section is for **{name}**{others, plural, =0 {} other { and # more}}, so nothing has changed. A director can add one for all, such as Open, or name a section in `/director add`.",
  "section-barred":
    "**{name}** cannot enter **{section}**, which is for other ratings or labels. A director can make an exception.",
  "section-settled": "**{name}** has started in **{section}**, and a player is in only one section.",
  "unknown-club":
    "Nobody in this event is listed with the club “{typed}”. Clubs come from an imported list's Club or School column.",

  // Games
  "unknown-game": "I can't find that game. `/game list` shows yours.",
  "no-game": "You have no game yet. Start one with `/play` or `/challenge`.",
  "not-your-game": "That game is not yours. Start your own with `/play` or `/challenge`.",
  "game-not-begun": "That game has not begun. A challenge has to be accepted first.",
  "game-over": "That game is over. Start another with `/play` or `/challenge`.",
  "game-not-over": "That game is not over yet. Finish it first.",
  "not-your-turn":
    "{engine, select, true {It is not your turn: I am still thinking. One moment.} other {It is not your turn. I will mention you when it is.}}",
  "stale-position": "The position has changed since then, so I did nothing. Use the current board, or `/game board`.",
  "unknown-level": "My levels run from 1 to {highest}. Pick one with `/play`.",
  "bad-move-time":
    "I can't use that time. Write a clock as minutes and seconds added for each move, from `1+0` to `180+180`, or a time per move from `1m` to `14d`.",
  "clock-stopped": "The clocks are stopped while the event is paused. Move when it goes on.",
  "out-of-time": "That move came after your time ran out.",
  "seek-taken": "Somebody else has taken that game. Ask for one of your own with `/challenge`.",
  "too-many-games":
    "You have {most} games and challenges going, which is the limit. Finish one first: `/game list` shows them.",
  "too-many-challenges":
    "You have {most} challenges waiting, which is the limit. Withdraw one with `/game decline`, or wait for an answer.",
  "self-challenge": "You can't challenge yourself. Pick another member, or play me with `/play`.",
  "no-rematch": "An event's game has no rematch. Use `/challenge` for a game of your own.",
  "opponent-erased": "Your opponent has left the club's records. Use `/challenge` for a new game.",
  "no-offer": "There is nothing to answer: no challenge or offer is waiting for you.",
  "own-offer": "That offer is your own. Only your opponent can answer it.",
  "already-asked": "You have already asked. Wait for an answer, or for the next move.",
  "just-taken-back": "I took back one move. To take back another, tap again.",
  "nothing-to-take-back": "You have not moved yet, so there is nothing to take back.",
  "serious-game":
    "{help, select, hint {There are no hints in a rated or event game.} opening {I name the opening of a rated or event game once it is over.} takeback {There are no take-backs in a rated or event game.} other {A rated or event game can be reviewed only once it is over. To review another, add the `game` option.}}",
  "position-in-play":
    "{own, select, true {That is too close to the position in your own rated or event game.} other {That position is on the board in a rated or event game.}} Ask me again when that game is over.",
  "no-claim":
    "{because, select, engine {I never leave a game. If my move is late, `/game board` hurries it.} event {In an event, the director decides about a player who has stopped moving.} clock {That game has a clock running, and ends by itself when the time is up.} other {It is your own move. `/game board` shows the position.}}",
  "lichess-game-on": "That game is still being played. I can review it once it is over.",
  "no-move-to-explain": "There is no move to explain yet.",
  "nothing-to-review": "That game has no moves to review. For a single position, use `/analyze`.",
  "review-too-long": "I review games of up to {mostMoves} moves, and that one is longer.",
  "no-such-pgn-game": "That file has only {count, plural, one {# game} other {# games}}. Give a lower number.",
  "engine-busy":
    "{limit, select, everybody {I have many reviews going just now. Please try again in a minute.} other {I am still working on your last request. Please ask again when it is done.}}",

  // Members and their lists
  "not-a-manager": "Only members with Manage Server can do that. Ask one of them.",
  /** `code` is the program's own name for the cause. */
  "input-refused": "I could not work that out ({code}). If it keeps happening, tell whoever hosts me.",
  "unknown-player": "No player is named “{typed}”. Start typing the name, and pick a suggestion.",
  /** `count` is 2 or more. */
  "ambiguous-player": "{count} players are named “{typed}”. Pick one of the suggestions.",
  "bad-name": "A name needs 1 to {longest} characters. Try another.",
  "bad-rating": "A rating is a whole number from {lowest} to {highest}, such as 1450.",
  "no-record":
    "{own, select, true {You have no club rating yet. Join an event or `/challenge` a member to get one.} other {That member has no club rating yet. `/leaderboard` shows those who do.}}",
  "already-rated": "You have a club rating already. If it is wrong, ask a director to use `/club rating`.",
  "record-taken": "That record is no longer free to claim. A director can change its link with `/club link`.",
  "claim-settled": "A director has answered this claim already. To change the link, a director uses `/club link`.",
  "same-player": "Those are one and the same record. Pick two different ones.",
  "both-linked": "Each record belongs to a different member. First remove one link: `/club link` with no member.",
  "played-each-other": "Those two have played each other, so they are not one person. Check the records you picked.",
  "other-strength":
    "The club's **{name}** is rated {rating}, far from the rating that you gave. If that is who you mean, pick them from the suggestions. For a different person, set `namesake`.",
  "list-too-long": "That list has over {most} players. Split it, or leave out those who do not play.",
  "import-expired": "That list has been saved already, or its preview is over a day old. Import the file again.",
  "bad-lichess-name": "A lichess name has 2 to 30 letters, digits, dashes or underscores, and no spaces.",
  "bad-lichess-game": "That is not a lichess game. Paste the game's link, or its id of 8 characters.",
  "bad-lichess-clock":
    "{perMove, select, true {lichess offers 1, 2, 3, 5, 7, 10 or 14 days a move.} other {lichess offers whole minutes up to 180, with an increment of up to 60 seconds, and no delay or second period.}}",
  "link-expired": "That code has been used, or is over a day old. `/link` shows where you stand.",
  "link-checked-just-now": "I looked a moment ago. Wait five seconds, then tap **Check** again.",

  // Events
  "no-event": "This club has no event yet. A director starts one with `/director create`.",
  "unknown-event": "I know no event “{typed}” here. `/event list` shows them all.",
  "wrong-event-state":
    "**{name}** {state, select, open {has not started. A director starts it with `/director pair`.} running {is under way, and that does not apply now. `/event pairings` shows where it stands.} finished {has finished. A director can `/director reopen` it.} other {was canceled. A director can `/director reopen` it.}} For another event, use the `event` option.",
  "event-busy": "The event kept changing while I was pairing, so nothing was paired. Try again in a moment.",
  "clock-needs-lichess":
    "Discord has no running clock, so games with one cannot be played here. Choose the venue `live` or `lichess`, or a time per move such as `1 day`.",
  "live-needs-web":
    "Live games need a board in the browser, and this club has no web pages. Whoever hosts me can turn them on by setting `PUBLIC_URL`: docs/web.md shows how. Until then, choose the venue `lichess` for a running clock.",
  "live-needs-clock":
    "Live games need a base time of 1 to 180 minutes and an increment, such as `3+2`, with no delay or second period. For another kind of clock, change the venue first.",
  "live-needs-one-sitting":
    "Live games start as soon as they are paired, so a round cannot last days. For a league, choose another venue.",
  "no-running-clock":
    "{isOneBoard, select, true {That board has} other {This event has}} no game with a running clock just now.",
  "bad-added-time": "Add between 1 and {most} seconds.",
  "played-live":
    "That game is played on the club’s own board, and its result comes by itself. To concede it, resign there.",
  "bad-report-detail":
    "Nothing was saved. {field, select, federation {“{typed}” is no federation’s code. Give three letters, such as NOR.} dates {I cannot use “{typed}” as the dates. Give one day such as 2026-05-02, or {rounds} days in order, one for each round.} timeControl {I cannot read “{typed}” as a time control. Write it like 90+30, G/60;d5 or 40/90, SD/30; +30.} other {“{typed}” is too long. A place or a name may have 100 characters, and there may be 10 arbiters.}}",
  "bad-federation-id":
    "Nothing was saved. “{typed}” is not {field, select, fideId {a FIDE id, which has up to 11 digits} federation {a federation’s code of three letters, such as NOR} title {a title such as GM, WIM or CM} other {a national id of up to 11 letters and digits}}.",
  "fide-id-taken": "Nothing was saved: **{name}** has that FIDE id. If the two are one person, use `/club merge`.",
  "bad-acceleration":
    "Baku acceleration needs the FIDE Dutch system, and a win worth two draws. Turn it off, or change those first.",
  "bad-round-count": "This event can have {least} to {most} rounds. Pick a number in that range.",
  "not-your-player":
    "You do not act for that player in this event. Pick one of the suggestions, or ask a director to link them to you.",
  "has-board": "**{name}** has a board in round {round}. Give it a result, or change it with `/director board`.",
  "table-taken": "Table {table} is kept for **{name}**. Pick another.",
  "group-too-small": "A group needs two different players. Name both, or name an existing `group` to add one to.",
  "both-in-event":
    "Both records were paired in **{name}**, so they cannot be one person's. Check that you picked the right two.",
  "import-conflict":
    "The file does not have this event's boards in round {round}. `/director unpair` that round first, or import the file into a new event.",
  "no-such-round":
    "{latest, plural, =0 {No round is paired yet. A director starts with `/director pair`.} other {There is no round {round}. Pick one from 1 to #.}}",
  "no-such-board":
    "{round, plural, =0 {This cup has no board {board}. `/cup bracket` shows the numbers.} other {Round {round} has no board {board}. `/event pairings` shows the numbers.}}",
  "pairing-gone": "That pairing has changed since. `/event pairings` shows the present one.",
  "round-exists": "Round {round} is already paired. `/event pairings` shows it.",
  "no-draft": "That draft is no longer there. Make one with `/director pair draft:True`, or see `/event pairings`.",
  "board-begun":
    "Board {board} has begun or has a result, so it stays. If it has a result by mistake, clear that with `/director result` first.",
  "nothing-to-pair":
    "Everyone has a board already. Name the boards to pair again, or seat two players with `white` and `black`.",
  "not-your-board": "That is for the players of that board. `/event result` shows your own game.",
  "result-changed":
    "That board's result has changed meanwhile, and I have left it. To correct it, use `/director result`.",
  "claim-gone": "That report has been settled or replaced. `/event result` shows where your game stands.",
  "own-claim": "That is for your opponent to answer. `/event result` shows where your game stands.",
  "played-in-discord":
    "That game is played here in Discord, and its result comes by itself. To concede it, use `/game resign`.",
  "not-a-league":
    "This round is played in one sitting, with no deadline or times to agree. A director can make the event a league in `/director settings`.",
  "offer-gone": "That offer no longer stands. `/event result` shows where your game is now.",

  // Events on lichess
  "played-on-lichess":
    "{held, select, true {A director has been asked to decide this game. Wait for them.} other {Your game is still going on lichess. Its result comes in by itself, within seconds of the end.}}",
  "your-move-on-lichess": "Your opponent has made the first move on lichess. Open the link, and play yours.",
  "unknown-lichess-game": "lichess has no such game. Open the game there, and paste its link.",
  "lichess-game-has-no-result": "That game has no result that I can take. Use `/director result` instead.",
  "lichess-game-taken":
    "That game already counts for board {board}{round, plural, =0 {} other { of round #}}. Check the link.",

  // Arenas
  "arena-needs-web":
    "An arena needs a board in the browser, and this club has no web pages. Whoever hosts me can turn them on by setting `PUBLIC_URL`: docs/web.md shows how.",
  "bad-arena-clock":
    "“{typed}” is no clock for an arena. Give the minutes, from 1, and the seconds added per move, such as `3+2`.",
  "bad-arena-length": "An arena lasts from {least} to {most} minutes.",
  "arena-zone-needed":
    "In which time zone is “{typed}”? Add the `zone` option, or set the club's with `/club settings`.",
  "not-an-arena-setting": "An arena has no `{setting}`. Leave that option out.",
  "arena-setting-locked": "This arena has started, so `{setting}` cannot change any more.",
  "arena-too-short":
    "It has lasted {minutes, plural, one {# minute} other {# minutes}} already. To end it now, use `/arena finish`.",
  "wrong-arena-state":
    "**{name}** {state, select, open {has not started} running {is under way} finished {has finished. `/arena table` shows how it ended} other {was called off}}.",
  "arena-full": "This arena is full: it takes {most} players.",
  "not-in-arena": "**{name}** is not in this arena.",
  "removed-from-arena": "A director has taken you out of **{name}**.",
  "unknown-arena-game": "This arena has no game “{typed}”. Pick one of the suggestions.",
  "arena-game-on": "Game {number} is still being played. Correct it when it has ended.",

  // Privacy
  "not-your-record": "You act for no such player. Leave out `player` for yourself, or ask a member with Manage Server.",
} as const;
