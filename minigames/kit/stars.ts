import { Container } from "pixi.js";
import { nextBetween, pick } from "../../components/random";
import type { Point, Studio } from "../contract";
import type { Tweens } from "./motion";
import { CENTRE, paintIcon, place } from "./shapes";

const STAR_COUNT = 70;
const CRESCENT = "M44 4A30 30 0 1 0 62 48A26 26 0 0 1 44 4";

/** A crescent moon, and stars that twinkle from the top of the tallest screen down to `lowest`. */
export function createStars(
  studio: Studio,
  tweens: Tweens,
  moon: Point,
  lowest: number,
): { root: Container; frame(): void } {
  const { random } = studio;
  const root = new Container();
  const looks = [10, 14, 19].map((size) => paintIcon(studio, "star", size, "#FFF3C4"));
  const stars = Array.from({ length: STAR_COUNT }, (_, index) => {
    // Half are for a wide screen and half for a tall one.
    const [reach, top, bottom] = index % 2 ? [800, -160, lowest] : [380, -680, -120];
    return place(root, pick(random, looks), 360 + nextBetween(random, -reach, reach), nextBetween(random, top, bottom));
  });
  const crescent = studio.paint(
    68,
    68,
    (pen) => {
      pen.fillStyle = "#FFEC9E";
      pen.fill(new Path2D(CRESCENT));
    },
    CENTRE,
  );
  place(root, crescent, moon.x, moon.y);
  return {
    root,
    frame() {
      for (let at = 0; at < stars.length; at++) {
        const star = stars[at];
        star.alpha = 0.7 + tweens.wave(2600, star.x / 50) * 0.3;
      }
    },
  };
}
