import { createScene, has } from "../../../../systems/render";
import {
  advanceClock,
  type Ease,
  linear,
  stopTweens,
  tween,
  Tweens,
  tweenSystem,
} from "../../../../systems/render/motion";
import { createLoop } from "../../../../systems/render/loop";
import { baker } from "../../../platform/art";
import { isStill } from "../../../platform";
import { pegsPassed, slowing, SPIN_MS, type Spin } from "../rules/spin";
import type { Facing } from "./draw";
import type { Point } from "./lands";

const GLIDE_MS = 1100;
/** The globe tips no further, so north stays up. */
const MOST_LATITUDE = 75;
const FIELDS = ["longitude", "latitude", "zoom"] as const;

const cubic: Ease = (time) => (time < 0.5 ? 4 * time ** 3 : 1 - 4 * (1 - time) ** 3);

/** What a {@link GlobeMotion} drives. */
export interface GlobeDisplay {
  /** Shows the globe, and the ring of pegs at an angle. */
  show(facing: Facing, ringDegrees: number): void;
  click(): void;
}

/** Moves the globe. A new move takes over from one in progress, which then never ends. */
export interface GlobeMotion {
  spin(spin: Spin, onEnd: () => void): void;
  face(point: Point, zoom: number, onEnd: () => void): void;
  /** Backs away until all of it shows. */
  withdraw(): void;
  /** Turns it by hand, by shares of its width. */
  push(right: number, down: number): void;
  /** Shows it again as it is. */
  refresh(): void;
  stop(): void;
}

/** A globe that faces Canada, and draws only while it moves. */
export function createGlobeMotion({ show, click }: GlobeDisplay): GlobeMotion {
  const facing: Facing = { longitude: -80, latitude: 25, zoom: 1 };
  let ringDegrees = 0;
  let isStopped = false;
  const refresh = (): void => void (isStopped || show(facing, ringDegrees));
  const wake = createLoop({ frame });
  // The globe is a map that d3 draws on a canvas in the page, so its scene holds tweens and no sprites.
  const scene = createScene({
    seed: "globe",
    baker,
    models: new Map(),
    sharpness: 1,
    resolution: () => 1,
    isStill,
    wake,
  });

  function frame(elapsedMs: number): boolean {
    advanceClock(scene, elapsedMs);
    tweenSystem(scene);
    refresh();
    return has(scene, scene.root, Tweens);
  }

  function move(to: Facing, ringBy: number, durationMs: number, ease: Ease, onEnd?: () => void): void {
    const [from, ringFrom] = [{ ...facing }, ringDegrees];
    function turn(time: number): void {
      const share = ease(time);
      const pegs = pegsPassed(ringDegrees);
      for (const field of FIELDS) facing[field] = from[field] + (to[field] - from[field]) * share;
      ringDegrees = ringFrom + ringBy * share;
      if (pegsPassed(ringDegrees) > pegs) click();
      if (time === 1) onEnd?.();
    }
    stopTweens(scene, scene.root);
    void tween(scene, scene.root, durationMs, turn, linear);
  }

  return {
    spin({ degrees, latitude }, onEnd) {
      move({ longitude: facing.longitude - degrees, latitude, zoom: 1 }, degrees, SPIN_MS, slowing, onEnd);
    },
    face([longitude, latitude], zoom, onEnd) {
      const turns = Math.round((facing.longitude - longitude) / 360);
      move({ longitude: longitude + 360 * turns, latitude, zoom }, 0, GLIDE_MS, cubic, onEnd);
    },
    withdraw() {
      if (facing.zoom > 1) move({ ...facing, zoom: 1 }, 0, GLIDE_MS, cubic);
    },
    push(right, down) {
      const degrees = 115 / facing.zoom;
      facing.latitude = Math.max(-MOST_LATITUDE, Math.min(MOST_LATITUDE, facing.latitude + down * degrees));
      facing.longitude -= right * degrees;
      stopTweens(scene, scene.root);
      wake();
    },
    refresh,
    stop() {
      isStopped = true;
      stopTweens(scene, scene.root);
    },
  };
}
