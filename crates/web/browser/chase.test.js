import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "./support.js";

const TITLE = "Terriers and Squirrels";

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a chase plays to its end, and scrubs back, on a ${name}`, () =>
    withPage(device, async (player) => {
      const { page } = player;
      await player.card(TITLE);
      await page.getByLabel("Board").selectOption("three-squirrels");
      await page.getByRole("img", { name: /^Three Squirrels/ }).waitFor();
      await page.getByLabel("Speed").selectOption("20");
      await player.sees(player.server.run(["squirrels", "run", "three-squirrels", "--summary"]).trim());
      await player.audit();

      await page.getByLabel("Position").fill("2");
      await player.press("Step back");
      await page.getByRole("img", { name: /after round 1$/ }).waitFor();
      assert.deepEqual([await player.stat("Running"), await player.stat("Score")], ["3", "3"]);
      await player.press("Next animal");
      await player.sees("Squirrel: At (2, 11), its closest terrier was at (3, 7). It chose UP_RIGHT.");
    }));
}

test("a board file opens, and its faults are pointed at", () =>
  withPage({ ...DESKTOP, colorScheme: "dark" }, async (player) => {
    const { page } = player;
    await player.card(TITLE);
    await player.openFile("Open a board", "typo.txt", "-S-\n<T-\n");
    await player.sees("unknown letter '<' on line 2");
    assert.equal(await page.locator(".findings mark").textContent(), "<");
    await player.audit();
    await player.press("Back");

    await player.openFile("Open a board", "oak.txt", "T-SY\n");
    await player.sees("After 1 round: 0 eaten, 1 safe, 0 left. Score: 100.");
    await player.audit();
  }));

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a puzzle is solved in par, and leads to the next, on a ${name}`, () =>
    withPage(device, async (player) => {
      const { page } = player;
      await player.card(TITLE, "Puzzles");
      await player.press("Wait");
      await page.getByRole("img", { name: /after round 1$/ }).waitFor();
      await player.press("Undo");
      await player.audit();
      for (const key of ["KeyX", "KeyA", "KeyQ", "KeyW"]) await page.keyboard.press(key);
      await player.sees("Safe!");
      await player.audit();
      await player.press("Next puzzle");
      await page.getByRole("img", { name: /^Over the Fence/ }).waitFor();
    }));
}

test("the command line's bot is watched, and a later server asks who takes its place", () =>
  withPage(
    DESKTOP,
    async (player) => {
      const { page, server } = player;
      await player.card(TITLE);
      await player.sees("the bot said 'SIDEWAYS'");
      await page.getByRole("img", { name: /after round 1$/ }).waitFor();
      await server.kill();
      server.options = [];
      await server.start();
      await player.sees("An outside bot");
      await player.press("dodger");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    (server) => {
      const bot = "while read w r; do case $w in hedgerow) echo ready;; go) echo SIDEWAYS;; esac; done";
      server.options = ["--bot", `cmd:sh -c '${bot}'`];
    },
  ));
