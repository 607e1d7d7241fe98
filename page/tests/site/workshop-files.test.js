// How code and boards come, go and are kept.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, withPage } from "../support.js";
import { STARTER, Student } from "../workshop.js";

const VERSION_1 = JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/squirrel-1.json"), "utf8"));

/** These need no Python, which is slow to start. */
const WITHOUT_PYTHON = { ...DESKTOP, serviceWorkers: "block", expectedErrors: /404/ };
const hidePython = (server) => (server.missing = /^python-/);

test("code of version 1 opens, and a file, a link and Reset each ask before they replace it", () =>
  withPage(
    WITHOUT_PYTHON,
    async (player, visit) => {
      const [{ page }, student] = [player, new Student(player)];
      await page.evaluate((stored) => Object.assign(localStorage, stored), VERSION_1);
      await student.enter();
      await player.press("Download");
      assert.equal(await player.download("The code that earned 100"), VERSION_1["squirrel/1/full-marks"]);

      await player.openFile("Open", "squirrel (1).py", "\ufeffx = 1\r\n");
      assert.equal(await player.download("Download mine"), VERSION_1["squirrel/1/code"]);
      await player.press("Replace");
      assert.equal(await student.editor.textContent(), "x = 1");
      await player.press("Share by link");
      const link = await page.locator(".link").textContent();
      await player.press("Close");

      await player.press("Reset to the starter");
      await player.press("Replace");
      assert.equal(await page.evaluate(() => localStorage["squirrel/1/code"]), STARTER);
      await player.press("Undo");
      assert.equal(await student.editor.textContent(), "x = 1");

      await student.paste("if x:\n\ty");
      await page.keyboard.type("\nz");
      assert.equal(await page.evaluate(() => localStorage["squirrel/1/code"]), "if x:\n\ty\n\tz");

      await student.paste("mine = 2");
      const other = await visit(link, WITHOUT_PYTHON, player);
      await other.press("Keep mine");
      assert.ok(other.page.url().endsWith("#workshop"));
      await new Student(other).paste("both = 3");
      await player.sees("both = 3");

      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await student.paste("unkept = 4");
      await player.sees("Not saved");
      await player.press("Home");
      await student.enter();
      await player.sees("unkept = 4");
      await player.sees("Not saved");
    },
    hidePython,
  ));

test("Python comes with a progress bar, and runs opened code on a drawn board only when asked", () =>
  withPage(
    WITHOUT_PYTHON,
    async (player) => {
      const [{ page, server }, student] = [player, new Student(player)];
      await player.drop("squirrel.py", "1 / 0");
      await player.sees("Python cannot run: the site lacks all or part of");
      await player.press("Draw a board");
      await page.locator(".remarks[aria-busy=false]").waitFor();
      await player.press("Open");
      await player.press("Two Terriers");
      await page.getByRole("dialog").waitFor({ state: "detached" });

      server.missing = /^$/;
      const held = {};
      await page.route("**/python_stdlib.zip", (route) => (held.go = () => route.continue()));
      await page.locator(".remarks[aria-busy=false]").waitFor();
      await player.press("Play");
      await page.getByRole("img", { name: /^Two Terriers/ }).waitFor();
      await page.waitForFunction(() => document.querySelector("progress")?.value > 0.5);
      await held.go();
      await student.hasPython();
      assert.equal(await page.locator(".faulty-line").count(), 0);

      await player.openFile("Open a board", "lane.txt", "S--T");
      await page.getByRole("img", { name: /^lane, 1 by 4/ }).waitFor();
      const drawing = await page.locator("optgroup option").first().getAttribute("value");
      await page.getByRole("combobox", { name: "Board" }).selectOption(drawing);
      await page.getByRole("img", { name: /^Two Terriers/ }).waitFor();
      await student.run();
      assert.equal(await student.markedLine(), "1 / 0");
    },
    hidePython,
  ));
