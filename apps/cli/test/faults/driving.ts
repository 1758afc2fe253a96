import { setTimeout as sleep } from "node:timers/promises";
import { SandboxError } from "@rookery/sandbox";
import { expect } from "vitest";
import type { Stage } from "./stage.js";

/** The director gives the command that `nextStep` names, again and again until `over`. An answer may never come. */
export async function direct(
  { sandbox }: Stage,
  nextStep: () => Promise<[string, object] | undefined>,
  over: Promise<unknown>,
) {
  let isOver = false;
  void over.then(() => (isOver = true));
  while (!isOver) {
    const step = await nextStep();
    const doing = step ? sandbox.guild.member(0).command(step[0], step[1] as never) : sleep(50);
    const unlessUnanswered = (error) =>
      expect(error instanceof SandboxError && error.code).toMatch(/no-response|timeout/);
    await Promise.race([doing.catch(unlessUnanswered), over]);
  }
}
