import { nextBetween, shuffled } from "../../../components/random";
import { add, defineComponent, type EntityId, get, type Scene } from "../../../systems/render";
import { scale, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { type Burst, burst, pop, sway, tween, wave } from "../../../systems/render/motion";
import { bake, type Texture } from "../../../systems/render/textures";
import { paintIcon } from "../../../systems/render/shapes";
import { bind, showWhile } from "../../shared/bindings";
import { reactTo } from "../../shared/cues";
import { bakeFrames, spawnFlip } from "../../shared/loops";
import { SOIL_Y } from "./garden";

const CROPS = ["carrot", "beet", "pumpkin", "tomato", "cabbage", "corn"];
const GAP = 62;

/** The plants that every screen shows. They grow first. */
const MIDDLE = 10;

const PLANTS = 22;
const WORMS = 9;
const WORM_RANGE = 70;

/** `plants` are in the order that they grow. */
const Bed = defineComponent<{ plants: { plant: EntityId; crop: Texture }[]; leaves: Burst; grown: number }>();

const outwards = (index: number): number => (Math.floor(index / 2) + 0.5) * (index % 2 ? 1 : -1);

/** A row of sprouts, over soil that fills with worms as they grow. */
export function spawnBed(scene: Scene): void {
  const { random } = scene;
  const bed = spawnGroup(scene);
  const crops = shuffled(random, CROPS).map((crop) => bake(scene, { model: `garden-${crop}`, scale: 1.3 }));
  const textures = bakeFrames(scene, { model: "soil-worm", scale: 1.15 }, ["plain", "wiggle"]);
  for (let index = 0; index < WORMS; index++) {
    const at = { x: outwards((index + 2) % WORMS) * 150, y: SOIL_Y + nextBetween(random, 50, 80) + (index % 3) * 26 };
    const worm = spawnFlip(scene, bed, { textures, periodMs: 700, phase: index / 4 }, at);
    sway(scene, worm, "x", WORM_RANGE, 16_000, index * 0.3);
    bind(scene, worm, "scaleX", () => (wave(scene, 16_000, index * 0.3 + 0.25) < 0 ? -1 : 1));
    showWhile(scene, worm, () => index < 3 + get(scene, bed, Bed).grown / 2);
  }
  const row = Array.from({ length: PLANTS }, (_, index) => {
    const sprout = spawnSprite(
      scene,
      bed,
      { model: "garden-sprout", scale: 1.4 },
      { x: outwards(index) * GAP, y: SOIL_Y - 2 },
    );
    const crop = crops[(index + Math.floor(index / crops.length)) % crops.length];
    return { plant: sway(scene, sprout, "rotation", 0.04, 2800, index / 7), crop };
  });
  const greens = ["#C5DE58", "#12A150"].map((colour) => paintIcon(scene, "leaf", 24, colour));
  add(scene, bed, Bed, {
    plants: [...shuffled(random, row.slice(0, MIDDLE)), ...row.slice(MIDDLE)],
    leaves: { textures: greens, count: 8, speed: 380, spread: 110, gravity: 700, spin: 1 },
    grown: 0,
  });
}

/** Turns the next sprout into a vegetable for each right answer, or once all are grown makes one bigger. */
export const growSystem = reactTo("right", Bed, (scene, _, bed) => {
  const { plant, crop } = bed.plants[bed.grown % PLANTS];
  const size = 1 + Math.floor(bed.grown++ / PLANTS) * 0.25;
  const { x, y } = transformOf(scene, plant);
  setTexture(scene, plant, crop);
  tween(scene, plant, 600, (progress) => scale(scene, plant, size * (0.2 + progress * 0.8)), pop);
  burst(scene, { x, y: y - 30 }, bed.leaves);
});
