// A short run of each game in the two engines that the other tests leave out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES, withEngine } from "./engines.js";
import { IS_BRIEF, IS_SITE } from "./hosts.js";
import { MODEL, modelWith } from "./workshop.js";

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const CARROT_ORANGE = [0xee, 0x86, 0x32];

/** The moves so far, once it is the person's turn: until then the computer adds to them. */
const movesAtChoice = (visitor) =>
  visitor.until(
    () =>
      document.querySelector("[data-phase]:not([data-phase=waiting])") &&
      [...document.querySelectorAll(".moves li")].map((move) => move.textContent),
  );

const seesRound = (visitor, round) =>
  visitor.until((end) => document.querySelector("canvas")?.ariaLabel?.endsWith(end), `after round ${round}`);

/** On a busy machine a tap can last long enough for two steps, so this looks where the gardener really is. */
async function walk(visitor, level, [goalX, goalY], route) {
  for (const [dx, dy] of [...route].map((letter) => STEPS[letter])) {
    [goalX, goalY] = [goalX + dx, goalY + dy];
    for (;;) {
      const label = await visitor.until(() => document.querySelector("canvas")?.ariaLabel);
      const [itsLevel, x, y] = label.match(/\d+/g).map(Number);
      if (itsLevel > level) return;
      const across = x < goalX ? "ArrowRight" : "ArrowLeft";
      const down = y < goalY ? "ArrowDown" : "ArrowUp";
      const isAstray = dx ? y !== goalY : x !== goalX;
      if (!isAstray && (goalX - x) * dx + (goalY - y) * dy <= 0) break;
      const [onwards, back] = dx ? [across, down] : [down, across];
      await visitor.key(isAstray ? back : onwards);
      await visitor.until((old) => document.querySelector("canvas").ariaLabel !== old, label);
    }
  }
}

/** Runs in the page. Engines differ in how they size the rows that cards share. */
function cardsAreTight() {
  const gaps = [...document.querySelectorAll(".card")].map(
    (card) =>
      card.querySelector("h2").getBoundingClientRect().top - card.firstChild.getBoundingClientRect().bottom,
  );
  return gaps.length > 0 && gaps.every((gap) => gap >= 0 && gap < 24);
}

/** Runs in the page. */
function canvasHolds(colour) {
  const canvas = document.querySelector("canvas");
  if (!canvas) return false;
  // Asking the page's own canvas for a context might fix its options before the page does.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (colour.every((part, nth) => Math.abs(data[at + nth] - part) < 4)) count++;
  return count > 50;
}

async function expectUnselectable(visitor, selector) {
  const value = await visitor.run((selector) => {
    const style = getComputedStyle(document.querySelector(selector));
    return style.userSelect ?? style.webkitUserSelect;
  }, selector);
  assert.equal(value, "none", `user-select of ${selector} is ${value}`);
}

for (const [name, engine] of IS_SITE && IS_BRIEF ? [] : Object.entries(ENGINES)) {
  test(`a race is played, and survives a reload, in ${name}`, () =>
    withEngine(engine, async (visitor) => {
      await visitor.until(cardsAreTight);
      await visitor.card("Save the Hedgehog!", "Worlds");
      await visitor.sees("0 of 33 stars");
      await visitor.until(cardsAreTight);
      await visitor.press("Home");
      await visitor.card("Hedgehogs in a Hurry");
      await visitor.press("Start the race");
      for (const byMouse of [true, false, true, false]) {
        await movesAtChoice(visitor);
        await visitor.changes("race-screen", "data-moment", () =>
          byMouse ? visitor.click("[data-phase]") : visitor.key("Enter"),
        );
      }
      const moves = await movesAtChoice(visitor);
      assert.ok(moves.length > 2);
      await visitor.reload();
      assert.deepEqual(await movesAtChoice(visitor), moves);
      await expectUnselectable(visitor, "race-board");
    }));

  test(`a chase is stepped through, and a puzzle solved, in ${name}`, () =>
    withEngine(engine, async (visitor) => {
      await visitor.card("Terriers and Squirrels");
      await visitor.press("To the start");
      for (const round of [1, 2, 3]) {
        await visitor.press("Step on");
        await seesRound(visitor, round);
      }
      await visitor.press("Home");
      await visitor.card("Terriers and Squirrels", "Puzzles");
      await visitor.sees("Undo");
      for (const key of "xaqw") await visitor.key(key);
      await visitor.sees("Safe!");
    }));

  test(`a garden is paused, drawn again after a reload, and won, in ${name}`, () =>
    withEngine(engine, async (visitor) => {
      await visitor.card("Save the Hedgehog!");
      await walk(visitor, 1, [2, 1], "DRR");
      await visitor.press("Pause");
      await visitor.sees("Paused.");
      await visitor.reload();
      await visitor.until(canvasHolds, CARROT_ORANGE);
      await walk(visitor, 1, [4, 2], "RDDDDRRRUUUURRRDDRRRRRR");
      await walk(visitor, 2, [0, 3], "RRUURRRRRRRDDRRRRDRRRUR");
      await walk(visitor, 3, [0, 3], "RRRRRRRRRRRRRDRRDDR");
      await visitor.sees("The hedgehog is saved!");
      await expectUnselectable(visitor, "garden-screen");
    }));
}

for (const [name, engine] of IS_SITE ? Object.entries(ENGINES) : []) {
  test(`the site plays offline after one visit, in ${name}`, () =>
    withEngine(engine, async (visitor, server) => {
      await visitor.sees("plays offline");
      await server.kill();
      for (let visit = 0; visit < 2; visit++) {
        await visitor.card("Hedgehogs in a Hurry");
        await visitor.press("Start the race");
        await movesAtChoice(visitor);
        await visitor.press("Home");
        await visitor.card("Save the Hedgehog!");
        await visitor.press("Hint");
        await visitor.sees("follow the arrows");
        await visitor.press("Home");
        await visitor.sees("Three games from one garden");
        await visitor.reload();
      }
    }));
}

if (IS_SITE) {
  const blocking = (errors, atEnd) => ENGINES.Firefox(errors, atEnd, { "network.cookie.cookieBehavior": 2 });
  test("the site plays with site data blocked, in Firefox", () =>
    withEngine(blocking, async (visitor) => {
      await visitor.sees("Games are not being saved: this browser blocks site data");
      await visitor.card("Hedgehogs in a Hurry");
      await visitor.press("Start the race");
      await movesAtChoice(visitor);
    }));
}

for (const [name, engine] of IS_SITE ? Object.entries(ENGINES) : []) {
  test(`the workshop stops an endless loop and then gives 100, in ${name}`, () =>
    withEngine(engine, async (visitor) => {
      const drop = (code) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([code], "squirrel.py"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      };
      await visitor.sees("Three games from one garden");
      await visitor.run(drop, modelWith("find_closest", "while True: pass"));
      await visitor.sees("Python is ready.");
      await visitor.press("Run");
      await visitor.sees("Line 13: It was still running after 1 s");
      await visitor.run(drop, MODEL);
      await visitor.press("Replace");
      await visitor.press("Grade");
      await visitor.sees("100 of 100 points");
    }));
}
