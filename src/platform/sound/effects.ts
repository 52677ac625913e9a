import type { Sound as Playable } from "@pixi/sound";
import type { Sound } from "../../../content/schema/sound";
import type { PlayOptions } from "../../../systems/render/sound-player";
import { createPlayable, type Mixer } from "./mixer";
import type { Synth } from "./synth";

/** An effect that cannot start this soon is dropped, since it would no longer belong to its cause. */
const LATEST_MS = 500;
/** The same effect twice within this time is heard once. */
const CLOSEST_MS = 60;
const MOST_AT_ONCE = 8;
const MOST_OF_ONE = 4;
/** How much rendered sound is kept for reuse: about 2 MB. */
const KEPT_SECONDS = 20;

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value || 0));

/** Plays an effect that was asked for at `askedMs`, on the clock of `performance.now()`. */
export type PlayEffect = (sound: Sound, askedMs: number, options?: PlayOptions) => Promise<void>;

/** Effects are rendered when first played, and the least recently played are forgotten. */
export function createEffects({ context, effects }: Mixer, synth: Synth): PlayEffect {
  const kept = new Map<Sound, { playable: Playable; startedMs: number }>();
  const rendering = new Set<Sound>();

  function forgetOldest(): void {
    let seconds = [...kept.values()].reduce((sum, { playable }) => sum + playable.duration, 0);
    for (const [sound, { playable }] of kept) {
      if (seconds <= KEPT_SECONDS) return;
      if (playable.isPlaying) continue;
      seconds -= playable.duration;
      playable.destroy();
      kept.delete(sound);
    }
  }

  /** The newest effect always plays. If there are too many, one of the oldest gives way, by now mostly faded. */
  function makeRoomFor({ instances }: Playable): void {
    const playing = [...kept.values()].flatMap(({ playable }) => playable.instances);
    if (instances.length >= MOST_OF_ONE) instances[0].stop();
    else if (playing.length >= MOST_AT_ONCE) playing[0].stop();
  }

  async function render(sound: Sound): Promise<void> {
    rendering.add(sound);
    const clip = await synth(sound);
    rendering.delete(sound);
    forgetOldest();
    if (clip) kept.set(sound, { playable: createPlayable(clip.samples, effects), startedMs: -Infinity });
  }

  return async (sound, askedMs, { rate = 1, volume = 1 } = {}) => {
    if (document.hidden || rendering.has(sound)) return;
    if (!kept.has(sound)) await render(sound);
    if (context.state !== "running") await context.resume();
    const entry = kept.get(sound);
    const nowMs = performance.now();
    if (!entry || nowMs - askedMs > LATEST_MS || nowMs - entry.startedMs < CLOSEST_MS) return;
    makeRoomFor(entry.playable);
    entry.startedMs = nowMs;
    kept.delete(sound);
    kept.set(sound, entry);
    void entry.playable.play({ speed: within(rate, 0.25, 4), volume: within(volume, 0, 1) });
  };
}
