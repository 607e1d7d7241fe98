// Somebody at a page, who presses as people do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";

/** How long a finger stays down, and a pause after which the next press is no longer part of a run. */
const HOLD_MS = 100;
const PAUSE_MS = 430;

export class Player {
  #lastPress = 0;

  constructor(page, server, device) {
    Object.assign(this, { page, server, device });
  }

  /** Does `act` as a press of its own, once what has just changed can have been seen. */
  async deliberately(act) {
    await sleep(Math.max(0, this.#lastPress + PAUSE_MS - Date.now()));
    await this.page.waitForFunction(() => !document.querySelector("[data-changed]:not(field-canvas)"));
    await act();
    this.#lastPress = Date.now();
  }

  /** Taps on a phone and clicks elsewhere. */
  hit(locator) {
    return this.deliberately(() => (this.device.hasTouch ? locator.tap() : locator.click()));
  }

  key(name) {
    return this.deliberately(() => this.page.keyboard.press(name));
  }

  /**
   * Holds a finger or the mouse on a point, whatever is there or comes there meanwhile. The events
   * carry their own times, so a busy machine cannot stretch a gap.
   */
  async hold({ x, y }, began = Date.now()) {
    this.input ??= await this.page.context().newCDPSession(this.page);
    for (const [isDown, time] of [
      [true, began],
      [false, began + HOLD_MS],
    ]) {
      await sleep(Math.max(0, time - Date.now()));
      const [touch, mouse] = isDown ? ["touchStart", "mousePressed"] : ["touchEnd", "mouseReleased"];
      const timestamp = time / 1000;
      await (this.device.hasTouch
        ? this.input.send("Input.dispatchTouchEvent", {
            type: touch,
            touchPoints: isDown ? [{ x, y }] : [],
            timestamp,
          })
        : this.input.send("Input.dispatchMouseEvent", {
            type: mouse,
            x,
            y,
            button: "left",
            clickCount: 1,
            timestamp,
          }));
    }
    this.#lastPress = Date.now();
    return began + HOLD_MS;
  }

  /** So many presses on one spot, `gap` ms apart. */
  async drum(point, times, gap = 200) {
    let ended;
    await this.deliberately(async () => (ended = await this.hold(point)));
    for (let nth = 1; nth < times; nth++) ended = await this.hold(point, ended + gap);
  }

  async middleOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async hitTwice(locator, gap) {
    await this.drum(await this.middleOf(locator), 2, gap);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).first();
  }

  press(name, within = this.page) {
    return this.hit(this.button(name, within));
  }

  card(title, name = "Play") {
    return this.press(name, this.page.getByRole("region", { name: title }));
  }

  sees(text) {
    return this.page
      .locator("header, main, dialog, .banner, #toast")
      .getByText(text)
      .filter({ visible: true })
      .first()
      .waitFor();
  }

  async stat(label) {
    return this.page.locator(".stats li", { hasText: label }).locator("strong").textContent();
  }

  async openFile(label, name, text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(label);
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  }

  async download(label, within = this.page) {
    const downloaded = this.page.waitForEvent("download");
    await this.press(label, within);
    return readFileSync(await (await downloaded).path(), "utf8");
  }

  async restore(backup) {
    await this.drop("backup.json", backup);
    await this.press("Go on", this.page.getByRole("dialog"));
  }

  /** Waits until the site could be played offline. */
  isKept() {
    return this.page.locator("body[data-offline=ready]").waitFor({ state: "attached" });
  }

  /** No accessibility violation, and nothing wider than the screen. */
  async audit() {
    await this.page.waitForFunction(() => !document.querySelector("[data-changed]"));
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate("axe.run()");
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes.map(({ html, failureSummary }) => html + failureSummary)]),
      [],
    );
    assert.ok(
      await this.page.evaluate(`document.documentElement.scrollWidth <= ${this.device.viewport.width}`),
    );
  }

  /** Does `act`, and waits until the race has moved on. */
  async raceStep(act) {
    const moment = await this.page.locator("race-screen").getAttribute("data-moment");
    await act();
    await this.page.waitForFunction(
      (old) => document.querySelector("race-screen").dataset.moment !== old,
      moment,
    );
  }

  /** Plays on until somebody has a choice or has won, and gives the phase. */
  async raceChoice() {
    const hurry = () => {
      const main = document.querySelector("[data-phase]");
      // Looking and clicking in one go, as the beat may end in between.
      if (main?.textContent === "Go on") main.click();
      const phase = main?.textContent === "Next" ? "watch" : main?.dataset.phase;
      return phase !== "waiting" && phase;
    };
    return (await this.page.waitForFunction(hurry, null, { polling: 20, timeout: 120_000 })).jsonValue();
  }

  /** Plays a race to its end, as a screen reader's clicks would, which need no pauses. */
  async finishRace() {
    for (let choices = 0; ; choices++) {
      const phase = await this.raceChoice();
      if (phase === "over") return;
      const isDeclined = phase === "watch" || (phase === "sidestep" && choices % 3 > 0);
      const control = this.page.locator(isDeclined ? "[data-phase]" : ".arrow").last();
      await this.raceStep(() => control.dispatchEvent("click"));
    }
  }

  /** Takes one step of the garden for each of U, D, L and R. */
  async walk(route) {
    await this.deliberately(() => this.#walk(route));
  }

  async #walk(route) {
    const field = this.page.locator("garden-screen canvas");
    for (const letter of route) {
      const way = { U: "Up", D: "Down", L: "Left", R: "Right" }[letter];
      const before = await field.getAttribute("aria-label");
      if (this.device.hasTouch) await this.button(`Walk ${way.toLowerCase()}`).tap();
      else await this.page.keyboard.press(`Arrow${way}`);
      await this.page.waitForFunction(
        (old) => document.querySelector("garden-screen canvas").ariaLabel !== old,
        before,
      );
    }
  }
}
