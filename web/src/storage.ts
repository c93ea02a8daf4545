// Keeps the volume's home and cache in IndexedDB, and in step with other tabs.

import type { Locks } from "./locks";
import { CACHE, folderOf, HOME, nameOf, type StoredFile, type Volume } from "./volume";

export type StorageState = "fine" | "blocked" | "full";

/** A value in the store, under its path. docs/formats.md describes it. */
interface Row extends StoredFile {
  /** The tab that wrote it, a hyphen, and a count. */
  stamp: string;
}

const FILES = "files";
const RETRY_MS = 1000;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Where to keep what another tab wrote to `path`, so that the program finds it. `null` if it is not worth keeping. */
function placeBeside(path: string, theirs: Row): string | null {
  const name = nameOf(path);
  const number = 100 + Math.floor(Math.random() * 1e6);
  const beside = (other: string): string => `${folderOf(path)}/${other}`;
  if (path.startsWith(`${HOME}saves/`)) {
    if (!name.endsWith(".json")) return null;
    if (name.startsWith("scores.")) return beside(`scores.${number}.json`);
    return beside(name.replace(".json", `-${theirs.stamp.split("-")[0]}.json`));
  }
  if (path.startsWith(`${HOME}draft`)) return beside(`draft-${number}.json`);
  const isUsersWork = path.startsWith(`${HOME}mods/`) || path.startsWith(`${HOME}levels/`);
  return isUsersWork ? beside(`other-tab-${name}`) : null;
}

export class Storage {
  private database: IDBDatabase | undefined;
  private otherTabs: BroadcastChannel;
  /** Of each file, as this tab last read or wrote it. */
  private stamps = new Map<string, string>();
  private unsaved = new Set<string>();
  private writes = 0;
  private isPlanned = false;

  constructor(
    private name: string,
    private volume: Volume,
    private locks: Locks,
    private report: (state: StorageState) => void,
  ) {
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => data.forEach((path) => void this.follow(path));
  }

  async load(): Promise<void> {
    try {
      const files = (await this.connect()).transaction(FILES).objectStore(FILES);
      const [paths, rows] = await Promise.all([resultOf(files.getAllKeys()), resultOf<Row[]>(files.getAll())]);
      rows.forEach((row, index) => this.takeIn(String(paths[index]), row));
    } catch {
      // Writing could then displace files that were not read.
      this.report("blocked");
      return;
    }
    this.volume.listen((path, isOwn) => {
      if (!isOwn || !(path.startsWith(HOME) || path.startsWith(CACHE))) return;
      this.unsaved.add(path);
      if (!this.isPlanned) queueMicrotask(() => this.save());
      this.isPlanned = true;
    });
  }

  private async connect(): Promise<IDBDatabase> {
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    this.database = await resultOf(opening);
    return this.database;
  }

  private takeIn(path: string, row: Row | undefined): void {
    this.stamps.set(path, row?.stamp ?? "");
    this.volume.set(path, row, false);
  }

  private async follow(path: string): Promise<void> {
    if (!this.database) return;
    const before = this.stamps.get(path);
    const row = await resultOf<Row | undefined>(this.database.transaction(FILES).objectStore(FILES).get(path));
    const hasOwnVersion = this.unsaved.has(path) || this.stamps.get(path) !== before || this.locks.covers(path);
    if (!hasOwnVersion) this.takeIn(path, row);
  }

  private save(): void {
    this.isPlanned = false;
    const paths = [...this.unsaved];
    this.unsaved.clear();
    const ofHome = paths.filter((path) => path.startsWith(HOME));
    const ofCache = paths.filter((path) => path.startsWith(CACHE));
    if (ofHome.length > 0)
      this.commit(ofHome).then(
        () => this.noteSaved(),
        () => this.retry(ofHome),
      );
    // A network that does not fit lasts for this visit, and holds up no save.
    if (ofCache.length > 0) this.commit(ofCache).catch(() => {});
  }

  private noteSaved(): void {
    if (this.unsaved.size === 0) this.report("fine");
  }

  private retry(paths: string[]): void {
    this.report("full");
    paths.forEach((path) => this.unsaved.add(path));
    if (this.isPlanned) return;
    this.isPlanned = true;
    // Some browsers drop the connection of a tab in the background.
    setTimeout(() => this.reconnect().finally(() => this.save()), RETRY_MS);
  }

  private async reconnect(): Promise<void> {
    this.database?.close();
    await this.connect().catch(() => {});
  }

  /** It commits before it waits for anything, so that it also lasts when the page is closing. */
  private async commit(paths: string[]): Promise<void> {
    const transaction = this.database!.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    const displaced = new Map<string, Row>();
    for (const path of paths) {
      const known = this.stamps.get(path);
      const before = files.get(path) as IDBRequest<Row | undefined>;
      before.onsuccess = () => {
        const row = before.result;
        if (row && row.stamp !== known && !row.stamp.startsWith(this.locks.tab)) displaced.set(path, row);
      };
      const file = this.volume.get(path);
      const stamp = `${this.locks.tab}-${this.writes++}`;
      if (file) files.put({ ...file, stamp } satisfies Row, path);
      else files.delete(path);
      // What it displaces is still compared with the old stamp if the write fails.
      transaction.addEventListener("abort", () => this.stamps.set(path, known ?? ""));
      this.stamps.set(path, stamp);
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.otherTabs.postMessage(paths);
    displaced.forEach((row, path) => this.keepBeside(path, row));
  }

  private keepBeside(path: string, theirs: Row): void {
    const ours = this.volume.get(path);
    const place = placeBeside(path, theirs);
    if (place && !(ours && indexedDB.cmp(ours.bytes, theirs.bytes) === 0)) this.volume.set(place, theirs);
  }
}
