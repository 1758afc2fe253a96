import { expect, test } from "vitest";
import { discord, host, saying, serve } from "./checking.js";

test("no token, a wrong lichess token, an unhealthy bot and a dead PUBLIC_URL", async () => {
  const { check } = await host(await discord());
  const health = JSON.stringify({ ok: false, discord: true, database: false });
  const { port } = await serve((_request, response) => response.writeHead(503).end(health));
  const { url } = await serve((request) => request.socket.destroy());
  expect((await check({ DISCORD_TOKEN: "", LICHESS_TOKEN: "lip_old", PORT: port, PUBLIC_URL: url })).failed).toEqual({
    DISCORD_TOKEN: saying(/not set.*rookery setup/),
    LICHESS_TOKEN: saying("challenge:write"),
    Bot: saying("its database"),
    PUBLIC_URL: saying("cannot be reached"),
  });
});

test("a channel that is unknown, hidden, a thread or no link at all", async () => {
  const sandbox = await discord();
  const { channel, check } = await host(sandbox);
  expect(await check({}, "#general")).toMatchObject({ status: 1, stderr: saying("Copy Link") });
  expect((await check({}, "123456789012345678")).failed).toEqual({ Channel: saying("no such channel") });
  await check();
  expect((await check({}, sandbox.guild.threads[0]!.id)).failed).toEqual({ Channel: saying("no ordinary text") });
  channel.deny("ViewChannel");
  expect((await check()).failed).toEqual({ Channel: saying(/View Channel.*oauth2\/authorize/) });
});

test("missing permissions are named, with what they break", async () => {
  const sandbox = await discord();
  const { channel, check } = await host(sandbox);
  channel.deny(["CreatePublicThreads", "ReadMessageHistory"]);
  channel.deny("UseApplicationCommands", sandbox.guild);
  expect((await check()).failed).toEqual({
    Permissions: saying("lacks Read Message History and Create Public Threads"),
    Members: saying("Use Application Commands"),
    History: saying("Read Message History"),
    Thread: saying("Create Public Threads"),
  });
  channel.deny("AttachFiles");
  expect((await check()).failed).toMatchObject({ Permissions: saying("Attach Files"), Post: saying("permissions") });
  expect(sandbox.guild.messages).toEqual([]);
});

test("a refused registration and edit, a doubled post, a long rate limit and a wrong clock", async () => {
  const sandbox = await discord({ nonceLifeMs: 0, now: () => Date.now() + 300_000 });
  const { check } = await host(sandbox);
  sandbox.fail({ status: 400, code: 30034, match: /^PUT .*commands$/ });
  sandbox.fail({ status: 400, code: 200000, match: /^PATCH .*messages/ });
  sandbox.fail({ status: 429, retryAfterSeconds: 240, match: /^POST .*threads$/ });
  expect(
    (await check({ LICHESS_URL: (await serve((_, response) => response.writeHead(404).end())).url })).failed,
  ).toEqual({
    Commands: saying("did not register the commands"),
    "Repeated post": saying("appeared twice"),
    Edit: saying("AutoMod"),
    Thread: saying(/Try again in 24\d seconds/),
    Clock: saying(/\d{3} seconds behind/),
    lichess: saying("is not lichess"),
  });
  expect(sandbox.guild.messages).toEqual([]);
});

test("a gateway that fails, a link that Discord blocks, and a post that cannot be deleted", async () => {
  const sandbox = await discord();
  const { check } = await host(sandbox);
  const { port, url } = await serve((_, response) => response.end('{"ok":true,"discord":true,"database":true}'));
  sandbox.fail({ status: 403, match: /gateway/ });
  sandbox.fail({ status: 400, code: 240000, match: ({ body }) => JSON.stringify(body ?? "").includes(url) });
  sandbox.fail({ status: 403, code: 50001, match: /^DELETE/ });
  expect((await check({ PORT: port, PUBLIC_URL: url })).failed).toEqual({
    Gateway: saying("WebSockets"),
    Link: saying("PUBLIC_URL"),
    "Clean-up": saying("by hand"),
    PUBLIC_URL: saying("passes no WebSockets"),
  });
  expect(sandbox.guild.messages).toHaveLength(1);
});

test("an Interactions Endpoint URL in the portal is told", async () => {
  const sandbox = await discord();
  const { check } = await host(sandbox);
  const application = { id: sandbox.botId, name: "Rookery", interactions_endpoint_url: "https://club.example" };
  const portal = await serve((request, response) => {
    const isAsked = request.url?.endsWith("/applications/@me");
    response.writeHead(isAsked ? 200 : 403, { "Content-Type": "application/json" });
    response.end(JSON.stringify(isAsked ? application : { code: 0, message: "Forbidden" }));
  });
  expect((await check({ DISCORD_API_URL: portal.url })).failed.Portal).toContain("clear Interactions Endpoint URL");
});
