import { query } from "bitecs";
import { Container } from "pixi.js";
import type { Studio } from "../contract";
import type { Tweens } from "../kit/motion";
import { paintOval, place } from "../kit/shapes";
import { isOver } from "../world";
import { WASTE_LIMIT } from "./rules";
import { wasteOf, type LightsWorld } from "./rules/house";

const POSES = ["plain", "step-1", "step-2", "cheer", "oops"] as const;
const STRIDE = 26;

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
export async function createWalkers(
  world: LightsWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ root: Container; frame(): void }> {
  const { Walker } = world.components;
  const entities = [...query(world, [Walker])];
  const looks = await Promise.all(
    entities.map((walker) =>
      Promise.all(POSES.map((pose) => studio.bake({ model: `lights-${Walker.kind[walker]}`, pose, outline: 2 }))),
    ),
  );
  const root = new Container();
  const shade = paintOval(studio, 52, 10, "#23306B45");
  const walkers = entities.map((walker, index) => ({
    walker,
    poses: looks[index],
    shadow: place(root, shade),
    sprite: place(root, looks[index][0]),
  }));

  function frame(): void {
    const lively = studio.isStill() ? 0 : 1;
    for (let at = 0; at < walkers.length; at++) {
      const { walker, poses, shadow, sprite } = walkers[at];
      const pose = poseOf(world, walker);
      const x = Walker.x[walker];
      const y = Walker.y[walker];
      const gait = pose.startsWith("step") ? Math.sin(((x + y) / STRIDE) * Math.PI) * lively : 0;
      const jump = pose === "cheer" || pose === "oops" ? Math.abs(tweens.wave(760, walker / 5)) * 16 : 0;
      sprite.texture = poses[POSES.indexOf(pose)];
      sprite.position.set(x, y - Math.abs(gait) * 5 - jump);
      sprite.scale.set(Walker.facing[walker], 1 + tweens.wave(2000, walker / 4) * 0.02);
      sprite.rotation = gait * 0.06;
      shadow.position.set(x, y);
      shadow.visible = Walker.doing[walker] !== "climbing";
    }
  }

  return { root, frame };
}
