// Starts a host and a real Chromium. Set CHROMIUM to use another browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Host, IS_SITE } from "./hosts.js";
import { Player } from "./player.js";

export const CHROMIUM =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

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

/** For what needs a room, an outside bot or the binary's store. */
export const serverTest = IS_SITE ? () => {} : test;

/** Runs `play` on the home screen, and fails on any error in the browser's console. */
export async function withPage(device, play, prepare = () => {}) {
  const server = new Host();
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    await prepare(server);
    await server.start();
    const errors = [];
    /** Somebody with a browser of their own, or another tab of `tabOf`. */
    const visit = async (address, itsDevice, tabOf) => {
      const { beforePage, expectedErrors, ...options } = itsDevice;
      const page = await (tabOf?.page.context() ?? (await browser.newContext(options))).newPage();
      page.setDefaultTimeout(20_000);
      if (beforePage) await page.addInitScript(beforePage);
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => {
        const isWhileServerIsDown = /ERR_CONNECTION_|closed before the connection/.test(message.text());
        const isExpected = isWhileServerIsDown || expectedErrors?.test(message.text());
        if (message.type() === "error" && !isExpected) errors.push(message.text());
      });
      page.on("request", (request) => {
        const url = request.url();
        if (IS_SITE && !url.startsWith(new URL(".", address).href) && !url.startsWith("blob:"))
          errors.push(`It asked for ${url}`);
      });
      await page.goto(address);
      await page.locator("main > *").waitFor();
      return new Player(page, server, itsDevice);
    };
    const player = await visit(server.address, device);
    if (IS_SITE && existsSync(join(server.home, "hedgerow.sqlite"))) await player.restore(server.backup());
    await play(player, visit);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.kill();
    rmSync(server.home, { recursive: true, force: true });
  }
}
