// The assignment, from the first key to the file that is handed in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOfLayout, looksTheSameAfterAReload } from "../sight.js";
import { DESKTOP, SCREENS, withPage } from "../support.js";
import { MODEL, Student } from "../workshop.js";

/** The editor indents after a colon, and ⌫ takes a level back. The slip is the `<=`. */
const TYPED = `def find_closest(field, row, column):
best, least = None, 999999
for r in range(len(field)):
for c in range(len(field[0])):
far = (r - row) ** 2 + (c - column) ** 2
if field[r][c] == "T" and far <= least:
best, least = (r, c), far
⌫⌫⌫print("closest:", best)
return best
⌫def choose_direction(row, column, terrier):
rows = ["UP"] * (terrier[0] > row) + ["DOWN"] * (terrier[0] < row)
return "_".join(rows + ["LEFT"] * (terrier[1] > column) + ["RIGHT"] * (terrier[1] < column))
⌫def stay_on_board(way, row, column, field):
if row == len(field) - 1 and "DOWN" in way: way = "LEFT"
if column == 0 and "LEFT" in way: way = "UP"
if row == 0 and "UP" in way: way = "RIGHT"
if column == len(field[0]) - 1 and "RIGHT" in way: way = "DOWN"
return way`;

async function type({ keyboard }, text) {
  for (const part of text.split(/(⌫)/))
    await (part === "⌫" ? keyboard.press("Backspace") : keyboard.type(part));
}

async function gradeByKey(student) {
  await student.player.key("ControlOrMeta+Shift+Enter");
  await student.isDone();
}

test("a squirrel is typed with a slip, mended by its diagnosis, kept, and handed in for 100", () =>
  withPage(DESKTOP, async (player) => {
    const [{ page, server }, student] = [player, new Student(player)];
    await player.isKept();
    assert.ok(!server.served.some((path) => path.startsWith("python-")));
    await student.enter();
    await student.paste("");
    await page.keyboard.press("Backspace");
    await type(page, TYPED);
    await gradeByKey(student);
    await player.sees("You take the last of equally close terriers. Compare with < rather than <=.");
    await page
      .getByRole("img", { name: /^A board of 1 by 3: terrier at row 0, column 0; squirrel/ })
      .waitFor();
    await page.locator("#announcer", { hasText: "The first failed test: It names the closest" }).waitFor();
    await player.audit();
    await player.button("Watch it").focus();
    await player.key("Enter");
    await player.sees("the grader expected the terrier at row 0, column 0.");
    assert.equal(await page.locator(":focus").getAttribute("role"), "tabpanel");
    await player.sees("closest: (0, 2)");

    await student.editor.focus();
    await page.keyboard.press("ControlOrMeta+Home");
    for (const key of [...Array(5).fill("ArrowDown"), "End", ...Array(7).fill("ArrowLeft"), "Backspace"])
      await page.keyboard.press(key);
    await player.sees("You have changed the code since this run.");
    await gradeByKey(student);
    await player.sees("100 of 100 points");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").textContent(), "Download");

    await server.kill();
    await page.reload();
    await player.sees("100 of 100 points");
    const file = await player.download("Download");
    assert.match(file, /^ {12}if field\[r\]\[c\] == "T" and far < least:$/m);
    assert.deepEqual(student.pointsFromTheCommand(file, "1"), [20, 20, 10, 10, 10, 15, 15]);

    // Python has been kept too, since the site is gone.
    await student.run("On to the contest");
    const { bots } = JSON.parse(
      server.run("squirrels contest clever handout dodger --seed 1 --json".split(" ")),
    );
    const [clever, handout, dodger] = bots.map(({ score }) => String(score));
    assert.deepEqual(await page.locator(".totals .total").allTextContents(), [
      clever,
      handout,
      handout,
      dodger,
    ]);
    await player.audit();
  }));

test("on a tablet, a failed test is drawn and watched, and every size holds each panel", () =>
  withPage({ ...SCREENS["768x1024"], reducedMotion: "reduce", colorScheme: "dark" }, async (player) => {
    const [{ page }, student] = [player, new Student(player)];
    await student.enter();
    await student.paste(MODEL.replace("if column == 0", "elif column == 0"));
    await student.run("Grade");
    await player.sees("Expected: UP (away from the terrier is DOWN)");
    assert.equal(await page.locator("details[open] .figure :is(.expected, .chosen)").count(), 2);
    await player.audit();
    await student.run("Watch it");
    await player.sees("It chose LEFT, but the way was blocked.");
    await player.audit();
    await student.tab("Rules");
    await player.sees("Go the opposite way.");
    await player.audit();

    const faults = [];
    for (const name of ["Rules", "Grade", "Board"]) {
      await student.tab(name);
      for (const [width, height] of [
        [1024, 768],
        [1366, 650],
        [360, 640],
        [844, 390],
        [768, 1024],
      ]) {
        await page.setViewportSize({ width, height });
        faults.push(...(await faultsOfLayout(player)).map((fault) => `${name} at ${width}: ${fault}`));
      }
    }
    assert.deepEqual(faults, []);
    await looksTheSameAfterAReload(player, "the workshop", () => student.hasPython());
  }));
