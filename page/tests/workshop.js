// Somebody in the site's workshop.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const COURSEWORK = join(import.meta.dirname, "../../crates/chase/coursework");
export const MODEL = readFileSync(join(COURSEWORK, "models/squirrel.py"), "utf8");
export const STARTER = readFileSync(join(COURSEWORK, "starters/python/squirrel/squirrel.py"), "utf8");

/** Python starts slowly beside other tests, and an endless loop costs a grade ten seconds. */
const PATIENCE = { timeout: 90_000 };

/** The model squirrel with a statement at the start of one of its functions. */
export const modelWith = (name, statement) =>
  MODEL.replace(
    new RegExp(`^def ${name}.*\n`, "m"),
    (head) => `${head}${statement.replace(/^/gm, "    ")}\n`,
  );

export class Student {
  constructor(player) {
    Object.assign(this, { player, page: player.page });
    this.editor = this.page.getByRole("textbox", { name: "squirrel.py" });
  }

  async enter() {
    await this.player.press("Open the workshop");
    await this.editor.waitFor();
  }

  async hasPython() {
    const status = this.page.locator(".python-status:is([data-state=ready], [data-state=unable]) span");
    assert.equal(await status.first().textContent(PATIENCE), "Python is ready.");
  }

  async paste(code) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  /** Presses a button that runs the code, and waits for the result. */
  async run(name = "Run") {
    await this.player.press(name);
    await this.isDone();
  }

  isDone() {
    return this.page.locator(".python-status:not([data-state=busy])").waitFor(PATIENCE);
  }

  tab(name) {
    return this.player.hit(this.page.getByRole("tab", { name }));
  }

  markedLine() {
    return this.page.locator(".faulty-line").textContent();
  }

  /** The points of each test in the grade that is shown, and its seed. */
  async points() {
    const points = await this.page.locator(".test > strong:last-child").allTextContents();
    const [, seed] = /--seed (\d+)/.exec(await this.page.locator(".grade").textContent());
    return { points: points.map((text) => Number.parseInt(text, 10)), seed };
  }

  /** The same from the command. */
  pointsFromTheCommand(code, seed) {
    const { server } = this.player;
    const file = join(server.home, "squirrel.py");
    writeFileSync(file, code);
    const grade = server.run(["squirrels", "grade", file, "--lang", "python", "--seed", seed, "--json"]);
    return JSON.parse(grade)
      .tests.slice(1)
      .map(({ score }) => score);
  }
}
