import { createWorld, query, type EntityId, type World } from "bitecs";
import type { Body, Engine } from "matter-js";
import { createRandom, type Random } from "../../../../components/random";
import { attach, createStore, createTag, spawn } from "../../../../components/store";
import type { Edge } from "./edges";
import type { Phase, PondEvent, Rule } from "./frame";
import { createWater } from "./physics";
import type { Setup } from "./settings";
import type { Thing, Trap } from "./vocabulary";

/** The kinds of thing that are each shared out evenly: what scores, what hurts, and the rest. */
export const LOTS = ["wanted", "harmful", "other"] as const;

/** One of {@link LOTS}. */
export type Lot = (typeof LOTS)[number];

interface MatchRow extends Rule {
  tick: number;
  phase: Phase;
  launches: number;
  last: Thing | null;
  /** How many floats there have been, which numbers the next. */
  floats: number;
  /** When a child last did anything. */
  stirredAt: number;
  endsAt: number;
}

function createComponents() {
  return {
    Match: createStore<MatchRow>("tick", "phase", "eat", "avoid", "launches", "last", "floats", "stirredAt", "endsAt"),
    /** `at` and `aim` are places along its edge. */
    Hippo: createStore<{ edge: Edge; at: number; aim: number; score: number }>("edge", "at", "aim", "score"),
    /** How much of each lot has really reached a hippo's edge. */
    Served: createStore<Record<Lot, number>>(...LOTS),
    Bot: createTag(),
    /** Its child has dropped out. It sleeps, and catches nothing. */
    Away: createTag(),
    Trouble: createStore<{ trap: Trap; endsAt: number }>("trap", "endsAt"),
    Float: createStore<{ id: number; thing: Thing; sinksAt: number; body: Body }>("id", "thing", "sinksAt", "body"),
    /** On a float until it first reaches an occupied edge, which need not be the one that it was sent to. */
    Bound: createStore<{ edge: Edge; lot: Lot }>("edge", "lot"),
    /** What is still to come of a launch. */
    Wave: createStore<{ thing: Thing; left: number; dueAt: number }>("thing", "left", "dueAt"),
    Gone: createTag(),
  };
}

/** One match. Times in it are ticks. */
export type PondWorld = World<{
  components: ReturnType<typeof createComponents>;
  setup: Setup;
  random: Random;
  water: Engine;
  match: EntityId;
  /** In the order of the setup. */
  hippos: EntityId[];
  /** What has happened since the last frame was taken. */
  events: PondEvent[];
}>;

/** A match at its start. */
export function createPond(setup: Setup): PondWorld {
  const world: PondWorld = createWorld({
    components: createComponents(),
    setup,
    random: createRandom(setup.seed),
    water: createWater(),
    match: 0,
    hippos: [],
    events: [],
  });
  const { Match, Hippo, Served, Bot } = world.components;
  const counts = { tick: 0, launches: 0, floats: 0, stirredAt: 0, endsAt: 0 };
  world.match = spawn(world, Match, { ...counts, phase: "playing", eat: null, avoid: null, last: null });
  world.hippos = setup.hippos.map(({ edge, isBot }) => {
    const hippo = spawn(world, Hippo, { edge, at: 0, aim: 0, score: 0 });
    attach(world, hippo, Served, { wanted: 0, harmful: 0, other: 0 });
    if (isBot) attach(world, hippo, Bot, {});
    return hippo;
  });
  return world;
}

/** How many steps the match has run. */
export const tickOf = ({ components, match }: PondWorld): number => components.Match.tick[match];

/** The rule as it stands. */
export function ruleOf({ components: { Match }, match }: PondWorld): Rule {
  return { eat: Match.eat[match], avoid: Match.avoid[match] };
}

/** The hippo on an edge, if there is one. */
export function hippoOn({ components, hippos }: PondWorld, edge: Edge): EntityId | undefined {
  return hippos.find((hippo) => components.Hippo.edge[hippo] === edge);
}

/** Everything on the water, oldest first. */
export function floatsOf(world: PondWorld): EntityId[] {
  const { Float } = world.components;
  return [...query(world, [Float])].sort((a, b) => Float.id[a] - Float.id[b]);
}
