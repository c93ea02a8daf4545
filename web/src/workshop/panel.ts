// The workshop beside the game: choosing a mod and a file, and what is done with them.

import type { App } from "../app";
import { byId, chooseFiles, make, offerDownload } from "../dom";
import { unlessBlocked } from "../locks";
import type { Bytes, ListedMod, Order, Status, Vocabulary } from "../protocol";
import { nameOf } from "../volume";
import { Editor } from "./editor";
import { type Fault, locate } from "./faults";

/** How long typing must pause before the game takes up the code. */
const SETTLE_MS = 350;
const LAST_DRAFT = "tilewright last draft";
/** By the game's name, with the message that offers it. */
const TEMPLATES = { "2048": "new-mod", sokoban: "new-sokoban", own: "new-game" };
/** They are for an editor on the desktop. */
const UNLISTED = /(\.schema\.json|\/\.[^/]*)$/;
const FILE_NAME = /^[\w-]+(\/[\w-]+)*(\.[\w-]+)+$/;

function option(textContent: string, value: string): HTMLOptionElement {
  return make("option", { textContent, value });
}

export class Workshop {
  private panel = byId("workshop");
  private modChoice = byId<HTMLSelectElement>("mod-choice");
  private editor: Editor;
  private mods: ListedMod[] = [];
  private draft: ListedMod | undefined;
  private chosenFile = "";
  private timer = 0;
  /** The mod that opening the workshop made, while nothing has been done with it. It goes again for one who only looked. */
  private sample: { id: string; configBefore: Bytes } | undefined;
  /** What the lists, and the reports below the editor, were last made from. */
  private listedFor = "";
  private reportedFor = "";

  constructor(private app: App) {
    const vocabulary = (): Vocabulary => app.game.order<Vocabulary>("vocabulary").value;
    this.editor = new Editor(
      byId("editor"),
      app.volume,
      () => app.words.of("editor"),
      vocabulary,
      () => this.noteEdit(),
    );
    this.modChoice.onchange = () => void app.run(() => this.choose(this.modChoice.value));
    app.onClick("restart", () => this.restart());
    app.onClick("share-mod", () => this.withDraft(({ id }) => app.shareMod(id)));
    app.onClick("download-mod", () => this.withDraft((draft) => this.download(draft)));
    app.onClick("download-page", () => this.withDraft(({ id }) => app.downloadPage(id)));
    app.onClick("add-file", () => this.addFile());
    app.onClick("add-media", () => chooseFiles((files) => this.takeFiles(files), ".png,.wav"));
    app.onClick("rename-mod", () => this.withDraft((draft) => this.rename(draft)));
    app.onClick("delete-mod", () => this.withDraft((draft) => this.delete(draft)));
    this.panel.addEventListener("drop", (event) => this.takeDrop(event), { capture: true });
    app.game.follow((status) => this.follow(status));
    app.volume.listen((path) => {
      const isUsed = path === app.status.configFile || path.includes(`/mods/${this.sample?.id}/`);
      if (isUsed) this.sample = undefined;
    });
  }

  toggle(): void {
    if (this.panel.hidden) this.open();
    else this.close();
  }

  edit(id: string): void {
    this.show(true);
    this.list();
    this.draft = this.mods.find((it) => it.id === id && it.place !== null);
    if (this.draft) {
      unlessBlocked(() => localStorage.setItem(LAST_DRAFT, id));
      this.app.game.order({ playMod: id });
    }
    this.openFile(this.files()[0]!);
  }

  private open(): void {
    // Drafts are played under the player's own config, and not under a link's.
    if (this.app.status.guest && !this.app.isSingleFile) this.app.leaveGuest();
    this.list();
    const drafts = this.mods.filter((it) => it.place !== null);
    const last = unlessBlocked(() => localStorage.getItem(LAST_DRAFT));
    const draft = drafts.find((it) => it.id === last) ?? drafts[0];
    if (draft) this.edit(draft.id);
    else this.beginSample();
  }

  private beginSample(): void {
    const { guest, configFile } = this.app.status;
    const configBefore = this.app.volume.get(configFile)!.bytes;
    this.begin(guest ? { copyMod: guest.id } : { newMod: "2048" });
    this.sample = { id: this.draft!.id, configBefore };
  }

  private dropSample(): void {
    if (!this.sample) return;
    const { game, volume, status } = this.app;
    const { id, configBefore } = this.sample;
    this.sample = undefined;
    game.order({ deleteMod: id });
    volume.write(status.configFile, configBefore);
    game.send("edited");
  }

  private close(): void {
    this.settle();
    this.dropSample();
    this.show(false);
    this.app.game.canvas.focus();
  }

  private show(isOpen: boolean): void {
    this.panel.hidden = !isOpen;
    byId("open-workshop").ariaExpanded = String(isOpen);
    // A reload then opens it again.
    history.replaceState({ isWorkshopOpen: isOpen }, "");
  }

  private begin(order: Order): void {
    this.edit(this.app.game.order<string>(order).value);
  }

  /** An option's value is a draft's id, or else an order that makes one. */
  private choose(value: string): void {
    this.settle();
    const choice = JSON.parse(value) as string | Order;
    this.dropSample();
    if (typeof choice === "string") this.edit(choice);
    else this.begin(choice);
  }

  private list(): void {
    this.mods = this.app.game.order<ListedMod[]>("listMods").value;
    this.draft = this.mods.find((it) => it.id === this.draft?.id && it.place !== null);
  }

  /** The main file first, and the config last. */
  private files(): string[] {
    const paths = this.draft?.place ? this.app.volume.filesAt(this.draft.place) : [];
    const rank = (path: string): number =>
      [/\/init\.lua$/, /(?<!\.d)\.lua$/, /\/mod\.toml$/, /^/].findIndex((it) => it.test(path));
    const listed = paths.filter((path) => !UNLISTED.test(path)).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
    return [...listed, this.app.status.configFile];
  }

  private openFile(path: string): void {
    this.chosenFile = path;
    const isText = this.editor.open(path);
    byId("editor").hidden = !isText;
    byId("not-text").hidden = isText;
    this.reportedFor = "";
    this.showLists();
    this.showReports(this.app.status);
  }

  private showLists(): void {
    const { words } = this.app;
    const group = (id: string, options: HTMLOptionElement[]): HTMLElement =>
      make("optgroup", { label: words.of(id), hidden: options.length === 0 }, ...options);
    const drafts = this.mods.filter((it) => it.place !== null).map(({ id }) => option(id, JSON.stringify(id)));
    const fresh = Object.entries(TEMPLATES).map(([newMod, id]) => option(words.of(id), JSON.stringify({ newMod })));
    const copies = this.mods.map(({ id, title }) => option(title, JSON.stringify({ copyMod: id })));
    const prompt = make("option", { textContent: words.of("start-from"), value: "", disabled: true });
    this.modChoice.replaceChildren(prompt, group("your-mods", drafts), group("new", fresh), group("copy-of", copies));
    this.modChoice.value = this.draft ? JSON.stringify(this.draft.id) : "";
    this.panel.querySelectorAll<HTMLButtonElement>(".needs-draft").forEach((it) => (it.disabled = !this.draft));
    byId("add-file").hidden = this.folder() === null;
    byId("add-media").hidden = this.folder() === null;
    this.showTabs();
  }

  private showTabs(): void {
    const { configFile } = this.app.status;
    const files = this.files();
    const tabFor = (path: string): HTMLElement =>
      make("button", {
        textContent: path.startsWith(`${this.draft?.place}/`)
          ? path.slice(this.draft!.place!.length + 1)
          : nameOf(path),
        ariaPressed: String(path === this.chosenFile),
        onclick: () => this.openFile(path),
      });
    const hadFocus = byId("files").contains(document.activeElement);
    // The config stays in sight, however many files a mod has.
    byId("mod-files").replaceChildren(...files.filter((path) => path !== configFile).map(tabFor));
    byId("config-file").replaceChildren(tabFor(configFile));
    if (hadFocus) byId("files").querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  private follow(status: Status): void {
    if (this.panel.hidden) return;
    const listedFor = `${status.revision} ${status.language}`;
    if (listedFor !== this.listedFor) {
      this.listedFor = listedFor;
      this.list();
      const files = this.files();
      if (files.includes(this.chosenFile)) this.showLists();
      else this.openFile(files[0]!);
    }
    this.showReports(status);
  }

  private showReports({ faults: reports, printed, revision }: Status): void {
    const reportedFor = JSON.stringify([reports, printed, revision]);
    if (reportedFor === this.reportedFor) return;
    this.reportedFor = reportedFor;
    const faults = locate(reports, this.files());
    this.editor.mark(faults);
    const rowFor = (fault: Fault): HTMLElement =>
      make("button", { textContent: fault.text, onclick: () => this.goTo(fault) });
    const allWell = make("p", { textContent: this.app.words.of("no-faults") });
    byId("faults").replaceChildren(...(faults.length > 0 ? faults.map(rowFor) : [allWell]));
    const log = byId("printed");
    log.textContent = printed.join("\n");
    log.hidden = printed.length === 0;
    log.scrollTop = log.scrollHeight;
  }

  private goTo({ path, line }: Fault): void {
    if (path === null) return;
    if (path !== this.chosenFile) this.openFile(path);
    this.editor.goTo(line);
  }

  private noteEdit(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.settle(), SETTLE_MS);
  }

  /** Has the game take up what has been typed. */
  private settle(): void {
    if (this.timer === 0) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.app.game.send("edited");
    if (this.draft && this.chosenFile !== this.app.status.configFile) this.app.game.order({ playMod: this.draft.id });
  }

  private withDraft(work: (draft: ListedMod) => unknown): unknown {
    this.settle();
    this.sample = undefined;
    return this.draft && work(this.draft);
  }

  private restart(): void {
    this.settle();
    this.app.game.order("restart");
    this.app.game.canvas.focus();
  }

  private download({ id }: ListedMod): void {
    const { value: name, bytes } = this.app.game.order<string>({ downloadMod: id });
    offerDownload(name, bytes);
  }

  private rename({ id }: ListedMod): void {
    const to = prompt(this.app.words.of("mod-name"), id)?.trim();
    if (!to || to === id) return;
    this.app.game.order({ renameMod: { id, to } });
    this.edit(to);
  }

  private delete({ id }: ListedMod): void {
    if (!confirm(`${id}\n\n${this.app.words.of("delete-question")}`)) return;
    this.app.game.order({ deleteMod: id });
    this.list();
    this.edit(this.mods.find((it) => it.place !== null)?.id ?? "");
  }

  /** `null` for a mod that is one file. */
  private folder(): string | null {
    const place = this.draft?.place;
    return place && !this.app.volume.get(place) ? place : null;
  }

  private addFile(): void {
    const { volume, words } = this.app;
    const name = prompt(words.of("file-name"))?.trim();
    if (!name) return;
    const path = `${this.folder()}/${name}`;
    if (!FILE_NAME.test(name) || volume.has(path)) throw new Error(words.of("bad-file-name"));
    volume.write(path, new Uint8Array());
    this.noteEdit();
    this.openFile(path);
  }

  private takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    this.takeFiles(event.dataTransfer);
  }

  /** Pictures and sounds join the mod. Anything else is for the game, so that it replaces no code. */
  private takeFiles(from: File[] | DataTransfer): void {
    const files = from instanceof DataTransfer ? [...from.files] : from;
    const folder = files.every(({ name }) => /\.(png|wav)$/i.test(name)) ? this.folder() : null;
    void this.app.run(async () => {
      await this.app.takeFiles(from, folder ?? undefined);
      if (folder) this.noteEdit();
    });
  }
}
