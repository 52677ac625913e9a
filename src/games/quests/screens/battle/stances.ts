import { glide, pop, thereAndBack } from "../../../../../minigames/kit/motion";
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

/** How far a progress has gone from one point of it to another, from 0 to 1. */
export const during = (progress: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (progress - from) / (to - from)));

const bounce = (clockMs: number, periodMs: number): number => thereAndBack((clockMs / periodMs) % 1);
const isBlinking = (clockMs: number): boolean => clockMs % 4300 > 4140;

function attack(progress: number, [windUp, release]: string[], reach: number): Stance {
  const drawn = glide(during(progress, 0, RELEASE));
  if (progress < RELEASE)
    return { ...REST, pose: windUp, forward: -16 * drawn, stretch: 1 + 0.06 * drawn, fling: -2 * drawn };
  const thrown = pop(during(progress, RELEASE, 0.6));
  const held = 1 - glide(during(progress, 0.8, 1));
  const forward = (-16 + (reach + 16) * thrown) * held;
  return { ...REST, pose: release, forward, stretch: 1 + (0.06 - 0.1 * thrown) * held, fling: (4 * thrown - 2) * held };
}

function hurt(progress: number, pose: string): Stance {
  const knocked = Math.sin(during(progress, 0, 0.12) * (Math.PI / 2)) * (1 - glide(during(progress, 0.35, 1)));
  const wobble = Math.sin(progress * 15) * (1 - progress) ** 2;
  const lift = 14 * thereAndBack(during(progress, 0, 0.3));
  return { ...REST, pose, forward: -26 * knocked, lift, stretch: 1 - 0.12 * wobble, fling: -2.5 * wobble };
}

/** An avatar's stance some way through an animation. `clockMs` drives what loops. */
export function avatarStance(animation: Animation, progress: number, clockMs: number): Stance {
  switch (animation) {
    case "idle":
      return { ...REST, pose: isBlinking(clockMs) ? "blink" : clockMs % 11_000 > 8800 ? "think" : "plain" };
    case "attack":
      return { ...attack(progress, ["cheer", "cast"], 34), lift: 26 * thereAndBack(during(progress, 0.15, 0.6)) };
    case "hurt":
      return hurt(progress, "oops");
    case "victory": {
      const hop = bounce(clockMs, 900);
      return { ...REST, pose: "cheer", lift: hop * (progress < 1 ? 26 : 8), stretch: 0.96 + 0.08 * hop };
    }
    case "defeat":
      return { ...REST, pose: "tired", stretch: 1 - 0.04 * during(progress, 0, 0.2) };
  }
}

/** The enemy's stance some way through an animation. Beaten, it is not harmed but washed clean. */
export function enemyStance(animation: Animation, progress: number, clockMs: number): Stance {
  switch (animation) {
    case "idle":
      return { ...REST, pose: isBlinking(clockMs * 0.73) ? "blink" : "plain" };
    case "attack":
      return attack(progress, ["wind", "roar"], 40);
    case "hurt":
      return hurt(progress, "hit");
    case "victory":
      return { ...REST, pose: "gloat", stretch: 1 + 0.04 * bounce(clockMs, progress < 1 ? 420 : 1200) };
    case "defeat": {
      const shrunk = during(progress, 0, WASHED) ** 2;
      if (progress < WASHED)
        return { ...REST, pose: "hit", forward: 7 * Math.sin(shrunk * 24), size: 1 - 0.45 * shrunk };
      const size = 0.55 + 0.33 * pop(during(progress, WASHED, WASHED + 0.2));
      return { ...REST, pose: "clean", size, lift: 10 * bounce(clockMs, 1400) };
    }
  }
}
