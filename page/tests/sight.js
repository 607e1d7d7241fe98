// Checks on what a player sees: what lies outside the window, is cut off or covered, or has changed.

import assert from "node:assert/strict";

/** Runs in the page, and lists its faults in words. */
function layoutFaults() {
  const root = document.querySelector("dialog") ?? document.body;
  const [faults, all] = [[], (selector) => [...root.querySelectorAll(selector)]];
  const name = (node) => `${node.localName} "${(node.ariaLabel ?? node.textContent).slice(0, 40)}"`;
  const isShown = (node) => node.checkVisibility() && !node.closest("[inert]") && !isForReaders(node);
  const isForReaders = (node) =>
    node !== null && (getComputedStyle(node).clipPath !== "none" || isForReaders(node.parentElement));
  const isWithin = (box, { left, top, right, bottom }) =>
    box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
  const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const controls = all("button, select, input, summary").filter(isShown);
  const TURN =
    "body:has(race-screen, chase-screen, garden-screen, editor-screen) header, .messages, .in-view, chase-screen, garden-screen, editor-screen, .dialog-top, .dialog-actions";
  const SCROLLS = ".palette, .level-tabs, .remarks";
  const needed = [...controls, ...all(".words, .caption, .stats, .players, canvas").filter(isShown)];
  for (const node of needed.filter((node) => node.closest(TURN) && !node.closest(SCROLLS))) {
    const room = node.closest("main")?.getBoundingClientRect() ?? window;
    if (![window, room].every((bounds) => isWithin(node.getBoundingClientRect(), bounds)))
      faults.push(`${name(node)} is off the screen`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, document.createRange()];
    const holder = text.parentElement.closest("button, li, .panel, .card, top-bar, .dialog-top");
    if (
      !holder ||
      text.parentElement.closest("option") ||
      !isShown(text.parentElement.closest(":not(small, strong)"))
    )
      continue;
    for (const { index, 0: word } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const bounds = holder.getBoundingClientRect().toJSON();
      if (holder.scrollHeight > holder.clientHeight && getComputedStyle(holder).overflowY === "auto")
        bounds.bottom = Infinity;
      if (text.parentElement.closest(".scrolls")) Object.assign(bounds, { top: -Infinity, bottom: Infinity });
      if (!isWithin(range.getBoundingClientRect(), bounds))
        faults.push(`"${word}" runs out of its ${holder.localName}`);
      if (word.length <= 10 && range.getClientRects().length > 1) faults.push(`"${word}" is broken in two`);
    }
  }
  for (const node of all(".name, .about, h1, h2").filter(isShown)) {
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} is clipped`);
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of controls.filter((node) => node.matches("select, input[placeholder]"))) {
    const { font, paddingLeft } = getComputedStyle(field);
    ruler.font = font;
    const [text, arrow] = field.matches("select")
      ? [field.selectedOptions[0].text, 16]
      : [field.placeholder, 0];
    const room = field.clientWidth - 2 * Number.parseFloat(paddingLeft) - arrow;
    if (ruler.measureText(text).width > room + 1) faults.push(`"${text}" is clipped`);
  }

  const overlap = (one, other) =>
    Math.min(
      Math.min(one.right, other.right) - Math.max(one.left, other.left),
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );
  for (const arrow of all(".arrow")) {
    for (const other of all(".hedgehog, .arrow").filter((other) => other !== arrow)) {
      if (overlap(arrow.getBoundingClientRect(), other.getBoundingClientRect()) > 1)
        faults.push(`${name(arrow)} covers ${other.dataset.at ?? name(other)}`);
    }
  }

  const scrolled = [document.documentElement, ...all("*")].map((node) => [
    node,
    node.scrollLeft,
    node.scrollTop,
  ]);
  for (const node of controls) {
    node.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!top || !(node.contains(top) || top.contains(node))) faults.push(`${name(node)} is covered`);
  }
  for (const [node, left, top] of scrolled) node.scrollTo(left, top);
  return [...new Set(faults)];
}

async function settled({ page }) {
  await page.waitForFunction(() => !document.querySelector("[data-changed]"));
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
}

export async function faultsOfLayout(player) {
  await settled(player);
  return player.page.evaluate(layoutFaults);
}

async function picture(player) {
  await settled(player);
  await player.page.mouse.move(0, 0);
  await player.page.evaluate(() => document.activeElement?.blur());
  return player.page.screenshot();
}

/** Runs in the page. Text may shift by a fraction of a pixel, so a colour between those round it is no change. */
async function countChangedPixels(pictures) {
  const [one, other] = await Promise.all(
    pictures.map(async (base64) => {
      const bitmap = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height);
    }),
  );
  const row = 4 * one.width;
  const round = [-row, 0, row].flatMap((down) => [down - 4, down, down + 4]);
  const strays = (from, to, at) =>
    Math.abs(from[at] - to[at]) > 48 &&
    [1, -1].some((sign) => round.every((step) => sign * (from[at] - to[at + step]) > 48));
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    const channels = [at, at + 1, at + 2];
    if (channels.some((byte) => strays(one.data, other.data, byte) || strays(other.data, one.data, byte)))
      count++;
  }
  return count;
}

/** Reloads with the browser's cache on, and expects the pixels that were there before. */
export async function looksTheSameAfterAReload(player, what, isLoaded = () => {}) {
  const { page } = player;
  let before = await picture(player);
  for (let again = await picture(player); !again.equals(before); again = await picture(player))
    before = again;
  await page.reload();
  await page.locator("main > *").waitFor();
  await isLoaded();
  let changed;
  for (let tries = 0; tries < 10 && changed !== 0; tries++) {
    const after = await picture(player);
    const both = [before, after].map((bytes) => bytes.toString("base64"));
    changed = after.equals(before) ? 0 : await page.evaluate(countChangedPixels, both);
  }
  assert.equal(changed, 0, `${what}: ${changed} pixels differ after a reload`);
}
