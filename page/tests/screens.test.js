import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { IS_BRIEF, IS_SITE } from "./hosts.js";
import { faultsOfLayout, looksTheSameAfterAReload } from "./sight.js";
import { SCREENS, withPage } from "./support.js";
import { prepareTour, tour } from "./tour.js";

/** A folder in which to leave a picture of every stop, to look through. */
const { PICTURES } = process.env;

/** Both hosts have the same styles, so the site is toured at the smallest and the largest size. */
const SIZES = IS_SITE ? ["360x640", "1280x800"] : Object.keys(SCREENS);

/** Reloads take most of the time, so in a brief run the sizes take turns at them. */
const TURNS = IS_BRIEF ? Math.min(3, SIZES.length) : 1;

for (const [nth, size] of SIZES.entries()) {
  test(`at ${size}, every screen shows all that it needs, and the same after a reload`, () =>
    withPage(
      { ...SCREENS[size], reducedMotion: "reduce" },
      async (player, visit) => {
        const faults = [];
        let turn = nth;
        if (IS_SITE) await player.isKept();
        await tour(player, visit, async (name, { staysPut }) => {
          faults.push(...(await faultsOfLayout(player)).map((fault) => `${name}: ${fault}`));
          if (PICTURES) await player.page.screenshot({ path: join(PICTURES, size, `${name}.png`) });
          if (staysPut && turn++ % TURNS === 0)
            await looksTheSameAfterAReload(player, name).catch(({ message }) => faults.push(message));
          if (name === "race for six" && size === "390x844") await hasRoomyUprightSquares(player);
        });
        assert.ok(faults.length === 0, faults.join("\n"));
      },
      prepareTour,
    ));
}

async function hasRoomyUprightSquares({ page }) {
  const [start, goal] = await Promise.all(
    ["a1", "i1"].map((name) => page.locator(`[data-square=${name}]`).boundingBox()),
  );
  assert.ok(start.x === goal.x && goal.y < start.y, "the tracks run up the screen");
  assert.ok(Math.min(start.width, start.height) >= 44, `a square is ${start.width} by ${start.height}`);
}
