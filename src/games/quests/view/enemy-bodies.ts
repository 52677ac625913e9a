import type { Point } from "../../../../systems/render";
import type { EnemyId } from "../rules/cast";

/** How a limb swings about its origin: by so many degrees each way, starting some share of a swing late. */
export type LimbSwing = readonly [degrees: number, phase: number];

/** How an enemy moves. Each part at the top of its model is a sprite of its own. Places are from its foot, with y down. */
export interface EnemyBody {
  /** By the limb's model, without the enemy's id in front. */
  swings: Record<string, LimbSwing>;
  mouth: Point;
  /** Where smoke comes out. */
  vents: Point[];
  /** Its colours once it is washed clean. */
  clean: Record<string, string>;
}

/** Every enemy's body. */
export const ENEMY_BODIES: Record<EnemyId, EnemyBody> = {
  "smog-dragon": {
    swings: { wing: [9, 0], "far-wing": [-9, 0], tail: [6, 0.3], head: [2, 0.15] },
    mouth: { x: -84, y: -142 },
    vents: [
      { x: -54, y: -258 },
      { x: 26, y: -258 },
    ],
    clean: {
      hide: "#3FDDB4",
      dark: "#128A86",
      belly: "cream",
      web: "#FFE27A",
      spike: "pink",
      stripe: "pink",
      fire: "#7FE6FF",
      glare: "white",
    },
  },
  "soot-golem": {
    swings: { arm: [-5, 0], "far-arm": [7, 0.08], head: [2.5, 0.25] },
    mouth: { x: -40, y: -160 },
    vents: [
      { x: -12, y: -274 },
      { x: 78, y: -206 },
    ],
    clean: {
      hide: "#FFD98A",
      dark: "#12866A",
      coal: "meadow",
      iron: "#F3F6FF",
      stripe: "teal",
      fire: "#35B6FF",
      glare: "white",
    },
  },
  "exhaust-kraken": {
    swings: { "arm-1": [7, 0], "arm-2": [7, 0.3], "arm-3": [5, 0.55], "arm-4": [5, 0.8], head: [3, 0.15] },
    mouth: { x: -42, y: -84 },
    vents: [
      { x: -146, y: -214 },
      { x: 138, y: -232 },
      { x: -166, y: -104 },
      { x: 166, y: -118 },
    ],
    clean: { hide: "#FF8A9B", dark: "#B23A66", spot: "cream", sucker: "cream", oil: "water", glare: "white" },
  },
};
