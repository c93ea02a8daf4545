// Starts the page.

import { askedAddress, parcel, prefersDark } from "./address";
import { App, tellOf } from "./app";
import { addBundled, asset, cargo, scriptAddress } from "./assets";
import { connectBar } from "./bar";
import { byId } from "./dom";
import { describe, Engine } from "./engine";
import { Game } from "./game";
import { clipboardServices } from "./input/clipboard";
import { connectGamepads } from "./input/gamepad";
import { connectKeyboard } from "./input/keyboard";
import { connectPointer } from "./input/pointer";
import { letteringServices } from "./lettering";
import { Locks } from "./locks";
import { soundServices } from "./sound";
import { Storage, type StorageState } from "./storage";
import { HOME, Volume } from "./volume";
import { Words } from "./words";
import { workerServices } from "./workers";

/** What the game reads again when it changes. */
const WATCHED = new RegExp(`^${HOME}(config\\.toml$|mods/|themes/|languages/|levels/)`);
const SETTLE_MS = 100;

async function start(): Promise<void> {
  const volume = new Volume();
  const compiling = asset("tilewright.wasm").then((wasm) => WebAssembly.compile(wasm));
  const [module, workerScript] = await Promise.all([compiling, scriptAddress("worker.js"), addBundled(volume)]);
  const engine = await Engine.of(module);
  const name = cargo ? `tilewright ${cargo.id}` : "tilewright";

  const locks = new Locks(name);
  const words = new Words();
  const game = new Game(engine, byId("game"), (error) => tellOf(`${words.of("crashed")} (${describe(error)})`));
  const app = new App(game, volume, words);
  words.follow(game);
  connectBar(app);
  engine.offer({
    ...volume.services(),
    ...locks.services(),
    ...letteringServices(),
    ...soundServices(game),
    ...clipboardServices(game, words),
    ...workerServices(module, workerScript, volume, () => game.wake()),
  });
  await locks.inTurn(async () => {
    await new Storage(name, volume, locks, (state) => showStorage(state, words)).load();
    game.start(askedAddress(), parcel() ?? "");
  });
  document.body.classList.remove("loading");
  performance.mark("first frame");

  connectKeyboard(game);
  connectPointer(game);
  connectGamepads(game);
  connectWindow(app);
  followOtherTabs(app);
  game.canvas.focus();
  if ((history.state as { isWorkshopOpen?: boolean } | null)?.isWorkshopOpen) byId("open-workshop").click();
  void prepareForOffline().catch(() => {});
}

function showStorage(state: StorageState, words: Words): void {
  if (state === byId("storage").dataset["state"]) return;
  byId("storage").dataset["state"] = state;
  byId("storage").hidden = state === "fine";
  byId("storage-text").dataset["text"] = state === "blocked" ? "storage-blocked" : "storage-full";
  words.fillIn();
}

function connectWindow(app: App): void {
  const { game } = app;
  const stage = byId("stage");
  new ResizeObserver(() => game.fit()).observe(stage);
  // A move to another screen can change the density alone.
  addEventListener("resize", () => game.fit());
  game.canvas.addEventListener("contextrestored", () => game.fit(true));
  stage.addEventListener("focusin", () => game.send({ focus: true }));
  stage.addEventListener("focusout", () => game.send({ focus: false }));
  prefersDark.addEventListener("change", () => game.send({ dark: prefersDark.matches }));

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const transfer = event.dataTransfer;
    if (event.defaultPrevented || !transfer?.types.includes("Files")) return;
    event.preventDefault();
    void app.run(() => app.takeFiles(transfer));
  });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) game.attempt("leave");
    else game.wake();
  });
  addEventListener("pagehide", () => game.attempt("leave"));
  // It has given up its locks, and missed what other tabs did.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => location.reload());
}

function followOtherTabs({ game, volume }: App): void {
  let timer = 0;
  volume.listen((path, isOwn) => {
    if (isOwn || !WATCHED.test(path)) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => game.send("edited"), SETTLE_MS);
  });
}

/** All is read first, so that this page has files of one version even when a newer one takes over the cache. */
async function prepareForOffline(): Promise<void> {
  if (cargo) return;
  await Promise.all(ASSETS.map(asset));
  await navigator.serviceWorker.register("service-worker.js");
}

start().catch((error: unknown) => {
  document.body.classList.replace("loading", "failed");
  tellOf(`Tilewright cannot start in this browser: ${describe(error)}`);
});
