import { Easing } from "@tweenjs/tween.js";
import { pegsPassed, slowing, SPIN_MS, type Spin } from "../rules/spin";
import type { Facing } from "./draw";
import type { Point } from "./lands";

const GLIDE_MS = 1100;
/** The globe tips no further, so north stays up. */
const MOST_LATITUDE = 75;

/** What a {@link Turner} drives. */
export interface Turning {
  /** Shows the globe, and the ring of pegs at an angle. */
  show(facing: Facing, ringDegrees: number): void;
  click(): void;
  isStill(): boolean;
}

/** Moves the globe. A new move takes over from one in progress, which then never ends. */
export interface Turner {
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
export function createTurner({ show, click, isStill }: Turning): Turner {
  let facing: Facing = { longitude: -80, latitude: 25, zoom: 1 };
  let ringDegrees = 0;
  let frame = 0;
  const stop = () => cancelAnimationFrame(frame);
  const refresh = () => show(facing, ringDegrees);

  function move(to: Facing, ringBy: number, ms: number, ease: (share: number) => number, onEnd: () => void): void {
    const [from, ringFrom, startMs] = [facing, ringDegrees, performance.now()];
    function step(): void {
      const share = isStill() ? 1 : Math.min(1, (performance.now() - startMs) / ms);
      const between = (field: keyof Facing) => from[field] + (to[field] - from[field]) * ease(share);
      const pegs = pegsPassed(ringDegrees);
      facing = { longitude: between("longitude"), latitude: between("latitude"), zoom: between("zoom") };
      ringDegrees = ringFrom + ringBy * ease(share);
      if (pegsPassed(ringDegrees) > pegs) click();
      refresh();
      if (share < 1) frame = requestAnimationFrame(step);
      else onEnd();
    }
    stop();
    step();
  }

  return {
    spin({ degrees, latitude }, onEnd) {
      move({ longitude: facing.longitude - degrees, latitude, zoom: 1 }, degrees, SPIN_MS, slowing, onEnd);
    },
    face([longitude, latitude], zoom, onEnd) {
      const turns = Math.round((facing.longitude - longitude) / 360);
      move({ longitude: longitude + 360 * turns, latitude, zoom }, 0, GLIDE_MS, Easing.Cubic.InOut, onEnd);
    },
    withdraw() {
      if (facing.zoom > 1) move({ ...facing, zoom: 1 }, 0, GLIDE_MS, Easing.Cubic.InOut, () => {});
    },
    push(right, down) {
      const degrees = 115 / facing.zoom;
      const latitude = Math.max(-MOST_LATITUDE, Math.min(MOST_LATITUDE, facing.latitude + down * degrees));
      facing = { ...facing, longitude: facing.longitude - right * degrees, latitude };
      stop();
      frame = requestAnimationFrame(refresh);
    },
    refresh,
    stop,
  };
}
