// A walk through every screen and dialog, in its most crowded state.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { IS_SITE } from "./hosts.js";

const [RACE, CHASE, GARDEN] = ["Hedgehogs in a Hurry", "Terriers and Squirrels", "Save the Hedgehog!"];

/** Stacks, a trapped hedgehog, and neighbours on each side of the mover's own. */
const CROWDED =
  "players=6 turn=1 b1=2 c2=1 c3=31 c4=1 d1=42 d3=5 d6=3456 e2=463 e5=25 f4=6 g3=4 g5=3 i2=16 i5=25";
const LAST_TURN = "players=2 turn=1 g3=1 h3=1 h4=22 i1=1122";

const BOT = `while read word rest; do case $word in
  hedgerow) echo ready;;
  go) echo "thinking hard about where the terriers are" >&2; echo "LEFT closest 0 0";;
esac; done`;

/** Saves the races that the tour goes on with, as games 1 and 2, and shares the server. */
export function prepareTour(server) {
  const computers = "human,medium,expert,easy,hard,medium";
  server.run(["hedgehogs", "--position", LAST_TURN, "--seats", "human,expert", "--dice", "3,4"], "no\n");
  server.run(
    ["hedgehogs", "--position", CROWDED, "--seats", computers, "--dice", "3", "--series", "sets:2"],
    "",
  );
  writeFileSync(join(server.home, "bot.sh"), BOT);
  server.options = ["--share", "--listen", "127.0.0.1", "--bot", `cmd:sh ${join(server.home, "bot.sh")}`];
}

/** Calls `look(name, { staysPut })` at each stop. A stop stays put when a reload should find it again. */
export async function tour(player, visit, look) {
  for (const part of [race, lesson, chase, puzzle, garden, editors, IS_SITE ? noRoom : room]) {
    await part(player, (name, staysPut = true) => look(name, { staysPut }), visit);
    await player.press("Home");
  }
  await player.hit(player.page.getByText("Your games ("));
  await look("home with saved games", { staysPut: true });
}

async function open({ page }, hash) {
  await page.evaluate((hash) => location.assign(hash), hash);
}

async function race(player, look) {
  const { page } = player;
  await look("home");
  await player.card(RACE);
  await player.hit(page.getByLabel("6", { exact: true }));
  await look("setup", false);
  await player.hit(page.getByText("Rules: Standard"));
  await look("rules", false);
  await player.press("Close");

  await open(player, "#game/2");
  await player.sees("Player 1, sidestep before track 3");
  await page.getByLabel("Show who is winning").check();
  await page.evaluate(() => document.querySelector("main").scrollTo(0, 0));
  await look("race for six");
  await player.hit(page.locator("[data-square=c3]"));
  await look("sidestep between neighbours", false);
  await player.press("Hint");
  await player.sees("Best:");
  await look("hint", false);
  await player.press("How to play");
  await player.sees("Get three home");
  await look("how to play", false);
  await player.press("Close");

  await open(player, "#game/1");
  await player.press("Move g3 forward");
  await player.sees("Player 2 wins!");
  await look("ranking");
  await player.press("Review", page.getByRole("dialog"));
  await player.sees("Better was");
  await look("review", false);
  await player.press("Try again", page.getByRole("dialog"));
  await player.sees("Find a better turn.");
  await look("try again", false);
  await player.press("Close");
  await look("finished race");
  await player.press("Watch the replay");
  await player.press("To the start");
  await player.press("Step on");
  await player.sees(/^Turn 1$/);
  await look("replay");
}

async function lesson(player, look) {
  await player.card(RACE, "How to play");
  await player.press("Learn by playing");
  await player.sees("You are Red.");
  await look("lesson");
  await player.press("No sidestep");
  await player.sees("Blue has rolled 2.");
  await look("lesson, watching");
}

async function chase(player, look) {
  const { page } = player;
  await player.card(CHASE);
  await page.getByRole("combobox", { name: "Board" }).selectOption("squirrel-nightmare");
  await page.getByRole("img", { name: /^Squirrel Nightmare/ }).waitFor();
  if (!IS_SITE) {
    await player.press("To the start");
    await player.press("Step on");
    await player.sees("thinking hard");
    await page.evaluate(() => document.querySelector("main").scrollTo(0, 0));
    await look("chase with a bot");
  }
  await page.getByRole("combobox", { name: "Squirrel" }).selectOption("dodger");
  await page.locator(".bot-report").waitFor({ state: "hidden" });
  await player.press("To the start");
  await player.press("Step on");
  await player.press("Next animal");
  await player.sees("Squirrel: At");
  await look("chase");
}

async function puzzle(player, look) {
  await player.card(CHASE, "Puzzles");
  await player.sees("Reach the tree");
  await player.key("KeyX");
  await look("puzzle");
  for (const key of ["KeyA", "KeyQ", "KeyW"]) await player.page.keyboard.press(key);
  await player.sees("Safe!");
  await look("solved puzzle");
  await player.press("All puzzles", player.page.getByRole("dialog"));
  await look("all puzzles", false);
  await player.press("Close");
}

async function garden(player, look) {
  await player.card(GARDEN, "Worlds");
  await player.sees("0 of 33 stars");
  await look("worlds");
  await player.card("Midsummer Night");
  await player.sees("Take a step to start");
  await look("garden, ready");
  await player.press("All worlds");
  await player.card("Three Gardens");
  await player.walk("DRR");
  await player.press("Pause");
  await player.sees("Paused.");
  await look("garden, paused");
  await player.press("Hint");
  await player.sees("follow the arrows");
  await look("garden's hint", false);
  await player.drop("lane.properties", "level1 = PGHxTTT");
  await player.sees("lane. Take a step");
  await player.walk("RR");
  await player.sees("The hedgehog is saved!");
  await look("garden, won");
  await player.press("Watch the replay");
  await player.press("To the start");
  await player.press("Step on");
  await look("garden's replay");
  await player.press("Share by link");
  await player.sees("This world, to play");
  await look("links", false);
  await player.press("Close");
}

async function editors(player, look) {
  await player.press("Draw a garden");
  await player.press("Open");
  await player.press("The Muddy Lane");
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await player.hit(player.page.locator(".level-tabs button").nth(1));
  await player.page.locator(".remarks[aria-busy=false]").waitFor();
  await look("garden editor");
  await player.press("Home");
  await player.press("Draw a board");
  await player.page.locator(".remarks[aria-busy=false]").waitFor();
  await look("board editor");
}

async function noRoom(player, look) {
  await player.press("How to get a room");
  await look("how to get a room", false);
  await player.press("Back");
  await player.card(GARDEN, "Worlds");
}

async function room(player, look, visit) {
  const { page } = player;
  await player.press("Make a room");
  await page.getByLabel("Your name").fill("Wilhelmina Rose");
  await player.press("Make the room");
  const guest = await visit(await page.locator(".link").textContent(), player.device);
  await guest.page.getByLabel("Your name").fill("Bartholomew");
  await guest.press("Take a seat");
  await player.sees("Bartholomew");
  await page.getByLabel("Players").selectOption("3");
  await player.sees("Computer 3");
  await look("lobby");
  await player.press("Start the race");
  await guest.page.close();
  await player.sees("Let the computer play for");
  await player.sees("Wilhelmina Rose, sidestep");
  await look("race in a room");
  await player.drop("lane.properties", "level1 = PGH");
  await player.sees("Leave the room to open a file.");
  await look("a message", false);
}
