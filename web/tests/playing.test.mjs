import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { checkout, desktop, DESKTOP, newFolder, PHONE, Site, until } from "./harness.mjs";

const site = await Site.open();
after(() => site.close());

test("the wasm is at most 3 MB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(checkout, "dist/web/tilewright.wasm")));
  assert.ok(length <= 3e6, `${length} bytes`);
});

test("a seeded game is the desktop's, and goes on after a reload with its undo", async (t) => {
  const tab = await site.visit(t, "?seed=7");
  await tab.move("lurdlurd");
  await tab.showsBoardOf("--seed", "7", "--moves", "lurdlurd");
  await tab.hears("Score: 20");
  await tab.move("l");
  await tab.reload();
  await tab.showsBoardOf("--seed", "7", "--moves", "lurdlurdl");
  await tab.press("z", "z");
  await tab.showsBoardOf("--seed", "7", "--moves", "lurdlur");
});

test("a code plays from the address, the clipboard and a shared link", async (t) => {
  const game = ["--seed", "11", "--size", "5"];
  const { code } = JSON.parse(desktop(newFolder(), "run", "--json", ...game));
  const tab = await site.visit(t, `?code=${code}`);
  await tab.showsBoardOf(...game);
  assert.equal(await tab.sharedLink("More", "Share this game"), `${site.address}?code=${code}`);

  const other = await site.visit(t, "", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const clipboard = () => other.page.evaluate(() => navigator.clipboard.readText());
  await other.page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await other.press("Control+v");
  await other.showsBoardOf(...game);
  await other.press("Control+c");
  await until(async () => (await clipboard()).trim().split("\n").length === 5);

  await other.page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await other.move("ld");
  await other.press("Escape");
  await other.choose("Code");
  await other.choose("Paste");
  await other.showsBoardOf(...game);
});

test("a text field takes keys and an input method", async (t) => {
  const tab = await site.visit(t);
  await tab.press("`");
  await until(() => tab.page.evaluate(() => document.activeElement.id === "typing"));
  await tab.page.keyboard.type('game:say("ax');
  await tab.press("Backspace");
  const input = await tab.page.context().newCDPSession(tab.page);
  await input.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await input.send("Input.insertText", { text: "日本" });
  await tab.page.keyboard.type('")');
  await tab.press("Enter");
  await tab.hears("a日本");
});

test("a mistake in the address is named, and the game opens", async (t) => {
  const tab = await site.visit(t, "?seed=x&code=NOPE&mod=hexx");
  for (const text of ["not `x`", "the code in the address", "did you mean `hex`", "Row 4"]) await tab.hears(text);
});

test("on a phone it is sharp, and a swipe moves", async (t) => {
  const tab = await site.visit(t, "?seed=7", PHONE);
  assert.equal(await tab.page.evaluate(() => document.getElementById("game").width), 1170);
  const input = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 400 });
  await touch("touchMove", { x: 200, y: 520 });
  await touch("touchEnd");
  await tab.showsBoardOf("--seed", "7", "--moves", "d");
});

test("a click acts on a cell", async (t) => {
  const tab = await site.visit(t, "?mod=mines&seed=1");
  await tab.page.mouse.click(640, 450, { button: "right" });
  await tab.hears(/Row \d+: .*flag/);
});

test("a screen reader is told where a dungeon's key is, until it is taken", async (t) => {
  const tab = await site.visit(t, "?mod=dungeon");
  await tab.hears("column 2, row 2: A key opens one door.");
  await tab.move("uu");
  await tab.hears("Keys: 1");
  await tab.hears("column 5, row 4: A door opens");
  assert.doesNotMatch(await tab.narration(), /row 2: A key/);
});

test("a gamepad moves and undoes, and moves are heard", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
    navigator.getGamepads = () => [null, window.pad];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.loudest = Math.max(...this.buffer.getChannelData(0));
      start.apply(this, given);
    };
  });
  const tab = await site.tab(profile, "?seed=7");
  await tab.press("Shift");
  await tab.page.mouse.click(5, 400);
  const hold = (change) =>
    tab.page.evaluate(async (change) => {
      const rest = structuredClone(window.pad);
      dispatchEvent(new Event("gamepadconnected"));
      if (change.axes) window.pad.axes = change.axes;
      else window.pad.buttons[change.button] = { pressed: true, value: 1 };
      await new Promise(requestAnimationFrame);
      window.pad = rest;
      await new Promise(requestAnimationFrame);
    }, change);
  await hold({ button: 13 });
  await hold({ axes: [1, 0.1] });
  await tab.showsBoardOf("--seed", "7", "--moves", "dr");
  await hold({ button: 1 });
  await tab.showsBoardOf("--seed", "7", "--moves", "d");
  assert.ok((await tab.page.evaluate(() => window.loudest)) > 0.01);
});

test("each language has all the page's words, and is not given up for English", async (t) => {
  const titles = new Set();
  for (const locale of ["en", "de", "es", "fr", "ja", "zh-CN"]) {
    const tab = await site.visit(t, "", { ...PHONE, locale });
    assert.equal(await tab.page.getAttribute("html", "lang"), locale);
    assert.ok(!(await tab.page.locator("[data-text]:not(#storage-text)").allTextContents()).includes(""));
    titles.add(await tab.page.textContent("#export"));
  }
  assert.equal(titles.size, 6);
});

test("the browser draws the letters that the game's fonts lack", async (t) => {
  const pictures = [];
  for (const label of ["日", "本"]) {
    const file = join(newFolder(), "label.lua");
    writeFileSync(file, `function mod.look() return { label = "${label}" } end`);
    const link = desktop(newFolder(), "mod", "link", file, "--page", `${site.address}?seed=1`);
    const tab = await site.visit(t, link.trim());
    await tab.hears(label);
    await tab.page.waitForTimeout(1000);
    pictures.push(await tab.page.evaluate(() => document.getElementById("game").toDataURL()));
  }
  assert.ok(pictures[0] !== pictures[1]);
});

test("it works offline once loaded, with the AI and the workshop", async (t) => {
  const profile = await site.profile(t);
  const tab = await site.tab(profile);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await profile.setOffline(true);
  const later = await site.tab(profile, "index.html?seed=3");
  await later.press("Space");
  await later.hears(/Moves: [1-9]/);
  await later.click("Workshop");
  await later.page.waitForSelector(".cm-content");
});

test("the page answers while the solver searches, and the solver solves", async (t) => {
  const folder = newFolder();
  const rows = Array.from({ length: 12 }, (_, y) => `# ${(y % 2 ? "$ # . " : " .$#  ").repeat(4)}#`);
  const wall = "#".repeat(rows[0].length);
  writeFileSync(
    join(folder, "vast.xsb"),
    [wall, `#@${" ".repeat(24)}#`, ...rows, `#${" ".repeat(25)}#`, wall].join("\n"),
  );
  writeFileSync(join(folder, "tiny.xsb"), "######\n#@$ .#\n######");
  const tab = await site.visit(t);
  await tab.openFile(join(folder, "vast.xsb"));
  await tab.hears("You are at column 2, row 2");
  await tab.press("t");
  await until(() => tab.page.workers().length === 1);
  await tab.move("r");
  await tab.hears("You are at column 3, row 2");
  await until(() => tab.page.workers().length === 0);

  await tab.openFile(join(folder, "tiny.xsb"));
  await tab.hears("Free goals: column 5, row 2");
  await tab.press("Space");
  await tab.hears("Solution\nYou are at column 4, row 2");
});
