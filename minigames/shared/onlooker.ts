import {
  add,
  addSystems,
  defineComponent,
  entitiesWith,
  type EntityId,
  get,
  type Point,
  system,
} from "../../systems/render";
import { move, setTexture, spawnGroup, spawnSprite } from "../../systems/render/entities";
import { sway, thereAndBack, tween, wave } from "../../systems/render/motion";
import { bakePoses, type Texture } from "../../systems/render/textures";
import type { MinigameScene } from "../scene";
import { onCue } from "./cues";

const POSES = ["plain", "blink", "cheer", "oops"] as const;
const REACTION_MS = 1100;

/** How the onlooker takes each cue that it heeds, by the cue's name. */
export type Reactions = Record<string, { pose: "cheer" | "oops"; durationMs?: number } | undefined>;

const Onlooker = defineComponent<{
  poses: Record<(typeof POSES)[number], Texture>;
  reactions: Reactions;
  pose: "cheer" | "oops";
  leftMs: number;
}>();

const reactionSystem = onCue((scene, { name }) => {
  for (const entity of entitiesWith(scene, Onlooker)) {
    const onlooker = get(scene, entity, Onlooker);
    const reaction = onlooker.reactions[name];
    if (!reaction) continue;
    onlooker.pose = reaction.pose;
    onlooker.leftMs = reaction.durationMs ?? REACTION_MS;
    if (reaction.pose === "cheer")
      tween(scene, entity, 360, (height) => move(scene, entity, 0, -height * 28), thereAndBack);
  }
});

const onlookerSystem = system(Onlooker, (scene, entity, onlooker) => {
  onlooker.leftMs -= scene.elapsedMs;
  const idle = wave(scene, 3700) > 0.992 ? "blink" : "plain";
  setTexture(scene, entity, onlooker.poses[onlooker.leftMs > 0 ? onlooker.pose : idle]);
});

/** The player's character, watching from the side and turned towards the middle. */
export function spawnOnlooker(scene: MinigameScene, at: Point, reactions: Reactions): EntityId {
  const poses = bakePoses(scene, { model: scene.hero, scale: 1.8, yaw: at.x < 0 ? -24 : 24, shadow: true }, POSES);
  const spot = spawnGroup(scene, scene.root, at);
  const body = sway(scene, spawnSprite(scene, spot, poses.plain), "scaleY", 0.012, 2000);
  add(scene, body, Onlooker, { poses, reactions, pose: "cheer", leftMs: 0 });
  addSystems(scene, reactionSystem, onlookerSystem);
  return spot;
}
