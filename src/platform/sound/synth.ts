import type { Sound } from "../../../content/schema/sound";
import type { Clip } from "../../../systems/render/synth/clip";
import address from "./synth-worker?worker";

/** Renders a sound away from the main thread. It gives nothing if the worker fails, and the next call starts another. */
export type Synth = (sound: Sound, section?: number) => Promise<Clip | undefined>;

/** Makes a {@link Synth} with a worker of its own, which starts on first use and answers in order. */
export function createSynth(): Synth {
  const waiting: ((clip?: Clip) => void)[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    const started = new Worker(address);
    started.onmessage = ({ data }: MessageEvent<Clip>) => waiting.shift()?.(data);
    started.onerror = () => {
      started.terminate();
      worker = undefined;
      for (const resolve of waiting.splice(0)) resolve();
    };
    return started;
  }

  return (sound, section = 0) =>
    new Promise((resolve) => {
      (worker ??= start()).postMessage({ sound, section });
      waiting.push(resolve);
    });
}
