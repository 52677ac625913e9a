import { defineComponent } from "../../render";
import { clamp, mix, type Point } from "../layout/geometry";

/** Where a token is on the trail. A tween moves it, and the token system adds the breathing and the reactions. */
export interface Walker extends Point {
  lift: number;
  /** Above 0 it is squashed, and below 0 stretched. */
  squash: number;
  facing: 1 | -1;
}

/** On each token. */
export const Walker = defineComponent<Walker>();

/** A walker who stands still on a point. */
export const standingOn = ({ x, y }: Point): Walker => ({ x, y, lift: 0, squash: 0, facing: 1 });

/** How long a hop from one space to the next takes. */
export const HOP_MS = 280;

/** The distance between tokens on one space, by how many there are. */
const SIDE_BY_SIDE = [0, 68, 66];
const HEIGHT = 36;
const TAKE_OFF = 0.14;
const TOUCH_DOWN = 0.84;

/** Puts a walker some way through a hop: a crouch, a stretched flight, a squashed landing. */
export function hop(walker: Walker, from: Point, to: Point, progress: number): void {
  const flight = clamp((progress - TAKE_OFF) / (TOUCH_DOWN - TAKE_OFF));
  const arc = 4 * flight * (1 - flight);
  const crouch = Math.sin(clamp(progress / TAKE_OFF) * Math.PI) * 0.15;
  const landing = Math.sin(clamp((progress - TOUCH_DOWN) / (1 - TOUCH_DOWN)) * Math.PI) * 0.2;
  walker.x = mix(from.x, to.x, flight);
  walker.y = mix(from.y, to.y, flight);
  walker.lift = arc * HEIGHT;
  walker.squash = progress < 1 ? crouch + landing - arc * 0.12 : 0;
  walker.facing = to.x < from.x && progress < 1 ? -1 : 1;
}

/** How far from the middle of its space a token stands, so that those who share one are side by side. */
export function offsetOf(tokens: readonly { space: number }[], seat: number): number {
  let count = 0;
  let place = 0;
  for (let other = 0; other < tokens.length; other++) {
    if (tokens[other].space !== tokens[seat].space) continue;
    count++;
    if (other > seat) place++;
  }
  return (place - (count - 1) / 2) * SIDE_BY_SIDE[Math.min(count, SIDE_BY_SIDE.length) - 1];
}
