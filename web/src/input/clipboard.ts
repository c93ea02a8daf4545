// The clipboard. A page gets its text only some time after asking, so the game is then told to paste again.

import { make } from "../dom";
import type { Game } from "../game";
import type { Services } from "../protocol";
import type { Words } from "../words";
import { isForGame } from "./keyboard";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The only way on a host without https.
    const focused = document.activeElement as HTMLElement;
    const holder = make("textarea", { value: text, className: "unseen" });
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    document.execCommand("copy");
    holder.remove();
    focused.focus();
  }
}

export function clipboardServices(game: Game, words: Words): Services {
  /** Only while the game is being told of it. */
  let pasted: string | null = null;
  let isAsking = false;

  function deliver(text: string): void {
    pasted = text;
    game.send("pasted");
    pasted = null;
  }

  async function ask(): Promise<void> {
    isAsking = true;
    const read = Promise.resolve().then(() => navigator.clipboard.readText());
    const text = await read.catch(() => prompt(words.of("paste")));
    isAsking = false;
    if (text !== null) deliver(text);
  }

  addEventListener("paste", (event) => {
    if (!isForGame(event)) return;
    event.preventDefault();
    deliver(event.clipboardData?.getData("text") ?? "");
  });
  return {
    writeClipboard: ({ text }: { text: string }) => void copy(text),
    readClipboard: () => {
      if (pasted === null && !isAsking) void ask();
      return pasted;
    },
  };
}
