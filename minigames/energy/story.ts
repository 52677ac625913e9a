import type { Studio } from "../contract";
import { glide } from "../kit/motion";
import type { EnergyWorld } from "./rules";

/** How far down the land slides after the choice, to make room for the sky. */
export const SLIDE = 140;

/** Where the view is in what follows the choice. Before it, every share is 0. */
export interface Story {
  /** Whether the sun is up from the start. Otherwise it rises after the choice. */
  isDay: boolean;
  /** The share of a fade that has passed. */
  fade(fromMs: number, durationMs: number): number;
  /** The share of a move that has passed. With reduced motion a move is a cut. */
  move(fromMs: number, durationMs: number): number;
  /** Whether the plant that was chosen is a clean one. */
  isClean(): boolean;
}

/** Follows the time since a town's choice. */
export function followStory(world: EnergyWorld, studio: Studio): Story {
  const { Plant, Town } = world.components;
  const share = (fromMs: number, durationMs: number): number =>
    Math.min(1, Math.max(0, (Town.sinceChoiceMs[world.round] - fromMs) / durationMs));
  return {
    isDay: Town.isDay[world.round],
    fade: (fromMs, durationMs) => glide(share(fromMs, durationMs)),
    move: (fromMs, durationMs) => share(fromMs, studio.isStill() ? 1 : durationMs),
    isClean() {
      const plant = Town.plant[world.round];
      return plant !== null && Plant.clean[plant];
    },
  };
}
