import { once } from "node:events";
import { expect, test } from "vitest";
import { button, connect, row, stillClock } from "./harness.js";

const code = (promise) =>
  promise.then(
    () => "accepted",
    (error) => error.code,
  );

test("messages over Discord's limits are refused", async () => {
  const { sandbox, client, general } = await connect();
  const send = (body) => code(client.rest.post(`/channels/${general.id}/messages`, { body }));
  const buttons = (count) => Array.from({ length: count }, (_, i) => button(`B${i}`));
  const options = Array.from({ length: 26 }, (_, i) => ({ label: `${i}`, value: `${i}` }));
  const bad = [
    { content: "x".repeat(2001) },
    { contnet: "x" },
    { content: "x", nonce: "n".repeat(26) },
    { content: "x", flags: 1 << 15 },
    { content: "x", allowed_mentions: { parse: ["users"], users: ["1"] } },
    { embeds: [{ description: "x".repeat(4000) }, { description: "x".repeat(2001) }] },
    { embeds: [{ fields: [{ name: "n", value: "x".repeat(1025) }] }] },
    { embeds: [{ image: { url: "attachment://absent.png" } }] },
    { components: [row(...buttons(6))] },
    { components: buttons(6).map((item) => row(item)) },
    { components: [row(button("A")), row(button("A"))] },
    { components: [row(button("A", { custom_id: "x".repeat(101) }))] },
    { components: [row(button("A", { emoji: { name: "♔" } }))] },
    { components: [row({ type: 2, style: 5, label: "A", url: "http://clubpc:8080/e" })] },
    { components: [row({ type: 3, custom_id: "m", options })] },
  ];
  for (const body of bad) expect(await send(body), JSON.stringify(body).slice(0, 80)).toBe(50035);
  expect(await send({ content: " " })).toBe(50006);
  expect(sandbox.invalidRequests).toHaveLength(bad.length + 1);
  expect(general.messages).toEqual([]);
  const components = [row(...buttons(4), button("A", { emoji: { name: "♟" } }))];
  expect(await send({ content: "x".repeat(2000), components })).toBe("accepted");
});

test("commands over Discord's limits are refused", async () => {
  const { sandbox, client } = await connect();
  const put = (more) => code(client.application.commands.set([{ name: "a", description: "d", ...more }]));
  expect(await put({ descriptionLocalizations: { de: "x".repeat(101) } })).toBe(50035);
  expect(await put({ descriptionLocalizations: { es: "Not one of Discord's locales" } })).toBe(50035);
  // Each text counts in its longest language: 100 choices of 100 characters, half of them in German.
  const choices = (locale) =>
    [..."abcdefghijklmnopqrstuvwxy"].map((name) => ({
      name,
      value: name,
      nameLocalizations: { [locale]: name.repeat(100) },
    }));
  const options = ["de", "de", "fr", "fr"].map((locale, index) => ({
    type: 3,
    name: `o${index}`,
    description: "d",
    choices: choices(locale),
  }));
  expect(await put({ options })).toBe(50035);
  const text = (name, more = {}) => ({ type: 3, name, description: "d", ...more });
  expect(await put({ name: "Upper" })).toBe(50035);
  expect(await put({ description: "d".repeat(101) })).toBe(50035);
  expect(await put({ options: [text("a"), text("b", { required: true })] })).toBe(50035);
  expect(await put({ options: [text("a"), { type: 1, name: "b", description: "d" }] })).toBe(50035);
  expect(await put({ options: [text("a", { autocomplete: true, choices: [{ name: "n", value: "v" }] })] })).toBe(50035);
  expect(await put({ options: [{ type: 1, name: "b", description: "d", options: [text("c")] }] })).toBe("accepted");
  expect(sandbox.commands.map(({ name }) => name)).toEqual(["a"]);
});

test("a nonce holds off a double until it lapses", async () => {
  const clock = stillClock();
  const { general, channel } = await connect({ now: clock.now });
  const send = () => channel.send({ content: "once", nonce: "n1", enforceNonce: true });
  expect((await send()).id).toBe((await send()).id);
  clock.advance(120_000);
  await send();
  expect(general.messages).toHaveLength(2);
});

test("messages are listed, edited and deleted, with their files", async () => {
  const { general, channel } = await connect();
  const file = (name) => ({ name, attachment: Buffer.from(name) });
  const first = await channel.send({ content: "1", files: [file("a.txt")] });
  const second = await channel.send("2");
  const listed = async (query) => (await channel.messages.fetch(query)).map(({ content }) => content);
  expect([await listed({ limit: 5 }), await listed({ before: second.id })]).toEqual([["2", "1"], ["1"]]);
  const { url } = first.attachments.first();
  expect(await (await fetch(url)).text()).toBe("a.txt");

  const names = () => general.messages[0].files.map(({ name }) => name);
  await first.edit("kept");
  expect(names()).toEqual(["a.txt"]);
  await first.edit({ files: [file("b.txt")] });
  expect(names()).toEqual(["b.txt"]);
  expect((await fetch(url)).status).toBe(404);

  general.messages[0].delete();
  expect(await code(channel.messages.edit(first.id, "x"))).toBe(10008);
  await second.delete();
  await expect(general.waitFor("2", { timeoutMs: 1 })).rejects.toThrow(/none at all.*Unknown Message/s);
  general.delete();
  expect(await code(channel.send("x"))).toBe(10003);
});

test("allowed mentions decide who is pinged, and an edit pings nobody", async () => {
  const { guild, general, channel, ada, ben } = await connect({ members: 3 });
  const cooks = guild.addRole("Cooks");
  guild.setRoles(ben, [cooks]);
  const content = `${ada.mention} <@&${cooks.id}> @everyone`;
  const pinged = async (allowedMentions) =>
    (await channel.send({ content, allowedMentions })) && general.messages.at(-1).pinged;
  expect(await pinged(undefined)).toEqual([ada.id]);
  general.allow("MentionEveryone");
  expect(await pinged(undefined)).toEqual(guild.members.map(({ id }) => id));
  expect(await pinged({ users: [ada.id, ben.id] })).toEqual([ada.id]);
  expect(await pinged({ roles: [cooks.id] })).toEqual([ben.id]);
  expect(await pinged({ parse: [] })).toEqual([]);
  await channel.messages.edit(general.messages.at(-1).id, content);
  expect(general.messages.at(-1).pinged).toEqual([]);
});

test("the bot reads only messages that mention it", async () => {
  const { sandbox, client, ada } = await connect();
  const heard = once(client, "messageCreate");
  ada.post("hello");
  expect((await heard)[0].content).toBe("");
  client.on("messageCreate", (message) => message.author.bot || message.reply(`Heard ${message.content}`));
  const answer = await ada.say("@Rookery hello");
  expect(answer).toMatchObject({ text: `Heard <@${sandbox.botId}> hello`, pinged: [ada.id] });
  expect((await ada.say("more", { replyTo: answer })).text).toBe("Heard more");
});

test("threads archive, reopen and lock", async () => {
  const { guild, channel, ada, ben } = await connect();
  const starter = await channel.send("Start");
  const started = await starter.startThread({ name: "Talk" });
  const thread = await guild.waitForThread("Talk");
  expect(thread.id).toBe(starter.id);
  expect(await code(channel.threads.create({ name: "Again", startMessage: starter.id }))).toBe(160004);
  expect(await code(channel.threads.create({ name: "Private", type: 12 }))).toBe(50013);
  expect(await code(channel.threads.create({ name: "Bare" }))).toBe("accepted");

  await started.members.add(ben.id);
  const inside = await started.send(ada.mention);
  expect(thread.memberIds.slice(1)).toEqual([ben.id, ada.id]);
  await started.setArchived(true);
  expect([await code(inside.edit("x")), await code(started.members.add(ben.id))]).toEqual([50083, 50083]);
  await expect(ada.in(thread).command("ping")).rejects.toThrow("archived");
  await started.send("Reopens it");
  expect(thread.archived).toBe(false);
  expect(await code(started.setLocked(true))).toBe(50013);
  thread.archive({ locked: true });
  expect([await code(started.send("x")), await code(started.setArchived(false))]).toEqual([160005, 160005]);
});

test("permissions, members and DMs", async () => {
  const { sandbox, client, guild, general, channel, ada, ben, next } = await connect();
  const thread = await channel.threads.create({ name: "Talk" });
  general.deny("SendMessages");
  expect([await code(channel.send("x")), await code(thread.send("x"))]).toEqual([50013, "accepted"]);
  general.deny("ViewChannel", guild);
  general.allow("ViewChannel", ada);
  expect(await code(thread.send("x"))).toBe(50001);
  next((interaction) => interaction.reply(`${interaction.appPermissions.has("SendMessages")}`));
  expect((await ada.command("ping")).text).toBe("false");

  await client.users.send(ben.id, { components: [row(button("Hi"))] });
  next((interaction) => interaction.reply(`${interaction.inGuild()}`));
  expect((await ben.click(ben.dms.messages[0], "Hi")).text).toBe("false");
  ben.closeDms();
  expect(await code(client.users.send(ben.id, "x"))).toBe(50007);
  guild.removeMember(ben);
  expect(await code(client.users.send(ben.id, "x"))).toBe(50278);
  expect(await code(channel.guild.members.fetch(ben.id))).toBe(10007);

  const removed = once(client, "guildDelete");
  guild.removeBot();
  await removed;
  const added = once(client, "guildCreate");
  guild.addBot();
  expect((await added)[0].id).toBe(guild.id);
  expect(sandbox.invalidRequests).toEqual([]);
});

test("once Activities are on, a registration without the entry point is refused whole", async () => {
  const { sandbox, client } = await connect();
  sandbox.switchOnActivities();
  expect(await code(client.application.commands.set([{ name: "a", description: "d" }]))).toBe(50240);
  expect(sandbox.commands.map(({ name }) => name)).not.toContain("a");
});
