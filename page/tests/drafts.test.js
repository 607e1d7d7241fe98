import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { IS_SITE } from "./hosts.js";
import { Painter } from "./painter.js";
import { DESKTOP, serverTest, withPage } from "./support.js";

const FIXTURE = readFileSync(
  new URL("../../crates/session/tests/fixtures/world-draft-1.json", import.meta.url),
  "utf8",
);
const KEY = "draft/world/1700000000000";

async function openWithStored(player, text) {
  await player.page.evaluate((entries) => Object.assign(localStorage, entries), {
    [KEY]: text,
    "bookmark/world": KEY,
  });
  await player.press("Draw a garden");
  return new Painter(player);
}

test("a draft of version 1 opens, and its changes survive a reload and a stopped server", () =>
  withPage(DESKTOP, async (player) => {
    const painter = await openWithStored(player, FIXTURE);
    await player.sees("5 × 2");
    await painter.paint("Apple", [1, 0]);
    await player.page.reload();
    await player.sees("5 × 2");

    if (IS_SITE) await player.isKept();
    await player.server.kill();
    if (!IS_SITE) await player.sees("Hedgerow has stopped");
    await painter.paint("Dirt", [2, 0]);
    await player.server.start();
    await painter.findings();
    assert.deepEqual(await painter.levels(), [["P+LGF", "TTTTD"], ["<GGnH"]]);
  }));

test("a damaged draft is reported, stays untouched and can be downloaded", () =>
  withPage(DESKTOP, async (player) => {
    const damaged = FIXTURE.slice(0, 70);
    const painter = await openWithStored(player, damaged);
    await player.sees("The draft is damaged: EOF");
    await player.audit();
    assert.equal((await painter.download("Download it as it is")).text, damaged);
    await player.press("Go on");
    await painter.paint("Tree", [0, 0]);
    await player.press("Open");
    await player.sees("A damaged draft");
    assert.equal(await player.page.evaluate((key) => localStorage[key], KEY), damaged);
  }));

test("drafts are copied, switched and deleted", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await openWithStored(player, FIXTURE);
    await player.press("Open");
    await player.press("Three Gardens");
    await player.sees("18 × 8");
    await player.press("Open");
    await player.press("Edit", page.locator(".drafts li", { hasText: "Two lawns" }));
    await player.sees("5 × 2");
    await player.press("Open");
    await player.press("Delete", page.locator(".drafts li", { hasText: "Three Gardens" }));
    await player.press("Delete");
    assert.match(await page.locator(".drafts li").textContent(), /^Two lawns/);
  }));

test("a second tab follows the first, and a full storage is reported", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    const painter = await openWithStored(player, FIXTURE);
    await player.sees("5 × 2");
    const opened = page.waitForEvent("popup");
    await page.evaluate(() => void open(location.href));
    const second = await opened;
    await second.getByText("5 × 2").waitFor();
    await page.bringToFront();
    await painter.resize(6, 3);
    await second.getByText("6 × 3").waitFor();

    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage[`filler ${size}`] = "x".repeat(size);
        } catch {}
      }
    });
    await painter.resize(40, 20);
    await player.sees("The browser has no room to keep this draft.");
    assert.equal((await painter.levels())[0].length, 20);
  }));

serverTest("a shared server's guest has the largest draft checked and played", () =>
  withPage(
    DESKTOP,
    async ({ server }, visit) => {
      const guest = await visit(new URL(server.address).origin, DESKTOP);
      const painter = await Painter.opening(guest, "Draw a garden");
      const level = (number) => `level${number} = ${number === 1 ? "P" : "<"}HG98x${"G100x".repeat(99)}`;
      await guest.drop("park.properties", Array.from({ length: 20 }, (_, nth) => level(nth + 1)).join("\n"));
      await guest.sees("100 × 100");
      assert.deepEqual(await painter.findings(), []);
      await guest.press("Play");
      await guest.sees("park. Take a step");
      await guest.walk("R");
      await guest.sees("The hedgehog is saved!");
    },
    (server) => server.options.push("--share", "--listen", "127.0.0.1"),
  ),
);
