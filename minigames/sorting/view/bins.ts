import { add, defineComponent, entitiesWith, type EntityId, get, system } from "../../../systems/render";
import { scale, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { thereAndBack, wave } from "../../../systems/render/motion";
import { bakePoses, type Shot, type Texture } from "../../../systems/render/textures";
import { paintOval } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { onCue } from "../../shared/cues";
import { isOver } from "../../world";
import { currentItem, type SortingWorld } from "../rules/world";

const POSES = ["plain", "eager", "happy", "yuck", "blink"] as const;
type Pose = (typeof POSES)[number];

const REACTIONS: Record<string, Pose | undefined> = { right: "happy", caught: "happy", wrong: "yuck" };
const REACTION_MS = 800;

/** A bin in two halves, between which its contents are drawn. The back has the poses `eager`, `happy`, `yuck` and `blink`. */
export type BinLook = (bin: string) => { back: Shot; front: Shot };

interface BinFace {
  id: string;
  phase: number;
  front: EntityId;
  poses: Record<Pose, Texture>;
  reaction: Pose;
  reactionMs: number;
}

/** On a bin's back half. */
const BinFace = defineComponent<BinFace>();

/** The bins. It returns the group between their halves. */
export function spawnBins(scene: MinigameScene<SortingWorld>, look: BinLook): EntityId {
  const [backs, contents, fronts] = [spawnGroup(scene), spawnGroup(scene), spawnGroup(scene)];
  const shadow = paintOval(scene, 190, 34, "#23306B42");
  scene.world.yard.bins.forEach(({ id, x, y }, index) => {
    const shots = look(id);
    const poses = bakePoses(scene, shots.back, POSES);
    spawnSprite(scene, backs, shadow, { x: x + 12, y: y + 2 });
    const back = spawnSprite(scene, backs, poses.plain, { x, y });
    const front = spawnSprite(scene, fronts, shots.front, { x, y });
    add(scene, back, BinFace, { id, phase: index * 0.37, front, poses, reaction: "plain", reactionMs: 0 });
  });
  return contents;
}

function poseOf(scene: MinigameScene<SortingWorld>, { id, phase, reaction, reactionMs }: BinFace): Pose {
  const { Item } = scene.world.components;
  const item = currentItem(scene.world);
  if (Item.target[item] === id && Item.phase[item] !== "tasting" && Item.phase[item] !== "binned") return "eager";
  if (reactionMs > 0) return reaction;
  if (isOver(scene.world)) return wave(scene, 700, phase) > 0 ? "eager" : "happy";
  return wave(scene, 4300, phase) > 0.992 ? "blink" : "plain";
}

/** Has a bin like or dislike what it is given. */
export const tasteSystem = onCue((scene: MinigameScene<SortingWorld>, { name, entity: item }) => {
  const reaction = REACTIONS[name];
  if (!reaction || item === undefined) return;
  for (const entity of entitiesWith(scene, BinFace)) {
    const bin = get(scene, entity, BinFace);
    if (bin.id === scene.world.components.Item.target[item]) Object.assign(bin, { reaction, reactionMs: REACTION_MS });
  }
});

/** Has each bin open wide for what is coming, then gulp or shudder. */
export const binSystem = system(BinFace, (scene: MinigameScene<SortingWorld>, back, bin) => {
  bin.reactionMs = Math.max(0, bin.reactionMs - scene.elapsedMs);
  const pose = poseOf(scene, bin);
  const strength = scene.isStill() ? 0 : bin.reactionMs / REACTION_MS;
  const squash = thereAndBack(Math.max(0, strength * 2.5 - 1.5)) * 0.13 + wave(scene, 2000, bin.phase) * 0.012;
  const shudder = pose === "yuck" ? wave(scene, 340) * 0.1 * strength : 0;
  setTexture(scene, back, bin.poses[pose]);
  scale(scene, back, 1 + squash, 1 - squash);
  scale(scene, bin.front, 1 + squash, 1 - squash);
  transformOf(scene, back).rotation = transformOf(scene, bin.front).rotation = shudder;
});
