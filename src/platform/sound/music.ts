import type { Tune } from "../../../content/schema/sound";
import { createFader, createPlayable, glide, nodesOf, type Mixer } from "./mixer";
import type { Synth } from "./synth";

const CROSS_FADE_SECONDS = 1.2;
/** The next section is rendered once the queued music has less than this to run. */
const AHEAD_SECONDS = 4;
const LEAD_SECONDS = 0.05;
const CHECK_MS = 1000;

/** A moment in a tune. */
interface Bookmark {
  section: number;
  seconds: number;
}

/** Plays a tune a section at a time, so that at most a few are in memory. Returns a function that fades it out. */
function perform({ context, music }: Mixer, synth: Synth, tune: Tune, from: Bookmark): () => Bookmark {
  const fader = createFader(music);
  const queued = new Set<{ section: number; startSeconds: number; source: AudioBufferSourceNode }>();
  let next = from;
  let untilSeconds = 0;
  let stopped = false;
  let timer: number | undefined;

  async function queueNext(): Promise<boolean> {
    const { section, seconds } = next;
    const clip = await synth(tune, section);
    if (!clip || stopped) return false;
    if (untilSeconds === 0) glide(fader, 1, CROSS_FADE_SECONDS);
    const when = Math.max(untilSeconds, context.currentTime + LEAD_SECONDS);
    const playable = createPlayable(clip.samples, fader);
    // `play` can only start now, and a section has to start on the beat.
    const { source } = nodesOf(playable).cloneBufferSource();
    const entry = { section, startSeconds: when - seconds, source };
    // Chromium can end a source twice, when it is stopped just as it runs out.
    source.onended = () => queued.delete(entry) && playable.destroy();
    source.start(when, seconds);
    queued.add(entry);
    untilSeconds = Math.max(when, entry.startSeconds + clip.durationMs / 1000);
    next = { section: (section + 1) % tune.sections.length, seconds: 0 };
    return true;
  }

  async function keepAhead(): Promise<void> {
    const failed = untilSeconds - context.currentTime < AHEAD_SECONDS && !(await queueNext());
    if (!stopped) timer = window.setTimeout(keepAhead, failed ? 10 * CHECK_MS : CHECK_MS);
  }

  void keepAhead();
  return () => {
    const now = context.currentTime;
    stopped = true;
    clearTimeout(timer);
    glide(fader, 0, CROSS_FADE_SECONDS);
    for (const { source } of queued) source.stop(now + CROSS_FADE_SECONDS);
    setTimeout(() => fader.disconnect(), 2000 * CROSS_FADE_SECONDS);
    const playing = [...queued].findLast(({ startSeconds }) => startSeconds <= now);
    return playing ? { section: playing.section, seconds: now - playing.startSeconds } : from;
  };
}

/** Returns the function that changes the tune. Each tune goes on from where it was last left. */
export function createMusic(mixer: Mixer, synth: Synth): (tune: Tune | undefined) => void {
  const bookmarks = new WeakMap<Tune, Bookmark>();
  let current: { tune: Tune; stop: () => Bookmark } | undefined;

  return (tune) => {
    if (tune === current?.tune) return;
    if (current) bookmarks.set(current.tune, current.stop());
    current = tune && { tune, stop: perform(mixer, synth, tune, bookmarks.get(tune) ?? { section: 0, seconds: 0 }) };
  };
}
