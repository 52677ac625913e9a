import type { EntityId } from "bitecs";
import { add, find, get } from "../../components/view/component";
import { Transform, type TransformField } from "../../components/view/transform";
import { Sways } from "../../components/view/tween";
import { wave } from "./clock";
import { type Scene, system } from "./scene";

/** Has one number of an entity's transform swing about its present value for ever, and returns the entity. */
export function sway(
  scene: Scene,
  entity: EntityId,
  field: TransformField,
  amount: number,
  periodMs: number,
  phase = 0,
): EntityId {
  const rest = get(scene, entity, Transform)[field];
  return add(scene, entity, Sways, [...(find(scene, entity, Sways) ?? []), { field, rest, amount, periodMs, phase }]);
}

/** Swings everything that sways. */
export const swaySystem = system(Sways, (scene, entity, sways) => {
  const transform = get(scene, entity, Transform);
  for (let at = 0; at < sways.length; at++) {
    const { field, rest, amount, periodMs, phase } = sways[at];
    transform[field] = rest + wave(scene, periodMs, phase) * amount;
  }
});
