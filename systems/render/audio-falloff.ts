import { hasComponent, query, type EntityId } from "bitecs";
import type { World } from "../../components/world";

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
