import type { Ease } from "../../components/view/tween";

/** Keeps one speed. */
export const linear: Ease = (time) => time;

/** Starts and stops gently. */
export const glide: Ease = (time) => time * time * (3 - 2 * time);

/** Overshoots and settles: for arrivals. */
export const pop: Ease = (time) => 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2;

/** Goes out and comes back: for a hop or a squash. */
export const thereAndBack: Ease = (time) => 4 * time * (1 - time);
