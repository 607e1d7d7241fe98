// Measures the built site: what a first race downloads, `expert` beside its native self, and the workshop.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./hosts.js";
import { DESKTOP, withPage } from "./support.js";
import { MODEL, Student } from "./workshop.js";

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

/** Runs in the page: from the press until the grade is drawn. */
async function timeAGrade() {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelectorAll(".code-tools > button")[1].click();
  while (document.querySelector(".python-status[data-state=busy]")) await frame();
  await frame();
  return performance.now() - start;
}

function spread(values, digits) {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, median, most] = [0, 0.5, 1].map((share) => sorted[share * (ROUNDS - 1)].toFixed(digits));
  return `median ${median}, ${least} to ${most}`;
}

function timeNatively(path) {
  const start = performance.now();
  return { status: spawnSync(path).status, ms: performance.now() - start };
}

// The service worker fetches the rest in the background, and no game waits for that.
await withPage({ ...DESKTOP, serviceWorkers: "block", expectedErrors: /404/ }, async (player) => {
  const { page, server } = player;
  const soFar = () => kilobytes([...new Set(server.served)].map((path) => join(SITE, path)));
  await page.waitForLoadState("networkidle");
  console.log(`gzipped, up to the home screen: ${soFar()} KB`);
  // It is asked for when the race opens, and held back here to show that the first choice does without.
  server.missing = /network/;
  await player.card("Hedgehogs in a Hurry");
  await player.press("Start the race");
  await player.raceChoice();
  await player.audit();
  console.log(`gzipped, up to the first choice of a race for two: ${soFar()} KB (target: under 1,000)`);
  const all = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name));
  const network = all.filter((path) => path.endsWith("network.bin"));
  console.log(`gzipped, the network for the computer's first move: ${kilobytes(network)} KB`);
  console.log(`gzipped, the whole site: ${kilobytes(all)} KB`);

  const native = build("--release");
  const wasm = readFileSync(build("--profile", "site", "--target", "wasm32-unknown-unknown"), "base64");
  await page.goto("about:blank");
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [there, here] = [await page.evaluate(timeInBrowser, wasm), timeNatively(native)];
    assert.equal(there.status, here.status, "they have played different games");
    ratios.push(there.ms / here.ms);
  }
  console.log(`expert in Chromium over native: ${spread(ratios, 2)} (target: at most 2)`);
});

await withPage({ ...DESKTOP, serviceWorkers: "block" }, async (player) => {
  const [{ page, server }, student] = [player, new Student(player)];
  await page.waitForLoadState("networkidle");
  server.served = [];
  await student.enter();
  const opened = performance.now();
  await student.hasPython();
  console.log(`Python starts in ${((performance.now() - opened) / 1000).toFixed(1)} s`);
  console.log(
    `gzipped, the workshop with Python: ${kilobytes(server.served.map((path) => join(SITE, path)))} KB`,
  );

  await student.paste(MODEL);
  const [times, ratios] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(await page.evaluate(timeAGrade));
    const [{ points, seed }, start] = [await student.points(), performance.now()];
    assert.deepEqual(student.pointsFromTheCommand(MODEL, seed), points);
    ratios.push(times[round] / (performance.now() - start));
  }
  console.log(
    `a grade of 100, in ms: first ${times[0].toFixed(0)}, ${spread(times, 0)} (target: under 2,000)`,
  );
  console.log(`over the command's time: ${spread(ratios, 2)}`);
});
