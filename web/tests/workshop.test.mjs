import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkout, desktop, newFolder, Site, until } from "./harness.mjs";

const site = await Site.open();
after(() => site.close());

const hud = (value) => `function mod.hud() return { { label = "Word", value = "${value}" } } end\n`;
const ownMods = (home) =>
  JSON.parse(desktop(home, "mod", "list", "--json"))
    .mods.filter((it) => it.origin === "user")
    .map((it) => it.id);

async function workshop(t, code) {
  const tab = await site.visit(t, "?seed=7");
  await tab.click("Workshop");
  await tab.hears("Corners: 0");
  if (code) await tab.write(code);
  return tab;
}

async function markedLines(tab) {
  return tab.page
    .locator(".cm-line")
    .evaluateAll((lines) => lines.flatMap((it, index) => (it.querySelector(".cm-lintRange-error") ? index + 1 : [])));
}

async function showsFault(tab, line, wording) {
  const shown = async () => `line ${await markedLines(tab)}: ${await tab.page.innerText("#faults")}`;
  await until(async () => (await shown()).startsWith(`line ${line}:`) && wording.test(await shown()), shown);
}

test("the game follows as a mod is typed, and the draft is kept", async (t) => {
  const tab = await workshop(t, hud("one"));
  await tab.hears("Word: one");
  await tab.write(`print("loaded")\n${hud("two")}`);
  await tab.reload();
  await tab.hears("Word: two");
  assert.match(await tab.page.innerText(".cm-content"), /"two"/);
  await until(async () => (await tab.page.textContent("#printed")).includes("loaded"));
});

test("one who only looks gets their game back", async (t) => {
  const tab = await site.visit(t, "?seed=7");
  await tab.move("dr");
  await tab.click("Workshop");
  await tab.hears("Corners");
  await tab.click("Workshop");
  await tab.showsBoardOf("--seed", "7", "--moves", "dr");
  assert.deepEqual(ownMods(await tab.exportedHome()), []);
});

test("a mistake is marked on its line until it is mended", async (t) => {
  const tab = await workshop(t, "local a = 1\n\nlocal b = = 2\n");
  await showsFault(tab, 3, /init\.lua:3: /);
  await tab.write("function mod.after_move(game)\n  return game.nothing.here\nend\n");
  await tab.click("Restart");
  await tab.move("lrud");
  await showsFault(tab, 2, /nothing/);
  await tab.write("-- It never ends.\nwhile true do end\n");
  await showsFault(tab, 2, /instructions|endless/);
  await tab.write("local function f() return 1 + f() end\nf()\n");
  await showsFault(tab, 1, /overflow/);
  await tab.write('local function f() return string.gsub("a", ".", f) end\nf()\n');
  await showsFault(tab, 2, /C stack overflow/);
  await tab.write(hud("mended"));
  await tab.hears("Word: mended");
  assert.deepEqual(await markedLines(tab), []);

  await tab.click("mod.toml");
  await tab.write('name = "Mine"\nnaem = "x"\n');
  await showsFault(tab, 2, /naem/);
  await tab.write('name = "Mine"\n');
  await tab.click("config.toml");
  await tab.write("theme = 'dark'\ngrid_size = 99\n");
  await showsFault(tab, 2, /grid_size/);
  await tab.write("theme = 'dark'\ngrid_size = 5\n");
  await tab.hears("Row 5");
  assert.equal(await tab.page.getAttribute("html", "class"), "dark");
});

test("the editor completes the API and the config", async (t) => {
  const tab = await workshop(t);
  const completes = async (start, typed, offered) => {
    await tab.write(start);
    await tab.page.keyboard.type(typed);
    await tab.page.getByRole("option", { name: offered }).and(tab.page.locator(".cm-tooltip li")).first().click();
    return tab.page.innerText(".cm-content");
  };
  assert.match(
    await completes("function ", "mod.after_m", "after_move"),
    /^function mod\.after_move\(game, move\)\s+end/,
  );
  assert.match(await completes(" ", "game:add_s", "add_score"), /game:add_score\(points\)/);
  assert.match(await completes(" ", "game.rules.go", "goal"), /game\.rules\.goal/);
  for (const line of ["return tiles", "x = game.score", "end"]) {
    await tab.write("local tiles, tiles_left\n");
    await tab.page.keyboard.type(line, { delay: 30 });
    await tab.page.waitForTimeout(500);
    await tab.press("Enter");
    assert.equal(await tab.page.locator(".cm-line").count(), 3, line);
  }
  await tab.click("config.toml");
  assert.match(await completes("[rules]\n", "spawn_c", "spawn_count"), /spawn_count = /);
  assert.match(await completes("theme = ", "neo", "neon"), /theme = "neon"/);
});

test("every template and every bundled mod is one to start from", async (t) => {
  const tab = await workshop(t);
  const orders = await tab.page.locator("#mod-choice option").evaluateAll((all) => all.map((it) => it.value));
  const bundled = JSON.parse(desktop(newFolder(), "mod", "list", "--json")).mods.map(({ id }) =>
    JSON.stringify({ copyMod: id }),
  );
  for (const order of [...orders.filter((it) => it.includes("newMod")), ...bundled]) {
    await tab.page.selectOption("#mod-choice", order);
    await tab.page.waitForTimeout(300);
    assert.match(await tab.page.innerText("#faults"), /^No mistakes/, order);
    assert.match(await tab.sharedLink("More", "Share this game"), /#mod=/, order);
  }
});

test("a link plays in a fresh profile, and installs only when asked", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const author = await workshop(t, hud(markup));
  await author.click("mod.toml");
  await author.write(`name = "${markup}"\n`);
  await author.click("config.toml");
  await author.write('mods = ["my-mod"]\ngrid_size = 5\n');
  const link = await author.sharedLink("Share");

  const profile = await site.profile(t);
  const friend = await site.tab(profile, link);
  await friend.hears(`Word: ${markup}`);
  await friend.hears("Row 5");
  assert.equal(await friend.page.innerText("#guest-name"), markup);
  assert.equal(await friend.page.locator("body img").count(), 0);
  await friend.move("lrud");
  await friend.hears(/Moves: [2-4]/);
  await friend.reload();
  await friend.hears(/Moves: [2-4]/);
  assert.deepEqual(ownMods(await friend.exportedHome()), []);
  const plain = await site.tab(profile);
  assert.doesNotMatch(await plain.narration(), /Word|Row 5/);

  await plain.click("Workshop");
  await plain.write(hud("the friend's own"));
  await plain.hears("the friend's own");
  await friend.click("Install");
  await friend.hears(`Word: ${markup}`);
  assert.equal(friend.page.url(), site.address);
  assert.deepEqual(ownMods(await friend.exportedHome()), ["my-mod", "my-mod-2"]);
});

test("a link's mod is in the sandbox, and a bad link is named", async (t) => {
  const file = join(newFolder(), "nosy.lua");
  writeFileSync(file, 'io.open("/home/config.toml")');
  const link = desktop(newFolder(), "mod", "link", file, "--page", site.address).trim();
  const cases = [
    [link, /nosy\.lua:1: .*io/],
    [link.slice(0, -9), "the link is damaged or cut off"],
    ["#mod=%E0%A4%A", "the link is damaged or cut off"],
    [`#mod=1${"A".repeat(600_000)}`, "longer than the limit"],
  ];
  for (const [address, message] of cases) await (await site.visit(t, address)).hears(message);
});

test("a download opens on the desktop, and the page as one file runs from disk", async (t) => {
  const tab = await workshop(t, hud("portable"));
  tab.page.once("dialog", (dialog) => dialog.accept("gift"));
  await tab.page.locator("#workshop").getByRole("button", { name: "More" }).click();
  await tab.click("Rename this mod…");
  const zip = await tab.download("Download", "The mod, for the desktop");
  assert.match(zip, /gift\.zip$/);
  assert.match(desktop(newFolder(), "run", "--mod", zip), /portable/);

  const page = await tab.download("Download", "The game, as one HTML file");
  assert.match(readFileSync(page, "utf8"), /^<!doctype html>/);
  const profile = await site.profile(t);
  await profile.setOffline(true);
  const file = await site.tab(profile, pathToFileURL(page).href);
  await file.hears("Word: portable");
  await file.press("Space");
  await file.hears(/Moves: [1-9]/);
  await file.reload();
  await file.hears(/Moves: [1-9]/);
  await file.click("Workshop");
  assert.match(await file.page.innerText(".cm-content"), /portable/);
});

test("a picture can be added to a mod", async (t) => {
  const tab = await workshop(t, 'function mod.look() return { image = "tilewright.png" } end');
  await until(async () => (await tab.page.innerText("#faults")).includes("tilewright.png is not in"));
  await tab.page.locator("#workshop").getByRole("button", { name: "More" }).click();
  const choosing = tab.page.waitForEvent("filechooser");
  await tab.click("Add pictures or sounds…");
  await (await choosing).setFiles(join(checkout, "packaging/tilewright.png"));
  await tab.click("tilewright.png");
  await until(async () => (await tab.page.innerText("#faults")).startsWith("No mistakes"));
});

test("a mod that is dropped is installed", async (t) => {
  const tab = await site.visit(t);
  const dataTransfer = await tab.page.evaluateHandle((code) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([`\ufeff${code}`], "dropped.lua"));
    return transfer;
  }, hud("fallen"));
  await tab.page.dispatchEvent("#game", "drop", { dataTransfer });
  await tab.hears("Word: fallen");
  await tab.click("Workshop");
  assert.match(await tab.download("Download", "The mod, for the desktop"), /dropped\.lua$/);
});
