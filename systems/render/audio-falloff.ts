import { hasComponent, query, type EntityId } from "bitecs";
import { add, defineComponent, remove } from "../../components/view/component";
import type { World } from "../../components/world";
import { type Scene, system } from "./scene";
import type { SoundPlayer } from "./sound-player";

/** Someone on a space of a match's trail, and what plays the places' loops for them. */
export interface Listener {
  world: World;
  space: number;
  sound: Pick<SoundPlayer, "setAmbience">;
}

/** On a scene's root, from when what can be heard has changed until the next frame. */
const Listener = defineComponent<Listener>();

/** How many spaces away a place can last be heard. */
export const EARSHOT_SPACES = 4;

/** The loop that is faintly there all along the trail. */
const OPEN_AIR = { sound: "wind", level: 0.2 };
const REGION_LEVEL = 0.6;

function hear(levels: Map<string, number>, sound: string | undefined, distance: number, most: number): void {
  if (!sound || distance >= EARSHOT_SPACES) return;
  const level = most * (1 - distance / EARSHOT_SPACES) ** 2;
  if (level > (levels.get(sound) ?? 0)) levels.set(sound, level);
}

function soundOfSpot(world: World, entity: EntityId): string | undefined {
  const { Spot, Emission } = world.components;
  const spot = world.content.spots.get(Spot.spot[entity]);
  if (spot?.sound) return spot.sound;
  if (spot?.source && hasComponent(world, entity, Emission)) return world.content.sources.get(spot.source)?.sound;
}

function hearRegions(world: World, space: number, levels: Map<string, number>): void {
  const { Match } = world.components;
  const regions = world.content.boards.get(Match.board[query(world, [Match])[0]])?.regions ?? [];
  for (const { region, from } of regions) {
    let end = Infinity;
    for (const other of regions) if (other.from > from) end = Math.min(end, other.from);
    const distance = Math.max(0, from - space, space - (end - 1));
    hear(levels, world.content.regions.get(region)?.sound, distance, REGION_LEVEL);
  }
}

/**
 * How loud each place's loop is for a listener on `space`, which may be fractional: the nearest place of each sound
 * counts. Pass the last result as `levels` to have it written over.
 */
export function ambienceAt(world: World, space: number, levels = new Map<string, number>()): Map<string, number> {
  const { Spot } = world.components;
  for (const sound of levels.keys()) levels.set(sound, 0);
  levels.set(OPEN_AIR.sound, OPEN_AIR.level);
  for (const entity of query(world, [Spot])) {
    const distance = Math.abs(Spot.space[entity] - space);
    if (distance < EARSHOT_SPACES) hear(levels, soundOfSpot(world, entity), distance, 1);
  }
  hearRegions(world, space, levels);
  return levels;
}

/** Has the next frame set each place's loop for a listener. */
export function listen(scene: Scene, listener: Listener): void {
  add(scene, scene.root, Listener, listener);
  scene.wake();
}

/** Sets how loud each place's loop is, once however often the listener has moved since the last frame. */
export const audioFalloffSystem = system(Listener, (scene, entity, { world, space, sound }) => {
  sound.setAmbience(ambienceAt(world, space));
  remove(scene, entity, Listener);
});
