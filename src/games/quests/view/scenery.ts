import type { Scene } from "../../../../systems/render";
import type { Pen, Shot } from "../../../../systems/render/textures";
import type { Band } from "../../../../systems/scenery/land";
import { clumps, FLOWERS, type Prop, sideOn, spaced } from "../../../../systems/scenery/props";

/** Where the land ends. */
export const EDGE = 120;

/** Scenery goes this far each way, which is past the sides of any screen. */
export const REACH = 1700;

/** Places at uneven gaps from one end of the land to the other. */
export const across = (scene: Scene, gap: number): number[] => spaced(scene, -REACH, REACH, gap);

/** Such places, but only those past `from` on either side, clear of the fighters. */
export const aside = (scene: Scene, gap: number, from: number): number[] =>
  across(scene, gap).filter((x) => Math.abs(x) > from);

/** Some models from the side, at one scale. */
export const all = (models: string[], scale: number): Shot[] => models.map((model) => sideOn(model, scale));

/** A model with no shadow, for water or air. */
export const afloat = (model: string, scale: number, yaw = 16): Shot => ({ model, scale, yaw, pitch: 10 });

/** Ground from some height down to the edge. */
export const ground = (top: number, colour: string, roll = 12): Band => ({ top, height: EDGE + 8 - top, colour, roll });

/** Some shots in turn, at places along a line. */
export const row = (shots: Shot[], places: number[], y: number): Prop[] =>
  places.map((x, index) => [shots[index % shots.length], x, y + (index % 2) * 5]);

/** The three mountains in one colour. */
export const peaks = (rock: string, scale: number): Shot[] =>
  ["mountain", "mountain-2", "mountain-3"].map((model) => ({ model, scale, pitch: 10, colours: { rock } }));

/** A band of water with glints on it. */
export function water(top: number, height: number, colour: string, glint = "#FFFFFFA0"): Band {
  const decorate = (pen: Pen, width: number): void => {
    pen.fillStyle = glint;
    for (let x = 12; x < width - 40; x += 47) pen.fillRect(x, 6 + ((x * 7) % (height - 12)), 12 + (x % 22), 2);
  };
  return { top, height, colour, grain: 0.05, decorate };
}

/** The strip that the fighters stand on. */
export const trail = (colour: string): Band => ({ top: -30, height: 90, colour, roll: 10, grain: 0.06 });

/** Flowers and other things in front of the trail. */
export const verge = (scene: Scene, shots: Shot[]): Prop[] => [
  ...clumps(scene, FLOWERS, across(scene, 260), 76),
  ...row(shots, across(scene, 310), 100),
];

/** Small things behind the fighters and at their feet. */
export const tufts = (scene: Scene, shots: Shot[]): Prop[] => [
  ...clumps(scene, shots, across(scene, 330), -38),
  ...row(shots, across(scene, 270), 46),
];
