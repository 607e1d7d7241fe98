// Starts the real server and a real Chromium. Set HEDGEROW to use another build, CHROMIUM another browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const BINARY =
  process.env.HEDGEROW ?? fileURLToPath(new URL("../../../target/debug/hedgerow", import.meta.url));

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export class Server {
  home = mkdtempSync(join(tmpdir(), "hedgerow-"));
  options = [];

  get #environment() {
    return { ...process.env, HEDGEROW_HOME: this.home };
  }

  /** A second start takes the same port, as a user's would. */
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    this.process = spawn(BINARY, ["web", "--port", port, "--no-open", ...this.options], {
      env: this.#environment,
      stdio: ["ignore", "pipe", "ignore"],
    });
    [this.address] = await once(createInterface(this.process.stdout), "line");
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Runs a command on the same store. */
  run(args, input = "") {
    return execFileSync(BINARY, args, { env: this.#environment, input, encoding: "utf8", stdio: "pipe" });
  }
}

/** Runs `play` on the home screen, and fails on any error in the browser's console. */
export async function withPage(device, play, prepare = () => {}) {
  const server = new Server();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  try {
    await prepare(server);
    await server.start();
    const errors = [];
    /** Somebody with a browser of their own. */
    const visit = async (address, itsDevice) => {
      const page = await browser.newPage(itsDevice);
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => {
        const isWhileServerIsDown = /ERR_CONNECTION_|closed before the connection/.test(message.text());
        if (message.type() === "error" && !isWhileServerIsDown) errors.push(message.text());
      });
      await page.goto(address);
      await page.locator("main > *").waitFor();
      return new Player(page, server, itsDevice);
    };
    await play(await visit(server.address, device), visit);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.kill();
    rmSync(server.home, { recursive: true, force: true });
  }
}

class Player {
  constructor(page, server, device) {
    Object.assign(this, { page, server, device });
  }

  /** Taps on a phone and clicks elsewhere. */
  hit(locator) {
    return this.device.hasTouch ? locator.tap() : locator.click();
  }

  press(name, within = this.page) {
    return this.hit(within.getByRole("button", { name, exact: true }).first());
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
    return this.page.locator(`[data-stat=${label}] strong`).textContent();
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

  /** No accessibility violation, and nothing wider than the screen. */
  async audit() {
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
    for (;;) {
      const phase = await this.page.evaluate(() => {
        const main = document.querySelector("[data-phase]");
        // Looking and clicking in one go, as the beat may end in between.
        if (main?.textContent === "Go on") main.click();
        return main?.textContent === "Next" ? "watch" : main?.dataset.phase;
      });
      if (phase && phase !== "waiting") return phase;
    }
  }

  /** Takes one step of the garden for each of U, D, L and R. */
  async walk(route) {
    const field = this.page.locator("field-canvas canvas");
    for (const letter of route) {
      const way = { U: "Up", D: "Down", L: "Left", R: "Right" }[letter];
      const before = await field.getAttribute("aria-label");
      if (this.device.hasTouch) await this.press(`Walk ${way.toLowerCase()}`);
      else await this.page.keyboard.press(`Arrow${way}`);
      await this.page.waitForFunction(
        (old) => document.querySelector("field-canvas canvas").ariaLabel !== old,
        before,
      );
    }
  }
}
