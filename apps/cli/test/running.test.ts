import { expect, onTestFinished, test } from "vitest";
import { createPool } from "../dist/server/pool.js";
import { startThreads } from "../dist/server/threads.js";
import { startClub, temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

test("a thread that dies fails only its own task, and closing the pool fails the rest", async () => {
  const threads = startThreads(3, new URL("fragile-worker.js", import.meta.url));
  onTestFinished(threads.close);
  const pool = createPool(3, { cacheDirectory: "" }, threads);
  const run = (task: string) =>
    pool.run({ clubId: "1", task, input: null, priority: "background" }).catch(() => "failed");
  expect(await Promise.all(["exit", "one", "exit", "two"].map(run))).toEqual([
    "failed",
    { value: "one" },
    "failed",
    { value: "two" },
  ]);
  const cutShort = Promise.all(["spin", "waiting"].map(run));
  expect(pool.waiting().background).toBe(1);
  await new Promise(setImmediate);
  await pool.close();
  expect(await cutShort).toEqual(["failed", "failed"]);
});

test("health is for anybody, and metrics count interactions for this machine alone", async () => {
  const { application, guild, settle } = await startClub();
  await guild.member(1).command("help");
  await guild.member(1).command("director create");
  await settle();
  expect(await (await fetch(`${application.webUrl}/health`)).json()).toEqual({
    ok: true,
    discord: true,
    database: true,
  });
  const metrics = await (await fetch(`${application.webUrl}/metrics`)).text();
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining([
      "rookery_acknowledgement_seconds_count 2",
      'rookery_answer_seconds_count{outcome="done"} 1',
      'rookery_answer_seconds_count{outcome="refused"} 1',
      'rookery_outbox_rows{state="due"} 0',
    ]),
  );
  const proxied = await fetch(`${application.webUrl}/metrics`, { headers: { "X-Forwarded-For": "192.0.2.1" } });
  expect(proxied.status).toBe(403);
});

test.each([
  { env: { PUBLIC_URL: "https://chess.example" }, statuses: [403, 403, 403] },
  { env: { METRICS_TOKEN: "secret" }, statuses: [403, 403, 200] },
])("with $env, metrics need the token", async ({ env, statuses }) => {
  const { application } = await startClub({ env });
  const ask = async (Authorization: string) =>
    (await fetch(`${application.webUrl}/metrics`, { headers: { Authorization } })).status;
  expect(await Promise.all(["", "Bearer wrong", "Bearer secret"].map(ask))).toEqual(statuses);
});

test("a worker without a database says what it needs", async () => {
  const { status, stderr } = await spawnRookery(["worker"], temporaryFolder()).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^rookery: A worker needs DATABASE_URL.*\n$/)]);
});
