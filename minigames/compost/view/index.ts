import type { EntityId } from "../../../systems/render";
import { add, addSystems, defineComponent, spawnSprite, system, transformOf } from "../../../systems/render";
import type { Minigame, MinigameScene } from "../../scene";
import { spawnOnlooker } from "../../shared/onlooker";
import { currentItem, type SortingWorld } from "../../sorting/rules/world";
import { spawnTable, type TableLook } from "../../sorting/view/table";
import { YARD, rules } from "../rules";
import { growSystem, spawnBed, wormSystem } from "./bed";
import { LINE_Y, spawnGarden } from "./garden";
import { spawnVisitors, visitorSystem } from "./visitors";

const LOOK: TableLook = {
  bin: (id) => ({ back: { model: `compost-bin-${id}` }, front: { model: `compost-bin-${id}-front` } }),
  scale: 1.25,
  entrance: { x: -380, y: -40 },
};

const Peg = defineComponent<{ item: EntityId }>();

const pegSystem = system(Peg, (scene: MinigameScene<SortingWorld>, entity, { item }) => {
  const { world } = scene;
  const { Item, Sorter } = world.components;
  const hangs = Item.phase[currentItem(world)] === "ready" && !Sorter.grip[world.round];
  transformOf(scene, entity).x = hangs ? transformOf(scene, item).x : YARD.home.x;
});

function buildScene(scene: MinigameScene<SortingWorld>): void {
  spawnGarden(scene);
  spawnOnlooker(scene, { x: -415, y: 368 }, { right: { pose: "cheer" }, wrong: { pose: "oops" } });
  spawnVisitors(scene);
  const item = spawnTable(scene, LOOK);
  spawnBed(scene);
  add(scene, spawnSprite(scene, scene.root, { model: "garden-peg", scale: 1.1 }, { y: LINE_Y + 3 }), Peg, { item });
  addSystems(scene, growSystem, wormSystem, visitorSystem, pegSystem);
}

/** Composting. */
export const minigame: Minigame<SortingWorld> = { rules, buildScene };
