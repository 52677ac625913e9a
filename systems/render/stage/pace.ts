/** Chooses how finely to draw, from the player's setting and from how the frames keep up. */
export interface Pace {
  setGraphics(graphics: "auto" | "high" | "low"): void;
  /** Notes the time between two frames, and says whether the quality has just stepped down. */
  record(elapsedMs: number): boolean;
  resolution(pixelRatio: number): number;
  isThrifty(): boolean;
}

/** The highest resolution at each step. None is below 1: stretching the canvas costs a machine with no GPU more than it saves. */
const STEPS = [2, 1.5, 1, 1];
const LAST_STEP = STEPS.length - 1;

/** Slower than this is late. It lets a steady 30 frames a second pass, which battery savers impose. */
const LATE_MS = 36;
/** Longer than this is a hidden tab or a one-off stall, not the renderer's pace. */
const STALL_MS = 500;
const SAMPLE_MS = 2000;

/** A pace that starts at the finest, and only ever steps down, so that it cannot flicker between two steps. */
export function createPace(): Pace {
  let setting = "auto";
  let step = 0;
  let sampledMs = 0;
  let frames = 0;
  let lateFrames = 0;
  return {
    setGraphics(graphics) {
      setting = graphics;
      step = graphics === "low" ? LAST_STEP : 0;
      sampledMs = frames = lateFrames = 0;
    },
    record(elapsedMs) {
      if (setting !== "auto" || step === LAST_STEP || elapsedMs > STALL_MS) return false;
      sampledMs += elapsedMs;
      frames++;
      if (elapsedMs > LATE_MS) lateFrames++;
      if (sampledMs < SAMPLE_MS) return false;
      const isLate = lateFrames > frames / 2;
      sampledMs = frames = lateFrames = 0;
      if (isLate) step++;
      return isLate;
    },
    resolution: (pixelRatio) => Math.min(STEPS[step], Math.max(1, pixelRatio)),
    isThrifty: () => step === LAST_STEP,
  };
}
