// One instance of the program, in the page or in a worker.

import createEngine, { type Exports } from "engine-glue";
import { type Bytes, Message, type Request, type Services } from "./protocol";

type Outcome = { value: unknown } | { error: string };

const NO_BYTES = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The program has said why it does not do something. It goes on running. */
export class Refusal extends Error {}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export class Engine {
  /** For imports.js: the JSON and the bytes of the message that the program is to read next. */
  waiting: Bytes[] = [];
  private services: Services = {};
  private exports!: Exports;
  private reply: Message | Refusal = new Refusal();

  static async of(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine();
    engine.offer({
      reply: (outcome: Outcome, bytes) => {
        engine.reply = "error" in outcome ? new Refusal(outcome.error) : new Message(outcome.value, bytes.slice());
      },
      zoneOffset: ({ at }: { at: number }) => -60 * new Date(at * 1000).getTimezoneOffset(),
    });
    engine.exports = await new Promise((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void): void => {
        WebAssembly.instantiate(module, imports).then(done, reject);
      };
      // It is standard error, to which the program also writes what mods print.
      createEngine({ page: engine, instantiateWasm, printErr: console.log }).then(resolve, reject);
    });
    return engine;
  }

  offer(services: Services): void {
    Object.assign(this.services, services);
  }

  /** A service must not call it, since the program is then in the middle of another request. */
  request<Value>(request: Request, bytes: Bytes = NO_BYTES): Message<Value> {
    this.hand({ value: request }, bytes);
    this.exports._tilewright_serve();
    if (this.reply instanceof Refusal) throw this.reply;
    return this.reply as Message<Value>;
  }

  /** For imports.js. */
  call(json: Bytes, bytes: Bytes): void {
    try {
      const [name, given] = JSON.parse(decoder.decode(json)) as [string, never];
      const service = this.services[name];
      if (!service) throw new Error(`there is no ${name} here`);
      const result = service(given, bytes);
      if (result instanceof Message) this.hand({ value: result.value }, result.bytes);
      else this.hand({ value: result ?? null }, NO_BYTES);
    } catch (error) {
      this.hand({ error: describe(error) }, NO_BYTES);
    }
  }

  private hand(outcome: Outcome, bytes: Bytes): void {
    // Half of a surrogate pair is not text to Rust.
    const whole = (_key: string, value: unknown): unknown => (typeof value === "string" ? value.toWellFormed() : value);
    this.waiting = [encoder.encode(JSON.stringify(outcome, whole)), bytes];
  }
}
