// The game on its canvas: draws frames when they are due, and tells the rest of the page how things stand.

import { type Engine, Refusal } from "./engine";
import type { Address, Bytes, Frame, GameEvent, Message, Order, Point, Request, Status } from "./protocol";

type Rectangle = [left: number, top: number, width: number, height: number];

const MAX_SIDE = 8192;
/** A shorter wait is for the display's next frame anyway. */
const FRAME_MS = 16;
const STATUS_EVERY_MS = 120;

export class Game {
  /** The canvas's pixels for each of CSS's. */
  density = 1;
  /** Is told after each frame where text is being typed. */
  onCaret: (caret: Point | null) => void = () => {};
  private followers: ((status: Status) => void)[] = [];
  private hasCrashed = false;
  private isFrameDue = false;
  private isStatusDue = false;
  private timer = 0;

  constructor(
    private engine: Engine,
    readonly canvas: HTMLCanvasElement,
    private onCrash: (error: unknown) => void,
  ) {
    const pen = canvas.getContext("2d", { alpha: false })!;
    engine.offer({
      putPixels: ({ parts }: { parts: Rectangle[] }, bytes) => {
        const frame = new ImageData(new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length), canvas.width);
        for (const part of parts) pen.putImageData(frame, 0, 0, ...part);
      },
      wake: () => this.wake(),
      callBack: ({ millis }: { millis: number }) => void setTimeout(() => this.attempt("catchUp"), millis),
    });
  }

  start(address: Address, parcel: string): void {
    this.request({ start: address }, new TextEncoder().encode(parcel));
    this.fit(true);
    this.tellStatus();
  }

  /** Makes the canvas fill its room, pixel for pixel. A whole frame is drawn if that changes it, or if it `isBlank`. */
  fit(isBlank = false): void {
    const room = this.canvas.parentElement!.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(room.width, room.height));
    const width = Math.max(1, Math.round(room.width * density));
    const height = Math.max(1, Math.round(room.height * density));
    if (!isBlank && width === this.canvas.width && height === this.canvas.height && density === this.density) return;
    this.density = density;
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width / density}px`, height: `${height / density}px` });
    this.send({ resize: { width, height, density } });
    this.draw();
  }

  follow(follower: (status: Status) => void): void {
    this.followers.push(follower);
  }

  send(event: GameEvent): void {
    this.attempt({ event });
    this.wake();
  }

  order<Value>(order: Order): Message<Value> {
    this.wake();
    return this.request({ order });
  }

  request<Value>(request: Request, bytes?: Bytes): Message<Value> {
    if (this.hasCrashed) throw new Error("the game has stopped");
    try {
      return this.engine.request(request, bytes);
    } catch (error) {
      this.hasCrashed = !(error instanceof Refusal);
      if (this.hasCrashed) this.onCrash(error);
      throw error;
    }
  }

  /** Does nothing after a crash. */
  attempt<Value>(request: Request): Value | undefined {
    return this.hasCrashed ? undefined : this.request<Value>(request).value;
  }

  wake(): void {
    if (this.isFrameDue) return;
    this.isFrameDue = true;
    requestAnimationFrame(() => {
      this.isFrameDue = false;
      this.draw();
    });
  }

  draw(): void {
    clearTimeout(this.timer);
    const frame = this.attempt<Frame>("frame");
    if (!frame) return;
    this.onCaret(frame.caret);
    if (frame.wait !== null) this.wakeAfter(frame.wait);
    if (!this.isStatusDue) setTimeout(() => this.tellStatus(), STATUS_EVERY_MS);
    this.isStatusDue = true;
  }

  private wakeAfter(millis: number): void {
    if (millis <= FRAME_MS) this.wake();
    // A timer cannot wait for 2 ** 31 milliseconds.
    else this.timer = window.setTimeout(() => this.wake(), Math.min(millis - FRAME_MS / 2, 1e9));
  }

  private tellStatus(): void {
    this.isStatusDue = false;
    const status = this.attempt<Status>("status");
    if (status) this.followers.forEach((follower) => follower(status));
  }
}
