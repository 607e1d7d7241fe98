import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "./support.js";

async function chooseRules(player) {
  await player.card("Hedgehogs in a Hurry");
  await player.hit(player.page.getByText("Rules: Standard"));
}

async function playToTheEnd(player) {
  for (let choices = 0; ; choices++) {
    const phase = await player.raceChoice();
    if (phase === "over") return;
    if (phase === "sidestep" && choices % 3 > 0) await player.raceStep(() => player.press("No sidestep"));
    else await player.raceStep(() => player.hit(player.page.locator(".arrow").last()));
  }
}

test("a whole race with placed, tube and trampoline", () =>
  withPage({ ...DESKTOP, reducedMotion: "reduce" }, async (player) => {
    const { page } = player;
    await chooseRules(player);
    await player.press("Bouncy castle");
    await page.getByLabel(/^placed/).check();
    await player.sees("Rules: your own");
    await player.audit();
    await player.press("Start the race");

    await player.sees("Player 1, where does your next hedgehog start?");
    assert.equal(await page.locator(".hedgehog").count(), 0);
    assert.equal(await page.locator(".square img[src$='trampoline.svg']").count(), 6);
    await player.audit();
    await player.press("Rules: placed, trampoline, tube");
    await player.sees("You may sidestep between tracks 1 and 6.");
    await player.press("Close");
    await player.raceStep(() => page.locator("[data-square=a1]").click());
    await player.sees("Player 1 starts one on a1.");

    await playToTheEnd(player);
    await player.sees(/wins!$/);
    assert.match(await page.locator(".moves").textContent(), /Boing!/);
  }));

test("a clash is refused, and a series on a board of one's own keeps its score", () =>
  withPage({ ...PHONE, reducedMotion: "reduce" }, async (player) => {
    const { page } = player;
    await chooseRules(player);
    await player.press("Sudden death");
    await page.getByLabel(/^doping/).check();
    await player.sees("Black-hole cannot go with doping");
    await player.audit();
    await page.getByLabel(/^doping/).uncheck();
    await page.getByLabel("b2", { exact: true }).check();
    await player.sees(/Black fields: b2 c5/);
    await page.getByLabel("Series", { exact: true }).selectOption("points");
    await player.press("Start the race");

    await player.sees("Game 1 of 3");
    assert.equal(await page.locator(".square.pit").count(), 7);
    await playToTheEnd(player);
    await player.audit();
    const scores = await page.locator(".players .score").allTextContents();
    await player.press("Next game", page.getByRole("dialog"));
    await player.sees("Game 2 of 3");
    await page.reload();
    await player.sees("Game 2 of 3");
    assert.deepEqual(await page.locator(".players .score").allTextContents(), scores);
  }));
