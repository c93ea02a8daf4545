// The program's files, in memory. A folder exists while a file is in it.

import { type Bytes, Message, type Services } from "./protocol";

export interface StoredFile {
  /** All of it, or only its start if there is a `blob`. */
  bytes: Bytes;
  /** A trained network is too large to hold in memory. Only workers read one whole, and they can wait for it. */
  blob?: Blob;
  changedAt: number;
}

/** `isOwn` is false for what another tab has done. */
type Listener = (path: string, isOwn: boolean) => void;

export const HOME = "/home/";
export const CACHE = "/cache/";
/** Enough for a network's header. */
const START_BYTES = 64;

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/"));
}

/** From the root, which is the empty path. */
function resolve(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.map((part) => `/${part}`).join("");
}

export class Volume {
  private files = new Map<string, StoredFile>();
  private folders = new Map<string, Set<string>>();
  private listeners: Listener[] = [];

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  get(path: string): StoredFile | undefined {
    return this.files.get(path);
  }

  has(path: string): boolean {
    return this.files.has(path) || this.folders.has(path);
  }

  /** The file at `path`, or all that are under it. */
  filesAt(path: string): string[] {
    if (this.files.has(path)) return [path];
    return [...(this.folders.get(path) ?? [])].flatMap((name) => this.filesAt(`${path}/${name}`));
  }

  /** Without a `file`, it removes one. */
  set(path: string, file: StoredFile | undefined, isOwn = true): void {
    if (file) {
      this.files.set(path, file);
      this.enter(path);
    } else if (this.files.delete(path)) {
      this.strikeOut(path);
    }
    for (const listener of this.listeners) listener(path, isOwn);
  }

  write(path: string, bytes: Bytes): void {
    if (this.folders.has(path)) throw new Error("it is a folder");
    const changedAt = Date.now();
    if (path.startsWith(CACHE))
      this.set(path, { bytes: bytes.slice(0, START_BYTES), blob: new Blob([bytes]), changedAt });
    else this.set(path, { bytes: bytes.slice(), changedAt });
  }

  remove(path: string): void {
    for (const file of this.filesAt(path)) this.set(file, undefined);
  }

  services(): Services {
    type At = { path: string };
    return {
      fileStatus: ({ path }: At) => this.status(resolve(path)),
      realPath: ({ path }: At) => (this.has(resolve(path)) ? resolve(path) : null),
      listFolder: ({ path }: At) => [...(this.folders.get(resolve(path)) ?? [])],
      readFile: ({ path, start, length }: At & { start: number; length: number }) =>
        new Message(null, this.read(resolve(path), start, start + length)),
      writeFile: ({ path }: At, bytes) => this.write(resolve(path), bytes),
      touchFile: ({ path }: At) => this.set(resolve(path), { ...this.need(resolve(path)), changedAt: Date.now() }),
      removeFile: ({ path }: At) => this.remove(resolve(path)),
      renameFile: ({ path, to }: At & { to: string }) => this.rename(resolve(path), resolve(to)),
    };
  }

  private need(path: string): StoredFile {
    const file = this.files.get(path);
    if (!file) throw new Error("there is no such file");
    return file;
  }

  private status(path: string): { size: number | null; changedAt: number } | null {
    const file = this.files.get(path);
    if (file) return { size: file.blob?.size ?? file.bytes.length, changedAt: file.changedAt };
    return this.folders.has(path) ? { size: null, changedAt: 0 } : null;
  }

  private read(path: string, start: number, end: number): Bytes {
    const { bytes, blob } = this.need(path);
    if (!blob || end <= bytes.length) return bytes.subarray(start, end);
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, end)));
  }

  private rename(from: string, to: string): void {
    if (!this.has(from)) throw new Error("there is no such file");
    for (const path of this.filesAt(from)) {
      this.set(to + path.slice(from.length), this.need(path));
      this.set(path, undefined);
    }
  }

  private enter(path: string): void {
    for (let inner = path; inner !== ""; inner = folderOf(inner)) {
      const names = this.folders.get(folderOf(inner)) ?? new Set<string>();
      this.folders.set(folderOf(inner), names.add(nameOf(inner)));
    }
  }

  private strikeOut(path: string): void {
    for (let inner = path; inner !== ""; inner = folderOf(inner)) {
      const names = this.folders.get(folderOf(inner));
      names?.delete(nameOf(inner));
      if (names?.size !== 0) return;
      this.folders.delete(folderOf(inner));
    }
  }
}
