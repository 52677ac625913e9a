/** A frame after a stall counts as no longer than this, so nothing jumps. */
const LONGEST_FRAME_MS = 200;
const USUAL_FRAME_MS = 1000 / 60;

/** What a frame loop drives. */
export interface Looped {
  /** Moves on by some time, and says whether another frame should follow. */
  frame(elapsedMs: number): boolean;
  /** How long to wait before asking for that frame. */
  gapMs?(): number;
  /** Told the true time between two frames that came one straight after the other. */
  onPace?(elapsedMs: number): void;
}

/** A loop of the browser's frames that rests when nothing moves. It returns the function that wakes it. */
export function createLoop({ frame, gapMs, onPace }: Looped): () => void {
  let isRequested = false;
  let lastMs: number | undefined;
  let gap: ReturnType<typeof setTimeout> | undefined;

  function run(nowMs: number): void {
    const elapsedMs = lastMs === undefined ? USUAL_FRAME_MS : nowMs - lastMs;
    if (lastMs !== undefined && gap === undefined) onPace?.(elapsedMs);
    clearTimeout(gap);
    isRequested = false;
    lastMs = gap = undefined;
    if (!frame(Math.max(0, Math.min(elapsedMs, LONGEST_FRAME_MS)))) return;
    lastMs = nowMs;
    const waitMs = gapMs?.() ?? 0;
    if (waitMs > 0) gap = setTimeout(wake, waitMs);
    else wake();
  }

  function wake(): void {
    if (isRequested) return;
    isRequested = true;
    requestAnimationFrame(run);
  }

  return wake;
}
