import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { Server } from "./hosts.js";
import { DESKTOP, PHONE, withPage } from "./support.js";

const LAST_TURN = "players=2 turn=1 g3=1 h3=1 h4=22 i1=1122";

async function linkTo(player, heading, within) {
  await player.press("Share by link", within);
  const link = await player.page.getByRole("region", { name: heading }).locator(".link").textContent();
  await player.audit();
  return link;
}

test("a finished race is sent by link, and its replay outlasts a reload", () =>
  withPage(
    { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
    async (player, visit) => {
      await player.card("Hedgehogs in a Hurry", "Continue");
      await player.press("Move h3 forward");
      await player.sees("Player 1 wins!");
      const link = await linkTo(player, "This game, to watch", player.page.getByRole("dialog"));
      await player.press("Copy the link");
      await player.sees("The link is copied");
      assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), link);
      const record = await player.download("Download the record", player.page.getByRole("dialog"));

      const friend = await visit(link, PHONE);
      await friend.sees("Replay: Hedgehogs in a Hurry");
      await friend.page.reload();
      await friend.sees("Replay: Hedgehogs in a Hurry");
      assert.equal(friend.page.url(), link);
      assert.equal(await friend.download("Download the record"), record);
    },
    (server) => server.run(["hedgehogs", "--position", LAST_TURN, "--dice", "3"], "no\n"),
  ));

test("a drawn world and a board open from their links, in the binary's page too", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await player.press("Draw a garden");
    await player.press("Open");
    await player.press("The Muddy Lane");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.getByLabel("Name").fill("<i>Zoë's</i> lane");
    const world = await linkTo(player, "This world, to play");
    await player.press("Close");
    await player.press("Home");
    await player.card("Terriers and Squirrels");
    const board = await linkTo(player, "This board, to start afresh");

    await page.goto(world);
    await player.sees("<i>Zoë's</i> lane. Take a step");
    const address = page.url();
    assert.match(address, /#game\/\d+$/);
    await page.goto(world.slice(0, -9));
    await player.press("Back");
    assert.equal(page.url(), address);

    const other = new Server();
    await other.start();
    const friend = await page.context().newPage();
    try {
      await friend.goto(other.address + new URL(world).hash);
      await friend.getByText("<i>Zoë's</i> lane. Take a step").first().waitFor();
    } finally {
      await friend.close();
      await other.kill();
      rmSync(other.home, { recursive: true });
    }

    await player.press("Home");
    await player.hit(page.getByText("Your games ("));
    await player.press("Open a link");
    await page.getByLabel("The link").fill(` https://example.org/elsewhere/${new URL(board).hash} `);
    await player.key("Enter");
    await page.getByRole("img", { name: /^Simple Game/ }).waitFor();
  }));

test("a damaged link, one that unpacks to 40 MB and one of a vast world are refused, over the home screen", () =>
  withPage(PHONE, async ({ server }, visit) => {
    const packed = (text) => deflateSync(text, { level: 9 }).toString("base64url");
    for (const [data, refusal] of [
      [packed("lane\nlevel1 = PGH").slice(0, -3), "this link is damaged"],
      [packed(`lane\n${"G".repeat(40_000_000)}`), "a link unpacks to at most 1024 KiB"],
      // These counts add up to 4 in 32 bits.
      [packed("lane\ncompression = true\nlevel1 = PG2147483649G2147483649H"), "level 1 is too big"],
    ]) {
      const friend = await visit(`${server.address}#share/1/world/${data}`, PHONE);
      await friend.sees(refusal);
      await friend.press("Back");
      await friend.sees("Three games from one garden");
    }
  }));
