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

test("the gardener walks on while the solver thinks about a huge world", () =>
  withPage(DESKTOP, async (player) => {
    const rows = Array.from({ length: 998 }, (_, row) =>
      row % 80 === 40 ? `G${row}FG${999 - row}` : "G1000",
    );
    await player.drop(
      "huge.properties",
      `compression = true\nlevel1 = PG999x${rows.join("x")}xG999>\nlevel2 = <GH`,
    );
    await player.sees("huge. Take a step");
    await player.press("Hint");
    await player.page.keyboard.press("ArrowDown");
    await player.page.waitForFunction(
      () =>
        document.querySelector("canvas").ariaLabel.endsWith("at 0, 1.") &&
        document.querySelector("main").textContent.includes("Looking for the way"),
    );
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
