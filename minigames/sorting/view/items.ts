import { add, defineComponent, type EntityId, type Point, system } from "../../../systems/render";
import { move, scale, setTexture, spawnSprite, transformOf } from "../../../systems/render/entities";
import { approach, pop, wave } from "../../../systems/render/motion";
import { bake, type Texture } from "../../../systems/render/textures";
import type { MinigameScene } from "../../scene";
import { reactTo } from "../../shared/cues";
import { currentItem, type SortingWorld } from "../rules/world";

const BINNED_SCALE = 0.52;
const ARRIVAL_MS = 320;

/** How the item that is being sorted looks. */
export interface ItemLook {
  /** Its scale as it waits. */
  scale: number;
  /** Where it comes from, measured from where it waits. */
  entrance: Point;
}

/** Textures by the kind of item. */
type Looks = Record<string, Texture>;

const CurrentItem = defineComponent<{ looks: Looks; entrance: Point; size: number; dealtMs: number }>();

/** On the group that has a sprite for each of the rules' first `count` entities. */
const Contents = defineComponent<{ looks: Looks; count: number }>();
const BinnedItem = defineComponent<{ looks: Looks; item: EntityId }>();

/** The items in the bins, and the one that is being sorted, which it returns. */
export function spawnItems(scene: MinigameScene<SortingWorld>, contents: EntityId, look: ItemLook): EntityId {
  const deck = scene.world.components.Sorter.deck[scene.world.round];
  // Each kind is baked twice, since a large picture shown small looks ragged.
  const [large, small] = [{ scale: look.scale, outline: 4 }, { scale: BINNED_SCALE }].map((shot) =>
    Object.fromEntries(deck.map(({ id }) => [id, bake(scene, { model: id, ...shot })])),
  );
  add(scene, contents, Contents, { looks: small, count: 0 });
  return add(scene, spawnSprite(scene, scene.root, null), CurrentItem, {
    looks: large,
    entrance: look.entrance,
    size: 1,
    dealtMs: Infinity,
  });
}

/** Starts a new item's entrance. */
export const dealSystem = reactTo("dealt", CurrentItem, (_scene, _entity, shown) => {
  shown.size = 1;
  shown.dealtMs = 0;
});

/** Shows the item as it arrives, waits, is dragged and flies. */
export const currentItemSystem = system(CurrentItem, (scene: MinigameScene<SortingWorld>, entity, shown) => {
  const { Item, Sorter } = scene.world.components;
  const item = currentItem(scene.world);
  const sprite = transformOf(scene, entity);
  const isReady = Item.phase[item] === "ready";
  const idle = isReady && !Sorter.grip[scene.world.round] ? 1 : 0;
  shown.dealtMs += scene.elapsedMs;
  shown.size = approach(shown.size, isReady ? 1.1 - idle * 0.1 : 0.5, scene.elapsedMs, 110);
  const away = isReady && !scene.isStill() ? 1 - pop(Math.min(1, shown.dealtMs / ARRIVAL_MS)) : 0;
  sprite.visible = Item.phase[item] !== "binned";
  sprite.x = Item.x[item] + shown.entrance.x * away;
  sprite.y = Item.y[item] + shown.entrance.y * away + wave(scene, 1800) * 3 * idle;
  sprite.rotation = scene.isStill() ? 0 : Item.angle[item] + wave(scene, 2600) * 0.06 * idle;
  scale(scene, entity, shown.size * (1 - away * 0.7));
  setTexture(scene, entity, shown.looks[Item.waste[item].id]);
});

/** Gives each new item a sprite, for when it is in a bin. */
export const contentsSystem = system(Contents, (scene: MinigameScene<SortingWorld>, entity, contents) => {
  while (contents.count < scene.world.components.Item.x.length) {
    add(scene, spawnSprite(scene, entity, null), BinnedItem, { looks: contents.looks, item: contents.count++ });
  }
});

/** Shows each item that lies in a bin where the rules have it. */
export const binnedItemSystem = system(BinnedItem, (scene: MinigameScene<SortingWorld>, entity, { looks, item }) => {
  const { Item } = scene.world.components;
  const sprite = transformOf(scene, entity);
  sprite.visible = scene.world.bodies.has(item) && Item.phase[item] === "binned";
  if (!sprite.visible) return;
  sprite.rotation = Item.angle[item];
  move(scene, entity, Item.x[item], Item.y[item]);
  setTexture(scene, entity, looks[Item.waste[item].id]);
});
