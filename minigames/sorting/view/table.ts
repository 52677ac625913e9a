import { addSystems, type EntityId, once } from "../../../systems/render";
import { spawnEmitter } from "../../../systems/render/motion";
import { confetti, sparkle } from "../../../systems/render/celebrate";
import { paintOval } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { burstOnCue, whenCued } from "../../shared/cues";
import { isOver } from "../../world";
import { pompomsCleared } from "../rules/turns";
import type { SortingWorld } from "../rules/world";
import { binSystem, spawnBins, tasteSystem, type BinLook } from "./bins";
import { binnedItemSystem, contentsSystem, currentItemSystem, dealSystem, spawnItems, type ItemLook } from "./items";

/** How a sorting game's bins and items look. */
export interface TableLook extends ItemLook {
  bin: BinLook;
}

function cheer(scene: MinigameScene<SortingWorld>): void {
  for (const bin of scene.world.yard.bins.slice(0, pompomsCleared(scene.world))) confetti(scene, bin);
}

function endingSystem(scene: MinigameScene<SortingWorld>): void {
  if (isOver(scene.world)) once(scene, cheer);
}

/** The sorting itself, with its systems. It returns the item that is being sorted. A game puts its own scenery behind and in front. */
export function spawnTable(scene: MinigameScene<SortingWorld>, look: TableLook): EntityId {
  addSystems(
    scene,
    tasteSystem,
    binSystem,
    dealSystem,
    currentItemSystem,
    contentsSystem,
    binnedItemSystem,
    endingSystem,
  );
  const item = spawnItems(scene, spawnBins(scene, look.bin), look);
  scene.emitter = spawnEmitter(scene, scene.root);
  burstOnCue(scene, "spat", {
    textures: [paintOval(scene, 12, 12, "#FFFFFF")],
    count: 12,
    speed: 460,
    spread: 90,
    gravity: 900,
  });
  whenCued(scene, "right", sparkle);
  return item;
}
