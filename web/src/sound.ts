// Plays sounds. The device is let go after a silence, so that a quiet game costs nothing.

import { describe } from "./engine";
import type { Game } from "./game";
import type { Services } from "./protocol";

const LONGEST_SECONDS = 10;
const REST_AFTER_MS = 12_000;

class Speaker {
  readonly context = new AudioContext();
  /** It keeps a pile of sounds from crackling. */
  private limiter = new DynamicsCompressorNode(this.context, { threshold: -6, knee: 6 });
  private timer = 0;

  constructor() {
    this.limiter.connect(this.context.destination);
  }

  play(buffer: AudioBuffer, gain: number): void {
    void this.context.resume();
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(new GainNode(this.context, { gain })).connect(this.limiter);
    source.start(0, 0, LONGEST_SECONDS);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.context.suspend(), REST_AFTER_MS);
  }
}

export function soundServices(game: Game): Services {
  let speaker: Speaker | undefined;
  /** Before the player's first act a browser would save the sounds up. */
  const ready = (): Speaker | undefined =>
    navigator.userActivation.hasBeenActive ? (speaker ??= new Speaker()) : undefined;
  return {
    playSamples: ({ volume, rate }: { volume: number; rate: number }, bytes) => {
      const samples = new Float32Array(bytes.slice().buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(samples, 0);
      ready()?.play(buffer, volume);
    },
    playFile: ({ volume, mod, name }: { volume: number; mod: string; name: string }, bytes) => {
      ready()
        ?.context.decodeAudioData(bytes.slice().buffer)
        .then((buffer) => ready()?.play(buffer, volume))
        .catch((error: unknown) => game.send({ unusableSound: { mod, name, why: describe(error) } }));
    },
  };
}
