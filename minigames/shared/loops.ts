import {
  add,
  addSystems,
  defineComponent,
  type EntityId,
  get,
  type Point,
  type Scene,
  system,
} from "../../systems/render";
import { type Placing, setTexture, spawnSprite, transformOf } from "../../systems/render/entities";
import { type Burst, Fountain, spawnFountain, wave } from "../../systems/render/motion";
import { bake, type Shot, type Texture } from "../../systems/render/textures";

/** Two pictures that take turns. The second shows while a wave is higher than `above`, which is 0 for half of the time. */
interface Flip {
  textures: readonly Texture[];
  periodMs: number;
  phase?: number;
  above?: number;
}

const Flip = defineComponent<Flip>();
const Spin = defineComponent<{ radiansPerMs: number }>();

const flipSystem = system(Flip, (scene, entity, { textures, periodMs, phase, above = 0 }) => {
  setTexture(scene, entity, textures[Number(wave(scene, periodMs, phase) > above)]);
});

const spinSystem = system(Spin, (scene, entity, { radiansPerMs }) => {
  transformOf(scene, entity).rotation += radiansPerMs * scene.idleMs;
});

/** A model's textures in the order of some poses, to be stepped through. */
export function bakeFrames(scene: Scene, shot: Shot, poses: readonly string[]): Texture[] {
  return poses.map((pose) => bake(scene, { ...shot, pose }));
}

/** A sprite that flaps, flickers or blinks for ever. */
export function spawnFlip(scene: Scene, parent: EntityId, flip: Flip, at?: Placing): EntityId {
  addSystems(scene, flipSystem);
  return add(scene, spawnSprite(scene, parent, flip.textures[0], at), Flip, flip);
}

/** Has an entity turn for ever. */
export function spin(scene: Scene, entity: EntityId, radiansPerMs: number): void {
  addSystems(scene, spinSystem);
  add(scene, entity, Spin, { radiansPerMs });
}

/** Has some chimneys take turns to puff into a layer, and returns their fountains. */
export function spawnChimneys(
  scene: Scene,
  emitter: EntityId,
  tops: readonly Point[],
  puff: Burst,
  everyMs: number,
): EntityId[] {
  return tops.map((top, turn) => {
    const chimney = spawnFountain(scene, top, puff, everyMs * tops.length, emitter);
    get(scene, chimney, Fountain).waitedMs = everyMs * (tops.length - 1 - turn);
    return chimney;
  });
}
