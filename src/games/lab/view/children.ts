import { add, defineComponent, type EntityId, system } from "../../../../systems/render";
import { fade, move, scale, setTexture, spawnSprite } from "../../../../systems/render/entities";
import { bakePoses, type Texture } from "../../../../systems/render/textures";
import { paintOval } from "../../../../systems/render/shapes";
import { onGround } from "./ground";
import type { Town } from "./look";

const DOOR = onGround(8, 106);
const YARD = [onGround(-136, 198), onGround(-52, 228), onGround(110, 206)];
const POSES = ["plain", "hop", "cheer"] as const;
const HOP_MS = 760;

const Pupil = defineComponent<{ index: number; poses: Record<(typeof POSES)[number], Texture>; shadow: EntityId }>();

/** Puts the first few of some characters in the schoolyard. */
export function spawnChildren(town: Town, street: EntityId, characters: readonly { model: string }[]): void {
  const oval = paintOval(town, 46, 13, "#23306B42");
  characters.slice(0, YARD.length).forEach(({ model }, index) => {
    const poses = bakePoses(town, { model, scale: 0.72, outline: 2 }, POSES);
    const shadow = spawnSprite(town, street, oval, { z: YARD[index].y });
    add(town, spawnSprite(town, street, poses.plain, { z: YARD[index].y + 1 }), Pupil, { index, poses, shadow });
  });
}

/** The children jump about, stand quietly or go in, as the advice says. */
export const childSystem = system(Pupil, (town: Town, child, { index, poses, shadow }) => {
  const { play, indoors } = town.look;
  const home = YARD[index];
  const hops = town.nowMs / HOP_MS;
  const hop = (hops + index * 0.35) % 1;
  const outside = home.x + Math.sin(hops * 0.9 + index * 0.8) * 20 * play;
  const x = outside + (DOOR.x - outside) * indoors;
  const y = home.y + (DOOR.y - home.y) * indoors;
  move(town, shadow, x, y);
  fade(town, shadow, 1 - indoors);
  move(town, child, x, y - Math.max(0, Math.sin(hop * 2 * Math.PI)) * 16 * play);
  setTexture(
    town,
    child,
    town.isCheering ? poses.cheer : play < 0.5 ? poses.plain : hop < 0.5 ? poses.cheer : poses.hop,
  );
  scale(town, child, 1 - indoors * 0.55);
  fade(town, child, (1 - indoors) * 5);
});
