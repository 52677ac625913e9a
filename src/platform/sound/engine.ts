import { effect } from "@preact/signals";
import type { Sound } from "../../../content/schema/sound";
import type { PlayOptions, SoundPlayer } from "../../../systems/render/sound-player";
import { content } from "../content";
import { settings } from "../settings";
import { createAmbience } from "./ambience";
import { createEffects } from "./effects";
import { isHushed } from "./hush";
import { createMixer } from "./mixer";
import { createMusic } from "./music";
import { createSynth } from "./synth";

/** The player behind the page's `sound`. */
export interface Engine extends SoundPlayer {
  /** Plays an effect, unless too long has passed since `askedMs`. */
  play(id: string, options?: PlayOptions, askedMs?: number): void;
  /** Lets the sound run. Browsers allow that only during a gesture, or after one. */
  wake(): void;
}

const sameSounds = new WeakMap<Sound, Sound>();
const latest = new Map<string, Sound>();

/** A change of language fetches every bundle again. A sound that is the same stays the same object, and so plays on. */
function steady(sound: Sound): Sound {
  let same = sameSounds.get(sound);
  if (!same) {
    const before = latest.get(sound.id);
    same = before && JSON.stringify(before) === JSON.stringify(sound) ? before : sound;
    sameSounds.set(sound, same);
    latest.set(sound.id, same);
  }
  return same;
}

function find<Kind extends Sound["kind"]>(kind: Kind, id: string): Extract<Sound, { kind: Kind }> | undefined {
  const sound = content.peek().sounds.get(id);
  return sound?.kind === kind ? (steady(sound) as Extract<Sound, { kind: Kind }>) : undefined;
}

/** Starts the page's sound, and keeps it in step with the settings, the content and the tab. */
export function createEngine(): Engine {
  const mixer = createMixer(settings.peek());
  const { context } = mixer;
  // Effects have a worker to themselves, so that they never wait behind a section of music.
  const playEffect = createEffects(mixer, createSynth());
  const background = createSynth();
  const setLevels = createAmbience(mixer, background, (id) => find("loop", id));
  const setTune = createMusic(mixer, background);
  let levels: ReadonlyMap<string, number> = new Map();
  let music = "";

  function wake(): void {
    if (!document.hidden && context.state !== "running") void context.resume();
  }

  function follow(): void {
    setTune(find("music", `${music}-music`) ?? find("music", music));
    setLevels(levels);
  }

  // Safari on iOS stays silent after an app switch, even when "running", until it is suspended and resumed.
  document.addEventListener("visibilitychange", () => void context.suspend().then(wake));
  if (document.hidden) void context.suspend();
  effect(() => mixer.setVolumes({ ...settings.value, ...(isHushed.value && { masterVolume: 0 }) }));
  content.subscribe(follow);

  return {
    wake,
    play(id, options, askedMs = performance.now()) {
      const sound = find("effect", id);
      if (sound) void playEffect(sound, askedMs, options);
    },
    setAmbience(wanted) {
      levels = wanted;
      setLevels(levels);
    },
    setMusic(id) {
      music = id;
      follow();
    },
  };
}
