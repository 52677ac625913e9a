import type { WayToPlay } from "./vocabulary";

/** How fast things drift, in units a second, and how long each hippo waits for its next piece of the stream. */
export const PACES: Record<WayToPlay, { speed: number; streamMs: number }> = {
  gentle: { speed: 85, streamMs: 3000 },
  classic: { speed: 150, streamMs: 1700 },
  together: { speed: 120, streamMs: 2000 },
};
