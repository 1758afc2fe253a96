import { accessSync, constants } from "node:fs";
import { resolve } from "node:path";
import { inviteLink } from "@rookery/bot/permissions";
import { plainLine } from "@rookery/render/table";
import { CliError } from "../failure.js";
import { howToRun } from "../program.js";
import { ENV_FILE, readEnvFile, saveInEnvFile } from "../server/env-file.js";
import { loadSettings } from "../server/settings.js";
import { type Application, adviceFor, findApplication } from "./application.js";
import type { HiddenInput } from "./hidden-input.js";
import { cleanToken, explainMixUp } from "./pasted-token.js";

/** Discord blocks an address that sends it thousands of bad tokens, as an endless pipe would. */
const MOST_TRIES = 10;

const PORTAL = "https://discord.com/developers/applications";

const FIRST_TIME = `This connects Rookery to your Discord server. It takes about five minutes.
The bot works only while this computer is on. Ctrl+C stops without a change.

1. Open ${PORTAL} and log in.
2. Choose New Application (or Create), and name it as the bot should be named.
3. Choose Bot in the menu on the left. Leave the Privileged Gateway Intents off.
4. Choose Reset Token, confirm, and then Copy. The token is the bot's password:
   show it to nobody.
5. Paste it here and press Enter. In many terminals, pasting is a right click
   or Ctrl+Shift+V.`;

const AGAIN = `A token is saved already. Press Enter to check it and see the invite link.

To replace it, open ${PORTAL} and your
application. Choose Bot, Reset Token and Copy, and paste the new token here.`;

interface Accepted {
  readonly token: string;
  readonly application: Application;
}

async function askForToken(input: HiddenInput, saved: string, apiUrl: string | undefined): Promise<Accepted> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const line = await input.ask("\nToken (nothing shows as you paste): ");
    if (line === undefined) break;
    const token = cleanToken(line) || saved;
    const mixUp = token ? explainMixUp(token) : "Nothing arrived. Copy the token, paste it here, and press Enter.";
    if (!mixUp) console.log("Checking it with Discord...");
    const answer = mixUp ? { problem: mixUp } : await findApplication(token, apiUrl);
    if ("application" in answer) return { token, ...answer };
    console.log(answer.problem);
  }
  throw new CliError("bad-setting", "No token was accepted, so nothing was changed.");
}

/** The portal shows a token only once, so this is known before asking for one. */
function checkFolder(): void {
  try {
    accessSync(".", constants.W_OK);
  } catch {
    throw new CliError("file-unwritable", `Cannot write in ${resolve()}. Run this in a folder of your own.`);
  }
}

function nextSteps(id: string): string {
  return `What is left:

1. Open this link, pick your server and choose Authorize. You need the
   Manage Server permission there.

   ${inviteLink(id)}

2. Start the bot in this folder, and leave it running: ${howToRun("start")}
3. Type /help in your server.`;
}

export async function walkThroughSetup(input: HiddenInput): Promise<void> {
  const file = resolve(ENV_FILE);
  const saved = cleanToken(readEnvFile(file).DISCORD_TOKEN ?? "");
  // A broken token is what this is here to mend.
  const { discordApiUrl } = loadSettings({ DISCORD_TOKEN: undefined });
  checkFolder();
  console.log(saved ? AGAIN : FIRST_TIME);

  const { token, application } = await askForToken(input, saved, discordApiUrl);
  saveInEnvFile(file, "DISCORD_TOKEN", token);
  const overriding = process.env.DISCORD_TOKEN?.trim();
  const paragraphs = [
    `The token is good: it is for "${plainLine(application.name)}". It is saved in\n${file}, so keep that file private.`,
    overriding && overriding !== token
      ? "This terminal has another DISCORD_TOKEN in its environment, which wins over the\nfile. Remove it there before you start."
      : [],
    adviceFor(application),
    nextSteps(application.id),
  ];
  console.log(`\n${paragraphs.flat().join("\n\n")}`);
}
