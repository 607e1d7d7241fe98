import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, serverTest, withPage } from "./support.js";

test("today's garden is the command's, and its link opens it for a friend", () =>
  withPage(PHONE, async (player, visit) => {
    const { page, server } = player;
    await player.press("Today's garden");
    await player.sees("Par is");
    await player.press("Share by link");
    const [line, link] = (await page.locator(".link").first().textContent()).split("\n");
    assert.match(line, /^Hedgerow, \d+ \w+ \d{4}: can you save/);
    await player.audit();

    // On the site this compares the browser's generator with the binary's.
    const record = JSON.parse(await player.download("Download the record", page.getByRole("dialog")));
    const difficulty = [4, 1, 2, 2, 3, 3, 4][new Date(record.day).getUTCDay()];
    const file = join(server.home, "today.properties");
    writeFileSync(
      file,
      server.run(`garden generate --difficulty ${difficulty} --seed ${record.seed}`.split(" ")),
    );
    assert.equal(record.world.join("\n"), server.run(["garden", "export", file, "--compress"]).trim());

    const friend = await visit(link, DESKTOP);
    await friend.sees(`${record.title}. Take a step`);
  }));

test("a run is found again, and the editor has a surprise without findings", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    await player.press("Endless run");
    await player.sees("(run, garden 1)");
    await player.key("ArrowUp");
    await player.press("All worlds");
    await player.sees("No best yet");
    await page.reload();
    await player.card("Endless run", "Go on, garden 1");
    await player.sees("Paused.");

    await player.press("Home");
    await player.press("Draw a garden");
    await player.press("Open");
    await page.getByLabel("Difficulty").selectOption("fierce");
    await player.audit();
    await player.press("Surprise me");
    await page.locator(".level-tabs button").nth(3).waitFor();
    await player.press("Play");
    await player.sees("Take a step to start");
  }));

serverTest("a gardener from the command line is watched, with its faults and its prints", () =>
  withPage(
    DESKTOP,
    async (player) => {
      const { page } = player;
      await player.drop("lane.properties", "level1 = PGGGGGH");
      await player.press("Your bot");
      await player.sees("<b>Digger</b> found it in 0:00.");
      await player.press("Close");
      await player.sees("1 fault; the bot said 'JUMP'");
      await player.sees("turn 7");
      await player.audit();
      await page.getByRole("combobox", { name: "Gardener" }).selectOption("blind");
      await player.sees("The blind walker found it");
      await page.reload();
      await player.sees("The blind walker found it");
    },
    (server) => {
      const bot = `while read word rest; do case $word in
        hedgerow) echo "ready <b>Digger</b>";;
        go) n=$((n+1)); echo "# turn $n"; [ $n = 1 ] && echo JUMP; echo RIGHT;;
      esac; done`;
      writeFileSync(join(server.home, "bot.sh"), bot);
      server.options = ["--gardener", `cmd:sh ${join(server.home, "bot.sh")}`];
    },
  ),
);
