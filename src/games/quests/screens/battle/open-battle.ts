import { openScene, type PageScene } from "../../../../ui/scene/open-scene";
import { buildBattle, type BattleOptions } from "../../view/battle";
import { bakeAllPoses } from "../../view/poses";

/** A battle that is baked at rest. `posed` settles once every pose is, or has failed to be. */
export type OpenBattle = PageScene & { posed: Promise<unknown> };

/** Bakes a battle for a zoom, and fits it as its cue says. */
export async function openBattle(options: BattleOptions, sharpness: number): Promise<OpenBattle> {
  const placing = { seed: options.background, sharpness, fit: () => options.cue().layout.fit };
  const battle = await openScene(placing, (scene) => buildBattle(scene, options));
  return Object.assign(battle, { posed: bakeAllPoses(battle).catch((error: unknown) => console.warn(error)) });
}
