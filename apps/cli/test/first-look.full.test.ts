import { once } from "node:events";
import { launchChromium } from "@rookery/testing/chromium";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

const MEMBERS = ["Ada", "Ben", "Chloé", "Dev", "Elif", "Finn", "Grace", "Hugo", "Ines"];

test("a newcomer runs an event and plays the engine on the chat page, and a kill loses nothing", async () => {
  const folder = temporaryFolder();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, locale: "en-US", colorScheme: "dark" });
  page.setDefaultTimeout(60_000);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));

  async function start() {
    const running = spawnRookery(["start"], folder);
    await page.goto((await running.printed(/Sandbox: (\S+)/))[1]!);
    return running.child;
  }
  const message = (hasText: string | RegExp) => page.locator("article", { hasText }).last();
  const become = (index: number) =>
    page
      .getByRole("navigation", { name: "Members" })
      .getByText(new RegExp(`^${MEMBERS[index]} `))
      .click();
  async function type(text: string, answer: string | RegExp) {
    await page.getByRole("textbox", { name: "Message" }).fill(text);
    await page.keyboard.press("Enter");
    // A command typed without options first offers them.
    if (/^\/[^:]*$/.test(text)) await page.getByRole("button", { name: "Run" }).click();
    await message(answer).waitFor();
  }

  const first = await start();
  await type("/director create name:Friday Swiss rounds:5", "Sign-up is open");
  for (const index of MEMBERS.keys()) {
    await become(index);
    await message("Sign-up is open").getByRole("button", { name: "Join", exact: true }).click();
    await message("You are in").waitFor();
  }
  await become(0);
  await type("/director pair", "Round 1 of 5");
  for (const [index, result] of ["1-0", "1/2", "0-1", "1-0"].entries()) {
    await type(`/director result board:${index + 1} result:${result}`, new RegExp(`board ${index + 1}`, "i"));
  }
  await message("is complete").waitFor();

  first.kill("SIGKILL");
  await once(first, "close");
  await start();
  await message("is complete").getByRole("button", { name: "Pair round 2" }).click();
  await message("Round 2 of 5").waitFor();
  await become(1);
  await message("Round 2 of 5").getByRole("button", { name: "My game" }).click();
  await message("I won").waitFor();

  await type("/play level:3 color:white", "Your board");
  await page.getByText("Open thread").click();
  await type("@Rookery e4", /1\. e4 \w/);
  await type("/move move:nf3", /2\. Nf3 \w/);
  await expect
    .poll(() =>
      message(/2\. Nf3/)
        .getByAltText(/White to move/)
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(400);
  expect(errors).toEqual([]);
}, 300_000);
