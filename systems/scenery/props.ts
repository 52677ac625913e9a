import { nextBetween, pick } from "../../components/random";
import type { EntityId, Scene } from "../render";
import { spawnGroup, spawnSprite } from "../render/entities";
import { bake, type Shot } from "../render/textures";

/** A model and where its foot stands. */
export type Prop = readonly [shot: Shot, x: number, y: number];

/** A model seen from the side, with its shadow. */
export function sideOn(model: string, scale: number, yaw = 24): Shot {
  return { model, scale, yaw, pitch: 10, shadow: true };
}

/** Places at uneven gaps from one x to another. */
export function spaced(scene: Scene, from: number, to: number, gap: number): number[] {
  const places = [];
  for (let x = from; x < to; x += gap * nextBetween(scene.random, 0.75, 1.25)) places.push(x);
  return places;
}

/** Small clumps of some models, around each of some places along one line. */
export function clumps({ random }: Scene, shots: readonly Shot[], places: readonly number[], y: number): Prop[] {
  return places.flatMap((x) =>
    [-28, 0, 30].map((gap): Prop => {
      return [pick(random, shots), x + gap + nextBetween(random, -8, 8), y + nextBetween(random, -9, 9)];
    }),
  );
}

/** The three wild flowers, for {@link clumps}. */
export const FLOWERS = ["flower", "flower-2", "flower-3"].map((model) => sideOn(model, 2, 0));

/** A far range of mountains that stands on a line and is wider than any screen. */
export function mountainRange(scene: Scene, y: number, rock: string): Prop[] {
  const peaks = [
    { model: "mountain", scale: 1.05 },
    { model: "mountain-2", scale: 0.75 },
    { model: "mountain-3", scale: 0.9 },
  ];
  return spaced(scene, -620, 1400, 220).map((x, index) => [
    { ...peaks[index % 3], pitch: 10, colours: { rock } },
    x,
    y + (index % 2) * 10,
  ]);
}

/** Clumps of small pines along a line. */
export function pineClumps(scene: Scene, y: number, scale: number): Prop[] {
  const { random } = scene;
  return spaced(scene, -620, 1400, 170).flatMap((x) =>
    ["pine", "pine-2", "pine-3"].map((model): Prop => [
      sideOn(model, scale),
      x + nextBetween(random, -36, 36),
      y + nextBetween(random, -8, 8),
    ]),
  );
}

/** Clumps of a bush and three flowers along a line. */
export function flowerBeds(scene: Scene, y: number, scale: number): Prop[] {
  return spaced(scene, -620, 1400, 250).flatMap((x): Prop[] => [
    [sideOn("bush", scale), x, y + nextBetween(scene.random, -6, 6)],
    ...["flower", "flower-2", "flower-3"].map((model, index): Prop => [
      sideOn(model, scale, 0),
      x + (30 + index * 13) * scale,
      y + (index % 2) * 10,
    ]),
  ]);
}

/** A group of scenery that stays where it is put, the nearest in front. */
export function spawnProps(scene: Scene, parent: EntityId, props: readonly Prop[]): EntityId {
  const group = spawnGroup(scene, parent);
  for (const [shot, x, y] of props) spawnSprite(scene, group, bake(scene, shot), { x, y, z: y });
  return group;
}
