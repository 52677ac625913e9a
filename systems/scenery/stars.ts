import { nextBetween, pick } from "../../components/random";
import type { EntityId, Point, Scene } from "../render";
import { spawnGroup, spawnSprite } from "../render/entities";
import { sway } from "../render/motion";
import { paint, type Pen } from "../render/textures";
import { CENTRE, paintIcon } from "../render/shapes";

const STAR_COUNT = 70;

function paintCrescent(pen: Pen): void {
  pen.fillStyle = "#FFEC9E";
  pen.fill(new Path2D("M44 4A30 30 0 1 0 62 48A26 26 0 0 1 44 4"));
}

/** A crescent moon, and stars that twinkle from the top of the tallest screen down to `lowest`. */
export function spawnStars(scene: Scene, parent: EntityId, moon: Point, lowest: number): EntityId {
  const { random } = scene;
  const stars = spawnGroup(scene, parent);
  const looks = [10, 14, 19].map((size) => paintIcon(scene, "star", size, "#FFF3C4"));
  for (let index = 0; index < STAR_COUNT; index++) {
    // Half are for a wide screen and half for a tall one.
    const [reach, top, bottom] = index % 2 ? [800, -160, lowest] : [380, -680, -120];
    const look = pick(random, looks);
    const at = { x: 360 + nextBetween(random, -reach, reach), y: nextBetween(random, top, bottom), alpha: 0.7 };
    sway(scene, spawnSprite(scene, stars, look, at), "alpha", 0.3, 2600, at.x / 50);
  }
  spawnSprite(scene, stars, paint(scene, 68, 68, paintCrescent, CENTRE), moon);
  return stars;
}
