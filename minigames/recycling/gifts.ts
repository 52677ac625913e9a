import { Container } from "pixi.js";
import type { Shot } from "../../systems/render/bake/baker";
import type { Box, Point, Studio } from "../contract";
import { thereAndBack, type Tweens } from "../kit/motion";
import { place } from "../kit/shapes";
import type { SortingWorld } from "../kit/sorting/rules/world";

const FLIGHT_MS = 900;

/** The board's own models are smaller than this game's, and seen from higher up. */
const BORROWED: Record<string, Partial<Shot> | undefined> = {
  bike: { scale: 1.3, yaw: -14, pitch: 10 },
  tent: { scale: 2.6, yaw: 50, pitch: 14 },
  canoe: { scale: 2.6, yaw: 20, pitch: 22 },
};

/** Five plots on each side: beside the square on a wide screen, and under it on a tall one. */
const PLOTS = {
  wide: [
    { x: 435, y: 385 },
    { x: 385, y: 262 },
    { x: 510, y: 280 },
    { x: 445, y: 510 },
    { x: 555, y: 440 },
  ],
  tall: [
    { x: 56, y: 680 },
    { x: 172, y: 665 },
    { x: 280, y: 690 },
    { x: 90, y: 790 },
    { x: 225, y: 795 },
  ],
};

/** The new things that recycled items become. */
export interface Gifts {
  root: Container;
  /** Sends one from a bin to the next free plot. */
  give(model: string, from: Point): void;
  resize(visible: Box): void;
}

/** Fills the park, one right answer at a time. `onLand` is told where each new thing comes down. */
export async function createGifts(
  world: SortingWorld,
  studio: Studio,
  tweens: Tweens,
  onLand: (at: Point) => void,
): Promise<Gifts> {
  const models = world.components.Sorter.deck[world.round].flatMap(({ becomes }) => becomes ?? []);
  const textures = await Promise.all(
    models.map((model) => studio.bake({ model, scale: 1.1, shadow: true, ...BORROWED[model] })),
  );
  const root = new Container({ sortableChildren: true });
  const given: Container[] = [];
  let plots = PLOTS.wide;

  function plotOf(index: number): Point {
    const { x, y } = plots[Math.floor(index / 2)];
    return { x: index % 2 ? x : -x, y };
  }

  return {
    root,
    give(model, from) {
      const sprite = place(root, textures[models.indexOf(model)]);
      const to = plotOf(given.push(sprite) - 1);
      sprite.zIndex = to.y;
      tweens.add(FLIGHT_MS, (along) => {
        sprite.x = from.x + (to.x - from.x) * along;
        sprite.y = from.y + (to.y - from.y) * along - thereAndBack(along) * 90;
        sprite.scale.set(0.2 + along * 0.8 + thereAndBack(along) * 0.5);
        if (along === 1) onLand({ x: to.x, y: to.y - 40 });
      });
    },
    resize({ width, height }) {
      plots = height > width ? PLOTS.tall : PLOTS.wide;
      given.forEach((sprite, index) => sprite.position.copyFrom(plotOf(index)));
    },
  };
}
