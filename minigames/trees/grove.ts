import { query, type EntityId } from "bitecs";
import { Container, type Sprite } from "pixi.js";
import { nextBetween, pick } from "../../components/random";
import type { Studio } from "../contract";
import { pop, type Tweens } from "../kit/motion";
import { paintGlow, place } from "../kit/shapes";
import { FOOT_Y, skylineY, type TreesWorld } from "./rules";

const MARKED_PLOTS = 16;
const MOST_SEEDINGS = 20;
const UNDERGROWTH = ["flower", "flower-2", "flower-3", "trees-toadstool", "fireweed"];

/** Everything that stands on the hill. Others may add to `standing`, with `zIndex` set to their foot's y. */
export interface Grove {
  ground: Container;
  standing: Container;
  grow(tree: EntityId): void;
  frame(): void;
}

/** Things look smaller up the hill. */
const sizeAt = (y: number): number => 0.62 + (0.38 * y) / FOOT_Y;

/** Stumps and marked plots at first, then each tree with the grass, flowers and seedlings that follow it. */
export async function createGrove(world: TreesWorld, studio: Studio, tweens: Tweens): Promise<Grove> {
  const { Forest, Plot, Tree } = world.components;
  const { random } = studio;
  const woods = Forest.woods[world.round];
  const bakeAll = (models: readonly string[], scale: number) =>
    Promise.all(models.map((model) => studio.bake({ model, scale, yaw: 0, pitch: 16, shadow: true })));
  const [crowns, [giant, bush, mound, seed], flowers, litter] = await Promise.all([
    bakeAll(woods, 2.6),
    bakeAll(["cedar", "bush", "trees-mound", "trees-acorn"], 2.4),
    bakeAll(UNDERGROWTH, 2),
    bakeAll(["snag", "rock", "trees-stump"], 1.9),
  ]);
  const [grass, gleam] = ["#7FD556", "#FFF2A8"].map((colour) => paintGlow(studio, colour));
  const ground = new Container();
  const standing = new Container({ sortableChildren: true });
  const trees: Sprite[] = [];

  function stand(texture: Sprite["texture"], x: number, y: number, size = 1): Sprite {
    const sprite = place(standing, texture, x, y);
    sprite.zIndex = y;
    sprite.scale.set(size * sizeAt(y));
    return sprite;
  }

  function sprout(sprite: Sprite, durationMs: number): Sprite {
    const size = sprite.scale.x;
    tweens.add(durationMs, (grown) => sprite.scale.set(size * Math.min(grown, 2 - grown), size * grown), pop);
    return sprite;
  }

  const plots = [...query(world, [Plot])].map((plot, turn) => {
    const [x, y, lucky] = [Plot.x[plot], Plot.y[plot], Plot.lucky[plot]];
    const root = ground.addChild(new Container({ x, y, scale: sizeAt(y) }));
    if (lucky) place(root, gleam, 0, -16).setSize(170, 130);
    if (turn < MARKED_PLOTS) place(root, mound);
    return { plot, root, acorn: lucky ? Object.assign(stand(seed, x, y), { zIndex: FOOT_Y + 50 }) : null };
  });
  const remains = [-820, -700, -610, -500, -430, -340, 370, 440, 530, 620, 710].map((x, turn) =>
    stand(litter[turn % 3], x, nextBetween(random, skylineY(x) + 60, FOOT_Y - 40), 1.1),
  );

  return {
    ground,
    standing,
    grow(tree) {
      const [x, y] = [Tree.x[tree], Tree.y[tree]];
      const texture = Tree.giant[tree] ? giant : crowns[woods.indexOf(Tree.kind[tree])];
      trees.push(sprout(stand(texture, x, y, Tree.giant[tree] ? 1.1 : nextBetween(random, 0.9, 1.1)), 420));
      const patch = ground.addChildAt(place(ground, grass, x, y + 8), 0);
      const reach = Math.min(80, (y - skylineY(x)) * 2);
      tweens.add(500, (spread) => patch.setSize(reach * 2.4 * spread + 1, reach * spread + 1));
      for (const side of [-1, 1]) {
        sprout(
          stand(pick(random, flowers), x + side * nextBetween(random, 24, 50), y + nextBetween(random, 8, 26)),
          800,
        );
      }
      // Seeds blow to the far slopes, where a bush takes a dead tree's place.
      for (const side of trees.length <= MOST_SEEDINGS ? [-1, 1] : []) {
        const wildX = side * nextBetween(random, 330, 760);
        sprout(stand(pick(random, crowns), wildX, skylineY(wildX) + nextBetween(random, 10, 130), 0.66), 1100);
      }
      const dead = remains.splice(Math.floor(nextBetween(random, 0, remains.length)), 1).at(0);
      if (dead) sprout(Object.assign(dead, { texture: bush }), 700);
    },
    frame() {
      for (let at = 0; at < plots.length; at++) {
        const { plot, root, acorn } = plots[at];
        root.visible = !Plot.taken[plot];
        if (!acorn) continue;
        acorn.visible = root.visible;
        acorn.y = root.y - 14 + tweens.wave(900, plot / 7) * 6;
        acorn.rotation = tweens.wave(1300, plot / 5) * 0.15;
      }
      for (let at = 0; at < trees.length; at++) {
        const tree = trees[at];
        tree.skew.x = tweens.wave(2600, tree.x / 700) * 0.025;
      }
    },
  };
}
