/** A minute in milliseconds. */
export const MINUTE_MS = 60_000;
/** A day in milliseconds. */
export const DAY_MS = 24 * 60 * MINUTE_MS;
/** A process that has been silent for this long is taken to be dead, and its devices to be offline. */
export const SILENCE_MS = 15_000;

/** The result of some work, or a rejection if it has not come in time. The work itself is not stopped. */
export function within<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`There was no answer in ${limitMs / 1000} s.`)), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
