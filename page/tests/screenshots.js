// Takes the README's pictures.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Painter } from "./painter.js";
import { DESKTOP, withPage } from "./support.js";

const RACE = "players=4 turn=1 c2=3 c4=24 d1=42 d3=1 d6=3 e2=431 e5=2 f4=1 g3=4 g5=3 i2=1 i5=2";
const BOARD = `
--Y-----------Y-
-----S----------
-T--------FFF---
--------S---F--Y
--FFF-----------
--F--S-------T--
Y--------S------
-----T--------Y-`;

await withPage(
  DESKTOP,
  async (player) => {
    const shoot = async (name) => {
      await player.page.mouse.move(0, 0);
      await sleep(900);
      await player.page.screenshot({
        path: join(import.meta.dirname, `../../docs/images/${name}.jpg`),
        quality: 85,
      });
      await player.press("Home");
    };
    const painter = await Painter.opening(player, "Draw a garden");
    await player.press("Open");
    await player.press("Three Gardens");
    await player.sees("18 × 8");
    await painter.paint("Flowers", [11, 7], [11, 5], [9, 5]);
    await shoot("editor");

    await player.card("Hedgehogs in a Hurry", "Continue");
    await player.raceChoice();
    await shoot("race");

    await player.card("Terriers and Squirrels");
    await player.openFile("Open a board", "The Park.txt", BOARD);
    await player.sees("The Park");
    await player.press("Step on");
    await player.press("Step on");
    await shoot("squirrels");

    await player.card("Save the Hedgehog!");
    await player.walk("DRRRDDDDR");
    await player.sees("0:11");
    await shoot("garden");
  },
  (server) =>
    server.run(["hedgehogs", "--position", RACE, "--dice", "3,5,6,2,2"], "no\n4\nno\n5\nno\nno\n3\n"),
);
