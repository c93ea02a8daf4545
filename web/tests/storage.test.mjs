import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, newFolder, recordsIn, Site, until } from "./harness.mjs";

const site = await Site.open();
after(() => site.close());

const stepsIn = (home) => recordsIn(home).map(({ segments }) => segments[0].steps.replaceAll(" ", ""));

async function playInTwoTabs(profile) {
  const first = await site.tab(profile, "?seed=7");
  await first.move("dr");
  await first.hears("Moves: 2");
  const second = await site.tab(profile);
  await second.showsBoardOf("--seed", "7", "--moves", "dr");
  await first.move("ul");
  await first.hears("Moves: 4");
  await second.move("lur");
  await second.hears("Moves: 5");
  await first.move("d");
  await first.hears("Moves: 5");
  const third = await site.tab(profile);
  const steps = stepsIn(await third.exportedHome());
  assert.ok(steps.includes("druld") && steps.includes("drlur"), String(steps));
}

test("two tabs lose nothing", async (t) => playInTwoTabs(await site.profile(t)));

test("two tabs lose nothing even without locks", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => null });
    Object.defineProperty(navigator, "locks", { value: undefined });
  });
  await playInTwoTabs(profile);
});

test("a tab that was killed does not keep its game", async (t) => {
  const profile = await site.profile(t);
  const killed = await site.tab(profile, "?seed=7");
  await killed.move("dr");
  await killed.hears("Moves: 2");
  await killed.page.evaluate(() => (Storage.prototype.removeItem = () => {}));
  await killed.page.goto("about:blank");
  const tab = await site.tab(profile);
  await tab.move("u");
  assert.deepEqual(stepsIn(await tab.exportedHome()), ["dru"]);
});

test("blocked storage is reported, and the game can be played and exported", async (t) => {
  const profile = await site.profile(t);
  await profile.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  const tab = await site.tab(profile, "?seed=7");
  assert.match(await tab.page.getByRole("alert").innerText(), /lets the page store nothing/);
  await tab.move("dr");
  const home = newFolder();
  desktop(home, "import", await tab.download("Export everything"));
  assert.deepEqual(stepsIn(home), ["dr"]);
});

test("full storage is reported, and saving catches up when there is room", async (t) => {
  const profile = await site.profile(t);
  const blank = await profile.newPage();
  const browser = await profile.newCDPSession(blank);
  const limit = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize });
  await limit(1);
  const tab = await site.tab(profile, "?seed=7");
  await tab.move("dr");
  assert.match(await tab.page.getByRole("alert").innerText(), /storage is full/);
  await limit(undefined);
  await until(() => tab.page.isHidden("#storage"));
  await tab.reload();
  await tab.showsBoardOf("--seed", "7", "--moves", "dr");
});

test("an export goes to the desktop and back to another browser", async (t) => {
  const tab = await site.visit(t, "?seed=7");
  await tab.move("dru");
  const home = await tab.exportedHome();
  const [record] = recordsIn(home);
  assert.equal(JSON.parse(desktop(home, "run", "--from", record.path, "--json")).moves, 3);
  const zip = join(newFolder(), "mine.zip");
  desktop(home, "export", zip);
  const other = await site.visit(t);
  await other.openFile(zip);
  await other.showsBoardOf("--seed", "7", "--moves", "dru");
});

test("what the AI has learnt lasts", async (t) => {
  const tab = await site.visit(t, "?seed=7");
  await tab.press("v");
  await tab.choose("Mix your own", "Shift+Tab");
  await tab.choose("Study these rules", "Shift+Tab");
  await until(() => tab.page.workers().length === 1);
  await tab.page.waitForTimeout(55_000);
  await until(() => tab.page.workers().length === 0);
  const storedNetworks = () =>
    tab.page.evaluate(async () => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("tilewright"));
      const paths = await resultOf(database.transaction("files").objectStore("files").getAllKeys());
      return paths.filter((path) => path.endsWith(".network")).length;
    });
  await until(storedNetworks);
  await tab.reload();
  await tab.press("Space");
  await tab.hears(/Moves: [3-9]/);
  // The AI removes a network that it cannot read.
  assert.equal(await storedNetworks(), 1);
});
