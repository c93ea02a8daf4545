// A worker's side: an instance of the program that does one job.

import { describe, Engine } from "./engine";
import type { Bytes } from "./protocol";
import { type StoredFile, Volume } from "./volume";

export interface Assignment {
  module: WebAssembly.Module;
  name: string;
  job: Bytes;
  cache: Map<string, StoredFile>;
}

export type Report =
  { answer: Bytes } | { reading: number } | { lost: string } | { path: string; file: StoredFile | undefined };

function report(news: Report): void {
  postMessage(news);
}

async function begin({ module, name, job, cache }: Assignment): Promise<Engine> {
  const volume = new Volume();
  cache.forEach((file, path) => volume.set(path, file));
  volume.listen((path) => report({ path, file: volume.get(path) }));
  const engine = await Engine.of(module);
  engine.offer({ ...volume.services(), reportProgress: report });
  engine.request({ beginJob: name }, job);
  return engine;
}

let ready: Promise<Engine>;

onmessage = ({ data }: MessageEvent<Assignment | Bytes>) => {
  if (!(data instanceof Uint8Array)) {
    ready = begin(data);
    return;
  }
  ready
    .then((engine) => report({ answer: engine.request("answerQuestion", data).bytes }))
    .catch((error: unknown) => report({ lost: describe(error) }));
};
