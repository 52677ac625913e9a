import { query } from "bitecs";
import { add, defineComponent, type EntityId, system } from "../../../systems/render";
import { move, scale, setTexture, setVisible, spawnSprite, transformOf } from "../../../systems/render/entities";
import { wave } from "../../../systems/render/motion";
import { bakePoses, type Texture } from "../../../systems/render/textures";
import { paintOval } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { isOver } from "../../world";
import { WASTE_LIMIT } from "../rules";
import { wasteOf, type LightsWorld } from "../rules/house";

const POSES = ["plain", "step-1", "step-2", "cheer", "oops"] as const;
const STRIDE = 26;

const WalkerSprite = defineComponent<{
  walker: EntityId;
  poses: Record<(typeof POSES)[number], Texture>;
  shadow: EntityId;
}>();

function poseOf(world: LightsWorld, walker: number): (typeof POSES)[number] {
  const { Walker } = world.components;
  const doing = Walker.doing[walker];
  if (isOver(world)) return wasteOf(world) < WASTE_LIMIT ? "cheer" : "oops";
  if (doing === "switching") return "cheer";
  if (doing === "startled") return "oops";
  if (doing === "dawdling") return "plain";
  return Math.floor((Walker.x[walker] + Walker.y[walker]) / STRIDE) % 2 ? "step-1" : "step-2";
}

/** The people and their pet. */
export function spawnWalkers(scene: MinigameScene<LightsWorld>): void {
  const { Walker } = scene.world.components;
  const shade = paintOval(scene, 52, 10, "#23306B45");
  for (const walker of query(scene.world, [Walker])) {
    const poses = bakePoses(scene, { model: `lights-${Walker.kind[walker]}`, outline: 2 }, POSES);
    const shadow = spawnSprite(scene, scene.root, shade);
    add(scene, spawnSprite(scene, scene.root, poses.plain), WalkerSprite, { walker, poses, shadow });
  }
}

/** Has each one walk, climb and jump where the rules take it. */
export const walkerSystem = system(
  WalkerSprite,
  (scene: MinigameScene<LightsWorld>, entity, { walker, poses, shadow }) => {
    const { Walker } = scene.world.components;
    const pose = poseOf(scene.world, walker);
    const x = Walker.x[walker];
    const y = Walker.y[walker];
    const gait = pose.startsWith("step") && !scene.isStill() ? Math.sin(((x + y) / STRIDE) * Math.PI) : 0;
    const jump = pose === "cheer" || pose === "oops" ? Math.abs(wave(scene, 760, walker / 5)) * 16 : 0;
    setTexture(scene, entity, poses[pose]);
    move(scene, entity, x, y - Math.abs(gait) * 5 - jump);
    scale(scene, entity, Walker.facing[walker], 1 + wave(scene, 2000, walker / 4) * 0.02);
    transformOf(scene, entity).rotation = gait * 0.06;
    move(scene, shadow, x, y);
    setVisible(scene, shadow, Walker.doing[walker] !== "climbing");
  },
);
