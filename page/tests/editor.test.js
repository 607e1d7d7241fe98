import assert from "node:assert/strict";
import { test } from "node:test";
import { Painter } from "./painter.js";
import { DESKTOP, PHONE, withPage } from "./support.js";

for (const [name, device] of Object.entries({ "by mouse": DESKTOP, "by touch": PHONE })) {
  test(`a two-level world is drawn ${name}, played, downloaded and won on the command line`, () =>
    withPage(device, async (player) => {
      await player.audit();
      const painter = await Painter.opening(player, "Draw a garden");
      await player.page.getByLabel("Name").fill("Two lawns");
      await painter.resize(11, 3);
      assert.match((await painter.findings())[0], /no hedgehog/);
      await painter.paint("Tree", [0, 0], [10, 0]);
      await painter.paint("Start", [0, 1]);
      await painter.paint("Carrots", [1, 1]);
      await painter.paint("Closed door", [3, 1]);
      assert.match((await painter.findings())[0], /leads nowhere/);
      await player.audit();

      await player.press("Add a level");
      await painter.resize(4, 2, "Middle left");
      await player.press("Fill");
      await painter.paint("Dirt", [2, 1]);
      await player.press("Paint");
      await painter.paint("Hedgehog", [3, 0]);
      assert.deepEqual(await painter.findings(), []);

      await player.press("Play");
      await player.sees("Two lawns. Take a step");
      await player.audit();
      await painter.walkRightUntil("The hedgehog is saved!");
      await player.press("Back to the editor", player.page.locator("dialog"));

      await player.press("Undo");
      assert.match((await painter.findings())[0], /no hedgehog/);
      await player.press("Redo");
      assert.deepEqual(await painter.levels(), [
        ["TTTTTTTTTTT", "PFGDGGGGGGG", "GGGGGGGGGGG"],
        ["<LLH", "LLLL"],
      ]);
      const file = await painter.download("Download", /^Compressed/);
      assert.equal(file.name, "Two lawns.properties");
      assert.match(file.text, /^compression = true\nlevels = 2\n\nlevel1 = \\\n {2}T9T2x/);
      const outcome = JSON.parse(
        player.server.run(["garden", "run", file.path, "--script", "RRRRRR", "--json"]),
      );
      assert.deepEqual([outcome.status, outcome.level], ["won", 2]);

      await player.press("Home");
      await player.sees("Your games (0)");
    }));

  test(`a board is drawn ${name}, watched, and downloaded in the later letters`, () =>
    withPage(device, async (player) => {
      const painter = await Painter.opening(player, "Draw a board");
      await painter.resize(5, 2);
      await player.press("Play");
      await player.sees("My board cannot be used");
      await player.press("Back");
      await painter.paint("Squirrel", [1, 0]);
      await painter.paint("Tree", [0, 0]);
      await painter.paint("Terrier", [4, 0]);
      await painter.paint("Fence", [2, 1], [4, 1]);
      await player.press("Settings");
      await player.page.getByLabel("The file's letters").selectOption("later");
      await player.audit();
      await player.press("Done");
      await player.audit();

      await player.press("Play");
      await player.press("Step on");
      await player.page.locator(".stats li", { hasText: "Safe" }).getByText("1").waitFor();
      await player.press("Back to the editor");
      const file = await painter.download("Download");
      assert.deepEqual([file.name, file.text], ["My board.txt", "2\n5\nTS--D\n--FFF\n"]);
    }));
}

test("the keys alone paint, rub out, undo and redo", () =>
  withPage(DESKTOP, async (player) => {
    const painter = await Painter.opening(player, "Draw a garden");
    await player.drop("small.properties", "level1 = G4xPG2H");
    await player.sees("4 × 2");
    const keys = `t Shift+ArrowRight Shift+ArrowRight Delete ArrowRight Shift+N Space ArrowRight ArrowDown
      ArrowLeft n Enter ArrowLeft p Space o Space Control+z Control+z Control+y`;
    for (const key of keys.split(/\s+/)) await player.page.keyboard.press(key);
    assert.deepEqual(await painter.levels(), [["TTGN", "GPnH"]]);
  }));

test("the wheel moves a big map, and the right button rubs out", () =>
  withPage(DESKTOP, async (player) => {
    const { page } = player;
    const painter = await Painter.opening(player, "Draw a garden");
    await player.drop("long.properties", "level1 = PHT98");
    await player.sees("100 × 1");
    await painter.findings();
    const canvas = page.locator("field-canvas canvas");
    await canvas.hover();
    await page.mouse.wheel(5000, 0);
    const { width } = await canvas.boundingBox();
    await canvas.click({ button: "right", position: { x: width - 9, y: 9 } });
    assert.deepEqual(await painter.levels(), [[`PH${"T".repeat(97)}G`]]);
  }));

test("two fingers zoom and move the map, and leave no paint", () =>
  withPage(PHONE, async (player) => {
    const painter = await Painter.opening(player, "Draw a garden");
    const [left, right, farLeft, farRight] = await painter.points([4, 4], [7, 4], [1, 4], [10, 4]);
    const [corner] = await painter.points([0, 0]);
    await painter.touch([[left], [left, right], [farLeft, farRight]]);
    assert.equal(await player.page.getByRole("button", { name: "Undo" }).isDisabled(), true);
    await painter.touch([[corner]]);
    const [rows] = await painter.levels();
    assert.ok(rows.join("").includes("T") && rows[0][0] === "G", rows.join("\n"));
  }));

test("an opened file is mended, reordered and saved with its unknown keys, in the dark", () =>
  withPage({ ...DESKTOP, colorScheme: "dark" }, async (player) => {
    const { page } = player;
    const painter = await Painter.opening(player, "Draw a garden");
    await player.press("Open");
    await player.audit();
    const text = "author = <b>Zoé</b>\nlevel1 = <IH\nlevel2 = PQ>\n# Ours\nenergyBoost = lots\nspare = 1";
    await player.openFile("Open a file", "ours.properties", text);
    await player.sees("Unknown letter 'Q' in level 2");
    await player.press(/Unknown letter/);
    await painter.paint("Apple", [1, 0]);
    await player.press("Move the level earlier");

    await player.press(/energyBoost must be/);
    await player.sees("author = <b>Zo\\u00e9</b>");
    await player.audit();
    await page.locator("input:focus").fill("25");
    await player.hit(page.getByRole("button", { name: "Remove the key" }).last());
    await player.press("Done");
    const findings = await painter.findings();
    assert.equal(findings.length, 2);
    assert.match(findings.join(), /Unknown key 'author'.*Level 2 has 1 placed bomb/);

    const file = await painter.download("Download", /^Plain/);
    assert.match(file.text, /^# Ours\n.*P\+>x.*<IHx.*energyBoost = 25\n.*\nauthor = <b>Zo\\u00e9<\/b>\n$/s);
    await player.press("Remove the level");
    await player.sees("3 × 1");
    assert.deepEqual(await page.locator(".level-tabs button").allTextContents(), ["Level 1"]);
  }));
