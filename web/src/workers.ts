// The page's side of the workers, in which hints, autoplay, the solvers and training run.

import { type Bytes, Message, type Services } from "./protocol";
import { CACHE, type Volume } from "./volume";
import type { Assignment, Report } from "./worker";

class Hired {
  answers: Bytes[] = [];
  reading = 0;
  lost: string | null = null;
  private isBusy = false;
  private nextQuestion: Bytes | null = null;

  constructor(readonly worker: Worker) {}

  /** A busy worker reads no messages, so only the latest question waits for it. */
  ask(question: Bytes | null): void {
    this.nextQuestion = question;
    if (this.isBusy || !question) return;
    this.worker.postMessage(question);
    this.nextQuestion = null;
    this.isBusy = true;
  }

  noteAnswer(answer: Bytes): void {
    this.answers.push(answer);
    this.isBusy = false;
    this.ask(this.nextQuestion);
  }
}

/** `script` is the address of worker.js. */
export function workerServices(module: WebAssembly.Module, script: string, volume: Volume, wake: () => void): Services {
  const hired = new Map<number, Hired>();
  let lastId = 0;

  function hear(from: Hired, news: Report): void {
    if ("answer" in news) from.noteAnswer(news.answer);
    else if ("reading" in news) from.reading = news.reading;
    else if ("lost" in news) from.lost = news.lost;
    else volume.set(news.path, news.file);
    wake();
  }

  function need(id: number): Hired {
    const found = hired.get(id);
    if (!found) throw new Error("this browser would not start a worker");
    return found;
  }

  return {
    startWorker: ({ name }: { name: string }, job) => {
      const it = new Hired(new Worker(script, { name }));
      it.worker.onmessage = ({ data }: MessageEvent<Report>) => hear(it, data);
      it.worker.onerror = (event) => hear(it, { lost: event.message || "this browser would not start a worker" });
      const cache = new Map(volume.filesAt(CACHE.slice(0, -1)).map((path) => [path, volume.get(path)!]));
      it.worker.postMessage({ module, name, job: job.slice(), cache } satisfies Assignment);
      hired.set(++lastId, it);
      return lastId;
    },
    askWorker: ({ id }: { id: number }, question) => need(id).ask(question.slice()),
    hearWorker: ({ id }: { id: number }) => {
      const { reading, lost, answers } = need(id);
      return new Message({ reading, lost }, answers.shift() ?? new Uint8Array());
    },
    stopWorker: ({ id }: { id: number }) => {
      need(id).worker.terminate();
      hired.delete(id);
    },
  };
}
