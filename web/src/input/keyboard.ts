// Keys, and the hidden field through which input methods and phones' keyboards type.

import { byId } from "../dom";
import type { Game } from "../game";
import type { Key, Point } from "../protocol";

/** With Ctrl these stay the browser's. For V it sends a paste event. */
const BROWSERS_CHORDS = /^([rltwnqv0-9+=-]|Tab|Page.*)$/i;
const BROWSERS_KEYS = ["F5", "F11", "F12"];
/** A phone's Backspace is no key, and is noticed only when it has something to delete. */
const FILLER = " ";

function keyOf(event: KeyboardEvent): Key {
  return {
    code: event.code,
    key: event.key,
    ctrl: event.ctrlKey || event.metaKey,
    shift: event.shiftKey,
    alt: event.altKey,
    altGr: event.getModifierState("AltGraph"),
    repeat: event.repeat,
  };
}

function plainKey(code: string, key: string): Key {
  return { code, key, ctrl: false, shift: false, alt: false, altGr: false, repeat: false };
}

function isBrowsers({ key, ctrl, alt, altGr, shift }: Key): boolean {
  const isChord = ctrl && !altGr && (BROWSERS_CHORDS.test(key) || (shift && /^[ij]$/i.test(key)));
  return isChord || BROWSERS_KEYS.includes(key) || (alt && key.startsWith("Arrow")) || (shift && key === "Insert");
}

/** Whether it is not for the workshop, a dialog or a button. */
export function isForGame({ target }: Event): boolean {
  return target === document.body || (target instanceof Node && byId("stage").contains(target));
}

export function connectKeyboard(game: Game): void {
  const field = byId<HTMLInputElement>("typing");
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    // 229 is a key that an input method has taken.
    if (!isForGame(event) || event.isComposing || event.keyCode === 229 || isBrowsers(key)) return;
    const typesIntoField =
      event.target === field && ([...key.key].length === 1 || key.key === "Dead") && (!key.ctrl || key.altGr);
    if (!typesIntoField) event.preventDefault();
    if (key.key === "F6") {
      byId("open-workshop").focus();
      return;
    }
    game.send({ keyDown: key });
    // The next key may be for a text field.
    if (!key.repeat) game.draw();
    // A key that has closed the field types nothing.
    if (document.activeElement !== field) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (isForGame(event)) game.send({ keyUp: keyOf(event) });
  });
  connectField(game, field);
  void tellLayout(game).catch(() => {});
}

function connectField(game: Game, field: HTMLInputElement): void {
  const handOver = (): void => {
    const typed = field.value;
    field.value = FILLER;
    if (typed === "") game.send({ keyDown: plainKey("Backspace", "Backspace") });
    else game.send({ text: typed.replace(FILLER, "") });
  };
  field.value = FILLER;
  field.addEventListener("input", (event) => {
    if ((event as InputEvent).isComposing) game.send({ composition: field.value.replace(FILLER, "") });
    else handOver();
  });
  field.addEventListener("compositionend", handOver);
  game.onCaret = (caret: Point | null) => {
    const focused = document.activeElement;
    if (caret)
      Object.assign(field.style, { left: `${caret[0] / game.density}px`, top: `${caret[1] / game.density}px` });
    if (caret && focused === game.canvas) field.focus({ preventScroll: true });
    if (!caret && focused === field) game.canvas.focus({ preventScroll: true });
  };
}

/** Only some browsers tell. Elsewhere the game learns each key when it is pressed. */
async function tellLayout(game: Game): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap();
  if (layout) game.send({ layout: [...layout].map(([code, key]) => plainKey(code, key)) });
}
