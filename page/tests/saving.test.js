import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { IS_SITE } from "./hosts.js";
import { faultsOfLayout } from "./sight.js";
import { DESKTOP, PHONE, serverTest, withPage } from "./support.js";

async function playSomeRace(player) {
  await player.card("Hedgehogs in a Hurry");
  await player.page.getByLabel("Who plays Player 2").selectOption("human");
  await player.press("Start the race");
  for (let choices = 0; choices < 8; choices++) {
    await player.raceChoice();
    await player.raceStep(() => player.key("Enter"));
  }
  await player.raceChoice();
  return player.page.locator(".moves li").allTextContents();
}

/** The site's session goes with its tab, and has no more warning than a killed server. */
async function crashAndRestart(player) {
  if (IS_SITE) {
    const [old, address] = [player.page, player.page.url()];
    const devTools = await old.context().newCDPSession(old);
    await Promise.all([old.waitForEvent("crash"), void devTools.send("Page.crash").catch(() => {})]);
    player.page = await old.context().newPage();
    await player.page.goto(player.server.address);
    await player.page.locator("home-screen").waitFor();
    await player.page.goto(address);
    return player.page.locator("race-screen, garden-screen").waitFor();
  }
  await player.server.kill();
  await player.sees("Hedgerow has stopped");
  await player.page.evaluate(() => document.querySelector("main").replaceChildren());
  await player.server.start();
  await player.page.locator("main > *").waitFor();
}

test("a race survives a reload and kill -9, with the same roll", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    const moves = await playSomeRace(player);
    await page.reload();
    await page.locator(".moves li").first().waitFor();
    assert.deepEqual(await page.locator(".moves li").allTextContents(), moves);
    await crashAndRestart(player);
    assert.deepEqual(await player.page.locator(".moves li").allTextContents(), moves);
    await player.page.goBack();
    await player.sees("Your games (1)");
  }));

test("kill -9 costs a garden at most a second", () =>
  withPage(DESKTOP, async (player) => {
    await player.card("Save the Hedgehog!");
    await player.walk("DRRR");
    await player.sees("0:03");
    const shown = Number((await player.stat("Time")).slice(2));
    await crashAndRestart(player);
    assert.ok(Number((await player.stat("Time")).slice(2)) >= shown - 1);
    assert.match(await player.page.locator("canvas").getAttribute("aria-label"), /at 5, 2\.$/);
  }));

test("a downloaded record replays in the page and the terminal, unless it was tampered with", () =>
  withPage(PHONE, async (player) => {
    const { page, server } = player;
    const moves = await playSomeRace(player);
    const downloaded = page.waitForEvent("download");
    await player.press("Download the record");
    const path = await (await downloaded).path();
    const record = readFileSync(path, "utf8");
    assert.ok(
      server.run(["replay", path]).includes(`Turn 2: ${moves.at(-2).replace(/(\d) to (\w\d)/g, "$1-$2")}`),
    );

    await player.press("Home");
    await player.hit(page.getByText("Your games ("));
    await player.audit();
    await player.openFile("Open a record", "cheat.json", record.replace(/-b(\d)/, "-h$1"));
    await player.sees(/turn 1, .* is illegal/);
    await player.press("Back");
    await player.openFile("Open a record", "game.json", record);
    await player.press("To the start");
    await player.press("Step on");
    await player.press("Step on");
    await player.sees(/^Turn 2$/);
    assert.deepEqual(await page.locator(".moves li").allTextContents(), moves.slice(-2));
    await player.audit();
  }));

serverTest("with a damaged store the page says so, and play goes on", () =>
  withPage(
    DESKTOP,
    async (player) => {
      await player.sees("Games are not being saved:");
      await player.card("Save the Hedgehog!");
      await player.walk("RR");
      await player.audit();
      assert.equal(
        readFileSync(join(player.server.home, "hedgerow.sqlite"), "utf8"),
        "not a database, at all",
      );
    },
    (server) => writeFileSync(join(server.home, "hedgerow.sqlite"), "not a database, at all"),
  ),
);

test("the mute is remembered", () =>
  withPage(DESKTOP, async (player) => {
    await player.press("Turn sound off");
    await player.page.reload();
    await player.page.getByRole("button", { name: "Turn sound on" }).waitFor();
  }));

test("with site data blocked the page says what it cannot keep, and plays", () =>
  withPage({ ...PHONE, beforePage: blockSiteData }, async (player) => {
    await player.sees("This browser blocks site data.");
    await player.press("Turn sound off");
    await player.card("Hedgehogs in a Hurry");
    await player.press("Start the race");
    await player.sees("Player 1, sidestep before track");
    await player.button("Turn sound on").waitFor();
    assert.deepEqual(await faultsOfLayout(player), []);
    await player.press("Put this away");
    await player.page.locator("#blocked").waitFor({ state: "hidden" });
    await player.press("Home");
    await player.card("Terriers and Squirrels");
    await player.press("Step on");
    await player.press("Home");
    await player.card("Save the Hedgehog!");
    await player.walk("DR");
    await player.press("Home");
    await player.press("Draw a garden");
    await player.press("Open");
    await player.press("Three Gardens");
    await player.sees("This browser keeps no drafts.");
  }));

/** As a browser does it. */
function blockSiteData() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

test("a race of computers alone is listed, and namesakes are refused", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await player.card("Hedgehogs in a Hurry");
    await page.getByLabel("Who plays Player 1").selectOption("easy");
    await page.getByLabel("Player 1's name").fill("computer 2");
    await player.press("Start the race");
    await page.getByRole("dialog").getByText("Two players are called Computer 2").waitFor();
    await page.getByLabel("Player 1's name").fill("");
    await player.press("Start the race");
    await page.locator(".moves li").nth(1).waitFor();
    await player.press("Home");
    await player.sees(/^Computer 1 and Computer 2, turn \d$/);
  }));
