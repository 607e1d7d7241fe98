import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "./support.js";

const TITLE = "Save the Hedgehog!";
const ROUTE = "DRRRDDDDRRRUUUURRRDDRRRRRR" + "RRUURRRRRRRDDRRRRDRRRUR" + "RRRRRRRRRRRRRDRRDDR";

for (const [name, device] of Object.entries({ "by keys": DESKTOP, "by the touch pad": PHONE })) {
  test(`the default world is won ${name}`, () =>
    withPage(device, async (player) => {
      await player.card(TITLE);
      await player.sees("Take a step to start the clock.");
      await player.audit();
      await player.walk(ROUTE.slice(0, 30));
      assert.deepEqual([await player.stat("Level"), await player.stat("Carrots")], ["2/3", "0"]);
      await player.walk(ROUTE.slice(30));
      await player.sees("The hedgehog is saved!");
      await player.audit();
      await player.press("Play again");
      await player.sees("Take a step to start the clock.");
    }));
}

test("a dropped world shows its errors in place, or is played with a held key or mouse", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await player.drop("bad.properties", "level1 = PGQH\nenergyBoost = lots");
    await player.sees("bad.properties cannot be used");
    assert.deepEqual(await page.locator(".findings mark").allTextContents(), ["Q", "lots"]);

    await player.drop("lane.txt", "level1 = PG9TxHG9G");
    await player.sees("lane. Take a step");
    await page.keyboard.down("KeyD");
    await player.sees("A tree is in the way.");
    await page.keyboard.up("KeyD");
    const box = await page.locator("canvas").boundingBox();
    await page.mouse.move(box.x + 20, box.y + box.height - 20);
    await player.deliberately(() => page.mouse.down());
    await player.sees("The hedgehog is saved!");
  }));

test("hiding the tab pauses, and a sting can lose the game", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await player.drop("nest.properties", "level1 = PnH\ngardenerEnergy = 5");
    await player.sees("nest. Take a step");
    await player.walk("R");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await player.sees("Paused.");
    await page.keyboard.press("Space");
    await player.sees("Stung once too often");
    assert.deepEqual([await player.stat("Energy"), await player.stat("Time")], ["0", "0:05"]);
  }));
