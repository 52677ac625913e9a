import { nextBetween, nextInt, pick } from "../../../components/random";
import type { Scene } from "../../../systems/render";
import {
  add,
  animate,
  defineComponent,
  pop,
  remove,
  scale,
  setVisible,
  spawnSprite,
  sway,
  system,
} from "../../../systems/render";
import { sideOn } from "../../../systems/scenery/props";
import type { MinigameScene } from "../../scene";
import { bakeFrames, spawnFlip } from "../../shared/loops";
import type { SortingWorld } from "../../sorting/rules/world";

const WINGS = ["#FF9A3D", "#8A5CF0", "#FF8FB1", "#FFC933", "#14C2C0"];
const GUESTS = [sideOn("raccoon", 2.8, -8), sideOn("beaver", 2.7, -130), sideOn("goose", 1.7, 200)];

/** `comesAt` is the number of right answers that it waits for. */
const Visitor = defineComponent<{ comesAt: number; pops: boolean }>();

/** Butterflies, one for every second right answer, and an animal that drops in once the garden is worth a visit. */
export function spawnVisitors(scene: Scene): void {
  const { random, root } = scene;
  const guest = spawnSprite(scene, root, pick(random, GUESTS), { x: 385, y: 362, visible: false });
  add(scene, sway(scene, guest, "rotation", 0.04, 1500), Visitor, { comesAt: nextInt(random, 3, 6), pops: true });
  WINGS.forEach((wing, index) => {
    const textures = bakeFrames(scene, { model: "garden-butterfly", scale: 1.1, colours: { wing } }, ["plain", "flap"]);
    const at = { x: (index % 2 ? 1 : -1) * (190 + index * 50), y: nextBetween(random, 70, 150), visible: false };
    const butterfly = spawnFlip(scene, root, { textures, periodMs: 420, phase: index / 3 }, at);
    sway(scene, butterfly, "x", 60, 7000, index / 4);
    sway(scene, butterfly, "y", 22, 2300, index / 3);
    add(scene, butterfly, Visitor, { comesAt: (index + 1) * 2, pops: false });
  });
}

/** Brings in each visitor when its time comes. */
export const visitorSystem = system(Visitor, (scene: MinigameScene<SortingWorld>, entity, { comesAt, pops }) => {
  if (scene.world.components.Sorter.right[scene.world.round] < comesAt) return;
  remove(scene, entity, Visitor);
  setVisible(scene, entity, true);
  if (!pops) return;
  scale(scene, entity, 0);
  animate(scene, entity, { scaleX: 1, scaleY: 1 }, 500, pop);
});
