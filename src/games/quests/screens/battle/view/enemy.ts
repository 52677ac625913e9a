import { Container } from "pixi.js";
import { type Models, posesOf } from "../../../../../../content/model-kit";
import type { Point, Studio } from "../../../../../../minigames/contract";
import { paintOval, place } from "../../../../../../minigames/kit/shapes";
import { DEGREE } from "../../../../../../systems/render/bake/space";
import type { EnemyId } from "../../../cast";
import { RIGS } from "../rigs";
import { POSES, type Stance } from "../stances";
import { openWardrobe } from "./wardrobe";

const PITCH = 10;
const SWING_MS = 2800;

/** The enemy as a puppet. */
export interface Enemy {
  root: Container;
  /** `life` is 1 to let it breathe and sway, and 0 to hold it still. */
  draw(at: Point, stance: Stance, clockMs: number, life: number): void;
  bakeTheRest(): Promise<unknown>;
}

/** Cuts an enemy's model into limbs that swing. A limb is baked again only for the poses that change it. */
export async function createEnemy(studio: Studio, models: Models, id: EnemyId): Promise<Enemy> {
  const { sways, clean } = RIGS[id];
  const parts = (models.get(id)?.parts ?? []).filter((part) => part.shape === "model");
  const wardrobes = await Promise.all(
    parts.map(({ model }) => {
      const known = posesOf(models, model);
      return openWardrobe(studio, POSES.enemy, (pose) => ({
        model,
        pitch: PITCH,
        pose: known.includes(pose) ? pose : "plain",
        colours: pose === "clean" ? clean : undefined,
      }));
    }),
  );
  const root = new Container();
  const shadow = place(root, paintOval(studio, 250, 40, "#23306B42"), 14, 6);
  const puppet = root.addChild(new Container());
  const limbs = parts.map(({ model, at: [x, y, z] = [0, 0, 0] }, index) => ({
    wardrobe: wardrobes[index],
    sway: sways[model.slice(id.length + 1)],
    y: z * Math.sin(PITCH * DEGREE) - y * Math.cos(PITCH * DEGREE),
    sprite: place(puppet, wardrobes[index].textureOf("plain"), x),
  }));

  return {
    root,
    draw(at, { pose, forward, lift, stretch, size, fling }, clockMs, life) {
      const swing = (phase: number) => life * Math.sin((clockMs / SWING_MS - phase) * 2 * Math.PI);
      root.position.set(at.x - forward, at.y);
      shadow.scale.set(size);
      puppet.y = -lift;
      puppet.scale.set(size / stretch, size * stretch);
      for (const { sprite, wardrobe, sway, y } of limbs) {
        sprite.texture = wardrobe.textureOf(pose);
        // The trunk stays put while it idles, so the canvas renderer can copy it and not resample it.
        sprite.y = sway ? y + 2.5 * swing(sway[1] + 0.2) : y;
        sprite.angle = sway ? sway[0] * (swing(sway[1]) + fling) : 0;
      }
    },
    bakeTheRest: () => Promise.all(wardrobes.map((wardrobe) => wardrobe.bakeTheRest())),
  };
}
