// Measures the built site: what a first race downloads, and `expert` beside its native self.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./hosts.js";
import { DESKTOP, withPage } from "./support.js";

const ROUNDS = 7;

const kilobytes = (paths) =>
  Math.round(paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000);

/** The path of the `self_play` benchmark, built with these options. */
function build(...options) {
  const command = ["build", "--package", "race-players", "--bench", "self_play", "--message-format", "json"];
  const lines = execFileSync("cargo", [...command, ...options], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return lines
    .trim()
    .split("\n")
    .map(JSON.parse)
    .findLast(({ executable }) => executable).executable;
}

/** Runs in a page. */
async function timeInBrowser(base64) {
  window.program ??= await WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const { exports } = await WebAssembly.instantiate(window.program);
  const start = performance.now();
  return { status: exports.main(), ms: performance.now() - start };
}

function timeNatively(path) {
  const start = performance.now();
  return { status: spawnSync(path).status, ms: performance.now() - start };
}

// The service worker fetches the rest in the background, and no game waits for that.
await withPage({ ...DESKTOP, serviceWorkers: "block" }, async (player) => {
  const { page, server } = player;
  const soFar = () => kilobytes([...new Set(server.served)].map((path) => join(SITE, path)));
  await page.waitForLoadState("networkidle");
  console.log(`gzipped, up to the home screen: ${soFar()} KB`);
  await player.card("Hedgehogs in a Hurry");
  await player.press("Start the race");
  await player.raceChoice();
  await player.audit();
  console.log(`gzipped, up to the first choice of a race for two: ${soFar()} KB (target: under 1,000)`);
  const all = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  console.log(
    `gzipped, the whole site: ${kilobytes(all.map((file) => join(file.parentPath, file.name)))} KB`,
  );

  const native = build("--release");
  const wasm = readFileSync(build("--profile", "site", "--target", "wasm32-unknown-unknown"), "base64");
  await page.goto("about:blank");
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [there, here] = [await page.evaluate(timeInBrowser, wasm), timeNatively(native)];
    assert.equal(there.status, here.status, "they have played different games");
    ratios.push(there.ms / here.ms);
  }
  const [least, median, most] = [0, 0.5, 1].map((share) =>
    ratios.toSorted((a, b) => a - b)[share * (ROUNDS - 1)].toFixed(2),
  );
  console.log(
    `expert in Chromium over native: median ${median} times, ${least} to ${most} (target: at most 2)`,
  );
});
