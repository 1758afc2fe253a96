import { startSandbox } from "@rookery/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

test("the engine's move comes once after the bot is killed while it thinks", async () => {
  // The search gives way to all else on a busy machine.
  const sandbox = await startSandbox({ timeoutMs: 100_000 });
  onTestFinished(() => sandbox.close());
  const folder = temporaryFolder();
  const start = () =>
    spawnRookery(["start"], folder, { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl });
  const first = start();
  await first.printed(/Connected/);
  const ada = sandbox.guild.member(0);
  await ada.command("play", { level: 12, color: "white" });
  const thread = await sandbox.guild.waitForThread();
  await thread.waitFor("to move");

  // No book has this move, so the reply takes a search.
  await ada.in(thread).command("move", { move: "Nh3" });
  first.child.kill("SIGKILL");
  await first.ended;
  start();
  await thread.waitFor(/1\\\. Nh3 \*\*\S+\*\*\n.*to move/);
  await ada.in(thread).command("move", { move: "Ng1" });
  await thread.waitFor(/1\\\. Nh3 \S+ 2\\\. Ng1 \*\*/);
  expect(thread.messages.filter(({ files }) => files.length > 0)).toHaveLength(1);
  expect(sandbox.invalidRequests).toEqual([]);
});
