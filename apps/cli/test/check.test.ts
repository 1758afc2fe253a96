import { once } from "node:events";
import { expect, test } from "vitest";
import { discord, host, saying, serve } from "./checking.js";
import { startClub } from "./harness.js";

test("before the first start everything passes, and only a closed, empty thread is left", async () => {
  const sandbox = await discord();
  const { lichess, channel, check } = await host(sandbox);
  const { server, port, url } = await serve();
  await once(server.close(), "close");
  const link = `https://discord.com/channels/${sandbox.guild.id}/${channel.id}`;
  const result = await check({ PORT: port, PUBLIC_URL: url, LICHESS_TOKEN: lichess.token }, link);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(Object.keys(result.passed).join(", ")).toBe(
    "DISCORD_TOKEN, Portal, Commands, Channel, Gateway, Permissions, Members, Post, Repeated post, Edit, Link, " +
      "History, Thread, Clock, Clean-up, lichess, LICHESS_TOKEN, Bot, PUBLIC_URL",
  );
  expect(sandbox.commands.map(({ name }) => name)).toContain("play");
  expect(sandbox.guild.messages).toEqual([]);
  expect(sandbox.guild.threads.map(({ archived }) => archived)).toEqual([true]);
  expect([sandbox.refusedRequests, lichess.challenges]).toEqual([[], []]);
});

test("beside the running bot it passes and disturbs nothing, and with Manage Threads no thread is left", async () => {
  const { sandbox, guild, application } = await startClub({ start: new Date().toISOString() });
  const { channel, check } = await host(sandbox);
  channel.allow("ManageThreads");
  const { passed, failed } = await check({ PORT: new URL(application.webUrl).port, PUBLIC_URL: application.webUrl });
  // The club's clock stands still, so Discord's falls behind on a slow machine.
  expect({ ...failed, Clock: undefined }).toEqual({});
  expect(passed).toMatchObject({ Bot: "running, and healthy", PUBLIC_URL: "leads to Rookery" });
  expect([guild.messages, guild.threads]).toEqual([[], []]);
  expect((await guild.member(1).command("help")).text).toContain("/play");
});

test("a wrong token, lichess down, a taken port and a stranger at PUBLIC_URL are all told in one run", async () => {
  const { lichess, check } = await host(await discord());
  lichess.goDown();
  const { port, url } = await serve((_request, response) => response.writeHead(502).end("Bad gateway"));
  const { status, failed, skipped } = await check({ DISCORD_TOKEN: "wrong", PORT: port, PUBLIC_URL: url });
  expect([status, skipped.Discord]).toEqual([1, "it needs the token"]);
  expect(failed).toEqual({
    DISCORD_TOKEN: saying("Reset Token"),
    lichess: saying(/cannot be reached.*LICHESS_URL/),
    Bot: saying(`Another program has port ${port}`),
    PUBLIC_URL: saying(/status 502.*tunnel or proxy/),
  });
});
