import assert from "node:assert/strict";
import { DESKTOP, PHONE, serverTest, withPage } from "./support.js";

const STILL = { reducedMotion: "reduce" };

function share(server) {
  server.options = ["--share", "--listen", "127.0.0.1"];
}

async function giveName(player, name, label) {
  await player.page.getByLabel("Your name").fill(name);
  await player.press(label);
}

/** Does whatever this page is offered, and gives the phase that it was in. */
async function act({ page }, nth) {
  return page.evaluate(
    (isBold) => {
      const main = document.querySelector("[data-phase]");
      const arrow = [...document.querySelectorAll(".arrow")].at(-1);
      if (main.dataset.phase === "over" || main.ariaDisabled === "true") return main.dataset.phase;
      (arrow && (isBold || main.dataset.phase === "advance") ? arrow : main).click();
      return main.dataset.phase;
    },
    nth % 4 === 0,
  );
}

async function playUntil(players, isDone) {
  for (let nth = 0; ; nth++) {
    const phases = await Promise.all(players.map((player) => act(player, nth)));
    if (await isDone(phases)) return;
    await players[0].page.waitForTimeout(30);
  }
}

const moves = ({ page }) => page.locator(".moves li").allTextContents();

/** Waits until the room stands still at a person's choice with all pages alike, and gives its moves. */
async function inStep(players) {
  const look = ({ page }) =>
    page.evaluate(() => ({
      moment: document.querySelector("race-screen")?.dataset.moment,
      hasChoice: document.querySelector(".turn.yours") !== null,
    }));
  for (let tries = 0, before; tries < 100; tries++) {
    const seen = await Promise.all(players.map(look));
    if (seen.some(({ hasChoice }) => hasChoice) && seen.every(({ moment }) => moment && moment === before)) {
      const [first, ...others] = await Promise.all(players.map(moves));
      for (const other of others) assert.deepEqual(other, first);
      return first;
    }
    before = seen[0].moment;
    await players[0].page.waitForTimeout(500);
  }
  assert.fail("the pages never agreed");
}

serverTest("three friends and a computer race through a reload and a restart", () =>
  withPage(
    { ...DESKTOP, ...STILL },
    async (host, visit) => {
      assert.doesNotMatch(host.page.url(), /owner/);
      await host.press("Make a room");
      await host.hit(host.page.getByText("Rules: Standard"));
      await host.press("Sudden death");
      await giveName(host, "Ada", "Make the room");
      const link = await host.page.locator(".link").textContent();
      const [bo, cy] = [await visit(link, { ...PHONE, ...STILL }), await visit(link, { ...PHONE, ...STILL })];
      await bo.audit();
      await giveName(bo, "<b>Bo</b>", "Take a seat");
      await host.sees("<b>Bo</b>");
      await giveName(cy, "Cy", "Take a seat");
      await host.sees("Cy");
      await host.page.getByLabel("Players").selectOption("4");
      await cy.sees("Computer 4");
      await host.audit();
      await host.press("Start the race");

      const players = [host, bo, cy];
      await cy.sees("Waiting for Ada...");
      await cy.audit();
      await playUntil(players, async () => (await moves(host)).length >= 5);
      const beforeReload = await inStep(players);
      await bo.page.reload();
      assert.deepEqual(await inStep(players), beforeReload);
      assert.match(await bo.page.locator(".players li").nth(1).textContent(), /^<b>Bo<\/b>you/);

      await playUntil(players, async () => (await moves(host)).length >= 9);
      const beforeRestart = await inStep(players);
      await host.server.kill();
      for (const player of players) await player.sees("Hedgerow has stopped");
      await host.server.start();
      for (const { page } of players) await page.locator("#offline").waitFor({ state: "hidden" });
      await host.page.locator(".presence.here").nth(1).waitFor();
      assert.deepEqual(await inStep(players), beforeRestart);

      await playUntil(players, (phases) => phases.every((phase) => phase === "over"));
      const verdict = await host.page.locator("dialog h2").textContent();
      assert.match(verdict, /wins!$/);
      await cy.sees(verdict);
      await cy.audit();
      await cy.sees("Ada, the host, starts a rematch.");
      await bo.press("Review", bo.page.getByRole("dialog"));
      await bo.sees("The costliest mistakes");
      await host.press("Rematch", host.page.getByRole("dialog"));
      await cy.sees("The host will start the race.");
      await bo.page.locator("room-lobby").waitFor();
      await bo.sees("The costliest mistakes");
      const downloaded = cy.page.waitForEvent("download");
      await cy.press("Download the last race's record");
      assert.match(host.server.run(["replay", await (await downloaded).path()]), /wins!/);
      await cy.press("Review the last race");
      await cy.sees("The costliest mistakes");
      await cy.press("Try again", cy.page.getByRole("dialog"));
      await cy.press("Show the answer");
      await cy.page.reload();
      await cy.sees("The best turn: ");
      await cy.press("Close");
      await cy.sees("The host will start the race.");
    },
    share,
  ),
);

serverTest("the host hands an absent player's seat to the computer, and they take it back", () =>
  withPage(
    { ...PHONE, ...STILL },
    async (host, visit) => {
      await host.press("Make a room");
      await giveName(host, "WWWWWWWWWWWWWWWW", "Make the room");
      const link = await host.page.locator(".link").textContent();
      const bo = await visit(link, PHONE);
      await giveName(bo, "Bo", "Take a seat");
      await host.sees("Bo");
      await host.audit();
      await host.press("Start the race");
      await bo.sees(/^Waiting for W+/);
      await bo.press("Home");

      await host.press("Let the computer play for Bo");
      await host.audit();
      await playUntil([host], async () => (await moves(host)).length >= 3);
      await bo.audit();
      await bo.press(/^Back to W+ and Bo$/);
      await bo.press("Take my seat back");
      await playUntil([host], () => bo.page.locator(".turn.yours").isVisible());
      await host.sees("Waiting for Bo...");

      // As when a phone has slept: the connection is still open, but nothing answers.
      host.server.process.kill("SIGSTOP");
      await bo.sees("or is out of reach");
      host.server.process.kill("SIGCONT");
      await bo.page.locator("#offline").waitFor({ state: "hidden" });
      await bo.page.locator(".turn.yours").waitFor();
    },
    share,
  ),
);

serverTest("when the host leaves, a player takes the role and the race goes on", () =>
  withPage(
    { ...DESKTOP, ...STILL },
    async (host, visit) => {
      await host.press("Make a room");
      await giveName(host, "Ada", "Make the room");
      const bo = await visit(await host.page.locator(".link").textContent(), { ...PHONE, ...STILL });
      await giveName(bo, "Bo", "Take a seat");
      await host.sees("Bo");
      await host.press("Start the race");
      await bo.sees("Waiting for Ada");
      await host.page.close();
      await bo.press("Let the computer play for Ada");
      await bo.sees("Bo, sidestep before track");
    },
    share,
  ),
);

serverTest("the owner starts sharing from home, after a question, and keeps their games", () =>
  withPage(
    DESKTOP,
    async (owner, visit) => {
      await owner.press("Start sharing");
      await owner.press("Not now");
      await owner.press("Start sharing");
      await owner.audit();
      await owner.press("Yes, share it");
      await giveName(owner, "Ada", "Make the room");
      await owner.sees("Scan to join");
      const guest = await visit(owner.page.url(), PHONE);
      await guest.sees("The host will start the race.");
      await guest.press("Home");
      await guest.sees("Your games (0)");
      await owner.page.reload();
      await owner.press("Home");
      await owner.sees("Your games (1)");
    },
    (server) => server.run(["hedgehogs", "--players", "2", "--dice", "3"], "no\n"),
  ),
);

serverTest("a false owner's link neither unseats the owner nor promotes a guest", () =>
  withPage(
    DESKTOP,
    async (owner, visit) => {
      const falseLink = new URL(`#owner/${"0".repeat(32)}`, owner.server.address).href;
      await owner.page.goto(falseLink);
      await owner.sees("does not hold this server's owner token");
      await owner.page.reload();
      await owner.sees("Continue");
      const guest = await visit(falseLink, PHONE);
      assert.equal(await guest.page.getByText("Continue").count(), 0);
    },
    (server) => {
      share(server);
      server.run(["hedgehogs", "--players", "2", "--dice", "3"], "no\n");
    },
  ),
);
