// Draws the installed site's icons from the logo. Phones take no SVG for these.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM } from "./support.js";

const logo = readFileSync(join(import.meta.dirname, "../src/art/logo.svg"), "utf8");
const browser = await chromium.launch({ executablePath: CHROMIUM });
for (const name of ["round-192", "round-512", "full-180", "full-512"]) {
  const [isFull, side] = [name.startsWith("full"), Number(name.split("-")[1])];
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  // A phone cuts a full icon to its own shape, and spares only the middle 80%.
  await page.setContent(`<style>
    body { display: grid; place-items: center; height: 100vh; margin: 0; background: ${isFull ? "#cfeaf1" : "none"} }
    svg { width: ${isFull ? 78 : 100}vw; height: auto }
  </style>${logo}`);
  await page.screenshot({
    path: join(import.meta.dirname, `../site/icons/${name}.png`),
    omitBackground: true,
  });
}
await browser.close();
