import type { Command } from "commander";
import { howToRun } from "../program.js";
import { keepHeapSmall, runUntilStopped } from "../server/lifetime.js";
import { createLog } from "../server/log.js";
import { loadSettings } from "../server/settings.js";

/** Said only to a person, since a program reads the output as a log. */
function tellPerson(text: string): void {
  if (process.stdout.isTTY) console.log(text);
}

async function start({ sandbox }: { readonly sandbox?: boolean }): Promise<void> {
  const settings = loadSettings(sandbox ? { DISCORD_TOKEN: undefined } : {});
  const { discordToken } = settings;
  const log = createLog(settings.logLevel);
  keepHeapSmall();
  if (discordToken === undefined) {
    const { startSandboxed } = await import("../server/sandboxed.js");
    const { url, stop } = await startSandboxed(settings, log);
    runUntilStopped(log, { stop });
    console.log(`Sandbox: ${url}`);
    tellPerson("Open that address in a browser to practice. Ctrl+C stops, and loses nothing.");
    if (sandbox) return;
    if (process.stdout.isTTY) console.log(`No Discord token is set. For a real server: ${howToRun("setup")}`);
    else log.warn({}, "DISCORD_TOKEN is not set, so this is only a practice server. No real server is connected");
    return;
  }
  const { startApplication } = await import("../server/application.js");
  const { inviteLink, webUrl, stop, failed } = await startApplication({ ...settings, discordToken }, log);
  runUntilStopped(log, { stop, failed });
  log.info({ web: webUrl }, `Connected to Discord. To add the bot to a server, open ${inviteLink}`);
  tellPerson("The bot is running. Leave this window open. Ctrl+C stops it, and loses nothing.");
}

export function register(program: Command): void {
  program
    .command("start")
    .description("run the bot; without DISCORD_TOKEN, in a local sandbox")
    .option("--sandbox", "run the sandbox even though a token is set")
    .action(start);
}
