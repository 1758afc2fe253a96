import { once } from "node:events";
import { REST } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { startSandbox } from "../src/index.js";
import { connect, makeClient } from "./harness.js";

const SEND = /^POST \/channels\/\d+\/messages$/;

test("a 5xx after the effect doubles a message, unless it has a nonce", async () => {
  const { sandbox, general, channel } = await connect();
  const send = async (fault, message) => {
    const injected = sandbox.fail({ match: SEND, ...fault });
    await channel.send(message);
    return [injected.hits, general.messages.filter(({ text }) => text === message.content).length];
  };
  expect(await send({ status: 500, times: 2 }, { content: "before" })).toEqual([2, 1]);
  expect(await send({ status: 429 }, { content: "limited" })).toEqual([1, 1]);
  expect(await send({ status: 502, afterEffect: true }, { content: "after" })).toEqual([1, 2]);
  expect(await send({ status: "reset", afterEffect: true }, { content: "reset" })).toEqual([1, 2]);
  expect(await send({ status: 502, afterEffect: true }, { content: "n", nonce: "n", enforceNonce: true })).toEqual([
    1, 1,
  ]);
  const lasting = sandbox.fail({ status: 400, code: 200000, times: Infinity });
  await expect(channel.send("x")).rejects.toMatchObject({ code: 200000 });
  lasting.cancel();
  await channel.send("x");
  expect(sandbox.refusedRequests).toEqual([]);
});

test("the 51st request in a second is refused", async () => {
  const sandbox = await startSandbox({ rateLimit: true });
  onTestFinished(() => sandbox.close());
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const get = () => fetch(`${sandbox.apiUrl}/v10/users/@me`, { headers: { Authorization: `Bot ${sandbox.token}` } });
  for (let count = 0; count < 50; count++) expect((await get()).status).toBe(200);
  clock.mockReturnValue(750);
  const { status, headers } = await get();
  expect([status, headers.get("retry-after"), sandbox.counts.rateLimited]).toEqual([429, "0.25", 1]);
  clock.mockReturnValue(1000);
  expect((await get()).status).toBe(200);
});

test("a resume replays what was missed, and a new session does not", async () => {
  // The library would wait five seconds before a second session.
  const ws = { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) };
  const { sandbox, client, ada } = await connect({}, { ws });
  const heard = [];
  client.on("interactionCreate", (interaction) => interaction.reply("Pong"));
  client.on("messageCreate", (message) => message.author.bot || heard.push(message.id));
  sandbox.dropGateway();
  const replayed = ada.post("replayed");
  expect((await ada.command("ping")).text).toBe("Pong");
  expect(sandbox.counts).toMatchObject({ identifies: 1, resumes: 1 });

  sandbox.dropGateway({ resumable: false });
  ada.post("lost");
  await sandbox.ready();
  await ada.command("ping");
  expect(heard).toEqual([replayed.id]);
  expect(sandbox.counts.identifies).toBe(2);
});

test("500 guilds are divided among the shards", async () => {
  const { sandbox, client, next } = await connect({ guilds: 500, members: 2, shards: 2 }, { shards: "auto" });
  expect(client.guilds.cache.filter(({ shardId }) => shardId === 1).size).toBe(250);
  for (const guild of sandbox.guilds.slice(-2)) {
    next((interaction) => interaction.reply(interaction.guild.name));
    expect((await guild.member(1).command("ping")).text).toBe(guild.name);
  }
});

test("a wrong token, a privileged intent and an unknown route are refused", async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  await expect(makeClient(sandbox).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  const closeCode = async (frame) => {
    const socket = new WebSocket(`${sandbox.url.replace("http", "ws")}gateway`);
    await once(socket, "message");
    socket.send(JSON.stringify(frame));
    return (await once(socket, "close"))[0];
  };
  expect(await closeCode({ op: 2, d: { token: "wrong", intents: 1 } })).toBe(4004);
  expect(await closeCode({ op: 2, d: { token: sandbox.token, intents: 1 << 15 } })).toBe(4014);
  expect(await closeCode({ op: 2, d: { token: sandbox.token, intents: 1, shard: [2, 2] } })).toBe(4010);
  expect(await closeCode("nonsense")).toBe(4002);
  const rest = new REST({ api: sandbox.apiUrl }).setToken(sandbox.token);
  await expect(rest.get("/voice/regions")).rejects.toMatchObject({ status: 404 });
  expect(sandbox.invalidRequests).toMatchObject([{ path: "/voice/regions" }]);
});
