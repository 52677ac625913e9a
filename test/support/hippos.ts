// Hippo Pond's rules with no screen: small ponds to test with, where food really lands, and a slow network.
import { createRandom, nextBetween } from "../../components/random";
import { depthOf, EDGES, nearestEdge, POND, pointOn, type Edge } from "../../src/games/hippos/rules/edges";
import type { Frame, PondEvent } from "../../src/games/hippos/rules/frame";
import { launch } from "../../src/games/hippos/rules/launching";
import { createPlayback } from "../../src/games/hippos/rules/playback";
import { stepPond, takeFrame } from "../../src/games/hippos/rules/schedule";
import { DEFAULT_POND, setupFor, type PondSettings } from "../../src/games/hippos/rules/settings";
import { addFloat } from "../../src/games/hippos/rules/spawning";
import { STEP_MS, ticksIn, type Thing } from "../../src/games/hippos/rules/vocabulary";
import { createPond, floatsOf, type PondWorld } from "../../src/games/hippos/rules/world";

/** A Classic pond with children on some edges, and no robots unless asked for. */
export function pondWith(edges: readonly Edge[] = ["bottom"], settings: Partial<PondSettings> = {}, seed = "1") {
  return createPond(setupFor({ ...DEFAULT_POND, mode: "classic", hasBots: false, ...settings }, edges, seed));
}

/** Runs a pond for a time, and gives its frame with all that happened. */
export function run(world: PondWorld, durationMs: number): Frame {
  for (let step = ticksIn(durationMs); step > 0; step--) stepPond(world);
  return takeFrame(world);
}

/** Puts a thing in front of the first hippo's mouth, and gives the catch if there is one. */
export function feed(world: PondWorld, thing: Thing) {
  const [{ edge, at }] = takeFrame(world).hippos;
  const float = addFloat(world, thing, pointOn(edge, at, POND.lane - 30), pointOn(edge, 0, 150));
  const id = world.components.Float.id[float];
  return run(world, STEP_MS).events.find((event) => event.type === "catch" && event.float === id) as
    Extract<PondEvent, { type: "catch" }> | undefined;
}

/**
 * Launches "eat apple" again and again among robots, bumps and other food, and gives each occupied edge's share of the
 * apples in percent. It goes by where each body is seen to come within a hippo's reach, not by the rules' own tally.
 */
export function measureShares(edges: readonly Edge[], launches: number, seed: string) {
  const setup = setupFor({ ...DEFAULT_POND, mode: "classic", hasBots: false }, edges, seed);
  const world = createPond({
    ...setup,
    launches: Infinity as never,
    hippos: edges.map((edge) => ({ edge, isBot: true })),
  });
  const { Float } = world.components;
  const arrived = Object.fromEntries(edges.map((edge) => [edge, 0]));
  const drifting = new Map<number, { x: number; y: number }>();
  let newest = 0;
  for (let made = 0; made < launches; made++) {
    launch(world, { verb: "eat", thing: "apple" });
    for (let step = ticksIn(440) * edges.length; step > 0; step--) {
      stepPond(world);
      // Matter moves a body's own point, so one that was swallowed in this step still shows where.
      for (const [id, point] of drifting) {
        const edge = nearestEdge(edges, point);
        if (depthOf(edge, point) >= POND.lane - POND.mouth) arrived[edge] += Number(drifting.delete(id));
      }
      if (world.components.Match.floats[world.match] === newest) continue;
      const floats = floatsOf(world);
      for (const id of drifting.keys()) if (!floats.some((float) => Float.id[float] === id)) drifting.delete(id);
      for (const float of floats)
        if (Float.id[float] > newest && Float.thing[float] === "apple")
          drifting.set(Float.id[float], Float.body[float].position);
      newest = world.components.Match.floats[world.match];
    }
    world.events.length = 0;
  }
  const total = Object.values(arrived).reduce((sum, count) => sum + count, 0);
  return { total, shares: edges.map((edge) => (100 * arrived[edge]) / total) };
}

/** A match's frames as they would reach a screen in order, each after a delay give or take some jitter. */
export function framesOverNetwork(seconds: number, delayMs: number, jitterMs: number) {
  const world = pondWith([], { hasBots: true });
  const random = createRandom("network");
  launch(world, { verb: "eat", thing: "apple" });
  let arrivesMs = 0;
  return Array.from({ length: seconds * 20 }, (_, index) => {
    arrivesMs = Math.max(arrivesMs, index * 50 + delayMs + nextBetween(random, -jitterMs, jitterMs));
    return { arrivesMs, frame: run(world, 50) };
  });
}

/** What a screen at 60 frames a second shows of those frames. With no playback it shows the newest. */
export function picturesOf(
  arrivals: ReturnType<typeof framesOverNetwork>,
  playback: ReturnType<typeof createPlayback> | null = createPlayback(),
) {
  const waiting = [...arrivals];
  const pictures: Frame[] = [];
  let newest: Frame;
  for (let nowMs = 0; waiting.length > 0; nowMs += STEP_MS) {
    while (waiting[0]?.arrivesMs <= nowMs) {
      newest = waiting.shift().frame;
      playback?.add(newest);
    }
    if (newest) pictures.push(playback ? playback.advance(STEP_MS) : newest);
  }
  return pictures;
}

/** The share of pictures, after the first second, in which the food moves within a quarter of its true speed. */
export function smoothShare(pictures: Frame[], speed: number): number {
  const ratios = pictures.slice(60).flatMap(({ floats }, index) => {
    const before = new Map(pictures[index + 59].floats.map(([id, , x, y]) => [id, [x, y]]));
    const moves = floats.flatMap(([id, , x, y]) =>
      before.has(id) ? Math.hypot(x - before.get(id)[0], y - before.get(id)[1]) : [],
    );
    return moves.length < 3 ? [] : moves.sort((a, b) => a - b)[moves.length >> 1] / ((speed * STEP_MS) / 1000);
  });
  return ratios.filter((ratio) => Math.abs(ratio - 1) <= 0.25).length / ratios.length;
}

/** Every way that two to four hippos can sit, but for turns and mirrors. */
export const SEATINGS: Edge[][] = [["bottom", "top"], ["bottom", "left"], ["bottom", "top", "left"], [...EDGES]];
