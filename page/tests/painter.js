// A player's hands in the editor.

import { readFileSync } from "node:fs";

export class Painter {
  constructor(player) {
    Object.assign(this, { player, page: player.page });
  }

  static async opening(player, label) {
    await player.press(label);
    await player.sees("Ready to play!");
    return new Painter(player);
  }

  /** Waits until the findings are those of the draft as it stands, and gives them. */
  async findings() {
    await this.page.locator(".remarks[aria-busy=false]").waitFor();
    return this.page.locator(".remarks li:not(.all-clear)").allTextContents();
  }

  /** Where cells are on the screen, while the whole map is in sight. */
  async points(...cells) {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const canvas = this.page.locator("field-canvas canvas");
    const [, across] = (await canvas.getAttribute("aria-label")).match(/(\d+) by/);
    const box = await canvas.boundingBox();
    const side = box.width / across;
    return cells.map(([x, y]) => ({ x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side }));
  }

  /** One stroke of the mouse or a finger through `cells`. */
  async paint(brush, ...cells) {
    await this.player.press(brush);
    const [first, ...rest] = await this.points(...cells);
    if (this.player.device.hasTouch) return this.touch([first, ...rest].map((point) => [point]));
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Each moment lists where the fingers are. */
  async touch(moments, beforeLifting = async () => {}) {
    const screen = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [nth, fingers] of moments.entries()) {
      await send(fingers.length === moments[nth - 1]?.length ? "touchMove" : "touchStart", fingers);
    }
    // A finger that lifts while it moves is a fling, and Chromium spends the next tap on stopping it.
    if (moments.length > 1) await this.page.waitForTimeout(150);
    await beforeLifting();
    await send("touchEnd", []);
  }

  /** Holds the key or the pad, since on a busy machine a single press can last for two steps. */
  async walkRightUntil(text) {
    if (this.player.device.hasTouch) {
      const { x, y } = await this.page.getByRole("button", { name: "Walk right" }).boundingBox();
      return this.player.deliberately(() =>
        this.touch([[{ x: x + 20, y: y + 20 }]], () => this.player.sees(text)),
      );
    }
    await this.page.keyboard.down("ArrowRight");
    await this.player.sees(text);
    await this.page.keyboard.up("ArrowRight");
  }

  async resize(width, height, anchor = "Top left") {
    await this.player.press(/^Resize: /);
    await this.page.getByLabel("Width").fill(String(width));
    await this.page.getByLabel("Height").fill(String(height));
    await this.player.hit(this.page.getByLabel(anchor));
    await this.player.audit();
    await this.player.press("Resize");
  }

  /** Presses each of `buttons`, and gives the file that comes of it. */
  async download(...buttons) {
    const started = this.page.waitForEvent("download");
    for (const name of buttons) await this.player.press(name);
    const file = await started;
    const path = await file.path();
    return { name: file.suggestedFilename(), path, text: readFileSync(path, "utf8") };
  }

  /** Each level of the open world, as the command line reads its file. */
  async levels() {
    const { path } = await this.download("Download", /^Plain/);
    return JSON.parse(this.player.server.run(["garden", "check", path, "--json"])).levels;
  }
}
