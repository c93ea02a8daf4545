// Drives dist/web in a real Chromium, as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.mjs";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const PATIENCE_MS = 30_000;
const PROGRAM = process.env.TILEWRIGHT_PROGRAM ?? join(checkout, "target/debug/tilewright");

const work = mkdtempSync(join(tmpdir(), "tilewright-web-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(work, "it-"));

/** Runs the desktop's program, with its files in `home`. */
export function desktop(home, ...args) {
  return execFileSync(PROGRAM, args, {
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, TILEWRIGHT_HOME: home },
  });
}

export function recordsIn(home) {
  const paths = readdirSync(join(home, "saves"), { recursive: true }).filter((it) => /\/\d[^/]*\.json$/.test(it));
  return paths
    .map((it) => join(home, "saves", it))
    .map((path) => ({ path, ...JSON.parse(readFileSync(path, "utf8")) }));
}

/** Waits until `check` returns something true, and returns that. */
export async function until(check, what = String(check)) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  assert.fail(`this never came true: ${typeof what === "function" ? await what() : what}`);
}

export class Site {
  static async open() {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
    const site = new Site();
    site.host = await serve(join(checkout, "dist/web"), 0);
    site.browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    return site;
  }

  get address() {
    return this.host.address;
  }

  async close() {
    await this.browser.close();
    this.host.close();
  }

  /** A fresh profile. With a test's context it closes after the test, which fails for an error or a foreign request. */
  async profile(test, options = DESKTOP) {
    const profile = await this.browser.newContext({ locale: "en-US", ...options });
    const faults = [];
    profile.setDefaultTimeout(PATIENCE_MS);
    profile.on("weberror", (it) => faults.push(it.error().stack));
    profile.on("console", (it) => it.type() === "error" && faults.push(it.text()));
    profile.on(
      "request",
      (it) => /^http/.test(it.url()) && !it.url().startsWith(this.address) && faults.push(it.url()),
    );
    test?.after(async () => {
      await profile.close();
      assert.deepEqual(faults, []);
    });
    return profile;
  }

  async tab(profile, address = "") {
    const tab = new Tab(await profile.newPage());
    await tab.page.goto(new URL(address, this.address).href);
    await tab.started();
    return tab;
  }

  async visit(test, address, options) {
    return this.tab(await this.profile(test, options), address);
  }
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.waitForSelector("body:not(.loading)");
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** What a screen reader has. */
  async narration() {
    return (await this.page.locator("#narration p").allTextContents()).join("\n");
  }

  async hears(wanted) {
    const matches = (text) => (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text));
    await until(
      async () => matches(await this.narration()),
      async () => `${wanted} in:\n${await this.narration()}`,
    );
  }

  /** Waits for the board that the desktop's `run` reaches with these arguments. */
  async showsBoardOf(...args) {
    const { board } = JSON.parse(desktop(newFolder(), "run", "--json", ...args));
    await this.hears(board.map((row, y) => `Row ${y + 1}: ${row.map((it) => it || "empty").join(", ")}`).join("\n"));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async move(moves) {
    await this.press(...[...moves].map((it) => `Arrow${{ l: "Left", r: "Right", u: "Up", d: "Down" }[it]}`));
  }

  /** Moves the focus in the game to the widget with that text, and presses it. */
  async choose(wanted, key = "Tab") {
    for (let tries = 0; tries < 80; tries++) {
      if ((await this.narration()).split("\n").some((line) => line.startsWith(wanted))) return this.press("Enter");
      const before = await this.narration();
      await this.press(key);
      for (let wait = 0; wait < 20 && (await this.narration()) === before; wait++) await this.page.waitForTimeout(25);
    }
    assert.fail(`there is no ${wanted}`);
  }

  async click(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).first().click();
  }

  /** Clicks the buttons, and returns where the file is that they download. */
  async download(...names) {
    const coming = this.page.waitForEvent("download");
    await this.click(...names);
    const path = join(newFolder(), (await coming).suggestedFilename());
    await (await coming).saveAs(path);
    return path;
  }

  /** A desktop's home with all that the page exports. */
  async exportedHome() {
    const home = newFolder();
    desktop(home, "import", await this.download("More", "Export everything"));
    return home;
  }

  async openFile(path) {
    const coming = this.page.waitForEvent("filechooser");
    await this.click("More", "Open a file…");
    await (await coming).setFiles(path);
  }

  async write(text) {
    await this.page.click(".cm-content");
    await this.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async sharedLink(...buttons) {
    await this.click(...buttons);
    const link = await this.page.inputValue("#link");
    await this.press("Escape");
    return link;
  }
}
