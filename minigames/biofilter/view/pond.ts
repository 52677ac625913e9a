import { nextBetween, pick, shuffled } from "../../../components/random";
import { add, defineComponent, entitiesWith, get, system } from "../../../systems/render";
import {
  move,
  scale,
  setTexture,
  setVisible,
  spawnGroup,
  spawnSprite,
  transformOf,
} from "../../../systems/render/entities";
import { pop, thereAndBack, tween, wave } from "../../../systems/render/motion";
import { bakePoses, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { CENTRE, facet, type Corner } from "../../../systems/render/shapes";
import { sideOn } from "../../../systems/scenery/props";
import type { MinigameScene } from "../../scene";
import { bind } from "../../shared/bindings";
import { reactTo } from "../../shared/cues";
import { clarity, POND, type BiofilterWorld } from "../rules/world";

const SIZE = { width: 520, height: 190 };
const SIDES = 14;
const LEAP_MS = 1500;

/** Who may come up to see a pond that is quite clear. */
const GUESTS = [sideOn("lake-serpent", 1.7, 0), sideOn("loon", 2.6, 200), sideOn("beaver", 2.2, -130)];

/** Where the pond's friends sit, from its middle, and how clear it must be to cheer each one up. */
const SEATS = [
  { x: 135, y: -18, needs: 0.7 },
  { x: -165, y: -15, needs: 0.2 },
  { x: 40, y: 36, needs: 0.35 },
  { x: -85, y: 42, needs: 0.6 },
  { x: 180, y: 25, needs: 0.45 },
  { x: 120, y: 54, needs: 0.85 },
];

function paintWater(shore: readonly number[], colours: readonly string[], reach: number): (pen: Pen) => void {
  const corner = (step: number, share: number): Corner => {
    const [angle, radius] = [(step / SIDES) * Math.PI * 2, (shore[step % SIDES] * share * reach) / 2];
    return [(0.5 + Math.cos(angle) * radius) * SIZE.width, (0.5 + Math.sin(angle) * radius) * SIZE.height];
  };
  return (pen) => {
    for (let step = 0; step < SIDES; step++) {
      facet(pen, [corner(step, 1), corner(step + 1, 1), corner(step, 0)], colours[step % 2]);
      facet(pen, [corner(step, 0.66), corner(step + 1, 0.66), corner(step, 0)], colours[2 + (step % 2)]);
    }
  };
}

const Friend = defineComponent<{
  moods: Record<"plain" | "happy", Texture>;
  y: number;
  needs: number;
  phase: number;
}>();
const Guest = defineComponent();

/** `leaps` counts from when the pond comes clear. */
const Fish = defineComponent<{ x: number; phase: number; leaps: number | null }>();

/** A muddy pond that clears with the water it is given, and its animals. */
export function spawnPond(scene: MinigameScene<BiofilterWorld>): void {
  const { random } = scene;
  const [duck, turtle] = shuffled(random, ["pond-duck", "pond-turtle"]);
  const guest = { ...pick(random, GUESTS), shadow: false };
  const pond = spawnGroup(scene, scene.root, POND);
  const shore = Array.from({ length: SIDES }, () => nextBetween(random, 0.92, 1));
  const sheet = (colours: string[], reach: number) =>
    spawnSprite(scene, pond, paint(scene, SIZE.width, SIZE.height, paintWater(shore, colours, reach), CENTRE));
  sheet(["#FFE9B5", "#FBDDA0", "#FFE9B5", "#FFE9B5"], 1);
  sheet(["#5FDCF2", "#55D6EF", "#2CC8E8", "#27BFE6"], 0.9);
  bind(scene, sheet(["#A07C48", "#997542", "#8A6638", "#846033"], 0.9), "alpha", () => 1 - clarity(scene.world), 120);
  for (const x of [140, -170, 215])
    spawnSprite(scene, pond, sideOn("pond-reeds", 1.1, 0), { x, y: -88 + Math.abs(x) * 0.16 });
  add(scene, spawnSprite(scene, pond, guest, { x: -50, y: -42, visible: false }), Guest, {});
  [duck, "pond-lily", "pond-frog", turtle, "pond-lily", "pond-lily"].forEach((model, index) => {
    const { x, y, needs } = SEATS[index];
    const moods = bakePoses(scene, { model, scale: 1.15 }, ["plain", "happy"]);
    add(scene, spawnSprite(scene, pond, moods.plain, { x, y }), Friend, { moods, y, needs, phase: index / 5 });
  });
  [-150, -40, 70].forEach((x, index) => {
    add(scene, spawnSprite(scene, pond, { model: "pond-fish" }, { visible: false }), Fish, {
      x,
      phase: index / 3,
      leaps: null,
    });
  });
}

/** Cheers up each animal once the pond is clear enough for it. */
export const friendSystem = system(
  Friend,
  (scene: MinigameScene<BiofilterWorld>, entity, { moods, y, needs, phase }) => {
    const isHappy = clarity(scene.world) >= needs;
    setTexture(scene, entity, isHappy ? moods.happy : moods.plain);
    transformOf(scene, entity).y = y - Math.abs(wave(scene, isHappy ? 1000 : 4200, phase)) * (isHappy ? 8 : 3);
  },
);

/** Brings a surprise guest and the fish out of a pond that is quite clear. */
export const guestSystem = reactTo("clear", Guest, (scene, guest) => {
  setVisible(scene, guest, true);
  tween(scene, guest, 600, (size) => scale(scene, guest, size), pop);
  for (const fish of entitiesWith(scene, Fish)) get(scene, fish, Fish).leaps = 0;
});

/** Has the fish leap. */
export const fishSystem = system(Fish, (scene, entity, fish) => {
  if (fish.leaps === null) return;
  fish.leaps += scene.elapsedMs / LEAP_MS;
  const leap = scene.isStill() ? 0.5 : ((fish.leaps + fish.phase) % 1) * 1.5;
  setVisible(scene, entity, leap < 1);
  move(scene, entity, fish.x + leap * 110, -thereAndBack(leap) * 150);
  transformOf(scene, entity).rotation = (leap - 0.5) * 2.4;
});
