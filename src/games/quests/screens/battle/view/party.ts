import { Container, type Texture } from "pixi.js";
import type { Pen, Point, Studio } from "../../../../../../minigames/contract";
import { CENTRE, paintOval, place } from "../../../../../../minigames/kit/shapes";
import type { Avatar } from "../../../cast";
import { avatarShot } from "../figure";
import type { Beat } from "../script";
import { avatarStance, POSES } from "../stances";
import { openWardrobe } from "./wardrobe";

const VIEW = { yaw: 26, pitch: 12, scale: 1.3, outline: 2 };
const HOVER = 20;

/** The avatars, side by side. */
export interface Party {
  root: Container;
  /** `life` is 1 to let them move, and 0 to show their poses alone. */
  draw(seats: readonly Point[], beat: Beat, progress: number, clockMs: number, life: number): void;
  bakeTheRest(): Promise<unknown>;
}

function paintRing(studio: Studio): Texture {
  const draw = (pen: Pen): void => {
    pen.ellipse(60, 22, 54, 16, 0, 0, Math.PI * 2);
    for (const [colour, width] of [["#FFFFFF", 9] as const, ["#FFC933", 5] as const]) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  };
  return studio.paint(120, 44, draw, CENTRE);
}

function paintPointer(studio: Studio): Texture {
  const draw = (pen: Pen): void => {
    const arrow = new Path2D("M4 4H32L18 24Z");
    pen.fillStyle = "#FFC933";
    pen.strokeStyle = "#1F2450";
    pen.lineWidth = 6;
    pen.stroke(arrow);
    pen.fill(arrow);
  };
  return studio.paint(36, 28, draw, { x: 0.5, y: 1 });
}

/** Bakes a party. Whoever has the turn has a ring below and, among others, a pointer above. */
export async function createParty(studio: Studio, avatars: readonly Avatar[]): Promise<Party> {
  const wardrobes = await Promise.all(
    avatars.map((avatar) => openWardrobe(studio, POSES.avatar, (pose) => ({ ...avatarShot(avatar), ...VIEW, pose }))),
  );
  const root = new Container();
  const oval = paintOval(studio, 84, 22, "#23306B42");
  const shadows = avatars.map(() => place(root, oval));
  const ring = place(root, paintRing(studio));
  const figures = root.addChild(new Container({ sortableChildren: true }));
  const sprites = wardrobes.map((wardrobe) => place(figures, wardrobe.textureOf("plain")));
  const pointer = place(root, paintPointer(studio));

  return {
    root,
    draw(seats, { party, active, outcome }, progress, clockMs, life) {
      ring.visible = pointer.visible = false;
      sprites.forEach((sprite, seat) => {
        // Somebody who has left stays in this scene until the next is baked.
        sprite.visible = shadows[seat].visible = seat < seats.length;
        if (!sprite.visible) return;
        const { x, y } = seats[seat];
        const ownMs = life * (clockMs + seat * 3130);
        const isWatching = party === "attack" && seat !== (active ?? 0);
        const stance = avatarStance(isWatching ? "idle" : party, progress, ownMs);
        const breath = Math.sin(ownMs / 330);
        const hover = avatars[seat].ride === "hoverboard" ? HOVER + 3 * breath : 0;
        const stretch = 1 + life * (stance.stretch - 1) + 0.012 * breath;
        sprite.texture = wardrobes[seat].textureOf(stance.pose);
        sprite.position.set(x + life * stance.forward, y - hover - life * stance.lift);
        sprite.scale.set(1 / stretch, stretch);
        sprite.zIndex = y;
        shadows[seat].position.set(sprite.x + 2, y);
        if (seat !== active || outcome) return;
        ring.visible = true;
        ring.position.set(sprite.x, y);
        pointer.visible = seats.length > 1;
        pointer.position.set(sprite.x, sprite.y + (sprite.texture.trim?.y ?? 0) - 6 + 3 * breath);
      });
    },
    bakeTheRest: () => Promise.all(wardrobes.map((wardrobe) => wardrobe.bakeTheRest())),
  };
}
