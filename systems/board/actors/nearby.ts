import { Sprite, type Texture } from "pixi.js";
import type { Pictures } from "../../render/stage/pictures";
import { firstFrom } from "../layout/geometry";
import type { Actor, Layer, Studio } from "../studio";

/** What an actor that comes and goes makes its sprites with. All of it is freed when the camera leaves. */
export interface Kit {
  sprite(layer: Layer, texture?: Texture): Sprite;
  paint: Pictures["paint"];
}

/** Actors for a list of things. */
export interface Troupe {
  frame(): void;
  destroy(): void;
}

/** Smoke drifts about this far into view from a source that is out of it. */
const MARGIN = 260;

/** Gives an actor to each thing of a west-to-east list while it is near the camera, so a long board costs no more. */
export function nearby<Thing extends { x: number }>(
  studio: Studio,
  things: readonly Thing[],
  cast: (studio: Studio, thing: Thing, kit: Kit) => Actor,
): Troupe {
  const present = new Map<number, { act: Actor; leave(): void }>();
  let [first, end] = [0, 0];

  function enter(index: number): void {
    const sprites: Sprite[] = [];
    const pictures = studio.newPictures();
    const sprite = (layer: Layer, texture?: Texture): Sprite =>
      sprites[sprites.push(studio.layers[layer].addChild(new Sprite(texture))) - 1];
    const leave = (): void => {
      for (const each of sprites) each.destroy();
      pictures.release();
      present.delete(index);
    };
    present.set(index, { act: cast(studio, things[index], { sprite, paint: pictures.paint }), leave });
  }

  return {
    frame() {
      const { left, width } = studio.camera;
      const nextFirst = firstFrom(things, left - MARGIN);
      const nextEnd = firstFrom(things, left + width + MARGIN / 2);
      for (let index = first; index < end; index++)
        if (index < nextFirst || index >= nextEnd) present.get(index)?.leave();
      first = nextFirst;
      end = nextEnd;
      for (let index = first; index < end; index++) {
        if (!present.has(index)) enter(index);
        present.get(index)?.act();
      }
    },
    destroy: () => present.forEach(({ leave }) => leave()),
  };
}
