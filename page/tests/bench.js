// Measures the page: from a key press to the drawn step, its weight, and the idle server's CPU.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_SITE } from "./hosts.js";
import { DESKTOP, withPage } from "./support.js";

const PRESSES = 200;
const IDLE_SECONDS = 30;

/** Notes the time from each key press to the end of the first frame that draws a sprite between cells. */
function watchCanvas() {
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  let pressed;
  window.delays = [];
  addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), { capture: true });
  CanvasRenderingContext2D.prototype.drawImage = function (image, x, ...rest) {
    if (pressed !== undefined && !Number.isInteger(x)) {
      const since = pressed;
      pressed = undefined;
      // A timer set within a frame runs once that frame has been painted.
      setTimeout(() => window.delays.push(performance.now() - since));
    }
    drawImage.call(this, image, x, ...rest);
  };
}

/** Linux only. It counts in ticks of 10 ms. */
function cpuMilliseconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

async function measureIdling({ process: { pid } }) {
  const before = cpuMilliseconds(pid);
  await sleep(IDLE_SECONDS * 1000);
  console.log(
    `idle server with a page open: ${cpuMilliseconds(pid) - before} ms of CPU in ${IDLE_SECONDS} s`,
  );
}

await withPage(DESKTOP, async (player) => {
  const { page, server } = player;
  if (IS_SITE) await player.isKept();
  else await measureIdling(server);

  // The default world without its nests, so that the gardener is all that moves.
  const world = server
    .run(["garden", "export", "default"])
    .replace(/^ {2}.*/gm, (row) => row.replace(/n/gi, "G"));
  await player.card("Save the Hedgehog!");
  await player.openFile("Open a world", "still.properties", world);
  await player.sees("still. Take a step");
  await page.evaluate(watchCanvas);
  for (let nth = 0; nth < PRESSES; nth++) {
    // An odd pause, so that presses fall on every part of a frame.
    await sleep(220 + (nth % 17));
    await page.keyboard.press(nth % 2 === 0 ? "ArrowRight" : "ArrowLeft");
  }
  await page.waitForFunction((count) => window.delays.length === count, PRESSES);
  const delays = (await page.evaluate("delays")).sort((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((share) => delays[Math.ceil(PRESSES * share) - 1].toFixed(1));
  console.log(`key press to drawn step: median ${median} ms, 95th percentile ${p95} ms (target: under 33)`);
});

const files = readdirSync(join(import.meta.dirname, "../src/"), { recursive: true, withFileTypes: true });
const bytes = files
  .filter((file) => file.isFile())
  .reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0);
console.log(`every file of the page, uncompressed: ${Math.round(bytes / 1000)} KB (target: under 500)`);
