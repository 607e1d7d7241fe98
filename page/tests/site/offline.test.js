import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SITE } from "../hosts.js";
import { DESKTOP, PHONE, withPage } from "../support.js";

const REPOSITORY = join(import.meta.dirname, "../../..");

const versionIn = (folder) => readdirSync(folder).find((name) => name.startsWith("v-"));
const versionOf = ({ page }) => page.locator("html").getAttribute("data-site");

/** Publishes a build whose tagline is red, in place of all the old files. */
function publishAnother(server) {
  const folder = join(server.home, "next");
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, versionIn(folder)), join(folder, "files"));
  for (const name of ["index.html", "service-worker.js"]) rmSync(join(folder, name));
  copyFileSync(join(REPOSITORY, "page/src/index.html"), join(folder, "files/index.html"));
  appendFileSync(join(folder, "files/home/home.css"), ".tagline { color: red }");
  execFileSync(join(REPOSITORY, "scripts/seal-site.sh"), [folder]);
  server.folder = folder;
  return versionIn(folder);
}

async function raceOf(player, count) {
  await player.card("Hedgehogs in a Hurry");
  await player.hit(player.page.getByLabel(String(count), { exact: true }));
  await player.press("Start the race");
}

/** Gives the state in which the new version's service worker ends up. */
function lookForUpdate({ page }) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

test("after one visit everything plays offline, in that tab and in a new one", () =>
  withPage(PHONE, async (player, visit) => {
    const { page, server } = player;
    await player.sees("plays offline");
    await server.kill();

    await raceOf(player, 5);
    await player.press("Hint");
    await player.sees("Best:");
    await player.raceStep(() => player.press("No sidestep"));
    await player.press("Home");
    await player.card("Save the Hedgehog!");
    await player.press("Hint");
    await player.sees("follow the arrows");
    await page.close();

    const later = await visit(`${server.address}?from=homescreen`, PHONE, player);
    await later.card("Hedgehogs in a Hurry", "Continue");
    await later.page.locator(".players li").nth(4).waitFor();
    await later.press("Home");
    await later.card("Terriers and Squirrels", "Puzzles");
    for (const key of ["KeyX", "KeyA", "KeyQ", "KeyW"]) await later.key(key);
    await later.sees("Safe!");
  }));

test("a new version waits for the game to be left, and another tab keeps its own files", () =>
  withPage(DESKTOP, async (player, visit) => {
    const { page, server } = player;
    await player.isKept();
    const other = await visit(server.address, DESKTOP, player);
    await other.card("Save the Hedgehog!");
    await raceOf(player, 2);
    await player.raceStep(() => player.press("No sidestep"));

    const [old, next] = [await versionOf(player), publishAnother(server)];
    assert.equal(await lookForUpdate(player), "installed");
    await server.kill();
    await page.reload();
    await player.raceChoice();
    assert.equal(await versionOf(player), old);

    const asked = [];
    await player.press("Home");
    await page.locator(`html[data-site=${next}] home-screen`).waitFor();
    page.on("request", (request) => asked.push(request.url()));
    await page.reload();
    await player.card("Hedgehogs in a Hurry", "Continue");
    await player.raceChoice();
    assert.ok(asked.some((url) => url.includes(next)) && !asked.some((url) => url.includes(old)));

    await other.press("Hint");
    await other.sees("follow the arrows");
    assert.equal(await versionOf(other), old);
    await other.press("Home");
    await other.page.locator(`html[data-site=${next}] home-screen`).waitFor();
    assert.equal(
      await other.page.locator(".tagline").evaluate((node) => getComputedStyle(node).color),
      "rgb(255, 0, 0)",
    );

    await other.page.reload();
    while ((await other.page.evaluate(() => caches.keys())).length > 1) await other.page.reload();
    assert.deepEqual(await other.page.evaluate(() => caches.keys()), [`${server.address} ${next}`]);
  }));

test("a version that is only half published is not taken", () =>
  withPage(DESKTOP, async (player) => {
    const { page, server } = player;
    await player.isKept();
    await player.card("Save the Hedgehog!", "Worlds");
    const [old, next] = [await versionOf(player), publishAnother(server)];
    const cut = join(server.folder, next, "worker/network.bin");
    copyFileSync(cut, `${cut}.whole`);
    appendFileSync(cut, "more");
    assert.equal(await lookForUpdate(player), "redundant");
    await player.press("Home");
    await sleep(2000);
    await page.reload();
    await player.sees("Three games from one garden");
    assert.equal(await versionOf(player), old);

    renameSync(`${cut}.whole`, cut);
    await page.reload();
    await page.locator(`html[data-site=${next}] home-screen`).waitFor();
  }));

test("with no service worker, a race opens at once, and its computer waits for the network", () =>
  withPage({ ...DESKTOP, serviceWorkers: "block", expectedErrors: /404/ }, async (player) => {
    const { server } = player;
    assert.ok(server.served.every((path) => !path.includes("network")));
    server.missing = /network/;
    await raceOf(player, 2);
    await player.raceChoice();
    await player.press("No sidestep");
    await player.sees("moves once the computer's part is downloaded");
    server.missing = /^$/;
    await player.raceChoice();
    await player.sees("Show who is winning");
  }));
