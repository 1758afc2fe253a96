import { openStore } from "@rookery/club";
import { startPostgres } from "@rookery/testing/postgres";
import { startWeb } from "@rookery/web";
import { expect, onTestFinished, test } from "vitest";
import { linkIn, startPagesClub, visit } from "./pages.js";
import { follow } from "./sockets.js";

test("a web app with connections of its own follows the bot's events and games", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const url = `${postgres.url}/postgres`;
  const club = await startPagesClub({ env: { DATABASE_URL: url } });
  const store = await openStore({ url });
  const services = { ...club.application.services, store };
  const web = await startWeb({ services, log: console, host: "127.0.0.1", port: 0, findActor: async () => undefined });
  onTestFinished(() => web.stop().then(store.close));
  const elsewhere = (link: string) => visit(web.url + new URL(link).pathname);

  const address = await club.event();
  await club.direct("pair");
  const round = await elsewhere(address);
  const scored = round.next();
  await club.direct("result", { board: 1, result: "0-1" });
  expect((await scored).text).toContain("1 of 2 games finished");
  expect((await visit(round.hrefs.find((href) => href.includes("/players/"))!)).text).toContain("closest pairing");

  const whiteLink = linkIn(
    await club.ada.command("challenge", { member: club.ben, time: "1+0", color: "white" }),
    "Open the board",
  );
  const blackLink = linkIn(await club.ben.command("game accept"), "Open the board");
  const [white, black] = [await follow(whiteLink), await follow(web.url + new URL(blackLink).pathname)];
  for (const tab of [white, black])
    await expect.poll(() => tab.inbox.at(-1)).toMatchObject({ type: "presence", isHere: true });
  for (const [version, move] of ["d2d4", "d7d5", "c2c4"].entries()) {
    await club.pass(1000);
    const mover = version % 2 === 0 ? white : black;
    mover.send(mover.move(move, version));
    expect(await white.next("game")).toEqual(await black.next("game"));
  }
  await club.pass(61_000);
  expect(await black.next("game")).toMatchObject({
    clock: { left: { white: 59_000, black: 0 } },
    details: { outcome: "You lost on time." },
  });
  black.socket.close();
  await expect.poll(() => white.inbox.at(-1)).toMatchObject({ type: "presence", isHere: false });
});
