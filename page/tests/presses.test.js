// Presses as fingers make them: held for a moment, doubled, or still coming when the screen changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, serverTest, withPage } from "./support.js";

/** Saves a race for the page to go on with. */
const saved =
  (position, ...options) =>
  (server) =>
    server.run(["hedgehogs", "--position", position, ...options], "");

async function openSavedRace(player) {
  await player.page.goto(new URL("#game/1", player.page.url()).href);
  await player.raceChoice();
}

const lastMove = ({ page }) => page.locator(".moves li").first().textContent();

for (const [name, device] of Object.entries({ finger: PHONE, mouse: DESKTOP })) {
  test(`a ${name} that presses twice answers one question`, () =>
    withPage(
      device,
      async (player) => {
        await openSavedRace(player);
        for (const gap of [50, 200, 300]) {
          await player.hitTwice(player.button("No sidestep"), gap);
          await sleep(300);
          assert.equal(await lastMove(player), "Player 1 rolls 3. No sidestep.");
          await player.press("Undo");
        }
        await player.hitTwice(player.button("Move b2 down"));
        await sleep(300);
        assert.equal(await lastMove(player), "Player 1 rolls 3. Sidestep b2 to b3.");
      },
      saved("players=2 turn=1 a1=1122 b2=1 c3=1 f3=2 b6=2", "--dice", "3"),
    ));
}

test("taps on Go on give away nobody's sidestep, however long they go on", () =>
  withPage(
    PHONE,
    async (player) => {
      await openSavedRace(player);
      const point = await player.middleOf(player.button("No sidestep"));
      await player.press("No sidestep");
      const changedAt = await player.page.waitForFunction(
        () => document.querySelector(".prompt").textContent.startsWith("Player 2, sidestep") && Date.now(),
      );
      await player.hold(point, (await changedAt.jsonValue()) + 100);
      await sleep(300);
      assert.equal(await lastMove(player), "Player 2 rolls 6.");

      await player.drum(point, 12);
      assert.deepEqual(await player.page.locator(".moves li").allTextContents(), [
        "Player 1 rolls 6.",
        "Player 2 rolls 6. No sidestep. Nothing on track 6 can advance.",
        "Player 1 rolls 6. No sidestep. Nothing on track 6 can advance.",
      ]);
    },
    saved("players=2 turn=1 a1=1122 b2=11 b4=22", "--dice", "6,6,6"),
  ));

test("hurrying with Enter, pressed or held, starts no rematch", () =>
  withPage(
    DESKTOP,
    async (player) => {
      const { page } = player;
      await openSavedRace(player);
      await player.press("No sidestep");
      for (const pause of [100, 100, 100, 200, 200, 600, 600, 600, 600]) {
        await sleep(pause);
        await page.keyboard.press("Enter", { delay: 50 });
      }
      for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
      await sleep(300);
      assert.equal(await page.locator("dialog h2").textContent(), "Player 2 wins!");
    },
    saved("players=2 turn=1 a1=1 b2=1 h4=22 i1=1122", "--seats", "human,expert", "--dice", "6,4"),
  ));

test("the tap that wins a garden, and those after it, press nothing in the dialog", () =>
  withPage({ ...PHONE, viewport: { width: 375, height: 667 } }, async (player) => {
    const { page } = player;
    await player.drop("lane.properties", "level1 = HxP");
    await player.sees("lane. Take a step");
    await player.walk("U");
    const again = await player.middleOf(player.button("Play again"));
    await player.press("Play again");
    await player.sees("lane. Take a step");
    // The pad is moved to where the dialog's button will come.
    await player.button("Walk up").evaluate((key, { x, y }) => {
      Object.assign(key.style, {
        position: "fixed",
        left: `${x - 30}px`,
        top: `${y - 25}px`,
        width: "60px",
        height: "50px",
      });
    }, again);
    await player.drum(again, 4);
    await sleep(300);
    assert.equal(await page.locator("dialog h2").textContent(), "The hedgehog is saved!");
    await player.deliberately(() => player.hold(again));
    await player.sees("lane. Take a step");
  }));

serverTest("a double click makes one room", () =>
  withPage(
    DESKTOP,
    async (player) => {
      const { page } = player;
      await player.press("Make a room");
      await page.getByLabel("Your name").fill("Ada");
      await player.deliberately(() => player.button("Make the room").dblclick());
      await player.sees("Scan to join");
      await player.press("Home");
      await player.sees("Back to Ada");
      assert.equal(await page.getByText("Back to Ada").count(), 1);
    },
    (server) => {
      server.options = ["--share", "--listen", "127.0.0.1"];
    },
  ),
);

test("a double click starts no garden's clock, and is one puzzle move", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await player.hitTwice(player.button("Play", page.getByRole("region", { name: "Save the Hedgehog!" })));
    await sleep(300);
    await player.sees("Take a step to start the clock.");
    await player.press("Home");

    await player.card("Terriers and Squirrels", "Puzzles");
    await player.sees("Reach the tree");
    await sleep(200);
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    const below = { x: x + (width * 5.5) / 6, y: y + (height * 2.5) / 4 };
    await player.drum(below, 2);
    await sleep(300);
    assert.equal(await player.stat("Round"), "1");
  }));

test("a hint's forward arrow makes the move, with the sidestep or the lack of one before it", () =>
  withPage(
    PHONE,
    async (player) => {
      const { page } = player;
      await openSavedRace(player);
      await player.press("Hint");
      await player.sees("Best: sidestep h2 to h3, then advance h3 to i3");
      const point = await player.middleOf(page.locator(".arrow.advice.forward"));
      await player.deliberately(() => player.hold(point));
      await player.sees("Player 1 wins!");
      assert.match(await lastMove(player), /Sidestep h2 to h3\. Advance h3 to i3\./);
    },
    saved("players=2 turn=1 a3=2 b6=222 h2=1 g3=1 i1=11", "--dice", "3"),
  ));
