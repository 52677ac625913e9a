import { Container } from "pixi.js";
import { nextBetween } from "../../components/random";
import type { Studio } from "../contract";
import { approach } from "../kit/motion";
import { CENTRE, paintIcon, place } from "../kit/shapes";
import { fitOf, MOUTH, type MaskWorld } from "./rules";

const SPECK_COUNT = 18;
const FAR = 320;
const TRIP_MS = 3200;

/** How near a speck comes before a snug mask turns it back. */
const GUARD = 92;

/** A mask that is being tried draws a deep breath, and the specks hurry. */
const HURRY = 3;

/** Specks of smoke, much enlarged: they drift into a bare mouth, slip through a loose mask and bounce off a snug one. */
export async function createSpecks(
  world: MaskWorld,
  studio: Studio,
): Promise<{ root: Container; frame(elapsedMs: number): void }> {
  const { random } = studio;
  const [plain, giggle, dizzy] = await Promise.all(
    ["plain", "giggle", "dizzy"].map((pose) => studio.bake({ model: "mask-speck", pose, scale: 1.55, outline: 1.5 })),
  );
  const star = paintIcon(studio, "star", 44, "#FFC933");
  const root = new Container();
  const shine = place(
    root,
    studio.paint(
      GUARD * 2,
      GUARD * 2,
      (pen) => {
        pen.strokeStyle = "#FFFFFFE0";
        pen.lineWidth = 5;
        pen.arc(GUARD, GUARD, GUARD - 4, -0.1, Math.PI + 0.1);
        pen.stroke();
      },
      CENTRE,
    ),
    MOUTH.x,
    MOUTH.y,
  );
  const specks = Array.from({ length: SPECK_COUNT }, (_, index) => ({
    spark: place(root, star),
    sprite: place(root, plain),
    side: index % 2 ? 1 : -1,
    rise: 0.2 - ((index * 0.382) % 1) * 0.95,
    start: index / SPECK_COUNT,
    size: nextBetween(random, 0.7, 1.05),
  }));
  let trips = 0;
  let pace = 1;

  function frame(elapsedMs: number): void {
    const fit = fitOf(world);
    pace = approach(pace, fit === "bare" ? 1 : HURRY, elapsedMs, 80);
    if (!studio.isStill()) trips += (elapsedMs * pace) / TRIP_MS;
    shine.visible = fit === "snug";
    for (let at = 0; at < specks.length; at++) {
      const { sprite, spark, side, rise, start, size } = specks[at];
      const trip = (trips + start) % 1;
      // A bare mouth takes them in a rush at the end, so that they hang in the air and not on the face.
      const ahead = FAR * (1 - trip ** (1 + (HURRY - pace) * 1.4));
      const bounced = fit === "snug" ? Math.max(0, 1 - ahead / GUARD) : 0;
      const distance = bounced > 0 ? GUARD + bounced * 190 : ahead;
      // The path flattens as it nears the mouth, so that no speck crosses the eyes.
      const slope = (rise * distance) / FAR - bounced * 0.55;
      sprite.x = MOUTH.x + side * distance;
      sprite.y = MOUTH.y + slope * distance + Math.sin(trip * 14 + start * 40) * Math.min(14, distance / 5);
      sprite.texture = bounced > 0 ? dizzy : fit === "leaky" && ahead < GUARD * 1.6 ? giggle : plain;
      sprite.rotation = side * bounced * 7;
      sprite.scale.set(size * Math.min(1, distance / 45));
      sprite.alpha = Math.min(1, trip * 8, (1 - bounced) * 4);
      spark.visible = bounced > 0 && bounced < 0.5;
      spark.position.set(MOUTH.x + side * (GUARD - 8), MOUTH.y + rise * 24);
      spark.scale.set(1 - bounced * 1.6);
    }
  }

  return { root, frame };
}
