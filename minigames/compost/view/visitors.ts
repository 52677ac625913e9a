import { nextBetween, nextInt, pick } from "../../../components/random";
import { add, defineComponent } from "../../../systems/render";
import { spawnSprite } from "../../../systems/render/entities";
import { animate, pop, sway } from "../../../systems/render/motion";
import { sideOn } from "../../../systems/scenery/props";
import type { MinigameScene } from "../../scene";
import { showWhile } from "../../shared/bindings";
import { reactTo } from "../../shared/cues";
import { bakeFrames, spawnFlip } from "../../shared/loops";
import type { SortingWorld } from "../../sorting/rules/world";

const WINGS = ["#FF9A3D", "#8A5CF0", "#FF8FB1", "#FFC933", "#14C2C0"];
const GUESTS = [sideOn("raccoon", 2.8, -8), sideOn("beaver", 2.7, -130), sideOn("goose", 1.7, 200)];

/** `waitsFor` counts down the right answers until it comes. */
const Guest = defineComponent<{ waitsFor: number }>();

/** Butterflies, one for every second right answer, and an animal that drops in once the garden is worth a visit. */
export function spawnVisitors(scene: MinigameScene<SortingWorld>): void {
  const { random, root, world } = scene;
  const guest = spawnSprite(scene, root, pick(random, GUESTS), { x: 385, y: 362, scale: 0 });
  add(scene, sway(scene, guest, "rotation", 0.04, 1500), Guest, { waitsFor: nextInt(random, 3, 6) });
  WINGS.forEach((wing, index) => {
    const textures = bakeFrames(scene, { model: "garden-butterfly", scale: 1.1, colours: { wing } }, ["plain", "flap"]);
    const at = { x: (index % 2 ? 1 : -1) * (190 + index * 50), y: nextBetween(random, 70, 150) };
    const butterfly = spawnFlip(scene, root, { textures, periodMs: 420, phase: index / 3 }, at);
    sway(scene, butterfly, "x", 60, 7000, index / 4);
    sway(scene, butterfly, "y", 22, 2300, index / 3);
    showWhile(scene, butterfly, () => world.components.Sorter.right[world.round] >= (index + 1) * 2);
  });
}

/** Pops the animal in when its time comes. */
export const guestSystem = reactTo("right", Guest, (scene, entity, guest) => {
  if (--guest.waitsFor === 0) animate(scene, entity, { scaleX: 1, scaleY: 1 }, 500, pop);
});
