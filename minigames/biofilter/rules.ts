import Matter from "matter-js";
import { shuffled } from "../../components/random";
import { attach } from "../../components/store";
import type { Control, Display, Input, Line, Outcome, Rules, Setup, Sign } from "../contract";
import { createMinigameWorld, emit, finish, isOver, line, timeLeft } from "../world";
import { waterSystem } from "./rules/water";
import { createComponents, floorOf, ORDER, rightLayers, TANK, type BiofilterWorld, type Bed } from "./rules/world";

/** The right layers that clear one pompom and two. */
const MARKS = [2, 4];

const nameOf = (layer: Bed): Line => line(`biofilter.layer.${layer}`);

function create(setup: Setup): BiofilterWorld {
  const world = Object.assign(createMinigameWorld(setup, { limitMs: 45_000, relaxed: "untimed" }, createComponents()), {
    engine: Matter.Engine.create({ gravity: { x: 0, y: 1, scale: 0.0016 } }),
    bodies: new Map(),
  });
  let shelf: Bed[];
  // Buttons in the right order would give the answer away.
  do shelf = shuffled(world.random, ORDER);
  while (shelf.every((layer, slot) => layer === ORDER[slot]));
  attach(world, world.round, world.components.Filter, { shelf, stack: [], runMs: 0, poured: 0, arrived: 0 });
  return world;
}

function add(world: BiofilterWorld, layer: Bed): void {
  const slot = world.components.Filter.stack[world.round].push(layer) - 1;
  const isRight = layer === ORDER[slot];
  const news = isRight
    ? line(`biofilter.right.${layer}`)
    : line("biofilter.wrong", { layer: nameOf(layer), slot: slot + 1 });
  emit(
    world,
    { type: "say", line: news, tone: isRight ? "good" : "bad" },
    { type: "sound", id: "biofilter-pour" },
    { type: "sound", id: isRight ? "right" : "thud", rate: 1 + slot * 0.1 },
    { type: "cue", name: isRight ? "right" : "wrong", x: TANK.x, y: floorOf(slot + 1) },
  );
}

function takeBack(world: BiofilterWorld): void {
  const layer = world.components.Filter.stack[world.round].pop();
  if (!layer) return;
  const news = line("biofilter.removed", { layer: nameOf(layer) });
  emit(world, { type: "say", line: news, tone: "plain" }, { type: "sound", id: "pop" });
}

function input(world: BiofilterWorld, given: Input): void {
  if (given.type !== "press") return;
  const layer = ORDER.find((id) => id === given.control);
  if (layer) add(world, layer);
  else if (given.control === "undo") takeBack(world);
  else finish(world);
}

/** Each layer's name beside it, and a number in each empty slot. */
function signsOf(stack: readonly Bed[]): Sign[] {
  return ORDER.map((_, slot) => ({
    id: `slot-${slot}`,
    label: stack[slot] ? nameOf(stack[slot]) : line("biofilter.slot", { slot: slot + 1 }),
    x: stack[slot] ? TANK.x - TANK.width / 2 - 64 : TANK.x,
    y: floorOf(slot + 0.5),
  }));
}

function display(world: BiofilterWorld): Display {
  const { Filter } = world.components;
  const stack = Filter.stack[world.round];
  const [over, next] = [isOver(world), ORDER.at(stack.length)];
  const idle = over || stack.length === 0;
  const layers = Filter.shelf[world.round].map((id): Control => {
    const disabled = over || stack.includes(id);
    return { kind: "choice", id, label: nameOf(id), picture: { model: `heap-${id}` }, disabled };
  });
  return {
    controls: [
      ...layers,
      { kind: "choice", id: "run", label: line("biofilter.run"), picture: "play", primary: !next, disabled: idle },
      { kind: "choice", id: "undo", label: line("biofilter.undo"), picture: "back", disabled: idle },
    ],
    meter: {
      label: line("biofilter.progress", { count: stack.length, total: ORDER.length }),
      value: rightLayers(world),
      most: ORDER.length,
      marks: MARKS.map((at, index) => ({ at, label: line("biofilter.mark", { at, count: index + 1 }) })),
    },
    prompt: line(over ? "biofilter.running" : next ? `biofilter.ask.${next}` : "biofilter.ready"),
    signs: over ? [] : signsOf(stack),
  };
}

function outcome(world: BiofilterWorld): Outcome {
  const count = rightLayers(world);
  return {
    pompoms: 0 - MARKS.filter((mark) => count >= mark).length,
    summary: line("biofilter.summary", { count, total: ORDER.length }),
    score: count * (100 + Math.round(timeLeft(world) * 100)),
  };
}

/** Build a Biofilter: stack four layers in the order that the intro teaches. The water runs as the round's ending. */
export const rules: Rules<BiofilterWorld> = {
  focus: { x: -480, y: 0, width: 1000, height: 520 },
  tallFocus: { x: -385, y: 0, width: 760, height: 600 },
  intro: {
    how: line("biofilter.how"),
    lesson: ORDER.map((layer) => ({ picture: { model: `heap-${layer}` }, label: line(`biofilter.lesson.${layer}`) })),
    ordered: true,
  },
  endingMs: 7000,
  create,
  input,
  step(world) {
    if (isOver(world)) waterSystem(world);
  },
  display,
  outcome,
};
