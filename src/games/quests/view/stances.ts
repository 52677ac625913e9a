import { glide, pop, thereAndBack } from "../../../../systems/render/motion";
import type { Animation } from "./script";

/** How a fighter is drawn at one instant. */
export interface Stance {
  pose: string;
  /** Towards the other side, and up. */
  forward: number;
  lift: number;
  /** Above 1 it is taller and thinner. */
  stretch: number;
  size: number;
  /** How far limbs are flung out, in swings. */
  fling: number;
}

/** How far through an attack the blow leaves the attacker. */
export const RELEASE = 0.38;

/** How far through its defeat the enemy turns clean. */
export const WASHED = 0.3;

/** The poses that each side is drawn in, the first at rest. */
export const POSES = {
  avatar: ["plain", "think", "cast", "oops", "cheer", "tired", "blink"],
  enemy: ["plain", "hit", "wind", "roar", "gloat", "clean", "blink"],
} as const;

const REST: Stance = { pose: "plain", forward: 0, lift: 0, stretch: 1, size: 1, fling: 0 };

/** A stance at rest, for a fighter to keep and have written over. */
export const restingStance = (): Stance => ({ ...REST });

/** How far a progress has gone from one point of it to another, from 0 to 1. */
export const during = (progress: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (progress - from) / (to - from)));

const bounce = (clockMs: number, periodMs: number): number => thereAndBack((clockMs / periodMs) % 1);
const isBlinking = (clockMs: number): boolean => clockMs % 4300 > 4140;

function attack(stance: Stance, progress: number, reach: number): void {
  if (progress < RELEASE) {
    const drawn = glide(during(progress, 0, RELEASE));
    stance.forward = -16 * drawn;
    stance.stretch = 1 + 0.06 * drawn;
    stance.fling = -2 * drawn;
    return;
  }
  const thrown = pop(during(progress, RELEASE, 0.6));
  const held = 1 - glide(during(progress, 0.8, 1));
  stance.forward = (-16 + (reach + 16) * thrown) * held;
  stance.stretch = 1 + (0.06 - 0.1 * thrown) * held;
  stance.fling = (4 * thrown - 2) * held;
}

function hurt(stance: Stance, progress: number): void {
  const knocked = Math.sin(during(progress, 0, 0.12) * (Math.PI / 2)) * (1 - glide(during(progress, 0.35, 1)));
  const wobble = Math.sin(progress * 15) * (1 - progress) ** 2;
  stance.forward = -26 * knocked;
  stance.lift = 14 * thereAndBack(during(progress, 0, 0.3));
  stance.stretch = 1 - 0.12 * wobble;
  stance.fling = -2.5 * wobble;
}

/** An avatar's stance some way through an animation, written over `stance`. `clockMs` drives what loops. */
export function avatarStance(
  animation: Animation,
  progress: number,
  clockMs: number,
  stance = restingStance(),
): Stance {
  Object.assign(stance, REST);
  if (animation === "idle") {
    stance.pose = isBlinking(clockMs) ? "blink" : clockMs % 11_000 > 8800 ? "think" : "plain";
  } else if (animation === "attack") {
    stance.pose = progress < RELEASE ? "cheer" : "cast";
    stance.lift = 26 * thereAndBack(during(progress, 0.15, 0.6));
    attack(stance, progress, 34);
  } else if (animation === "hurt") {
    stance.pose = "oops";
    hurt(stance, progress);
  } else if (animation === "victory") {
    const hop = bounce(clockMs, 900);
    stance.pose = "cheer";
    stance.lift = hop * (progress < 1 ? 26 : 8);
    stance.stretch = 0.96 + 0.08 * hop;
  } else {
    stance.pose = "tired";
    stance.stretch = 1 - 0.04 * during(progress, 0, 0.2);
  }
  return stance;
}

/** The same for the enemy. Beaten, it is not harmed but washed clean. */
export function enemyStance(animation: Animation, progress: number, clockMs: number, stance = restingStance()): Stance {
  Object.assign(stance, REST);
  if (animation === "idle") {
    stance.pose = isBlinking(clockMs * 0.73) ? "blink" : "plain";
  } else if (animation === "attack") {
    stance.pose = progress < RELEASE ? "wind" : "roar";
    attack(stance, progress, 40);
  } else if (animation === "hurt") {
    stance.pose = "hit";
    hurt(stance, progress);
  } else if (animation === "victory") {
    stance.pose = "gloat";
    stance.stretch = 1 + 0.04 * bounce(clockMs, progress < 1 ? 420 : 1200);
  } else if (progress < WASHED) {
    const shrunk = during(progress, 0, WASHED) ** 2;
    stance.pose = "hit";
    stance.forward = 7 * Math.sin(shrunk * 24);
    stance.size = 1 - 0.45 * shrunk;
  } else {
    stance.pose = "clean";
    stance.size = 0.55 + 0.33 * pop(during(progress, WASHED, WASHED + 0.2));
    stance.lift = 10 * bounce(clockMs, 1400);
  }
  return stance;
}
