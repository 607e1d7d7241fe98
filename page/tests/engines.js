// Starts a host and Debian's Firefox or WebKit. Playwright needs its own builds of those, so
// Puppeteer drives the one and Selenium the other. Set FIREFOX to use another Firefox.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { Host } from "./hosts.js";
import { DESKTOP } from "./support.js";

const PATIENCE_MS = 90_000;
/** The page takes a quicker second press for a slip. */
const BETWEEN_PRESSES_MS = 500;

async function startFirefox(errors, atEnd, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    defaultViewport: DESKTOP.viewport,
    executablePath:
      process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    // Puppeteer turns off updates and telemetry; without names, nothing else can call home.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0, ...preferences },
  });
  atEnd(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error.stack ?? error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    click: ({ x, y }) => page.mouse.click(x, y),
    key: (name) => page.keyboard.press(name),
  };
}

async function startWebKit(errors, atEnd) {
  const start = async (program, args, options) => {
    const child = spawn(program, args, options);
    await once(child, "spawn");
    atEnd(() => child.kill() && once(child, "exit"));
    return child;
  };
  // WebKitGTK has no headless mode.
  const screen = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await findFreePort("127.0.0.1");
  await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    // Mesa's software GL now and then crashes WebKit, so it draws without any.
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: "x11",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
    stdio: "ignore",
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, PATIENCE_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), {
    "webkitgtk:browserOptions": { args: ["--automation"] },
  });
  await driver.getSession();
  atEnd(() => driver.quit());
  await driver.manage().window().setRect(DESKTOP.viewport);

  // This driver reports no errors, so the page keeps a list, from the moment that it has loaded.
  const listen = () =>
    driver.executeScript(() => {
      window.uncaught = [];
      addEventListener("error", (event) => window.uncaught.push(`${event.message} in ${event.filename}`));
      addEventListener("unhandledrejection", (event) => window.uncaught.push(String(event.reason)));
    });
  const collect = async () => errors.push(...(await driver.executeScript("return window.uncaught ?? []")));
  atEnd(collect);
  return {
    open: (address) => driver.get(address).then(listen),
    reload: async () => {
      await collect();
      await driver.navigate().refresh();
      await listen();
    },
    run: (script) => driver.executeScript(`return ${script}`),
    click: (point) =>
      driver
        .actions()
        .move({ ...point, duration: 0 })
        .click()
        .perform(),
    key: (name) =>
      driver
        .actions()
        .sendKeys(Key[name.replace("Arrow", "").toUpperCase()] ?? name)
        .perform(),
  };
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

/** Runs `play` on the home screen, and fails on any uncaught error in the page. */
export async function withEngine(start, play) {
  const server = new Host();
  const errors = [];
  const endings = [() => rmSync(server.home, { recursive: true, force: true })];
  try {
    await server.start();
    endings.unshift(() => server.kill());
    const browser = await start(errors, (ending) => endings.unshift(ending));
    await browser.open(server.address);
    await play(new Visitor(browser), server);
  } finally {
    // One ending that fails must not leave the other programs running.
    for (const ending of endings)
      await Promise.resolve()
        .then(ending)
        .catch((error) => errors.push(error));
    // Also after a failure, as an error in the page is its likely cause.
    assert.deepEqual(errors, []);
  }
}

class Visitor {
  constructor(browser) {
    this.browser = browser;
  }

  /** Calls `script` in the page. */
  run(script, ...args) {
    return this.browser.run(`(${script})(...${JSON.stringify(args)})`);
  }

  /** Calls `script` in the page until it gives something. */
  async until(script, ...args) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
      const result = await this.run(script, ...args);
      if (result) return result;
    }
    assert.fail(`Waited in vain for ${JSON.stringify(args)} in ${script}`);
  }

  reload() {
    return this.browser.reload();
  }

  sees(text) {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    return this.until((text) => document.body.innerText.includes(text), text);
  }

  /** Clicks the first match that nothing covers, of those called `name` if that is given. */
  async click(selector, name = null) {
    await this.until(middleOf, selector, name);
    await sleep(BETWEEN_PRESSES_MS);
    await this.browser.click(await this.until(middleOf, selector, name));
  }

  press(name) {
    return this.click("button", name);
  }

  card(title, name = "Play") {
    return this.click(`[aria-label="${title}"] button`, name);
  }

  async key(name) {
    if (name === "Enter" || name === "Space") await sleep(BETWEEN_PRESSES_MS);
    await this.browser.key(name);
  }

  /** Does `act`, and waits until an element's attribute has changed. */
  async changes(selector, attribute, act) {
    const old = await this.until((s, a) => document.querySelector(s)?.getAttribute(a), selector, attribute);
    await act();
    await this.until(
      (s, a, old) => document.querySelector(s).getAttribute(a) !== old,
      selector,
      attribute,
      old,
    );
  }
}

/** Runs in the page. */
function middleOf(selector, name) {
  for (const control of document.querySelectorAll(selector)) {
    if (name && (control.ariaLabel ?? control.textContent).trim() !== name) continue;
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}
