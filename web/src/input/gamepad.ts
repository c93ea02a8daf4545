// Gamepads, which a browser must be asked about. All of them count as one.

import type { Game } from "../game";
import type { Point } from "../protocol";

/** A stick at rest still wavers. */
const AT_REST = 0.2;

export function connectGamepads(game: Game): void {
  let isPolling = false;
  let wasInUse = false;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const used = pads.find((pad) => pad.buttons.some((it) => it.pressed) || Math.hypot(...stickOf(pad)) > AT_REST);
    if (used && document.hasFocus()) {
      game.send({ gamepad: { buttons: used.buttons.map((it) => it.value), stick: stickOf(used) } });
      wasInUse = true;
    } else if (wasInUse) {
      game.send({ gamepad: { buttons: [], stick: [0, 0] } });
      wasInUse = false;
    }
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => {
    if (!isPolling) poll();
  });
}

function stickOf({ axes }: Gamepad): Point {
  return [axes[0] ?? 0, axes[1] ?? 0];
}
