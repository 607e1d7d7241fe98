import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, withPage } from "./support.js";

const TITLE = "Save the Hedgehog!";

const starsOf = ({ page }, world) =>
  page.getByRole("region", { name: world }).locator(".stars").getAttribute("aria-label");

async function playAs(player, name) {
  await player.press("Change player");
  await player.page.getByLabel("Your name").fill(name);
  await player.audit();
  await player.press("That's me");
  await player.page.locator(".player").getByText(name).waitFor();
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, a win earns stars under a name and leads to the next world`, () =>
    withPage(device, async (player) => {
      const { page, server } = player;
      await player.card(TITLE, "Worlds");
      await player.sees("0 of 33 stars");
      await player.audit();
      await playAs(player, "<b>Zoë</b>");

      await player.card("Three Gardens");
      await player.sees("A gentle stroll");
      await player.press("Hint");
      await player.sees("follow the arrows to the carrots.");
      await player.audit();
      const { script } = JSON.parse(server.run(["garden", "solve", "default", "--json"]));
      await player.walk(script.replace(/[^UDLR]/g, ""));
      await player.sees("That is your best time, <b>Zoë</b>!");
      await player.audit();
      await player.press("Next world");
      await player.sees("The Muddy Lane. Take a step");

      await player.press("All worlds");
      await player.sees("3 of 33 stars");
      await page.reload();
      await player.sees(/Best \d:\d\d/);
      assert.equal(await starsOf(player, "Three Gardens"), "3 of 3 stars");
      await player.audit();
      await playAs(player, "Bo");
      assert.equal(await starsOf(player, "Three Gardens"), "0 of 3 stars");

      await player.press("Change player");
      await player.press("<b>Zoë</b>");
      await player.sees("3 of 33 stars");
      await player.press("Home");
      await player.card(TITLE);
      await player.sees("The Muddy Lane. Take a step");
    }));
}

test("a view that comes just after Back does not undo it", () =>
  withPage(DESKTOP, async (player) => {
    await player.card(TITLE, "Worlds");
    await player.card("Three Gardens", "Demo");
    await player.sees("The autopilot is playing.");
    // The demo's views come before the page hears that its address has changed.
    await player.page.evaluate(() => history.replaceState(null, "", "#campaign"));
    await player.sees("0:02");
    await player.page.evaluate(() => dispatchEvent(new Event("hashchange")));
    await player.sees("0 of 33 stars");
  }));

test("a demo plays to the end, earns nothing, and hands the world over", () =>
  withPage({ ...DESKTOP, colorScheme: "dark" }, async (player) => {
    await player.card(TITLE, "Worlds");
    await player.card("Three Gardens", "Demo");
    await player.sees("The autopilot is playing.");
    await player.audit();
    await player.sees("The autopilot found it in");
    await player.press("Try it yourself", player.page.getByRole("dialog"));
    await player.sees("Three Gardens. Take a step");
    await player.page.goBack();
    await player.sees("0 of 33 stars");
    await player.audit();
  }));
