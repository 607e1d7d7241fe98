import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, withPage } from "./support.js";

const FIXTURE = readFileSync(
  new URL("../../crates/session/tests/fixtures/backup-1.json", import.meta.url),
  "utf8",
);

test("a backup brings its games and stars, once, and is downloaded as it came", () =>
  withPage(PHONE, async (player) => {
    await player.hit(player.page.getByText("Your games ("));
    await player.openFile("Restore a backup", "mine.json", FIXTURE);
    await player.sees("3 games are new. The stars and puzzles of Zoë and Bo are here.");
    await player.audit();
    await player.press("Go on");
    await player.page.reload();
    await player.sees("Your games (3)");
    await player.drop("again.json", FIXTURE);
    await player.sees("3 games are here already.");
    await player.press("Go on");
    assert.equal(await player.download("Download a backup"), FIXTURE);
    await player.card("Save the Hedgehog!", "Worlds");
    await player.sees("5 of 33 stars");
  }));
