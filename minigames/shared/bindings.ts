import {
  add,
  addSystems,
  defineComponent,
  type EntityId,
  type Scene,
  system,
  type TransformField,
} from "../../systems/render";
import { setVisible, spawnEntity, transformOf } from "../../systems/render/entities";
import { approach } from "../../systems/render/motion";

const Bound = defineComponent<{ entity: EntityId; field: TransformField; valueNow(): number; halfMs?: number }>();
const Shown = defineComponent<{ when(): boolean }>();

const boundSystem = system(Bound, (scene, _, { entity, field, valueNow, halfMs }) => {
  const transform = transformOf(scene, entity);
  transform[field] = halfMs ? approach(transform[field], valueNow(), scene.elapsedMs, halfMs) : valueNow();
});

const shownSystem = system(Shown, (scene, entity, { when }) => setVisible(scene, entity, when()));

/** Has one number of an entity's transform follow the round: at once, or by half of the way in each `halfMs`. It returns the entity. */
export function bind(
  scene: Scene,
  entity: EntityId,
  field: TransformField,
  valueNow: () => number,
  halfMs?: number,
): EntityId {
  addSystems(scene, boundSystem);
  add(scene, spawnEntity(scene, entity), Bound, { entity, field, valueNow, halfMs });
  return entity;
}

/** Has an entity show only while something is true of the round, and returns it. */
export function showWhile(scene: Scene, entity: EntityId, when: () => boolean): EntityId {
  addSystems(scene, shownSystem);
  return add(scene, entity, Shown, { when });
}
