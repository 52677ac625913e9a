import { nextBetween } from "../../../components/random";
import { add, defineComponent, type EntityId, get, type Scene, system } from "../../../systems/render";
import { scale, setTexture, setVisible, spawnSprite, transformOf } from "../../../systems/render/entities";
import { approach } from "../../../systems/render/motion";
import { bakePoses, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { CENTRE, paintIcon } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { fitOf, MOUTH, type MaskWorld } from "../rules";

const SPECK_COUNT = 18;
const FAR = 320;
const TRIP_MS = 3200;

/** How near a speck comes before a snug mask turns it back. */
const GUARD = 92;

/** A mask that is being tried draws a deep breath, and the specks hurry. */
const HURRY = 3;

/** The breath that carries the specks. It is on the arc that shines when they are kept out. */
const Breath = defineComponent<{ trips: number; pace: number; poses: Record<"plain" | "giggle" | "dizzy", Texture> }>();
const Speck = defineComponent<{
  breath: EntityId;
  spark: EntityId;
  side: number;
  rise: number;
  start: number;
  size: number;
}>();

function paintShine(pen: Pen): void {
  pen.strokeStyle = "#FFFFFFE0";
  pen.lineWidth = 5;
  pen.arc(GUARD, GUARD, GUARD - 4, -0.1, Math.PI + 0.1);
  pen.stroke();
}

/** Specks of smoke, much enlarged. */
export function spawnSpecks(scene: Scene): void {
  const { root } = scene;
  const poses = bakePoses(scene, { model: "mask-speck", scale: 1.55, outline: 1.5 }, ["plain", "giggle", "dizzy"]);
  const star = paintIcon(scene, "star", 44, "#FFC933");
  const shine = spawnSprite(scene, root, paint(scene, GUARD * 2, GUARD * 2, paintShine, CENTRE), MOUTH);
  const breath = add(scene, shine, Breath, { trips: 0, pace: 1, poses });
  for (let index = 0; index < SPECK_COUNT; index++) {
    const [side, rise] = [index % 2 ? 1 : -1, 0.2 - ((index * 0.382) % 1) * 0.95];
    const spark = spawnSprite(scene, root, star, { x: MOUTH.x + side * (GUARD - 8), y: MOUTH.y + rise * 24 });
    const size = nextBetween(scene.random, 0.7, 1.05);
    add(scene, spawnSprite(scene, root, poses.plain), Speck, {
      breath,
      spark,
      side,
      rise,
      start: index / SPECK_COUNT,
      size,
    });
  }
}

/** Draws the air in, faster through a mask. */
export const breathSystem = system(Breath, (scene: MinigameScene<MaskWorld>, shine, breath) => {
  const fit = fitOf(scene.world);
  breath.pace = approach(breath.pace, fit === "bare" ? 1 : HURRY, scene.elapsedMs, 80);
  breath.trips += (scene.idleMs * breath.pace) / TRIP_MS;
  setVisible(scene, shine, fit === "snug");
});

/** Has each speck drift into a bare mouth, slip through a loose mask or bounce off a snug one. */
export const speckSystem = system(
  Speck,
  (scene: MinigameScene<MaskWorld>, entity, { breath, spark, side, rise, start, size }) => {
    const { trips, pace, poses } = get(scene, breath, Breath);
    const speck = transformOf(scene, entity);
    const fit = fitOf(scene.world);
    const trip = (trips + start) % 1;
    // A bare mouth takes them in a rush at the end, so that they hang in the air and not on the face.
    const ahead = FAR * (1 - trip ** (1 + (HURRY - pace) * 1.4));
    const bounced = fit === "snug" ? Math.max(0, 1 - ahead / GUARD) : 0;
    const distance = bounced > 0 ? GUARD + bounced * 190 : ahead;
    // The path flattens as it nears the mouth, so that no speck crosses the eyes.
    const slope = (rise * distance) / FAR - bounced * 0.55;

    speck.x = MOUTH.x + side * distance;
    speck.y = MOUTH.y + slope * distance + Math.sin(trip * 14 + start * 40) * Math.min(14, distance / 5);
    speck.rotation = side * bounced * 7;
    speck.alpha = Math.min(trip * 8, (1 - bounced) * 4);
    setTexture(
      scene,
      entity,
      bounced > 0 ? poses.dizzy : fit === "leaky" && ahead < GUARD * 1.6 ? poses.giggle : poses.plain,
    );
    scale(scene, entity, size * Math.min(1, distance / 45));
    setVisible(scene, spark, bounced > 0 && bounced < 0.5);
    scale(scene, spark, 1 - bounced * 1.6);
  },
);
