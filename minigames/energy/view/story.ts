import { glide } from "../../../systems/render/motion";
import type { MinigameScene } from "../../scene";
import { STAGES_MS, type EnergyWorld } from "../rules";

/** How far down the land slides after the choice, to make room for the sky. */
export const SLIDE = 140;

/** The town's scene. All that follows the choice is timed from it, and before it every share is 0. */
export type TownScene = MinigameScene<EnergyWorld>;

function shareOf({ world }: TownScene, fromMs: number, durationMs: number): number {
  return Math.min(1, Math.max(0, (world.components.Town.sinceChoiceMs[world.round] - fromMs) / durationMs));
}

/** The share of a fade that has passed. */
export function faded(scene: TownScene, fromMs: number, durationMs: number): number {
  return glide(shareOf(scene, fromMs, durationMs));
}

/** The share of a move that has passed. With reduced motion a move is a cut. */
export function moved(scene: TownScene, fromMs: number, durationMs: number): number {
  return shareOf(scene, fromMs, scene.isStill() ? 1 : durationMs);
}

/** How far the morning has come. */
export function morningOf(scene: TownScene): number {
  return faded(scene, STAGES_MS.sky - 400, 1400);
}

/** Whether the sun is up from the start. Otherwise it rises after the choice. */
export function isDay({ world }: TownScene): boolean {
  return world.components.Town.isDay[world.round];
}

/** Whether the plant that was chosen is a clean one. */
export function isClean({ world }: TownScene): boolean {
  const plant = world.components.Town.plant[world.round];
  return plant !== null && world.components.Plant.clean[plant];
}
