import { Container } from "pixi.js";
import type { Models } from "../../../../../../content/model-kit";
import type { Studio } from "../../../../../../minigames/contract";
import { fade } from "../../../../../../minigames/kit/dull";
import { paintRainbow } from "../../../../../../minigames/kit/rainbow";
import { place } from "../../../../../../minigames/kit/shapes";
import type { Avatar, EnemyId } from "../../../cast";
import type { Layout } from "../layout";
import { RIGS } from "../rigs";
import type { Beat } from "../script";
import { during, enemyStance, WASHED } from "../stances";
import { createBlows } from "./blows";
import { createEnemy } from "./enemy";
import { createParty } from "./party";

/** Both sides, and what flies between them. */
export interface Arena {
  root: Container;
  /** Draws a beat some share of the way through. */
  frame(layout: Layout, beat: Beat, progress: number, elapsedMs: number): void;
  bakeTheRest(): Promise<unknown>;
}

/** Bakes the fighters at rest. With reduced motion, each beat is a still picture of its last pose. */
export async function createArena(
  studio: Studio,
  models: Models,
  id: EnemyId,
  avatars: readonly Avatar[],
): Promise<Arena> {
  const [enemy, party, blows] = await Promise.all([
    createEnemy(studio, models, id),
    createParty(studio, avatars),
    createBlows(studio, RIGS[id], avatars),
  ]);
  const root = new Container();
  const rainbow = place(root, paintRainbow(studio, 250), 0, -34);
  root.addChild(enemy.root, party.root, blows.root);
  let clockMs = 0;

  return {
    root,
    frame(layout, beat, timed, elapsedMs) {
      const life = studio.isStill() ? 0 : 1;
      const progress = life ? timed : 1;
      clockMs += elapsedMs;
      root.position.copyFrom(layout.fit);
      root.scale.set(layout.fit.scale);
      fade(rainbow, beat.outcome === "victory" ? 0.8 * during(progress, WASHED, 0.6) : 0);
      enemy.draw(layout.enemy, enemyStance(beat.enemy, progress, life * clockMs), clockMs, life);
      party.draw(layout.seats, beat, progress, clockMs, life);
      blows.frame(layout, beat, progress, elapsedMs);
    },
    bakeTheRest: () => Promise.all([enemy.bakeTheRest(), party.bakeTheRest()]),
  };
}
