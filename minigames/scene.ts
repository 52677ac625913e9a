import type { Scene } from "../systems/render";
import type { Cue, MinigameWorld, Rules } from "./contract";

/** A round's scene. Its systems read the world and never write to it. */
export interface MinigameScene<World extends MinigameWorld = MinigameWorld> extends Scene {
  world: World;
  /** The model of the player's character. */
  hero: string;
  /** What the rules have cued in this frame. */
  cues: readonly Cue[];
}

/** What `minigames/<id>/view/index.ts` exports as `minigame`. */
export interface Minigame<World extends MinigameWorld = MinigameWorld> {
  rules: Rules<World>;
  /** Spawns entities that fill all that the camera sees, and adds systems, which run behind the intro and the result too. */
  buildScene(scene: MinigameScene<World>): void;
}
