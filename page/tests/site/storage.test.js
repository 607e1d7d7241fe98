import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "../support.js";

const RACE = "Hedgehogs in a Hurry";
const ENTRIES = JSON.parse(
  readFileSync(new URL("../../../crates/browser/tests/fixtures/database-1.json", import.meta.url), "utf8"),
);

const moves = ({ page }) => page.locator(".moves li").allTextContents();

async function startRace(player) {
  await player.card(RACE);
  await player.page.getByLabel("Who plays Player 2").selectOption("human");
  await player.press("Start the race");
  await player.raceChoice();
}

async function choose(player, times) {
  for (let nth = 0; nth < times; nth++) {
    await player.raceStep(() => player.key("Enter"));
    await player.raceChoice();
  }
}

/** Runs in the page. Makes the database anew, as the release with that version had it. */
async function replaceDatabase([version, entries]) {
  indexedDB.deleteDatabase("hedgerow");
  const request = indexedDB.open("hedgerow", version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("entries", { keyPath: "key" });
    store.createIndex("sequence", "sequence");
    for (const entry of entries) store.put(entry);
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

test("a database of version 1 opens whole, and a damaged game spoils no other", () =>
  withPage({ ...DESKTOP, timezoneId: "Asia/Tokyo" }, async (player) => {
    const damaged = { key: "game/9", sequence: 5, value: { record: "its record", stage: 7 } };
    await player.page.evaluate(replaceDatabase, [1, [...ENTRIES, damaged]]);
    await player.page.reload();
    await player.hit(player.page.getByText("Your games (4)"));
    await player.sees("2026-12-02 01:00");
    const row = player.page.locator(".saves li", { hasText: "This saved game is damaged" });
    assert.equal(await player.download("Download the record", row), "its record");
    await player.card(RACE, "Continue");
    await player.sees("Player 1, sidestep before track");
    await player.press("Home");
    await player.card("Save the Hedgehog!", "Worlds");
    await player.sees("5 of 33 stars");
  }));

test("a newer version's database is left alone, and play goes on", () =>
  withPage(DESKTOP, async (player) => {
    await player.page.evaluate(replaceDatabase, [2, []]);
    await startRace(player);
    await player.sees("a newer Hedgerow has taken over this browser's games");
    await choose(player, 2);
    assert.deepEqual(await player.page.evaluate(() => indexedDB.databases()), [
      { name: "hedgerow", version: 2 },
    ]);
  }));

test("two tabs that go on with one race both keep their game", () =>
  withPage(DESKTOP, async (player, visit) => {
    await startRace(player);
    await choose(player, 2);
    const other = await visit(player.page.url(), DESKTOP, player);
    await other.raceChoice();
    await choose(player, 4);
    await choose(other, 1);
    await other.sees("this is now a copy");
    assert.notEqual(other.page.url(), player.page.url());
    for (const tab of [player, other]) {
      const before = await moves(tab);
      await tab.page.reload();
      await tab.raceChoice();
      assert.deepEqual(await moves(tab), before);
    }
    await player.press("Home");
    await player.sees("Your games (2)");
  }));

test("a full storage is told of, play goes on, and all is saved once there is room", () =>
  withPage(PHONE, async (player) => {
    const { page, server } = player;
    await player.isKept();
    const devTools = await page.context().newCDPSession(page);
    const { origin } = new URL(server.address);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await startRace(player);
    await player.sees("Games are not being saved: this browser has no room");
    await choose(player, 3);
    await player.audit();

    await devTools.send("Storage.overrideQuotaForOrigin", { origin });
    await choose(player, 1);
    await page.locator("#trouble").waitFor({ state: "hidden" });
    const before = await moves(player);
    await page.reload();
    await player.raceChoice();
    assert.deepEqual(await moves(player), before);
  }));

test("a storage that does not answer holds up one move, and gets the rest later", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await startRace(player);
    await page.evaluate(() => {
      indexedDB.open("hedgerow").onsuccess = ({ target }) => {
        const store = target.result.transaction("entries", "readwrite").objectStore("entries");
        const hold = () => window.isReleased || store.count().addEventListener("success", hold);
        hold();
      };
    });
    await choose(player, 3);
    await player.sees("this browser's storage does not answer");
    await page.evaluate("window.isReleased = true");
    await page.locator("#trouble").waitFor({ state: "hidden" });
    await choose(player, 1);
    const before = await moves(player);
    await page.reload();
    await player.raceChoice();
    assert.deepEqual(await moves(player), before);
  }));
