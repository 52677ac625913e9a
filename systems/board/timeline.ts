/** The board's clock, and the animations that run on it. Every promise that it gives settles. */
export interface Timeline {
  /** Stands still under reduced motion, so that idle loops do too. */
  readonly nowMs: number;
  /** 1, or 0 under reduced motion: multiply any wobble by it. */
  readonly lively: number;
  /** Calls `step` with 0 to 1 over some time, and always ends with 1. Returning `false` from it ends it early. */
  play(durationMs: number, step?: (progress: number) => boolean | void): Promise<void>;
  /** Waits for some work, but no longer than `mostMs`. */
  waitFor(work: Promise<unknown>, mostMs: number): Promise<void>;
  /** A value moved one frame towards its target, which it all but reaches in `durationMs`. */
  ease(value: number, target: number, durationMs: number): number;
  advance(elapsedMs: number): void;
  /** Ends every animation now. */
  finish(): void;
}

/** What a timeline asks of its surroundings. */
export interface Tempo {
  /** Reduced motion, a hidden tab or a closed board: animations end as they begin. */
  isInstant(): boolean;
  isPaused(): boolean;
  isHurried(): boolean;
  wake(): void;
}

const HURRY = 5;
/** With no frame for this long, another scene is in front or the tab is hidden. */
const STARVED_MS = 1000;

interface Tween {
  playedMs: number;
  durationMs: number;
  step?: (progress: number) => boolean | void;
  resolve(): void;
}

/** A timeline that moves only when it is advanced. */
export function createTimeline(tempo: Tempo): Timeline {
  const tweens: Tween[] = [];
  let nowMs = 0;
  let frameMs = 0;
  let isFed = true;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function end(index: number): void {
    const [{ step, resolve }] = tweens.splice(index, 1);
    resolve();
    step?.(1);
  }

  function finish(): void {
    while (tweens.length > 0) end(0);
  }

  function watch(): void {
    isFed = false;
    watchdog = setTimeout(() => {
      watchdog = undefined;
      if (!isFed && !tempo.isPaused()) finish();
      if (tweens.length > 0) watch();
    }, STARVED_MS);
  }

  function play(durationMs: number, step?: Tween["step"]): Promise<void> {
    return new Promise((resolve) => {
      tweens.push({ playedMs: 0, durationMs, step, resolve });
      if (durationMs <= 0 || tempo.isInstant()) end(tweens.length - 1);
      else if (watchdog === undefined) watch();
      tempo.wake();
    });
  }

  return {
    get nowMs() {
      return nowMs;
    },
    get lively() {
      return tempo.isInstant() ? 0 : 1;
    },
    play,
    waitFor(work, mostMs) {
      let isDone = false;
      const done = (): boolean => (isDone = true);
      work.then(done, done);
      return play(mostMs, () => !isDone);
    },
    ease(value, target, durationMs) {
      if (tempo.isInstant() || Math.abs(target - value) < 0.002) return target;
      return value + (target - value) * (1 - Math.exp((-4 * frameMs) / durationMs));
    },
    advance(elapsedMs) {
      isFed = true;
      frameMs = elapsedMs * (tempo.isHurried() ? HURRY : 1);
      if (tempo.isInstant()) return finish();
      nowMs += elapsedMs;
      for (let index = tweens.length - 1; index >= 0; index--) {
        const tween = tweens[index];
        tween.playedMs += frameMs;
        if (tween.playedMs >= tween.durationMs || tween.step?.(tween.playedMs / tween.durationMs) === false) end(index);
      }
    },
    finish,
  };
}
