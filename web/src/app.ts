// What the bar and the workshop both do with the game.

import { linkTo, plainAddress, site } from "./address";
import { cargo, singleFile } from "./assets";
import { byId, offerDownload } from "./dom";
import { describe } from "./engine";
import type { Game } from "./game";
import { copy } from "./input/clipboard";
import { chosenFiles, copyInto, droppedFiles, giveToGame, TooLarge } from "./input/dropped";
import type { Carrier, DescribedGame, Status } from "./protocol";
import type { Volume } from "./volume";
import type { Words } from "./words";

/** Longer ones do not fit in a message everywhere. */
const SAFE_LINK_LENGTH = 2000;
const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function tellOf(problem: string): void {
  byId("problem-text").textContent = problem;
  byId("problem").hidden = problem === "";
}

export class App {
  status!: Status;
  readonly isSingleFile = cargo !== null;

  constructor(
    readonly game: Game,
    readonly volume: Volume,
    readonly words: Words,
  ) {
    game.follow((status) => (this.status = status));
  }

  /** What goes wrong with `work` is shown. */
  async run(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      tellOf(error instanceof TooLarge ? this.words.of("too-large") : describe(error));
    }
  }

  onClick(id: string, work: () => unknown): void {
    byId(id).onclick = () => {
      byId(id).closest<HTMLElement>("[popover]")?.hidePopover();
      void this.run(work);
    };
  }

  /** Into `folder`, or else to the game. */
  async takeFiles(from: File[] | DataTransfer, folder?: string): Promise<void> {
    const files = from instanceof DataTransfer ? await droppedFiles(from) : chosenFiles(from);
    if (folder === undefined) await giveToGame(this.game, this.volume, files);
    else await copyInto(this.volume, folder, files);
  }

  exportAll(): void {
    // It saves the latest move.
    this.game.request("leave");
    offerDownload("tilewright-export.zip", this.game.order("export").bytes);
  }

  /** Installs the mod that a link has brought, and returns its id. */
  keepGuest(): string {
    const id = this.game.order<string>("keepGuest").value;
    this.leaveGuest();
    this.game.order({ playMod: id });
    return id;
  }

  leaveGuest(): void {
    history.replaceState(null, "", location.pathname);
    this.game.start(plainAddress(), "");
    this.game.canvas.focus();
  }

  shareGame(): void {
    const { code, mod } = this.game.order<DescribedGame>("describeGame").value;
    this.showLink(linkTo({ code, parcel: mod && this.pack(mod, "link") }));
  }

  shareMod(id: string): void {
    this.showLink(linkTo({ parcel: this.pack(id, "link") }));
  }

  async downloadPage(id: string): Promise<void> {
    const page = await singleFile(id, { parcel: this.pack(id, "page"), id: `${id} ${Date.now()}`, site: site() });
    offerDownload(`${id}.html`, page);
  }

  private pack(id: string, carrier: Carrier): string {
    return this.game.order<string>({ pack: { id, carrier } }).value;
  }

  private showLink(link: string): void {
    const field = byId<HTMLInputElement>("link");
    const button = byId("copy-link");
    field.value = link;
    byId("link-is-long").hidden = link.length <= SAFE_LINK_LENGTH;
    byId("link-is-local").hidden = !LOCAL_HOSTS.includes(new URL(link).hostname);
    button.textContent = this.words.of("copy");
    button.onclick = () => copy(link).then(() => (button.textContent = this.words.of("copied")));
    byId<HTMLDialogElement>("sharing").showModal();
    field.select();
    field.scrollLeft = 0;
  }
}
