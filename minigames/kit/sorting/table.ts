import type { EntityId } from "bitecs";
import { Container, Sprite } from "pixi.js";
import type { Cue, Point, Studio } from "../../contract";
import { isOver } from "../../world";
import { approach, pop, type Tweens } from "../motion";
import { createParticles, type Particles } from "../particles";
import { paintOval } from "../shapes";
import { createBins, type BinLook } from "./bins";
import { pompomsCleared } from "./rules/turns";
import { currentItem, type SortingWorld } from "./rules/world";

const BINNED_SCALE = 0.52;

/** How a sorting game's bins and items look. */
export interface TableLook {
  bin: BinLook;
  /** The scale of the item that is waiting. */
  scale: number;
  /** Where a new item comes from, measured from where it waits. */
  entrance: Point;
}

/** The bins, the items and the sparkles of a sorting game. */
export interface Table {
  root: Container;
  particles: Particles;
  /** The sprite of the item that is being sorted. */
  item: Sprite;
  frame(elapsedMs: number): void;
  cue(cue: Cue): void;
}

/** Each kind of item is baked twice, since a large picture shown small looks ragged. */
async function bakeItems(world: SortingWorld, studio: Studio, scale: number) {
  const models = new Set(world.components.Sorter.deck[world.round].map(({ id }) => id));
  const bake = async (model: string) => {
    const shots = [
      { model, scale, outline: 4 },
      { model, scale: BINNED_SCALE },
    ];
    return [model, await Promise.all(shots.map((shot) => studio.bake(shot)))] as const;
  };
  return Object.fromEntries(await Promise.all([...models].map(bake)));
}

/** Draws the sorting itself. A game puts its own scenery behind and in front. */
export async function createTable(
  world: SortingWorld,
  studio: Studio,
  tweens: Tweens,
  look: TableLook,
): Promise<Table> {
  const { Item, Sorter } = world.components;
  const [bins, textures] = await Promise.all([
    createBins(world, studio, tweens, look.bin),
    bakeItems(world, studio, look.scale),
  ]);
  const particles = createParticles(studio);
  const spray = { textures: [paintOval(studio, 12, 12, "#FFFFFF")], count: 12, speed: 460, spread: 90, gravity: 900 };
  const contents = new Container();
  const item = new Sprite();
  const binned = new Map<EntityId, Sprite>();
  let arrival = 1;
  let size = 1;
  let hasCheered = false;

  function showItem(elapsedMs: number): void {
    const entity = currentItem(world);
    const isReady = Item.phase[entity] === "ready";
    const idle = isReady && !Sorter.grip[world.round] ? 1 : 0;
    const away = isReady ? 1 - arrival : 0;
    size = approach(size, isReady ? 1.1 - idle * 0.1 : 0.5, elapsedMs, 110);
    item.visible = Item.phase[entity] !== "binned";
    item.texture = textures[Item.waste[entity].id][0];
    item.x = Item.x[entity] + look.entrance.x * away;
    item.y = Item.y[entity] + look.entrance.y * away + tweens.wave(1800) * 3 * idle;
    item.rotation = studio.isStill() ? 0 : Item.angle[entity] + tweens.wave(2600) * 0.06 * idle;
    item.scale.set(size * (1 - away * 0.7));
  }

  function showBinned(_: unknown, entity: EntityId): void {
    if (Item.phase[entity] !== "binned") return;
    const sprite = binned.get(entity) ?? contents.addChild(new Sprite());
    binned.set(entity, sprite);
    sprite.visible = true;
    sprite.texture = textures[Item.waste[entity].id][1];
    sprite.position.set(Item.x[entity], Item.y[entity]);
    sprite.rotation = Item.angle[entity];
  }

  return {
    root: new Container({ children: [bins.backs, contents, bins.fronts, item, particles.root] }),
    particles,
    item,
    cue(cue) {
      bins.cue(cue);
      if (cue.name === "right") particles.sparkle(cue);
      if (cue.name === "spat") particles.burst(cue, spray);
      if (cue.name !== "dealt") return;
      size = 1;
      tweens.add(320, (progress) => (arrival = progress), pop);
    },
    frame(elapsedMs) {
      bins.frame(elapsedMs);
      showItem(elapsedMs);
      for (let at = 0; at < contents.children.length; at++) contents.children[at].visible = false;
      world.bodies.forEach(showBinned);
      particles.frame(elapsedMs);
      if (hasCheered || !isOver(world)) return;
      hasCheered = true;
      for (const { x, y } of world.yard.bins.slice(0, pompomsCleared(world))) particles.confetti({ x, y });
    },
  };
}
