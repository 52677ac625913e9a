import { query } from "bitecs";
import { add, defineComponent, type EntityId, remove } from "../../../systems/render";
import { spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { animate, sway, Sways } from "../../../systems/render/motion";
import { bake } from "../../../systems/render/textures";
import { sparkle } from "../../../systems/render/celebrate";
import type { MinigameScene } from "../../scene";
import { reactTo } from "../../shared/cues";
import { ROAD, type TransitWorld } from "../rules/state";

const PAINTS = ["#C98860", "#7C90B8", "#A87C94"];

/** In the order that they leave, which is nearest to the player first. */
const PLACES_X = [20, 140, -100, 260, -220, 380, -340];

/** `cars` are those that have not left. */
const Jam = defineComponent<{ cars: EntityId[] }>();

/** A line of smoky cars behind the lanes, one for each rider. */
export function spawnJam(scene: MinigameScene<TransitWorld>): void {
  const jam = spawnGroup(scene);
  const plume = bake(scene, { model: "plume", yaw: 180, scale: 0.42, colours: { smoke: "#59536B", thin: "#A9A3B4" } });
  const cars = PLACES_X.slice(0, query(scene.world, [scene.world.components.Rider]).length).map((x, turn) => {
    const car = spawnGroup(scene, jam, { x, y: ROAD.y - 11 });
    const smoke = spawnSprite(scene, car, plume, { x: -36, y: -8 });
    spawnSprite(scene, car, {
      model: "car",
      yaw: -8,
      pitch: 10,
      scale: 1.45,
      colours: { body: PAINTS[turn % PAINTS.length] },
    });
    for (const field of ["scaleX", "scaleY"] as const) sway(scene, smoke, field, 0.08, 900, turn * 0.3);
    return sway(scene, car, "x", 9, 2600, turn * 0.37);
  });
  add(scene, jam, Jam, { cars });
}

/** Takes a car off the road for each rider who boards. */
export const jamSystem = reactTo("board", Jam, (scene, _, { cars }) => {
  const car = cars.shift();
  if (car === undefined) return;
  const { x, y } = transformOf(scene, car);
  remove(scene, car, Sways);
  sparkle(scene, { x, y: y - 20 });
  animate(scene, car, { scaleX: 0, scaleY: 0 }, 400);
});
