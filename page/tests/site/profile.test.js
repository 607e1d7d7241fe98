// What needs the whole Chromium, with a profile as a user has it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { SITE, Site } from "../hosts.js";
import { Player } from "../player.js";
import { DESKTOP } from "../support.js";

/** `start()` opens the site in the browser, closing that first if it is open. */
async function withProfile(preferences, play) {
  const site = new Site();
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  mkdirSync(join(site.home, "Default"));
  writeFileSync(join(site.home, "Default/Preferences"), JSON.stringify(preferences));
  let browser;
  try {
    await site.start();
    await play(async () => {
      await browser?.close();
      browser = await chromium.launchPersistentContext(site.home, { executablePath, ...DESKTOP });
      const [page] = browser.pages();
      await page.goto(site.address);
      return new Player(page, site, DESKTOP);
    });
  } finally {
    await browser?.close();
    await site.kill();
    rmSync(site.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

test("the site can be installed, and its games are there offline after the browser has been closed", () =>
  withProfile({}, async (start) => {
    const player = await start();
    await player.isKept();
    const devTools = await player.page.context().newCDPSession(player.page);
    assert.deepEqual(await devTools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
    await player.card("Hedgehogs in a Hurry");
    await player.press("Start the race");
    await player.raceStep(() => player.press("No sidestep"));
    await player.server.kill();

    const later = await start();
    await later.card("Hedgehogs in a Hurry", "Continue");
    await later.sees("No sidestep.");
  }));

test("with site data blocked, games last as long as the tab and go into a backup", () =>
  withProfile({ profile: { default_content_setting_values: { cookies: 2 } } }, async (start) => {
    const player = await start();
    await player.sees(/^Games are not being saved: .*denied permission/);
    await player.card("Hedgehogs in a Hurry");
    await player.press("Start the race");
    await player.raceStep(() => player.press("No sidestep"));
    await player.press("Home");
    await player.hit(player.page.getByText("Your games (1)"));
    assert.equal(JSON.parse(await player.download("Download a backup")).games.length, 1);
  }));

test("opened as a file, the site says how to serve it", () =>
  withProfile({}, async (start) => {
    const { page } = await start();
    await page.goto(pathToFileURL(join(SITE, "index.html")).href);
    await page.getByText("Hedgerow must come from a web server.").waitFor();
  }));
