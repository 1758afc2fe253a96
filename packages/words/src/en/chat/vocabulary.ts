import type { Grammar } from "../../grammar.js";
import { cues } from "./cues.js";

export const grammar: Grammar = {
  stemLetters: 5,
  endings: "s, es",
  ordinalEndings: "st, nd, rd, th",
  vowels: "aeiouy",
  capitalizesNouns: false,
  joinsWords: false,
  putsVerbLast: false,
};

/** The hedges that put the whole message in doubt, and not only their own clause. */
const doubt = `if, unless, maybe, perhaps, might, probably, possibly, wonder, wondering, thinking, considering, tempted,
  unsure, whether, later, someday, sometime, said, says, told, tells, asked, kidding, joking, jk, wish, imagine, suppose,
  once, until, after, when, in bit, part of me, half of me, heard, apparently, at some point`;

/** The fillers that may turn a yes into mockery: "sure buddy". */
const banter = `oh, ah, well, hmm, lol, lmao, haha, bro, dude, buddy, pal, ugh, man, fam, bruv, dear, lmfao, rofl, xd,
  hehe, hahaha, lmaooo, bruh, mate, obviously, ffs`;

export const lists = {
  ...cues,

  // The mood of a sentence, which decides whether it may act.

  negation: "not, no, never, nobody, nothing, neither, nor, without, stop, rather than, instead of, refuse to",
  /** The negations with which an offer is declined. With any other, as in "don't decline", it waits for a tap. */
  refusal: `no, not now, not today, not right now, not this time, not interested, not chance, can not, rather not,
    afraid not, not feeling it, not in mood, not happening, absolutely not, not allow, not taking, not want … draw,
    no thank you`,
  /** These end a clause, and so the reach of a negation. */
  conjunction: "but, so, because, though, and",
  /** What follows one of these is what a request is about: "Sign me up for a nap" is none to join. */
  preposition: "for, for my, of, of my, in, in my, into, at, with, with my, in on, in on that, for that",
  /** These part a request from the reason for it. */
  reason: "so, because, since",
  /** A clause that begins so is a question, with or without its mark. */
  questionStart: `who, what, when, where, why, which, whose, how, is, are, am, was, were, does, did, do i, do you, do we,
    has, have i, have you, should, shall, can, could, may, might, would, will, must, any chance, any way`,
  /** These make a question of a statement, wherever they stand. */
  questionTag: "or not $, or what $, or no $, innit",
  /** A clause that begins so is a request, although it has the form of a question. */
  requestStart: `would you mind, can you, could you, would you, will you, can we, could we, shall we, do you want to,
    want to play, want to go, want to draw, down for a, keen for a, feel like a, want a, fancy a, up for a,
    are you up for, care for, care to, how about a, how about we, how about another`,
  /** The member wants to be told the way, and not to have it done. */
  howTo: `how do, how does, how can, how to, how would, how should, how i, how you, where do, where can,
    what command, which command, the command, a command, a way to, possible to, what happens, what if, what does,
    what is a, explain, what button, which button, allowed to, what would happen, how does one, obliged to,
    required to, do i have to, do i need to, must i, am i supposed to, is it rude, do if, do when, the rule,
    the rules, do you get, does it count, count as, worth, how long do, are takebacks, are byes, how many byes,
    how long does, does my, does a, more than @number, what do i type, does offering, does resigning, does taking,
    does withdrawing, is that allowed, by typing, does it cost, does it affect, does it matter, do you have to,
    is it allowed, penalty, difference between, does it hurt, do byes, do hints, do takebacks, do draws, how long is,
    what is the point of a, is there a limit, a thing $, mean $, signify, stand for, do we need to, do we both,
    do we have to, do you need to, does it go`,
  condition: "if",
  /** After an opening `condition`, these ask what would follow: "If I withdraw, can I come back?" */
  consequence: "do i, does, will i, will it, will my, would i, would it, can i, is it, is that, am i, what",
  /** What is only thought of, remembered or put off. */
  hedge: `${doubt}, should, would have, could have, almost, nearly, yesterday, earlier, ago, was, were, used to, usually,
    always, often, sometimes, hope, already, hate, last week, last time, last night, last month, last year`,
  doubt,
  /** These only look like a negation or a hedge. */
  harmless: `no clock, no time limit, no timer, no increment, not rated, no problem, why not, if you do not mind,
    wish to, if you can, if possible, if you would, if you could, if that is ok, when you can, when you get chance,
    after all, that was slip, that was mistake, that was misclick, that was accident, if he wants, if she wants,
    if they want, if he would, if she would, if he is, if she is, whether he, whether she, if @member wants,
    if @member is, if @member would, if you please, if you have, should very much like, should love, once again,
    he can have it, she can have it, should be grateful, if you are free, as always, as usual, if you are,
    if you want, if you like, should like, if it is not too late, no worries, nothing too, not too, do not mind,
    once more, this once, maybe another, perhaps another, maybe next time, perhaps next time, if i may, if i can $,
    if i could $, if there is … room, if there is … space, if there is … spot, if there is … place, if that works,
    if it is ok, if it is possible, if it is still open, if you dare, if you do not, if you are up, if you can spare,
    if anyone is, if anyone wants, if anybody is, let us see if, might i, back after $, before tonight, for tonight,
    do not care, can not sleep, can not wait, not too hard, was not ready, was close, was fun, was fluke, was luck,
    was not move, i was wondering if, ask if, see if i, not now maybe later, no maybe later, is it too late to`,
  /** Somebody other than the member and the bot. */
  thirdPerson: "he, she, they, friend, son, daughter, kid, brother, sister, wife, husband, everybody, people",
  /** These stand for another member, as a mention does. */
  otherMember: "him, her, them, his, their",
  /** Words that add nothing to a request. */
  filler: `${banter}, please, kindly, hey, hi, hello, yo, oi, um, uh, bot, rookery, just, really, actually, quickly,
    the, a, an, tbh, btw, thanks, cheers, asap, also, sir, ngl, imo, fr, af, hiya, heya, guys, folks, literally,
    honestly, basically, tf, erm, er`,
  banter,
  /** The member. Their own name is read as the first, in "Ada resigns". Where verbs need no pronoun, list such verbs too. */
  self: "i, me, my, mine, myself, we, us, our",
  /** These may say yes, or only that something has been heard. */
  nod: "ok, fine, sounds good, ok thanks, right",
  yes: "yes, sure, ok, confirm, do it, yes do it, go ahead, correct, right",
  no: "no, no thanks, cancel, never mind, stop",

  // Moves.

  king: "king",
  queen: "queen",
  rook: "rook",
  bishop: "bishop",
  knight: "knight, horse, horsey, horsie, pony",
  pawn: "pawn",
  kingPawn: "king's pawn, kings pawn, king pawn, pawn in front of … king",
  queenPawn: "queen's pawn, queens pawn, queen pawn, pawn in front of … queen",
  /** The `*` is a file's letter. */
  filePawn: "* pawn",
  captures: "take, takes, taking, capture, captures, capturing, recapture, grab, eat, x, snag, nab, chop, snatch",
  /** Before the piece that captures, in "take on e5 with the knight". */
  with: "with, using",
  /** Between two squares. */
  to: "to",
  /** Before the square that a piece leaves. */
  from: "from",
  castles: "castle, castles, castling",
  kingside: "kingside, king side, short",
  queenside: "queenside, queen side, long",
  /** These make a "why" about the opponent's move, and not about a hint that was just given. */
  lastMove: `did you, would you, you play, you played, you move, you moved, you take, you took, are you, your, last
    move, he, she, opponent, @member, threat, threatening`,
  /** These ask for the move of such a hint. */
  takeAdvice: "do it, do that, play it, play that, go with that, go with it, that one, make that move",
  /** These make a question about an opening one about the game: "Is this the Sicilian?" */
  thisGame: "this, that, these, here, we, our, my, is it, did i, am i, are you, did you",

  // The terms of a game.

  white: "white, whites",
  black: "black, blacks",
  /** The `*` is a color that is not the member's own. Fillers are left out. */
  yourColor: `you play *, you play as *, you take *, you be *, you are *, you get *, you have *, you can have *,
    you can be *, you can play *, you go *, you will be *, * for you, give you *`,
  level: "level, difficulty, strength",
  minutes: "minute, minutes, min, mins, m",
  seconds: "second, seconds, sec, secs, s, increment",
  hours: "hour, hours, h, hr, hrs",
  days: "day, days, d",
  perMove: "per move, a move, each move, per turn",
  rated: "rated, ranked, for rating",
  casual: "casual, unrated, friendly, unranked, not rated, non rated",
  anybody: `anybody, anyone, someone, somebody, whoever, open challenge, seek, human, who wants, who is up, everyone,
    any takers, lf, lfg, real person, looking for a game`,
  drawOffer: "draw",
  takeBackOffer: "takeback, take back, undo",
  challengeOffer: "challenge",

  // Events and ratings.

  round: "round",
  nextRound: "next round, coming round, next one",
  /** Asks why a player has a place in the table, and not an opponent. */
  place: "place, rank, ranked, behind, ahead, above, below, tiebreak, tiebreaks, standings, table",
  blitzList: "blitz",
  /** Parts of an event's name that do not tell it from another. */
  anyEvent: "the, of, and, for, in, chess, club, tournament, event, round, game, next, my",
} as const;

export const synonyms: readonly string[] = [
  "tournament, tournaments, tourneys, contest, event, events, swiss, competition, league, cup, championship, open, comps, congress",
  "game, match, games, matches, duel, battle, friendlies, skirmish",
  "show, see, view, display, list, post, print, pull, bring, repost, resend",
  "give, gimme, send, get, hand, throw, drop, toss, serve",
  "want, need, like, fancy, love, wanting, require, desire",
  "start, begin, starts, begins, starting, kick, launch, fire, spin, create",
  "join, enter, register, enroll, enrol, signup, participate, subscribe, joining, entering, registering, inscribe, reg, enlist",
  "withdraw, unregister, deregister, unenroll, withdrawing, withdrawal, unjoin",
  "leave, quit, exit, leaving, quitting, bail",
  "remove, delete, scratch, erase, wipe, strike",
  "resign, surrender, concede, forfeit, capitulate, yield, resigning, resigns, resignation",
  "hint, hints, tip, clue, advice, suggestion, nudge, pointer, suggest, recommend, clues, pointers, tips, guidance, suggestions",
  "undo, takeback, revert, rewind, retract, reverse, mulligan",
  "accept, agree, accepted, agreed, accepting, approve, accepts",
  "decline, reject, refuse, deny, declined, rejected, declining, denied, declines",
  "offer, propose, request, offering, proposal, offers",
  "won, beat, defeated, crushed, destroyed, smashed, mated, checkmated, beaten, wrecked, smoked, outplayed, thrashed, demolished, hammered, swindled, rolled, bodied, stomped, clapped, rekt, steamrolled, trounced, bested, outclassed, annihilated, slaughtered, battered, owned",
  "draw, tie, drawn, drew, tied, remis",
  "standings, table, scoreboard, crosstable, scores, standing",
  "leaderboard, rankings, ladder, leaderboards",
  "rating, elo, ratings, glicko, mmr, grade",
  "pairings, pairing, matchups, matchup, fixtures, paired, matched",
  "opponent, rival, adversary",
  "puzzle, puzzles, tactic, tactics, exercise, exercises, problem, problems, drill, teaser, combination, combinations, conundrum",
  "mistake, mistakes, blunder, blunders, errors, error, inaccuracies, screwups, howlers, goofs, fails, misses",
  "review, analyze, analyse, analysis, annotate, postmortem, recap",
  "evaluation, eval, evaluate, assess, assessment",
  "winning, ahead, leading, leads, lead",
  "opening, variation, gambit, defense, defence, openings",
  "sicilian, french, caro, london, italian, ruy, lopez, najdorf, scandinavian, catalan, slav",
  "good, great, nice, fine, decent, solid, sound, playable, safe, cool, awesome, brilliant, amazing, excellent",
  "bad, terrible, awful, horrible, dumb, stupid, trash, garbage, useless, rubbish, lame",
  "best, top, strongest, highest",
  "skip, miss, skipping, sit",
  "next, upcoming, coming",
  "tonight, today, tomorrow, weekend, evening, week, month",
  "monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, fridays",
  "spring, summer, autumn, winter, fall, weekly, monthly",
  "he, she, they",
  "him, her, them",
  "friend, son, daughter, kid, brother, sister, wife, husband, dad, mom, mum, cousin, roommate, coworker, guy, grandson, granddaughter, nephew, niece, uncle, aunt, boyfriend, girlfriend, neighbor, colleague, flatmate, grandma, grandpa",
  "anybody, anyone, someone, somebody",
  "white, black",
  "put, stick, place, plant, park, slide, swing, shift, retreat, develop, advance, plonk, plop, hop, tuck, pop, shove",
  "report, reporting, record, log, submit, recording, submitting",
  "invite, ping, dare, summon",
  "throw, throwing",
  "misclick, misclicked, mouseslip, slip, slipped, typo, accident, accidentally",
  "oops, whoops, shoot, argh, damn, crap, darn, dang, yikes, welp",
  "explain, explanation, reason, reasoning, logic, rationale, justify",
  "bot, computer, engine, ai, machine, cpu, robot, program",
  "chance, chances, odds, hope, prospects",
  "absent, missing, awol, mia, ghosted",
  "anymore, further, remaining, rest",
  "sorry, unfortunately, sadly, apologies, afraid, alas, regretfully, regrettably",
  "prize, prizes, trophy, payout, payouts, money, cash, reward, rewards, award, awards, medal, winnings",
  "thanks, thank, cheers, appreciate, appreciated, obliged",
  "picture, pic, image, diagram, photo, screenshot",
  "swap, swapped, switch, switched, flip, flipped, reversed, swapping",
  "continue, carry, proceed, continuing",
  "happy, glad, pleased, delighted, honored, thrilled",
  "slow, relaxed, leisurely, chill, gentle, calm",
  "quick, fast, speedy, little",
  "finished, over, ended, done, completed",
  "dinner, lunch, breakfast, supper, food, coffee, tea, pizza, sandwich, drink, drinks, beer, snack, cake, kebab, takeaway",
  "dentist, doctor, appointment, wedding, exam, concert, meeting, holiday, vacation, trip, funeral, shift, party",
  "sick, unwell, flu, fever, headache, tired, knackered, exhausted, shattered, rough, sleepy, poorly, drained, wiped",
  "allow, permit, grant",
  "cooked, toast, busted, doomed, screwed",
  "link, connect, linking, sync",
  "calculated, computed, determined, decided, worked, work, works",
  "keys, glasses, wallet, wifi, signal, charger, connection, pen, umbrella, headphones, password, internet, ticket, bag, scarf",
  "chelsea, arsenal, liverpool, barcelona, madrid, spurs, united, england, brazil, bayern, lakers, everton, celtic, argentina, france, germany",
  "football, soccer, tennis, rugby, cricket, basketball, golf, baseball, hockey, darts, badminton",
  "guitar, piano, violin, drums, minecraft, fortnite, valorant, poker, xbox, playstation, fifa",
  "series, season, circuit, yearly, annual",
  "team, teams, squad, teammates",
  "kitchen, garden, bath, shower, car, office, pub, gym, library, bus, supermarket, hospital, airport, hotel",
  "browser, website, web, webpage, site, gui, app",
  "pause, break, breather, timeout",
  "resume, unpause, resuming",
];

export const spellings: string = `
  im=i am, ive=i have, i'll=i will, ill=i will, id=i would, we're=we are, we'll=we will, weve=we have, youre=you are,
  youll=you will, youd=you would, hes=he is, shes=she is, theyre=they are, its=it is, thats=that is, theres=there is,
  whats=what is, whos=who is, whens=when is, wheres=where is, hows=how is, whyd=why did, dont=do not, doesnt=does not,
  didnt=did not, cant=can not, cannot=can not, wont=will not, isnt=is not, arent=are not, wasnt=was not, aint=am not,
  havent=have not, hasnt=has not, couldnt=could not, wouldnt=would not, shouldnt=should not, unable=not able,
  noshow=no show, shouldve=should have, couldve=could have, wouldve=would have, lets=let us, lemme=let me,
  wanna=want to, gonna=going to, gotta=have to, imma=i will, ima=i will, gimme=give me, dunno=do not know,
  idk=i do not know, nvm=never mind, nevermind=never mind, rn=now, u=you, bout=about, shud=should, wud=would, cud=could, da=the, dat=that, n=and, nxt=next, w8=wait, ya=you, ur=your, y=why, wat=what, wut=what,
  wen=when, abt=about, pls=please, plz=please, plse=please, thx=thanks, ty=thanks, tysm=thanks, thanx=thanks,
  yeah=yes, yep=yes, yup=yes, yea=yes, aye=yes, nope=no, nah=no, naw=no, okay=ok, k=ok, kk=ok, alright=ok, aight=ok,
  vs=against, versus=against, v=against, lvl=level, lv=level, lev=level, rd=round, rnd=round, r=round, opp=opponent,
  tourney=tournament, tourny=tournament, comp=competition, colour=color, ff=forfeit, pos=position, lb=leaderboard,
  pts=points, tmrw=tomorrow, tonite=tonight, wtf=what, sum1=someone, any1=anyone, 1v1=play, cuz=because,
  bc=because, em=them, np=no problem, ofc=of course, yah=yes, ye=yes, yeh=yes, okey=ok, oki=ok,
  smth=something, sth=something, whove=who have, whatve=what have, whod=who did, howd=how did, whered=where did,
  hed=he would, itll=it will, theyve=they have, youve=you have, werent=were not, tryna=trying to, kinda=kind of,
  outta=out of, lil=little, ppl=people, bcs=because, coz=because, cos=because, tho=though,
  sry=sorry, soz=sorry, srry=sorry, ez=easy, diff=difference, prob=probably, probs=probably, prolly=probably,
  def=definitely, defo=definitely, obv=of course, atm=at the moment, tn=tonight, tmr=tomorrow, wk=week, yr=year,
  pt=point, nw=no worries, yass=yes, yas=yes, yessir=yes, yuh=yes, nop=no, nuh=no, gud=good, wht=what, hw=how,
  wer=where, dis=this, teh=the, nite=night, dub=win, sing me up=sign me up,
  who round=who are, how round=how are, where round=where are, favourite=favorite, organise=organize,
  colours=colors, practise=practice, 🤝=deal, 👍=ok, 👌=ok, ✅=yes, 👎=no, ❌=no, 🙅=no, 🏳=resign`;

export const numbers: string = `
  one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10, eleven=11, twelve=12, thirteen=13,
  fifteen=15, twenty=20, thirty=30, first=1, second=2, third=3, fourth=4, fifth=5, sixth=6, seventh=7, eighth=8, ninth=9`;

export const levels: string = `
  hatchling=1, sparrow=2, robin=3, starling=4, jay=5, magpie=6, jackdaw=7, crow=8, raven=9, falcon=10, eagle=11,
  easiest=1, weakest=1, lowest=1, beginner=1, easy=2, medium=5, intermediate=5, hard=9, tough=9, expert=10,
  phoenix=13, hardest=13, toughest=13, strongest=13, highest=13, max=13, maximum=13`;

export const speeds: string = `
  bullet=2+1, blitz=5+3, rapid=10+5, classical=30+0, daily=1d, correspondence=3d, untimed=none`;

export const openings: string = "";
