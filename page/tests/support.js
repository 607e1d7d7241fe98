// Starts the real server and a real Chromium. Set HEDGEROW to use another build, CHROMIUM another browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

const BINARY = process.env.HEDGEROW ?? fileURLToPath(new URL("../../target/debug/hedgerow", import.meta.url));

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Every size at which the page must hold up. */
export const SCREENS = {
  "360x640": { ...PHONE, viewport: { width: 360, height: 640 } },
  "375x553": { ...PHONE, viewport: { width: 375, height: 553 } },
  "390x844": PHONE,
  "844x390": { ...PHONE, viewport: { width: 844, height: 390 } },
  "768x1024": { ...PHONE, viewport: { width: 768, height: 1024 }, deviceScaleFactor: 1 },
  "1280x800": DESKTOP,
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
      const { beforePage, ...options } = itsDevice;
      const page = await browser.newPage(options);
      page.setDefaultTimeout(20_000);
      if (beforePage) await page.addInitScript(beforePage);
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
