import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "./support.js";

async function chooseRules(player) {
  await player.card("Hedgehogs in a Hurry");
  await player.hit(player.page.getByText("Rules: Standard"));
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
    await player.press("How to play");
    await player.sees("A black field bounces a hedgehog one column on.");
    assert.doesNotMatch(await page.getByRole("dialog").textContent(), /stuck/);
    await player.press("Close");
    await player.raceStep(() => player.hit(page.locator("[data-square=a1]")));
    await player.sees("Player 1 starts one on a1.");

    await player.finishRace();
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
    await page.getByLabel("Games in the series").fill("0");
    await player.sees("A series needs a whole number of games from 1 to 99.");
    await page.getByLabel("Games in the series").fill("3");
    await page.locator(".refusal:empty").waitFor({ state: "attached" });
    await page.reload();
    await player.card("Hedgehogs in a Hurry");
    await player.sees("Rules: your own");
    await player.press("Start the race");

    await player.sees("Game 1 of 3");
    assert.equal(await page.locator(".square.pit").count(), 7);
    await player.finishRace();
    await player.audit();
    const scores = await page.locator(".players .score").allTextContents();
    await player.press("Next game", page.getByRole("dialog"));
    await player.sees("Game 2 of 3");
    await page.reload();
    await player.sees("Game 2 of 3");
    assert.deepEqual(await page.locator(".players .score").allTextContents(), scores);

    await page.goto(new URL("#game/1", page.url()).href);
    await player.press("Watch the replay", page.getByRole("dialog"));
    await player.press("Back to the game");
    await player.button("Rematch", page.getByRole("dialog")).waitFor();
    await player.press("Close");
    await player.press("Home");
    await player.hit(page.getByText("Your games (2)"));
    assert.equal(await page.locator(".saves").getByRole("button", { name: "Continue" }).count(), 1);
  }));
