import { hasComponent, query } from "bitecs";
import { attach, rowOf, spawn } from "../../../../components/store";
import { addBody, velocityOf } from "./physics";
import type { Snapshot } from "./snapshot-schema";
import { createPond, floatsOf, type PondWorld } from "./world";

/** All of a match, from which another process or a later visit can go on. */
export function takeSnapshot(world: PondWorld): Snapshot {
  const { Match, Hippo, Served, Trouble, Float, Bound, Wave } = world.components;
  return {
    setup: world.setup,
    random: world.random.state,
    match: rowOf(Match, world.match),
    hippos: world.hippos.map((hippo) => ({
      at: Hippo.at[hippo],
      aim: Hippo.aim[hippo],
      score: Hippo.score[hippo],
      served: rowOf(Served, hippo),
      trouble: hasComponent(world, hippo, Trouble) ? rowOf(Trouble, hippo) : null,
    })),
    floats: floatsOf(world).map((float) => {
      const { body, ...row } = rowOf(Float, float);
      const bound = hasComponent(world, float, Bound) ? rowOf(Bound, float) : null;
      return { ...row, position: { x: body.position.x, y: body.position.y }, velocity: velocityOf(body), bound };
    }),
    waves: [...query(world, [Wave])].map((wave) => rowOf(Wave, wave)),
  };
}

/** The match that a snapshot was taken of. */
export function restorePond({ setup, random, match, hippos, floats, waves }: Snapshot): PondWorld {
  const world = createPond(setup);
  const { Match, Hippo, Served, Trouble, Float, Bound, Wave } = world.components;
  world.random.state = random;
  attach(world, world.match, Match, match);
  hippos.forEach(({ served, trouble, ...row }, seat) => {
    attach(world, world.hippos[seat], Hippo, { ...row, edge: setup.hippos[seat].edge });
    attach(world, world.hippos[seat], Served, served);
    if (trouble) attach(world, world.hippos[seat], Trouble, trouble);
  });
  for (const { position, velocity, bound, ...row } of floats) {
    const float = spawn(world, Float, { ...row, body: addBody(world.water, position, velocity) });
    if (bound) attach(world, float, Bound, bound);
  }
  for (const wave of waves) spawn(world, Wave, wave);
  return world;
}
