import { add, addSystems, defineComponent, type EntityId, system } from "../../../systems/render";
import { scale, setTexture, setVisible, spawnSprite, transformOf } from "../../../systems/render/entities";
import { wave } from "../../../systems/render/motion";
import { bakePoses, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { confetti } from "../../../systems/render/celebrate";
import { CENTRE } from "../../../systems/render/shapes";
import type { Minigame, MinigameScene } from "../../scene";
import { whenCued } from "../../shared/cues";
import { isOver } from "../../world";
import { FACE, fitOf, MOUTH, rules, type MaskWorld } from "../rules";
import { spawnOutdoors } from "./outdoors";
import { breathSystem, spawnSpecks, speckSystem } from "./specks";
import { FACE_SCALE, maskSystem, spawnTable } from "./table";

const POSES = ["think", "plain", "blink", "oops", "cheer"] as const;

const Hero = defineComponent<{ poses: Record<(typeof POSES)[number], Texture>; target: EntityId }>();

function paintTarget(pen: Pen): void {
  pen.setLineDash([12, 14]);
  pen.strokeStyle = "#FFFFFF";
  pen.lineWidth = 6;
  pen.ellipse(86, 52, 82, 46, 0, 0, Math.PI * 2);
  pen.stroke();
}

function poseOf(world: MaskWorld, isBlinking: boolean): (typeof POSES)[number] {
  const fit = fitOf(world);
  if (fit === "snug") return "cheer";
  if (fit === "leaky" || isOver(world)) return "oops";
  if (world.components.Hand.held[world.round] !== null) return "plain";
  return isBlinking ? "blink" : "think";
}

function spawnHero(scene: MinigameScene): void {
  const ownModel = `mask-${scene.hero}`;
  const poses = bakePoses(
    scene,
    { model: scene.models.has(ownModel) ? ownModel : "mask-cyclist", scale: FACE_SCALE },
    POSES,
  );
  const hero = spawnSprite(scene, scene.root, poses.think, FACE);
  const target = spawnSprite(scene, scene.root, paint(scene, 172, 104, paintTarget, CENTRE), {
    x: MOUTH.x,
    y: MOUTH.y + 4,
  });
  add(scene, hero, Hero, { poses, target });
}

const heroSystem = system(Hero, (scene: MinigameScene<MaskWorld>, entity, { poses, target }) => {
  const { world } = scene;
  const fit = fitOf(world);
  setTexture(scene, entity, poses[poseOf(world, wave(scene, 2800) > 0.985)]);
  transformOf(scene, entity).y =
    FACE.y + (fit === "snug" ? 0 : fit === "leaky" ? wave(scene, 380) * 4 : wave(scene, 2000) * 2);
  setVisible(scene, target, world.components.Hand.held[world.round] !== null);
  scale(scene, target, 1 + wave(scene, 900) * 0.04);
});

function buildScene(scene: MinigameScene<MaskWorld>): void {
  addSystems(scene, heroSystem, maskSystem, breathSystem, speckSystem);
  spawnOutdoors(scene);
  spawnHero(scene);
  spawnTable(scene);
  spawnSpecks(scene);
  for (const side of [-470, 470]) whenCued(scene, "snug", () => confetti(scene, { x: FACE.x + side, y: 380 }));
}

/** Pick a Mask. */
export const minigame: Minigame<MaskWorld> = { rules, buildScene };
