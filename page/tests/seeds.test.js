// Each host is held to the command line's result for the same seed, and so to the other host's.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, withPage } from "./support.js";

/** A backup of one race, as that was before its first roll. */
function woundBack(backup) {
  const [game] = backup.games;
  const [record, snapshot] = [JSON.parse(game.record), JSON.parse(game.snapshot)];
  snapshot.hedgehogs.position = record.start;
  Object.assign(game, {
    stage: "playing",
    record: JSON.stringify({ ...record, turns: [] }),
    snapshot: JSON.stringify(snapshot),
  });
  return JSON.stringify(backup);
}

test("a seeded race of three levels gives the command line's record", () =>
  withPage({ ...DESKTOP, reducedMotion: "reduce" }, async (player) => {
    const { server } = player;
    server.run(["hedgehogs", "--seed", "7", "--seats", "expert,easy,hard"]);
    const [expected, path] = [server.run(["export"]), join(server.home, "all.json")];
    server.run(["backup", path]);
    server.run(["forget", "1"]);

    await player.restore(woundBack(JSON.parse(readFileSync(path, "utf8"))));
    await player.card("Hedgehogs in a Hurry", "Continue");
    assert.ok((await player.page.locator(".moves li").count()) < 5);
    await player.finishRace();
    await player.press("Close");
    assert.equal(await player.download("Download the record"), expected);
  }));

test("a seeded garden's wasps sting as they do on the command line", () =>
  withPage(DESKTOP, async (player) => {
    const { server } = player;
    const world = [
      "level1 = PGGGnGxGGGGGGxGnGGGTxGGGGTH",
      "gardenerEnergy = 9000",
      "energyRecoverDuration = 900000",
    ];
    const [path, script] = [join(server.home, "wasps.properties"), "R 300000"];
    writeFileSync(path, world.join("\n"));
    const energies = [];
    for (const seed of ["1", "18446744073709551615"]) {
      const { energy } = JSON.parse(
        server.run(["garden", "run", path, "--script", script, "--seed", seed, "--json"]),
      );
      const record = {
        format: "hedgerow-record",
        version: 1,
        game: "garden",
        title: seed,
        seed,
        world,
        script: [script],
      };
      await player.drop("wasps.json", JSON.stringify(record));
      await player.sees("0:00");
      await player.page.getByRole("slider").press("End");
      await player.sees("5:00");
      assert.equal(await player.stat("Energy"), String(energy));
      energies.push(energy);
    }
    assert.notEqual(...energies);
  }));
