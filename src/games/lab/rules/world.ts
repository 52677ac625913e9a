import { addComponent, addEntity, createWorld, hasComponent, query, type EntityId, type World } from "bitecs";
import { attach, createStore, createTag, rowOf, spawn } from "../../../../components/store";
import { aqhi } from "../../../../content/aqhi";
import { entryOf, type Content } from "../../../../content/content";
import { LEVERS, TOP_LEVEL, type Lever, type Measure } from "../../../../content/lab-levers";
import type { Challenge, Lab } from "../../../../content/schema/lab";
import type { Pollutants } from "../../../../content/vocabulary";

function createComponents() {
  return {
    Slider: createStore<{ level: number }>("level"),
    /** A slider that this challenge does not let the player move. */
    Locked: createTag(),
    /** What a source gives off with its slider at the top. */
    Emission: createStore<Pollutants>("o3", "no2", "pm25"),
    Air: createStore<Pollutants & { aqhi: number }>("o3", "no2", "pm25", "aqhi"),
    Goal: createStore<{ measure: Measure; least: number; most: number }>("measure", "least", "most"),
  };
}

/** One town, in free play or in one challenge. */
export type LabWorld = World<{
  components: ReturnType<typeof createComponents>;
  lab: Lab;
  town: EntityId;
  sliders: Record<Lever, EntityId>;
  /** In the order of the challenge's goals. */
  goals: EntityId[];
}>;

/** Why a move did what it did: its slider and direction, or the reason that it could do nothing. */
export type Reason = `${Lever}.${"up" | "down"}` | "no-gases" | "nothing" | "no-lid";

/** A slider's level, a pollutant's amount or the AQHI. */
export function measureOf({ components: { Air, Slider }, town, sliders }: LabWorld, measure: Measure): number {
  const isAir = measure === "aqhi" || measure === "o3" || measure === "no2" || measure === "pm25";
  return isAir ? Air[measure][town] : Slider.level[sliders[measure]];
}

/** A copy of the town's air as it is now. */
export function airOf({ components, town }: LabWorld): Pollutants & { aqhi: number } {
  return rowOf(components.Air, town);
}

/** How far up a slider is, from 0 to 1. */
export function shareOf(world: LabWorld, lever: Lever): number {
  return measureOf(world, lever) / TOP_LEVEL;
}

const stirOf = (world: LabWorld): number => Math.max(shareOf(world, "wind"), shareOf(world, "rain"));

/** How firm the inversion's lid is, from 0 to 1. Wind and rain break it up, as they do on the board. */
export function lidOf(world: LabWorld): number {
  return shareOf(world, "inversion") * (1 - stirOf(world) ** 2);
}

/** Whether a goal holds now, going by the whole numbers that the player sees. */
export function isMet(world: LabWorld, goal: EntityId): boolean {
  const { Goal } = world.components;
  const shown = Math.round(measureOf(world, Goal.measure[goal]));
  return shown >= Goal.least[goal] && shown <= Goal.most[goal];
}

/** Whether there is a challenge, and all its goals hold now. */
export function isSolved(world: LabWorld): boolean {
  return world.goals.length > 0 && world.goals.every((goal) => isMet(world, goal));
}

function emitted(world: LabWorld, pollutant: keyof Pollutants): number {
  const { Emission, Slider } = world.components;
  let total = 0;
  for (const source of query(world, [Emission, Slider])) total += Emission[pollutant][source] * Slider.level[source];
  return total / TOP_LEVEL;
}

/** The town's air is steady, like the board's, so its last hour equals its average and the AQHI+ rule applies. */
function airSystem(world: LabWorld): void {
  const { lab } = world;
  const kept = (1 - lab.wind * shareOf(world, "wind")) * (1 + lab.inversion * lidOf(world));
  const amount = (pollutant: keyof Pollutants, made = 1): number =>
    lab.background[pollutant] +
    emitted(world, pollutant) * made * kept * (1 - lab.rain[pollutant] * shareOf(world, "rain"));
  const air = { o3: amount("o3", lab.sunshine * shareOf(world, "sunshine")), no2: amount("no2"), pm25: amount("pm25") };
  attach(world, world.town, world.components.Air, { ...air, aqhi: aqhi({ ...air, pm25LastHour: air.pm25 }) });
}

function reasonFor(world: LabWorld, lever: Lever, isUp: boolean): Reason {
  const isWeather = !hasComponent(world, world.sliders[lever], world.components.Emission);
  if (lever === "inversion" && stirOf(world) === 1) return "no-lid";
  if (lever === "sunshine" && emitted(world, "o3") === 0) return "no-gases";
  if (isWeather && emitted(world, "o3") + emitted(world, "no2") + emitted(world, "pm25") === 0) return "nothing";
  return `${lever}.${isUp ? "up" : "down"}`;
}

/** Makes a town at the start of a challenge, or of free play. */
export function createLab(content: Content, challenge?: Challenge): LabWorld {
  const { lab } = content;
  const components = createComponents();
  const { Emission, Goal, Locked, Slider } = components;
  const world: LabWorld = createWorld({ components, lab, town: 0, sliders: {} as LabWorld["sliders"], goals: [] });
  world.town = addEntity(world);
  for (const lever of LEVERS) {
    world.sliders[lever] = spawn(world, Slider, { level: (challenge ?? lab).start[lever] ?? 0 });
    if (challenge && !challenge.free.includes(lever)) addComponent(world, world.sliders[lever], Locked);
  }
  for (const { lever, source, spots } of lab.emitters) {
    const { o3, no2, pm25 } = entryOf(content, "sources", source).emissions;
    attach(world, world.sliders[lever], Emission, { o3: o3 * spots, no2: no2 * spots, pm25: pm25 * spots });
  }
  for (const { measure, least = 0, most = Infinity } of challenge?.goals ?? [])
    world.goals.push(spawn(world, Goal, { measure, least, most }));
  airSystem(world);
  return world;
}

/** Moves a slider and says why the air did what it did. A locked slider, or a level that it lacks or has, gives null. */
export function moveSlider(world: LabWorld, lever: Lever, level: number): Reason | null {
  const { Locked, Slider } = world.components;
  const slider = world.sliders[lever];
  const before = Slider.level[slider];
  const isLevel = Number.isInteger(level) && level >= 0 && level <= TOP_LEVEL;
  if (!isLevel || level === before || hasComponent(world, slider, Locked)) return null;
  Slider.level[slider] = level;
  airSystem(world);
  return reasonFor(world, lever, level > before);
}
