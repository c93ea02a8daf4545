// A game is the same in the browser as on the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkout, desktop, newFolder, recordsIn, Site, until } from "./harness.mjs";

const site = await Site.open();
after(() => site.close());

/** Has the page play a little, and the desktop then work the whole game out again from its seed and steps. */
async function comparePlay(t, address, mod, game) {
  const tab = await site.visit(t, address);
  if (game === "sokoban") await tab.move("uuddrrurdl");
  else await tab.press("Space");
  await tab.hears(/^Moves: ([2-9]|\d\d)|You have won|The game is over/m);
  await tab.page.waitForTimeout(1000);
  const records = recordsIn(await tab.exportedHome()).filter(({ cursor }) => cursor > 0);
  assert.ok(records.length > 0);
  for (const { path, state, segments } of records) {
    const home = newFolder();
    const { code } = JSON.parse(desktop(home, "run", "--from", path, "--json"));
    const again = join(home, "again.json");
    desktop(home, "run", "--mod", mod, "--code", code, "--moves", segments[0].steps, "--save", again);
    assert.deepEqual(JSON.parse(readFileSync(again, "utf8")).state, state);
  }
}

for (const { id, game } of JSON.parse(desktop(newFolder(), "mod", "list", "--json")).mods) {
  test(`a record of ${id} replays on the desktop`, (t) => comparePlay(t, `?mod=${id}&seed=5`, id, game));
}

test("mathematical functions agree to the last bit", (t) => {
  const mod = join(checkout, "tests/mods/odd/maths.lua");
  return comparePlay(t, desktop(newFolder(), "mod", "link", mod, "--page", `${site.address}?seed=5`).trim(), mod);
});

test("a record from the desktop plays on in the page", async (t) => {
  const record = join(newFolder(), "game.json");
  const game = ["--mod", "combo", "--seed", "9", "--moves", "5(lurd)"];
  desktop(newFolder(), "run", ...game, "--save", record);
  const tab = await site.visit(t);
  await tab.openFile(record);
  // The file takes a moment to read, and only the game in play has a score in words.
  await until(async () => !(await tab.narration()).includes("Score:"));
  await tab.press("End");
  await tab.choose("Play on from here");
  await tab.showsBoardOf(...game);
});
