// Files and folders that are dropped or chosen. They are copied into the volume, where the program takes them
// as it does on the desktop.

import type { Game } from "../game";
import type { Volume } from "../volume";

const INBOX = "/dropped";
const MOST_BYTES = 1024 * 2 ** 20;
const MOST_FILES = 5000;

/** By path within what was dropped. */
type Files = Map<string, File>;

export class TooLarge extends Error {}

async function collect(entry: FileSystemEntry, files: Files): Promise<void> {
  if (files.size > MOST_FILES) throw new TooLarge();
  if (entry.isFile) {
    files.set(
      entry.fullPath.slice(1),
      await new Promise((take, fail) => (entry as FileSystemFileEntry).file(take, fail)),
    );
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((take, fail) => reader.readEntries(take, fail));
    if (some.length === 0) return;
    for (const inner of some.filter((it) => !it.name.startsWith("."))) await collect(inner, files);
  }
}

export function chosenFiles(list: Iterable<File>): Files {
  return new Map([...list].map((file) => [file.name, file]));
}

export async function droppedFiles(transfer: DataTransfer): Promise<Files> {
  // They can be had only before the first wait.
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  const files = chosenFiles(transfer.files);
  for (const folder of entries.filter((entry) => entry?.isDirectory)) {
    files.delete(folder!.name);
    await collect(folder!, files);
  }
  return files;
}

export async function copyInto(volume: Volume, folder: string, files: Files): Promise<void> {
  const bytes = [...files.values()].reduce((sum, file) => sum + file.size, 0);
  if (bytes > MOST_BYTES || files.size > MOST_FILES) throw new TooLarge();
  for (const [path, file] of files) volume.write(`${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
}

export async function giveToGame(game: Game, volume: Volume, files: Files): Promise<void> {
  volume.remove(INBOX);
  await copyInto(volume, INBOX, files);
  const tops = new Set([...files.keys()].map((path) => path.split("/")[0]));
  tops.forEach((name) => game.send({ drop: `${INBOX}/${name}` }));
  game.canvas.focus();
}
