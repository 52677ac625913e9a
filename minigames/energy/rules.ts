import { query, type EntityId } from "bitecs";
import { chance, pick, shuffled } from "../../components/random";
import { attach, createStore, spawn } from "../../components/store";
import type { Box, Control, Display, Input, MinigameWorld, Outcome, Rules, Setup } from "../contract";
import { createMinigameWorld, emit, finish, isOver, line, timeLeft } from "../world";

const CLEAN_SOURCES = ["wind", "sun", "water"] as const;
const DIRTY_SOURCES = ["coal", "oil", "diesel"] as const;

/** What a power plant runs on. */
export type Source = (typeof CLEAN_SOURCES)[number] | (typeof DIRTY_SOURCES)[number];

/** The empty lot where the chosen plant is built. */
export const LOT = { x: 112, y: 244 };

/** How long after the choice the plant stands, the power flows and the sky turns. */
export const STAGES_MS = { built: 650, powered: 950, sky: 2000 };

function createComponents() {
  return {
    Plant: createStore<{ source: Source; clean: boolean; slot: number }>("source", "clean", "slot"),
    Town: createStore<{ plant: EntityId | null; sinceChoiceMs: number; isDay: boolean }>(
      "plant",
      "sinceChoiceMs",
      "isDay",
    ),
  };
}

/** The world of one town and the three plants that it is offered. */
export type EnergyWorld = MinigameWorld<ReturnType<typeof createComponents>>;

/** The card of the plant in a slot, counted from the left. */
export function cardOf(slot: number): Box {
  return { x: 24 + slot * 232, y: 298, width: 208, height: 172 };
}

/** The plants on offer, from left to right. */
export function plantsOf(world: EnergyWorld): EntityId[] {
  return [...query(world, [world.components.Plant])];
}

function create(setup: Setup): EnergyWorld {
  const world = createMinigameWorld(setup, { limitMs: 20_000, relaxed: "untimed" }, createComponents());
  const { random, components } = world;
  const clean = pick(random, CLEAN_SOURCES);
  shuffled<Source>(random, [clean, ...shuffled(random, DIRTY_SOURCES).slice(1)]).forEach((source, slot) => {
    spawn(world, components.Plant, { source, clean: source === clean, slot });
  });
  // Panels need daylight. The other sources get some too, so that the sky does not give the answer away.
  const isDay = clean === "sun" || chance(random, 0.4);
  attach(world, world.round, components.Town, { plant: null, sinceChoiceMs: 0, isDay });
  return world;
}

function input(world: EnergyWorld, given: Input): void {
  const { Plant, Town } = world.components;
  const plant = plantsOf(world).find((entity) => given.type === "press" && Plant.source[entity] === given.control);
  if (plant === undefined) return;
  const clean = Plant.clean[plant];
  Town.plant[world.round] = plant;
  finish(world);
  emit(
    world,
    { type: "sound", id: clean ? "right" : "wrong" },
    { type: "say", line: line(`energy.why.${Plant.source[plant]}`), tone: clean ? "good" : "bad" },
  );
}

function step(world: EnergyWorld): void {
  const { Plant, Town } = world.components;
  const plant = Town.plant[world.round];
  if (plant === null) return;
  const beforeMs = Town.sinceChoiceMs[world.round];
  const afterMs = (Town.sinceChoiceMs[world.round] += world.stepMs);
  const reached = (stageMs: number): boolean => beforeMs < stageMs && afterMs >= stageMs;
  if (reached(STAGES_MS.built))
    emit(world, { type: "sound", id: "energy-build" }, { type: "cue", name: "built", ...LOT });
  if (reached(STAGES_MS.powered)) emit(world, { type: "sound", id: "energy-on" });
  if (!reached(STAGES_MS.sky)) return;
  if (Plant.clean[plant]) emit(world, { type: "sound", id: "clean" }, { type: "cue", name: "clear", ...LOT });
  else emit(world, { type: "sound", id: "energy-smog" });
}

function display(world: EnergyWorld): Display {
  const { Plant, Town } = world.components;
  const chosen = Town.plant[world.round];
  if (chosen !== null) {
    const sky = Plant.clean[chosen] ? "energy.sky.clean" : "energy.sky.dirty";
    return { controls: [], prompt: line(Town.sinceChoiceMs[world.round] < STAGES_MS.sky ? "energy.building" : sky) };
  }
  const controls = plantsOf(world).map((entity): Control => {
    const [id, slot] = [Plant.source[entity], Plant.slot[entity]];
    const label = line(`energy.${id}`);
    return {
      kind: "spot",
      id,
      label,
      caption: label,
      keys: [`${slot + 1}`],
      area: cardOf(slot),
      disabled: isOver(world),
    };
  });
  return { controls, prompt: line(Town.isDay[world.round] ? "energy.prompt-by-day" : "energy.prompt") };
}

function outcome(world: EnergyWorld): Outcome {
  const { Plant, Town } = world.components;
  const chosen = Town.plant[world.round];
  const [best] = plantsOf(world).filter((entity) => Plant.clean[entity]);
  const clean = line(`energy.${Plant.source[best]}`);
  if (chosen === null) return { pompoms: 0, summary: line("energy.summary.dark", { clean }), score: 0 };
  const why = line(`energy.why.${Plant.source[chosen]}`);
  if (chosen !== best) return { pompoms: 1, summary: line("energy.summary.dirty", { why, clean }), score: 0 };
  return {
    pompoms: -1,
    summary: line("energy.summary.clean", { why }),
    score: 500 + Math.round(timeLeft(world) * 500),
  };
}

/** Clean Energy: pick one of three power plants for a town with no power, and see what it does to the sky. */
export const rules: Rules<EnergyWorld> = {
  focus: { x: 0, y: 10, width: 720, height: 500 },
  intro: { how: line("energy.how") },
  endingMs: 5200,
  create,
  input,
  step,
  display,
  outcome,
};
