// The mouse, a pen and the first finger.

import type { Game } from "../game";
import type { Point } from "../protocol";

const SECONDARY = 2;
const NOWHERE: Point = [-1e4, -1e4];
/** A wheel's notch in each `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 0.2];

export function connectPointer(game: Game): void {
  const { canvas } = game;
  /** Where the press in progress last was. */
  let held: Point | null = null;
  const pointOf = (event: PointerEvent): Point => [event.offsetX * game.density, event.offsetY * game.density];

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || (event.button !== 0 && event.button !== SECONDARY)) return;
    canvas.setPointerCapture(event.pointerId);
    held = pointOf(event);
    game.send({ press: { at: held, secondary: event.button === SECONDARY } });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (held) held = pointOf(event);
    game.send({ move: pointOf(event) });
  });
  const release = (event: PointerEvent): void => {
    if (!event.isPrimary || !held) return;
    game.send({ release: event.type === "pointerup" ? pointOf(event) : held });
    held = null;
    // A finger that is lifted hovers over nothing.
    if (event.pointerType === "touch") game.send({ move: NOWHERE });
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => {
    if (!held) game.send({ move: NOWHERE });
  });
  // A phone shows its keyboard only for a field that gets the focus during a tap.
  canvas.addEventListener("click", () => game.draw());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const turn = (event: WheelEvent): void => {
    if (event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    game.send({ wheel: -event.deltaY / (NOTCH[event.deltaMode] ?? 1) });
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
