import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startArenaClub } from "./arenas.js";
import { type Member, roundOf } from "./events.js";
import { startGamesClub } from "./games.js";
import { temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

async function startChatClub(options: Parameters<typeof startGamesClub>[0] = {}) {
  const club = await startGamesClub(options);

  /** The bot's first answer, once all that the words have caused is done. */
  async function ask(member: Member, words: string) {
    const answer = await member.say(`@Rookery ${words}`);
    await club.settle();
    return answer;
  }

  /** All that the bot has posted in answer, since a board or a post may come before the reply. */
  async function hear(member: Member, words: string, match: string | RegExp) {
    const said = member.post(`@Rookery ${words}`);
    // The first words wait for the model's training, which gives way to all else on a busy machine.
    const answer = await club.guild.waitFor(match, { after: said, timeoutMs: 100_000 });
    await club.settle();
    return answer;
  }
  return Object.assign(club, { ask, hear });
}

test("a game against the bot, in plain words from its start to its end", async () => {
  const { ada, ben, ask, hear, table } = await startChatClub();
  const started = await hear(ada, "plya me at lvl 3, you take black", "Your board");
  expect(started.text).toMatch(/You play \*\*White\*\* against .*3/);
  const { room, board, tap } = await table(started);
  const here = ada.in(room);
  const before = board().text;
  for (const words of ["don't play e4", "should I play e4", "Ben always plays e4", "could you play e4?", "e4 or d4"])
    await ask(here, words);
  expect((await ask(here, "what about Nf3")).labels).toEqual(["Play Nf3"]);
  expect((await ask(here, "who's winning")).text).toMatch(/about level|a little better/);
  expect(room.messages.find(({ text }) => text === before)).toBeDefined();

  expect((await ask(here, "push the king's pawn")).labels).toEqual(
    expect.arrayContaining([expect.stringMatching(/^e3/), expect.stringMatching(/^e4/)]),
  );
  await ask(here, "push the king's pawn two squares");
  await room.waitFor(/1\\\. e4 /);
  expect((await ask(here, "why did you play that")).text).toMatch(/is (a sound move|an? (inacc|mistake|blunder))/);
  await hear(here, "oops, take that back", "The move was taken back");

  const refused = await ask(here, "I resign");
  expect((await ask(here, "yes")).text).toContain("only from the button");
  expect((await ben.in(room).click(refused, "Yes, resign")).text).toContain("is for the member whom I answered");
  await ask(here, "no");
  expect((await here.click(refused, "Yes, resign")).text).toContain("answered that already");
  expect((await ask(here, "whose move is it")).text).toMatch(/Ada.* to move/);
  await tap(ada, await ask(here, "i resing"), "Yes, resign");
  expect((await ask(here, "whose move is it")).text).toMatch(/resign/);
});

test("a rated game gets no help, and only a bare move is played without a tap", async () => {
  const { ada, ben, cy, ask, hear, table } = await startChatClub();
  await hear(ada, `challenge ${ben.mention} to a rated game, I'll take white`, "Challenge sent");
  expect((await ask(ben, "ok")).labels).toEqual([`Accept the challenge from ${ada.name}`, "No"]);
  const { room, board, tap } = await table(await hear(ben, "I accept", "The game is on: <#"));
  expect(board().text).toContain("Rated");
  const asked = await ask(ada.in(room), "I'll go with knight to f3");
  expect(board().text).not.toContain("Nf3");
  await tap(ada, asked, /^Nf3/);
  await ask(ben.in(room), "d5");
  expect(board().text).toMatch(/Nf3 \*\*d5/);
  for (const words of ["hint please", "what about d4", "who is winning", "what opening is this", "why that move"]) {
    for (const member of [ada, cy])
      expect((await ask(member.in(room), words)).text, words).toMatch(/rated or event game|not yours/);
  }

  await hear(ada.in(room), "I offer a draw", "You offered a draw");
  const agreeing = await ask(ben.in(room), "sure, draw");
  expect(board().text).not.toContain("agree");
  await tap(ben, agreeing, `Accept the draw offer from ${ada.name}`);
  expect(board().text).toMatch(/agree/);
});

test("a board's link, a puzzle and a hint that the opponent could read are behind a button", async () => {
  const { ada, ben, cy, guild, ask, hear, memberGame } = await startChatClub({ links: true });
  const { room } = await memberGame();
  const hidden = await ask(ada.in(room), "I'm stuck, any ideas?");
  expect([hidden.labels, hidden.files]).toEqual([["Show a hint"], []]);
  const shownHint = await ada.in(room).click(hidden, "Show a hint");
  expect([shownHint.private, shownHint.text.slice(0, 4)]).toEqual([true, "Try "]);

  const puzzle = await cy.click(await ask(cy, "gimme a puzle"), "Show my puzzle");
  expect([puzzle.private, puzzle.files.map(({ name }) => name)]).toEqual([true, ["puzzle.png"]]);

  const ready = await hear(cy, "play me 3+2", "Your board is ready");
  expect(JSON.stringify((await ben.click(ready, /link/)).buttons)).not.toContain("/b/1.");
  expect(JSON.stringify((await cy.click(ready, /link/)).buttons)).toContain("/b/1.");
  const shown = guild.messages.filter((message) => !message.private).map(({ text, buttons }) => [text, buttons]);
  expect(JSON.stringify(shown)).not.toContain("/b/1.");
});

test("“why?” and “do it” go on from a hint until its position is gone, and a fresh start keeps the level", async () => {
  const { ada, ask, hear, table } = await startChatClub();
  const { room } = await table(await hear(ada, "play me at level 1 as white", "Your board"));
  const here = ada.in(room);
  await ask(here, "e4");
  const reply = /1\\\. e4 \*\*(\w+)/.exec((await room.waitFor(/1\\\. e4 \*\*/)).text)![1];
  const advised = /^Try \*\*(.+?)\*\*/.exec((await ask(here, "hint please")).text)![1]!;
  const subjectOf = async (words: string) => /^\*\*(.+?)\*\*/.exec((await ask(here, words)).text)?.[1];
  expect([await subjectOf("why?"), await subjectOf("why did you play that?")]).toEqual([advised, reply]);
  const offered = await ask(here, "ok do it");
  expect(offered.labels.map((label) => label.split(" ")[0])).toEqual([advised]);
  await here.click(offered, offered.labels[0]!);
  await room.waitFor(/2\\\. \S+ \*\*/);
  expect((await ask(here, "ok do it")).labels).toEqual([]);
  expect((await hear(here, "start over", "Your board")).text).toContain("Level 1:");
});

test("a move that may answer an open puzzle is not played in the member's game", async () => {
  const { ada, ask, memberGame, settle } = await startChatClub();
  const { board } = await memberGame({ rated: true });
  const puzzle = await ada.command("puzzle");
  const asked = await ask(ada, "e4");
  expect([asked.labels, board().text.includes("e4")]).toEqual([["Show my puzzle", "I meant my game"], false]);
  const shown = await ada.click(await ask(ada, "give me a hint"), "Show my puzzle");
  expect([shown.private, shown.text]).toEqual([true, puzzle.text]);
  await ada.click(asked, "I meant my game");
  await settle();
  expect(board().text).toContain("**e4**");
});

test("outside its thread, a move in a rated game waits for a tap that names the game", async () => {
  const { ada, ben, ask, clock, memberGame, settle } = await startChatClub();
  const { board } = await memberGame({ rated: true });
  await ada.command("puzzle");
  await clock.advance(15 * 60_000);
  const asked = await ask(ada, "e4");
  expect(asked.text).toBe(`Is that a move in your rated or event game against **${ben.name}**?`);
  const second = await ask(ada, "knight to f3");
  expect([second.text, /e4|Nf3/.test(board().text)]).toEqual([asked.text, false]);
  await ada.click(asked, "I meant my game");
  await settle();
  await ben.command("move", { move: "e5" });
  await ada.click(second, "I meant my game");
  await settle();
  expect(board().text).toMatch(/e4 \*\*e5/);
});

test("an opening that is asked for by name is described, but not to help in a rated game", async () => {
  const { ada, cy, ask, memberGame } = await startChatClub();
  const { room } = await memberGame({ rated: true });
  await ask(ada.in(room), "e4");
  expect((await ask(cy, "What is the Sicilian?")).text).toBe("The **Sicilian Defense** (B20) begins 1\\. e4 c5.");
  expect((await ask(cy, "what is the flibber gambit")).text).toBe("I know no opening by that name.");
  expect((await ask(cy.in(room), "What is the Sicilian?")).text).toContain("no hints in a rated");
  expect((await ask(ada, "explain the najdorf")).text).toContain("your own rated or event game");
  expect((await ask(ada, "what's the queens gambit")).text).toContain("d4 d5 2. c4");
});

test("a game's own opening and the opponent's threat are named", async () => {
  const { ada, ben, ask, memberGame } = await startChatClub();
  const { room } = await memberGame();
  const why = async () => (await ben.in(room).click(await ask(ben.in(room), "What are you threatening?"), /./)).text;
  await ask(ada.in(room), "e4");
  expect(await why()).toContain("I see no threat");
  for (const [index, move] of ["e5", "Bc4", "Nc6", "Qh5"].entries()) await ask((index % 2 ? ada : ben).in(room), move);
  expect(await why()).toContain("the threat is **Qxf7#**");
  for (const words of ["is this the Sicilian?", "opening name"])
    expect((await ask(ben.in(room), words)).text).toContain("This is the **Bishop's Opening");
});

test("pasted moves are reviewed, and a pasted position is analyzed", async () => {
  const { ada, hear } = await startChatClub();
  const review = await hear(ada, "what went wrong? 1. f3 e5 2. g4 Qh4#", "accuracy");
  expect(review.text).toMatch(/\*\*0–1\*\*.*This allows mate in 1: Qh4#/s);
  await hear(ada, "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 any ideas", "Re8#");
});

test("an event: joining, a bye, the opponent, a result and leaving", async () => {
  const club = await startChatClub();
  const { ada, guild, ask, hear } = club;
  await ada.command("director create", { name: "Winter Open", rounds: 4 });
  await club.settle();
  const players = guild.members.slice(1, 5);
  const [ben] = players as [Member];
  expect((await ask(ben, "when is the next event?")).labels).toEqual(["Join Winter Open"]);
  for (const words of ["can I join?", "don't sign me up", "I might join later", `sign ${ada.mention} up`])
    await ask(ben, words);
  for (const words of ["I want to join the circus", "join the pottery league"])
    expect((await ask(ben, words)).text, words).not.toContain("You are in");
  expect((await ask(ben, "who do I play")).text).toBe("You are not in **Winter Open**.");
  for (const member of players) await hear(member, "could you sign me up for the winter open", /You are in/);
  expect((await ask(ben, "put me in the arena")).labels).toEqual(["Join the arena"]);
  expect((await ask(ben, "who is leading the arena")).text).toContain("no arena yet");
  expect((await ask(ben, "who does my team play")).text).toContain("is not a team event");
  await hear(ben, "I need a bye in the third round", /You sit out round 3/);
  await hear(ben, "cancel my bye in round 3", /Your bye in round 3 of .* is cancelled/);
  expect((await ben.command("event bye", { round: 3, cancel: true })).text).toMatch(/^You have no bye in round 3/);
  await ada.command("director pair");
  await club.settle();

  const [{ white, black }] = (await roundOf(club)).boards;
  expect((await ask(black, "who do I play")).text).toContain(`**Black** against **${white.name}**`);
  const reporting = await ask(black, "1-0");
  expect((await roundOf(club)).boards[0]!.result).toBe("pending pending");
  await black.click(reporting, `I lost to ${white.name} (round 1)`);
  expect((await roundOf(club)).boards[0]!.result).toBe("win loss");
  await club.settle();
  expect((await ask(black, "show me the table")).text).toContain(`\`1\` ${white.name} · **1**`);
  expect((await ask(black, `what's ${white.name}'s elo`)).text).toContain(white.name);

  const leavers = async () => (await ada.command("event standings")).text.match(/\(out\)/g)?.length ?? 0;
  const leaving = await ask(black, "take me out of the tournament");
  expect(await leavers()).toBe(0);
  await black.click(leaving, "Yes, withdraw");
  expect(await leavers()).toBe(1);
});

test("an arena is joined, paused and shown, also by words that do not name it", async () => {
  const { director, players, run, guild, settle } = await startArenaClub();
  const [anna, boris] = players as [Member, Member];
  await run(director, "arena create", { name: "Monday Madness" });
  const ask = (member: Member, words: string) => member.say(`@Rookery ${words}`);
  expect((await anna.click(await ask(anna, "sign me up"), "Join the arena")).text).toContain("Monday Madness");
  await run(director, "director create", { name: "Winter Open", rounds: 4 });
  await boris.click(await ask(boris, "sign me up for monday madness"), "Join the arena");
  await settle();
  expect((await ask(boris, "who is leading the arena")).text).toMatch(/Anna.*Boris/s);
  await anna.click(await ask(anna, "brb, pause me"), /arena/);
  await settle();
  expect((await ask(boris, "monday madness standings")).text).not.toContain("Anna");
  await guild.waitFor(/You are in.*Winter Open/, { after: anna.post("@Rookery sign me up") });
});

test("“my team” is the member's own", async () => {
  const { ada, ben, cy, ask, settle } = await startChatClub();
  await ada.command("team create", { format: "team-round-robin", name: "County League", boards: 2 });
  const rows = ["Ash", "Birch", "Cedar", "Deal"].flatMap((team) =>
    [1, 2].map((seat) => `${team} No${seat},1500,${team}`),
  );
  const file = { name: "squads.csv", data: ["Name,Rating,Team", ...rows].join("\n") };
  await ada.click(await ada.command("director import", { file }), "Save");
  await ada.command("club link", { player: "Birch No1", member: ben });
  await ada.command("director pair");
  await settle();
  // Round 1 of the Berger table is 1-4 and 2-3.
  const matches = async (member: Member, words: string) => (await ask(member, words)).embeds.map(({ title }) => title);
  expect(await matches(ben, "who does my team play")).toEqual(["Birch – Cedar"]);
  expect(await matches(cy, "team results")).toEqual(["Ash – Deal", "Birch – Cedar"]);
});

test("the command scores labelled phrases, and says what is wrong with a line", async () => {
  const folder = temporaryFolder();
  const files = {
    "mixed.txt": `# One of each verdict, and a misread detail.\r
casual | resign | I give up
channel | join | sign me up if it is on friday
channel | rating | show the standings
channel | none | sign me up
channel | play | play me at level 3 | level=4\n`,
    "bad.txt": "channel | play | play me\nkitchen | play | play me",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const tuned = ["chat-phrases.txt", "chatter.en.txt"].map((name) =>
    fileURLToPath(new URL(`fixtures/${name}`, import.meta.url)),
  );
  const { stdout, status } = await spawnRookery(["chat", "--json", ...Object.keys(files), ...tuned], folder).ended;
  const [mixed, bad, known, chatter] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(mixed).toMatchObject({ phrases: 5, right: 1, asked: 1, wrong: 1, harmful: 2 });
  expect([status, bad.error.message]).toEqual([1, expect.stringMatching(/^Line 2: The situation “kitchen”/)]);
  expect([known.harmful, chatter.harmful]).toEqual([0, 0]);
  expect(known.right / known.phrases).toBeGreaterThan(0.9);
});
