import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "../support.js";

test("a panic is told, and the game goes on from its last save", () =>
  withPage(PHONE, async (player) => {
    const { page } = player;
    await player.card("Save the Hedgehog!");
    await player.walk("DRR");
    await player.press("Pause");
    // Without randomness the session has no seed for a new game, and panics.
    await page.workers()[0].evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error("none");
      };
    });
    await player.press("Restart");
    await player.sees(/It has gone back to the last save. \(panicked at .*the browser provides randomness/s);
    await player.sees("Paused.");
    assert.match(await page.locator("canvas").getAttribute("aria-label"), /at 4, 2\.$/);
    await player.audit();
    await player.walk("R");
    await player.press("Home");
    await page.locator("#fault").waitFor({ state: "hidden" });
  }));

test("a record that takes minutes to open leaves the page alive, and can be stopped", () =>
  withPage(DESKTOP, async (player) => {
    const record = { format: "hedgerow-record", version: 1, game: "garden", title: "nests", seed: "1" };
    await player.drop(
      "day.json",
      JSON.stringify({ ...record, world: ["level1 = PTnTH"], script: ["86400000"] }),
    );
    await player.sees("Hedgerow is thinking");
    await player.press("Stop");
    await player.page.locator("#busy").waitFor({ state: "hidden" });
    await player.card("Terriers and Squirrels", "Puzzles");
    await player.sees("Reach the tree");
  }));

test("the gardener walks on while the solver thinks", () =>
  withPage({ ...DESKTOP, serviceWorkers: "block" }, async (player) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await player.page.context().route("**/hint.js", (route) => released.then(() => route.continue()));
    await player.card("Save the Hedgehog!");
    await player.press("Hint");
    await player.walk("DRR");
    await player.sees("Looking for the way");
    release();
    await player.sees(/follow the arrows/i);
  }));

test("a site that lacks its program says so", () =>
  withPage({ ...DESKTOP, serviceWorkers: "block", expectedErrors: /404/ }, async (player) => {
    player.server.missing = /wasm$/;
    await player.page.reload();
    await player.sees("Hedgerow cannot run here (browser_bg.wasm could not be fetched)");
    player.server.missing = /^$/;
    await player.press("Try again");
    await player.sees("Three games from one garden");
  }));
