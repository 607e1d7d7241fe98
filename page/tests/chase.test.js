import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, serverTest, withPage } from "./support.js";

const TITLE = "Terriers and Squirrels";

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a chase plays to its end, and scrubs back, on a ${name}`, () =>
    withPage(device, async (player) => {
      const { page } = player;
      await player.card(TITLE);
      await page.getByRole("combobox", { name: "Board" }).selectOption("three-squirrels");
      await page.getByRole("img", { name: /^Three Squirrels/ }).waitFor();
      await page.getByLabel("Speed").selectOption({ label: "20×" });
      await player.sees(player.server.run(["squirrels", "run", "three-squirrels", "--summary"]).trim());
      await player.audit();

      await page.getByLabel("Position").fill("2");
      await player.press("Step back");
      await page.getByRole("img", { name: /after round 1$/ }).waitFor();
      assert.deepEqual([await player.stat("Running"), await player.stat("Score")], ["3", "3"]);
      await player.press("Next animal");
      await player.sees("Squirrel: At (2, 11), its closest terrier was at (3, 7). It chose UP_RIGHT.");
    }));
}

test("a board file opens, and its faults are pointed at", () =>
  withPage({ ...DESKTOP, colorScheme: "dark" }, async (player) => {
    const { page } = player;
    await player.card(TITLE);
    await player.openFile("Open a board", "typo.txt", "-S-\n<T-\n");
    await player.sees("unknown letter '<' on line 2");
    assert.equal(await page.locator(".findings mark").textContent(), "<");
    await player.audit();
    await player.press("Back");

    await player.openFile("Open a board", "oak.txt", "T-SY\n");
    await player.sees("After 1 round: 0 eaten, 1 safe, 0 left. Score: 100.");
    await player.audit();
  }));

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a puzzle is solved in par, and leads to the next, on a ${name}`, () =>
    withPage(device, async (player) => {
      const { page } = player;
      await player.card(TITLE, "Puzzles");
      await player.press("Wait");
      await page.getByRole("img", { name: /after round 1$/ }).waitFor();
      await player.press("Undo");
      await player.audit();
      for (const key of ["KeyX", "KeyA", "KeyQ", "KeyW"]) await page.keyboard.press(key);
      await player.sees("Safe!");
      await player.audit();
      await player.press("Next puzzle");
      await page.getByRole("img", { name: /Over the Fence/ }).waitFor();

      await player.press("Puzzle 2: Over the Fence");
      await player.audit();
      await player.press("1. First Steps in par, 4 rounds");
      await player.press("Restart");
      assert.equal(await player.stat("Best"), "4");
      await player.press("How to play");
      await player.sees("You steer the squirrel.");
      assert.doesNotMatch(await page.getByRole("dialog").textContent(), /plays and pauses/);
      await player.press("Close");
      await player.press("Home");
      await player.card(TITLE, "Puzzles");
      await player.press("Puzzle 2: Over the Fence");
      await player.press("Change player");
      await page.getByLabel("Your name").fill("Bo");
      await player.press("That's me");
      await player.press("Puzzle 1: First Steps");
      await player.sees("0 of 12 solved");
    }));
}

serverTest("the command line's bot is watched, and a later server asks who takes its place", () =>
  withPage(
    DESKTOP,
    async (player) => {
      const { page, server } = player;
      await player.card(TITLE);
      await player.sees("the bot said 'SIDEWAYS'");
      await page.getByRole("img", { name: /after round 1$/ }).waitFor();
      await server.kill();
      server.options = [];
      await server.start();
      await player.sees("An outside bot");
      await player.press("dodger");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    (server) => {
      const bot = "while read w r; do case $w in hedgerow) echo ready;; go) echo SIDEWAYS;; esac; done";
      server.options = ["--bot", `cmd:sh -c '${bot}'`];
    },
  ),
);

serverTest("a student saves the file, runs again and sees why, through a reload", () => {
  const save = ({ home }, body) =>
    writeFileSync(
      join(home, "bot.sh"),
      `while read w r; do case $w in hedgerow) echo ready;; go) n=$((n+1)); ${body};; esac; done`,
    );
  return withPage(
    DESKTOP,
    async (player) => {
      const { page, server } = player;
      const stepTo = async (...rounds) => {
        for (const round of rounds) {
          await player.press("Step on");
          await player.sees(`Your bot, round ${round}`);
        }
      };
      const toRoundTwo = async () => {
        await player.press("To the start");
        await stepTo(1, 2);
      };
      await player.card(TITLE);
      await toRoundTwo();
      await player.sees("round 2 went");
      await player.press("1 fault in this game, from round 1");
      await player.sees("it stayed after a fault: the bot said 'SIDEWAYS'");
      await player.audit();

      save(server, `echo "<b>move $n</b>" >&2; echo UP closest 0 0`);
      await player.press("Run again");
      await page.getByText(/fault in this game/).waitFor({ state: "hidden" });
      await toRoundTwo();
      await page.reload();
      await player.sees("<b>move 2</b>");
      await player.sees("it named (0, 0), which is wrong");
      assert.equal(await page.getByRole("dialog").count(), 0);
      await stepTo(3, 4);

      save(server, "seq 100 >&2; echo NameError >&2; exit 1");
      await player.press("To the start");
      await player.press("Play");
      await player.sees("NameError");
      const isAtEnd = ({ scrollTop, clientHeight, scrollHeight }) =>
        scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
      assert.ok(await page.locator(".bot-report .scrolls").evaluate(isAtEnd));
    },
    (server) => {
      save(server, `echo "round $n went" >&2; [ $n = 1 ] && echo SIDEWAYS || echo STAY`);
      server.options = ["--bot", `cmd:sh ${join(server.home, "bot.sh")}`];
    },
  );
});

serverTest("the workshop's place explains the commands, and they do what it says", () =>
  withPage(PHONE, async (player) => {
    const { page, server } = player;
    await player.press("Open the workshop");
    await player.sees("carries no Python");
    await player.audit();
    await page.reload();
    await player.sees("--bot");
    const [make, , grade] = await page.locator(".own-editor pre").allTextContents();
    const run = (command) =>
      server.run(
        command
          .split(" ")
          .slice(1)
          .map((word) => word.replace("my-", `${server.home}/my-`)),
      );
    run(make);
    assert.match(run(grade), /Score: 0 of 100/);
    await player.press("Watch a chase");
    await page.locator("chase-screen canvas").waitFor();
  }),
);
