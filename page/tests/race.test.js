import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { IS_SITE } from "./hosts.js";
import { DESKTOP, PHONE, withPage } from "./support.js";

const TITLE = "Hedgehogs in a Hurry";

/** Two short turns from the end, with a trapped hedgehog and a choice for each player. */
const LATE = "players=2 turn=1 c2=2 d1=2 g4=2 h3=1 h4=1 i1=112";

const beginInConsole = (server) => server.run(["hedgehogs", "--position", LATE, "--dice", "4,1,3"], "no\n");

async function expectCelebration({ page }) {
  await page
    .getByRole("dialog")
    .getByRole("heading", { name: /wins!$/ })
    .waitFor();
  assert.match(await page.locator(".ranking li").first().textContent(), /^1\..*3 in the goal$/);
}

for (const [name, device] of Object.entries({ "by mouse": DESKTOP, "by touch": PHONE })) {
  test(`a whole race ${name}, and a rematch`, () =>
    withPage({ ...device, reducedMotion: "reduce" }, async (player) => {
      const { page } = player;
      await player.audit();
      await player.card(TITLE);
      await page.getByLabel("Player 1's name").fill("<b>Ada</b>");
      if (device === DESKTOP) await page.getByLabel("Who plays Player 2").selectOption("human");
      await player.audit();
      await player.press("Start the race");
      await player.sees("<b>Ada</b>, sidestep before track");
      await player.audit();

      for (let choices = 0; choices < 12; choices++) {
        const phase = await player.raceChoice();
        if (phase === "sidestep" && choices % 3 > 0) await player.raceStep(() => player.press("No sidestep"));
        else await player.raceStep(() => player.hit(page.locator(".arrow").last()));
      }
      await player.audit();
      await player.finishRace();
      await expectCelebration(player);
      await player.audit();
      const counts = await page.locator(".tally li").allTextContents();
      assert.equal(
        counts.reduce((sum, count) => sum + Number(count), 0),
        await page.locator(".moves li").count(),
      );
      await player.press("Rematch", page.getByRole("dialog"));
      await player.sees("<b>Ada</b>, sidestep before track");
      assert.equal(await page.locator(".moves li").count(), 1);
    }));
}

test("a whole race for three by keyboard alone", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys("Tab", "Tab", "Enter");
    await page.getByRole("dialog").waitFor();
    while (!(await page.evaluate(() => document.activeElement.type === "radio"))) await keys("Shift+Tab");
    await keys("ArrowRight", "Tab");
    await player.key("Enter");
    await page.locator(".players li").nth(2).waitFor();

    for (let nth = 0; (await player.raceChoice()) !== "over"; nth++) {
      if (nth % 7 === 0)
        await player.deliberately(() => keys("ArrowRight", nth % 2 === 0 ? "KeyW" : "ArrowDown"));
      if ((await player.raceChoice()) !== "over") await player.raceStep(() => player.key("Enter"));
    }
    assert.match((await page.locator(".moves").textContent()) ?? "", /Sidestep/);
    await expectCelebration(player);
  }));

test("the lesson leads into a race through a reload at every step, and is nobody's mistake", () =>
  withPage(PHONE, async (player) => {
    await player.card(TITLE, "How to play");
    await player.audit();
    await player.press("Learn by playing");
    for (const name of ["No sidestep", "Next", "Move d6 up", "Move d5 forward", "Next", "No sidestep"]) {
      await player.raceChoice();
      await player.page.reload();
      await player.raceChoice();
      await player.audit();
      await player.raceStep(() => player.press(name));
    }
    await player.raceChoice();
    await player.sees("You know all the rules now");
    assert.equal(await player.page.locator(".square.trapped").getAttribute("data-square"), "d1");
    await player.press("Next");
    await player.sees("Red, sidestep before track");
    await player.sees("easy");
    await player.finishRace();
    await player.press("Review", player.page.getByRole("dialog"));
    await player.sees("The costliest mistakes");
    assert.equal(await player.page.getByRole("button", { name: /^Turn [1-5]$/ }).count(), 0);
  }));

test("a race from the console goes on in the page, with reasons and undo, and back again", () =>
  withPage(
    DESKTOP,
    async (player) => {
      const { page, server } = player;
      await player.card(TITLE, "Continue");
      await player.sees("Player 1, which hedgehog on track 4 advances?");
      await player.hit(page.locator("[data-square=d1]"));
      await player.sees("d1 is on track 1, but the die shows 4.");
      await player.press("Undo");
      await player.sees("Player 1, sidestep before track 4 advances?");
      await player.hit(page.locator("[data-square=h4]"));
      await player.hit(page.locator("[data-square=h5]"));
      await player.sees("Player 2, sidestep before track 1 advances?");
      await player.hit(page.locator("[data-square=d1]"));
      await player.sees("d1 is trapped until columns 1-3 are empty.");
      await player.press("No sidestep");
      await player.sees("Nothing on track 1 can advance.");
      await player.sees("Player 1, sidestep before track 3 advances?");
      if (IS_SITE) {
        await player.press("Home");
        await player.hit(page.getByText("Your games ("));
        writeFileSync(join(server.home, "back.json"), await player.download("Download a backup"));
        assert.match(server.run(["restore", join(server.home, "back.json")]), /1 game is brought up to date/);
      }
      assert.match(server.run(["continue"], "no\n"), /Player 1 wins/);
    },
    beginInConsole,
  ));

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the coach hints, shows who is winning, reviews and asks again, on a ${name}`, () =>
    withPage(
      device,
      async (player) => {
        const { page } = player;
        await player.card(TITLE, "Continue");
        await player.sees("Player 1, which hedgehog on track 3 advances?");
        await player.press("Hint");
        await player.sees("Best: advance h3 to i3 (100.0% to win; next best ");
        assert.equal(await page.locator(".arrow.advice.forward").count(), 1);
        await page.getByLabel("Show who is winning").check();
        await player.sees(/^expert · \d+%$/);
        await player.audit();

        await player.press("Move g3 forward");
        await player.sees("Player 2 wins!");
        await player.press("Review", page.getByRole("dialog"));
        await player.sees(/^Player 1 played: no sidestep, then advance g3 to h3, for \d+%\.$/);
        await player.sees(/^Better was: .*advance h3 to i3, for 100%\.$/);
        await player.sees("The better turn wins the race for Player 1.");
        assert.equal(await page.locator(".review section > svg polygon").count(), 2);
        await player.audit();

        const dialog = page.getByRole("dialog");
        await player.press("Try again", dialog);
        await player.sees("Find a better turn.");
        await page.reload();
        await player.sees("Find a better turn.");
        await player.press("No sidestep", dialog);
        await player.press("Move g3 forward", dialog);
        await player.sees("That is the same again.");
        await player.audit();
        await player.press("No sidestep", dialog);
        await player.press("Move h3 forward", dialog);
        await player.sees(/^Yes!/);
        await player.press("Next", dialog);
        await player.sees("You found a better turn for 1 of 1 mistake.");
        await player.press("Done", dialog);
        await page.reload();
        await player.sees("Player 2 wins!");
        assert.equal(await page.locator("race-quiz").count(), 0);
      },
      (server) => {
        const position = "players=2 turn=1 g3=1 h3=1 h4=22 i1=1122";
        server.run(["hedgehogs", "--position", position, "--seats", "human,expert", "--dice", "3,4"], "no\n");
      },
    ));
}
