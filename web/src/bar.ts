// The bar above the game, and all else in the page that follows the game's status.

import { type App, tellOf } from "./app";
import { asset, cargo, scriptAddress } from "./assets";
import { byId, chooseFiles, make } from "./dom";
import type { Status } from "./protocol";
import type { Workshop } from "./workshop/panel";

export function connectBar(app: App): void {
  const workshop = lazyWorkshop(app);
  app.onClick("open-workshop", async () => (await workshop()).toggle());
  app.onClick("share-game", () => app.shareGame());
  app.onClick("open-file", () => chooseFiles((files) => void app.run(() => app.takeFiles(files))));
  app.onClick("export", () => app.exportAll());
  app.onClick("rescue", () => app.exportAll());
  app.onClick("licences", showLicences);
  app.onClick("dismiss", () => tellOf(""));
  app.onClick("keep", () => app.keepGuest());
  app.onClick("remix", async () => (await workshop()).edit(app.keepGuest()));
  app.onClick("leave", () => app.leaveGuest());
  byId("menu").addEventListener("toggle", (event) => {
    const hasLostFocus = document.activeElement === document.body || document.activeElement === byId("open-menu");
    if ((event as ToggleEvent).newState === "closed" && hasLostFocus) app.game.canvas.focus();
  });
  app.game.follow(show);
  followFullscreen(app);
}

/** The editor is larger than the rest of the page, and few players open it. */
function lazyWorkshop(app: App): () => Promise<Workshop> {
  let loading: Promise<Workshop> | undefined;
  async function load(): Promise<Workshop> {
    const src = await scriptAddress("workshop.js");
    await new Promise((onload, onerror) => document.head.append(make("script", { src, onload, onerror })));
    const { workshopScript } = window as unknown as { workshopScript: { Workshop: typeof Workshop } };
    return new workshopScript.Workshop(app);
  }
  return () => (loading ??= load());
}

async function showLicences(): Promise<void> {
  byId("licence-text").textContent = new TextDecoder().decode(await asset("licences.txt"));
  byId<HTMLDialogElement>("licence-dialog").showModal();
}

function show(status: Status): void {
  const { style } = document.documentElement;
  document.title = status.title;
  for (const [name, color] of Object.entries(status.colors)) style.setProperty(`--${name}`, color);
  style.colorScheme = status.isDark ? "dark" : "light";
  document.documentElement.classList.toggle("dark", status.isDark);
  byId<HTMLMetaElement>("theme-color").content = status.colors["background"] ?? "";
  byId("guest").hidden = status.guest === null || cargo !== null;
  byId("guest-name").textContent = status.guest?.title ?? "";
  narrate(status.narration.split("\n"));
}

/** A screen reader says only the lines that are added, so a clock does not have the board read again. */
function narrate(lines: string[]): void {
  const region = byId("narration");
  const old = [...region.children];
  const kept = lines.map((line) => {
    const at = old.findIndex((it) => it.textContent === line);
    return at < 0 ? make("p", { textContent: line }) : old.splice(at, 1)[0]!;
  });
  old.forEach((line) => line.remove());
  kept.forEach((line, index) => {
    if (region.children[index] !== line) region.insertBefore(line, region.children[index] ?? null);
  });
}

/** A browser allows it only just after the player's act, so a page never starts in it. */
function followFullscreen({ game }: App): void {
  let isWanted = false;
  const giveUp = (): void => game.send({ fullscreen: false });
  game.follow(({ fullscreen }) => {
    if (fullscreen === isWanted) return;
    isWanted = fullscreen;
    if (isWanted)
      Promise.resolve()
        .then(() => document.documentElement.requestFullscreen())
        .catch(giveUp);
    else if (document.fullscreenElement) void document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (isWanted && !document.fullscreenElement) giveUp();
  });
}
