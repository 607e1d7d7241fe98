// Code that goes wrong. Python is slow to start, so these share one page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, withPage } from "../support.js";
import { MODEL, modelWith, STARTER, Student } from "../workshop.js";

/** The code, what is said of it, and the line that is marked. */
const FAULTS = [
  [modelWith("find_closest", "while True:\n    row += 0"), "It was still running after 1 s", "while True:"],
  [
    modelWith("find_closest", "while True:\n    print('hi')"),
    "It was still printing after 1 s",
    "while True:",
  ],
  [
    modelWith("find_closest", "while 1:\n    try:\n        input()\n    except:\n        pass"),
    "It was still running after 1 s",
    "while 1:",
  ],
  [modelWith("find_closest", "import time\ntime.sleep(60)"), "It was still running", "time.sleep(60)"],
  [modelWith("find_closest", "input()"), "remove input()", "input()"],
  [modelWith("find_closest", "find_closest(field, 0, 0)"), "calls itself", "find_closest(field, 0, 0)"],
  [modelWith("find_closest", "print(colum)"), "Did you mean: 'column'?", "print(colum)"],
  [modelWith("stay_on_board", "if row = 1: pass"), "as Python read your file", "if row = 1: pass"],
  [modelWith("choose_direction", "return"), "choose_direction returned None", "def choose_direction"],
  [modelWith("find_closest", "open('x', 'wb').write(bytes(2**26 + 1))"), "OSError", "open("],
  [
    modelWith("find_closest", "x = []\nwhile True:\n    x.append('x' * 10**8)"),
    "used up all its memory",
    "x.append",
  ],
];

const ODD_SQUIRRELS = [
  STARTER,
  MODEL.replace("(r - row) ** 2 + (c - column) ** 2", "abs(r - row) + abs(c - column)"),
  modelWith("find_closest", "raise SystemExit"),
  modelWith("stay_on_board", "while True: pass"),
  `${modelWith("choose_direction", "moves.append(0)\nprint(row)\nassert len(moves) < 60")}moves = []`,
  modelWith("choose_direction", "return 'up\\n'"),
];

test("code that goes wrong", (parts) =>
  withPage(DESKTOP, async (player) => {
    const [{ page }, student] = [player, new Student(player)];
    await student.enter();
    const run = async (code, name) => {
      await student.paste(code);
      await student.run(name);
    };

    await parts.test(
      "an exception names its round and squirrel, and prints stand beside theirs",
      async () => {
        await page.getByRole("combobox", { name: "Board" }).selectOption("three-squirrels");
        await player.sees("Read the Rules");
        await run(
          `${modelWith("find_closest", "seen.append(0)\nprint('<b>', len(seen))\n1 / (len(seen) - 8)")}seen = []`,
        );
        await player.sees(/^In round 3, squirrel 2 at row \d+, column \d+: Line 15: ZeroDivisionError/);
        await player.audit();
        await player.press("Step back");
        await player.sees(/squirrel 3 at row \d+, column \d+\s<b> 3$/);
        await player.press("It was stopped in round 3");
        await player.press("Go to line 15");
        await page.keyboard.type(" + 0");
        assert.equal(await page.locator(".cm-activeLine").textContent(), "    1 / (len(seen) - 8) + 0");
      },
    );

    await parts.test(
      "it reaches neither the page, the saves nor the network, and leaves no trace",
      async () => {
        const [worker] = page.workers().filter((one) => one.url().startsWith("data:"));
        const tries = await worker.evaluate(async (address) => {
          const tryTo = (act) =>
            Promise.resolve()
              .then(act)
              .then(
                () => "allowed",
                () => "refused",
              );
          return Promise.all([
            tryTo(() => indexedDB.open("hedgerow")),
            tryTo(() => caches.keys()),
            tryTo(() => import(address)),
          ]);
        }, `${player.server.address}opened-as-file.js`);
        assert.deepEqual(tries, ["refused", "refused", "refused"]);
        await run("import builtins, math\nbuiltins.enumerate = math.pi = None\nfrom js import postMessage");
        await player.sees("ImportError: cannot import name 'postMessage'");
        await run(`${MODEL}import math\nassert math.pi`, "Grade");
        await player.sees("100 of 100 points");
      },
    );

    await parts.test("it gets the command's points", async () => {
      for (const code of ODD_SQUIRRELS) {
        await run(code, "Grade");
        const { points, seed } = await student.points();
        assert.deepEqual(points, student.pointsFromTheCommand(code, seed), code);
      }
    });

    await parts.test("it is stopped and explained, at its line", async () => {
      for (const [code, words, line] of FAULTS) {
        await run(code);
        await player.sees(words);
        assert.ok((await student.markedLine()).trim().startsWith(line), words);
      }
    });

    await parts.test("a loop that Python cannot interrupt costs only its own test", async () => {
      await run(
        modelWith(
          "find_closest",
          "if len(field) == 8 and field[0] == '-' * 15 + 'T' and (row, column) == (4, 5):\n    sum(range(10**12))",
        ),
        "Grade",
      );
      assert.deepEqual((await student.points()).points, [20, 20, 10, 0, 10, 15, 15]);
      await player.sees("It was still running after 1 s");
    });

    await parts.test("Stop ends a run at once, and the code is as it was", async () => {
      await student.paste("while True: pass");
      await player.press("Run");
      await player.press("Stop");
      await student.isDone();
      assert.equal(await player.button("Run").getAttribute("aria-disabled"), "false");
      await page.reload();
      assert.equal(await student.editor.textContent(), "while True: pass");
    });
  }));
