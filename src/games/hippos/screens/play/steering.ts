import { alongOf, nearestEdge, POND, type Edge } from "../../rules/edges";
import type { Point } from "../../../../../systems/render";
import { frontLayer } from "../../../../ui";
import { keyMove, type Way } from "./key-moves";

/** One short press moves a hippo this far, so that a click, a tap or a switch is enough to play with. */
const STRIDE = 110;
/** A finger that moves less than this has tapped. */
const TAP_SLACK = 14;
/** A hippo goes further than the finger, so that a short swipe crosses its edge. */
const SWIPE_GAIN = 1.6;

/** Turns keys, buttons and fingers into aims. Each `source` is one key or one pointer, and several can be down at once. */
export interface Steering {
  hold(source: string, edge: Edge, way: Way): void;
  /** A finger has landed on the pond, or moved. The places are the pond's. */
  touch(source: string, point: Point): void;
  drag(source: string, point: Point): void;
  release(source: string): void;
  /** Listens to the keyboard until the function that it gives is called. */
  listen(): () => void;
}

/** Makes the steering of the hippos on this device. `placeOf` says where one is shown now. */
export function createSteering(
  own: readonly Edge[],
  placeOf: (edge: Edge) => number,
  steer: (edge: Edge, aim: number) => void,
): Steering {
  const holds = new Map<string, { edge: Edge; way: Way; from: number }>();
  const fingers = new Map<string, { edge: Edge; from: number; landed: number; hasMoved: boolean }>();

  function hold(source: string, edge: Edge, way: Way): void {
    if (!holds.has(source)) holds.set(source, { edge, way, from: placeOf(edge) });
    steer(edge, way * POND.reach);
  }

  function release(source: string): void {
    const [held, finger] = [holds.get(source), fingers.get(source)];
    holds.delete(source);
    fingers.delete(source);
    if (finger && !finger.hasMoved) steer(finger.edge, finger.landed);
    if (!held) return;
    const { edge, way, from } = held;
    const other = [...holds.values()].findLast((each) => each.edge === edge);
    steer(edge, other ? other.way * POND.reach : way * Math.max(way * placeOf(edge), way * from + STRIDE));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = keyMove(own, event.code);
    if (!move || event.ctrlKey || event.metaKey || event.altKey || frontLayer() instanceof HTMLDialogElement) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, ...move);
  }

  return {
    hold,
    release,
    touch(source, point) {
      const edge = nearestEdge(own, point);
      fingers.set(source, { edge, from: placeOf(edge), landed: alongOf(edge, point), hasMoved: false });
    },
    drag(source, point) {
      const finger = fingers.get(source);
      if (!finger) return;
      const moved = alongOf(finger.edge, point) - finger.landed;
      finger.hasMoved ||= Math.abs(moved) > TAP_SLACK;
      if (finger.hasMoved) steer(finger.edge, finger.from + moved * SWIPE_GAIN);
    },
    listen() {
      const stop = new AbortController();
      addEventListener("keydown", onKeyDown, stop);
      addEventListener("keyup", ({ code }) => release(code), stop);
      addEventListener("blur", () => [...holds.keys()].forEach(release), stop);
      return () => stop.abort();
    },
  };
}
