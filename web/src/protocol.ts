// What the page can ask of the program. src/web/ has the other side.

export type Point = [x: number, y: number];
export type Carrier = "link" | "page";

export interface Address {
  languages: readonly string[];
  isDark: boolean;
  seed: string | null;
  code: string | null;
  daily: string | null;
  mods: string[];
  carrier: Carrier | null;
}

export interface Key {
  code: string;
  key: string;
  ctrl: boolean;
  shift: boolean;
  alt: boolean;
  altGr: boolean;
  repeat: boolean;
}

export type GameEvent =
  | { resize: { width: number; height: number; density: number } }
  | { keyDown: Key }
  | { keyUp: Key }
  | { layout: Key[] }
  | { text: string }
  | { composition: string }
  | { press: { at: Point; secondary: boolean } }
  | { move: Point }
  | { release: Point }
  | { wheel: number }
  | { gamepad: { buttons: number[]; stick: Point } }
  | { drop: string }
  | { focus: boolean }
  | { dark: boolean }
  | { fullscreen: boolean }
  | { unusableSound: { mod: string; name: string; why: string } }
  | "pasted"
  | "edited";

export type Order =
  | { newMod: string }
  | { copyMod: string }
  | { playMod: string }
  | { deleteMod: string }
  | { renameMod: { id: string; to: string } }
  | { downloadMod: string }
  | { pack: { id: string; carrier: Carrier } }
  | "listMods"
  | "vocabulary"
  | "restart"
  | "keepGuest"
  | "describeGame"
  | "export";

export type Request =
  | { start: Address }
  | { event: GameEvent }
  | { order: Order }
  | { beginJob: string }
  | "answerQuestion"
  | "frame"
  | "status"
  | "words"
  | "catchUp"
  | "leave";

export interface Frame {
  /** Milliseconds until the next differs. */
  wait: number | null;
  /** Where text is being typed. */
  caret: Point | null;
}

export interface Status {
  title: string;
  narration: string;
  language: string;
  isDark: boolean;
  colors: Record<string, string>;
  fullscreen: boolean;
  /** It changes when the config or the mods may have. */
  revision: number;
  configFile: string;
  /** The mod that a link has brought. */
  guest: { id: string; title: string } | null;
  faults: string[];
  printed: string[];
}

export interface ListedMod {
  id: string;
  title: string;
  /** The file or folder of one that can be edited. */
  place: string | null;
}

/** The Lua definitions, and two JSON Schemas. */
export interface Vocabulary {
  lua: string;
  config: string;
  manifest: string;
}

export interface DescribedGame {
  code: string | null;
  /** One of its mods that is not bundled. */
  mod: string | null;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** A value with some bytes. */
export class Message<Value = unknown> {
  constructor(
    readonly value: Value,
    readonly bytes: Bytes,
  ) {}
}

/** What the program can ask of the page. `bytes` is its memory, and good only until the call returns. */
export type Services = Record<string, (given: never, bytes: Bytes) => unknown>;
