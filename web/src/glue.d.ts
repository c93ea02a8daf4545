// Emscripten's loader, which build.mjs finds beside the wasm.
declare module "engine-glue" {
  export interface Exports {
    _tilewright_serve(): void;
  }
  export default function createEngine(options: object): Promise<Exports>;
}

/** The files of the site, and a hash of them. build.mjs defines both. */
declare const ASSETS: string[];
declare const VERSION: string;
