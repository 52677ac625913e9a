import type { MinigameScene } from "../../scene";
import type { CleanAirWorld } from "../rules/state";

/** The room's scene. `swallowed` counts the Smog Sprites that the cleaner has taken in. */
export type RoomScene = MinigameScene<CleanAirWorld> & { swallowed: number };
