import type { PlayOptions, SoundPlayer } from "../../systems/render/sound-player";
import { loadBundle } from "./content";
import { captionPlaces, captionSound } from "./sound/captions";
import type { Engine } from "./sound/engine";

/** A touch unlocks sound only as it lifts, but the download can start as it lands. */
const GESTURES = ["pointerdown", "pointerup", "keydown"];

let engine: Engine | undefined;
let loading = false;

/** What has been asked for, so that the engine can catch up when it arrives. */
let music = "trail";
let ambience: ReadonlyMap<string, number> = new Map();
let missed: [id: string, options: PlayOptions | undefined, askedMs: number] | undefined;

/** The page's sound. It is silent until a gesture has loaded its engine, but captions work from the start. */
export const sound: SoundPlayer = {
  play(id, options) {
    captionSound(id);
    if (engine) engine.play(id, options);
    else missed = [id, options, performance.now()];
  },
  setAmbience(levels) {
    captionPlaces(levels);
    ambience = levels;
    engine?.setAmbience(levels);
  },
  setMusic(id) {
    if (id !== music) captionSound(`${id}-music`);
    music = id;
    engine?.setMusic(id);
  },
};

async function load(): Promise<void> {
  loading = true;
  try {
    const [{ createEngine }] = await Promise.all([import("./sound/engine"), loadBundle("sounds")]);
    engine = createEngine();
  } catch {
    // The game plays on in silence, and the next gesture tries again.
    loading = false;
    return;
  }
  if (missed) engine.play(...missed);
  engine.setMusic(music);
  engine.setAmbience(ambience);
}

function onGesture(): void {
  if (engine) engine.wake();
  else if (!loading) void load();
}

/** Loads the sound on the first press of a pointer or a key, and wakes it on any later one. */
export function armSound(): void {
  if (!("AudioContext" in window)) return;
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true, passive: true });
}
