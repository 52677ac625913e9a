import type { Container } from "pixi.js";
import type { Studio } from "../../../../minigames/contract";
import { paintOval, place } from "../../../../minigames/kit/shapes";
import { fade, onGround, type Draw } from "./ground";

const DOOR = onGround(8, 106);
const YARD = [onGround(-136, 198), onGround(-52, 228), onGround(110, 206)];
const POSES = ["plain", "hop", "cheer"];
const HOP_MS = 760;

/** Children in the schoolyard, who jump about, stand quietly or go in, as the advice says. */
export async function createChildren(studio: Studio, street: Container, models: readonly string[]): Promise<Draw> {
  const oval = paintOval(studio, 46, 13, "#23306B42");
  const children = await Promise.all(
    models.slice(0, YARD.length).map(async (model) => {
      const poses = await Promise.all(POSES.map((pose) => studio.bake({ model, pose, scale: 0.72, outline: 2 })));
      return { poses, shadow: place(street, oval), child: place(street, poses[0]) };
    }),
  );
  let hops = 0;

  return ({ play, indoors, cheer }, elapsedMs) => {
    hops += elapsedMs / HOP_MS;
    for (let index = 0; index < children.length; index++) {
      const { poses, shadow, child } = children[index];
      const home = YARD[index];
      const hop = (hops + index * 0.35) % 1;
      const x = home.x + Math.sin(hops * 0.9 + index * 0.8) * 20 * play;
      shadow.position.set(x + (DOOR.x - x) * indoors, home.y + (DOOR.y - home.y) * indoors);
      child.position.set(shadow.x, shadow.y - Math.max(0, Math.sin(hop * 2 * Math.PI)) * 16 * play);
      child.texture = poses[cheer > 0 ? 2 : play < 0.5 ? 0 : hop < 0.5 ? 2 : 1];
      child.scale.set(1 - indoors * 0.55);
      shadow.zIndex = home.y;
      child.zIndex = home.y + 1;
      fade(child, (1 - indoors) * 5);
      fade(shadow, 1 - indoors);
    }
  };
}
