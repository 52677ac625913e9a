/** Samples a second. Nothing here is bright enough to need more, and it halves the memory of the usual rate. */
export const SAMPLE_RATE = 24_000;

/** Rendered sound, in one channel. A section's samples ring on past `durationMs`, under the start of the next. */
export interface Clip {
  samples: Float32Array<ArrayBuffer>;
  durationMs: number;
}

/** The number of samples in a stretch of time. */
export function samplesIn(durationMs: number): number {
  return Math.round((durationMs * SAMPLE_RATE) / 1000);
}
