import { pick } from "../../../components/random";
import { add, defineComponent, system } from "../../../systems/render";
import { scale, setTexture, setVisible, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { pop, sway, wave } from "../../../systems/render/motion";
import { bakePoses, type Texture } from "../../../systems/render/textures";
import { paintGlow, paintOval } from "../../../systems/render/shapes";
import { sideOn } from "../../../systems/scenery/props";
import { paintRainbow } from "../../../systems/scenery/rainbow";
import { bind, showWhile } from "../../shared/bindings";
import { STAGES_MS } from "../rules";
import { faded, isClean, isDay, morningOf, moved, type TownScene } from "./story";

const FLYERS = [
  { model: "hot-air-balloon", scale: 1.2, pitch: 10 },
  { model: "float-plane", scale: 1.5, pitch: 10, yaw: 0 },
  { model: "goose", scale: 1.7 },
];
const SPRITE_PLACES = [
  [330, 150],
  [500, 90],
  [650, 165],
];

const VISITORS = [
  sideOn("moose", 1.5, 200),
  sideOn("beaver", 1.5, 200),
  sideOn("raccoon", 1.5, -10),
  sideOn("bear", 1.5, 200),
];

const Cheerer = defineComponent<Record<"cheer" | "oops", Texture>>();
const SmogSprite = defineComponent<{ comesAtMs: number }>();

const clearness = (scene: TownScene): number => (isClean(scene) ? faded(scene, STAGES_MS.sky + 300, 900) : 0);

/** What morning brings behind the land: the sun, and a rainbow if the air is clean. */
export function spawnSunrise(scene: TownScene): void {
  const sun = spawnGroup(scene, scene.root, { x: 70 });
  const risen = (): number => (isDay(scene) ? 1 : moved(scene, STAGES_MS.sky - 400, 1400));
  spawnSprite(scene, sun, paintGlow(scene, "#FFF6C8"), { scale: 1.4 });
  spawnSprite(scene, sun, paintOval(scene, 78, 78, "#FFD93B"));
  bind(scene, sun, "y", () => 70 + (1 - risen()) ** 2 * 280);
  showWhile(scene, sun, () => risen() > 0);
  const rainbow = spawnSprite(scene, scene.root, paintRainbow(scene, 300), { x: 450, y: 335 });
  bind(scene, rainbow, "alpha", () => clearness(scene) * 0.85);
}

/** Who morning brings: the player, with an animal and something flying if the air is clean, and Smog Sprites if it is not. */
export function spawnVisitors(scene: TownScene): void {
  const watchers = bind(scene, spawnGroup(scene), "alpha", () => morningOf(scene));
  const poses = bakePoses(scene, { model: scene.hero, pitch: 10, scale: 1.15, outline: 2.5 }, ["cheer", "oops"]);
  add(scene, spawnSprite(scene, watchers, poses.cheer, { x: 330 }), Cheerer, poses);
  const flyer = sway(scene, spawnSprite(scene, scene.root, pick(scene.random, FLYERS), { y: 150 }), "y", 7, 2600);
  bind(scene, flyer, "alpha", () => clearness(scene));
  bind(scene, flyer, "x", () => 230 + moved(scene, STAGES_MS.sky, 3200) * 110);
  const animal = spawnSprite(scene, watchers, pick(scene.random, VISITORS), { x: 600, y: 438 });
  showWhile(scene, animal, () => isClean(scene));
  ["smog-sprite", "smog-sprite-2", "smog-sprite-3"].forEach((model, index) => {
    const [x, y] = SPRITE_PLACES[index];
    const sprite = spawnSprite(scene, scene.root, { model, pose: "giggle", scale: 1.5 }, { x, y: y + 40 });
    add(scene, sway(scene, sprite, "y", 9, 1100, index / 3), SmogSprite, {
      comesAtMs: STAGES_MS.sky + 400 + index * 330,
    });
  });
}

/** Has the player jump for clean air, or frown. */
export const cheererSystem = system(Cheerer, (scene: TownScene, entity, { cheer, oops }) => {
  setTexture(scene, entity, isClean(scene) ? cheer : oops);
  transformOf(scene, entity).y = 446 - (isClean(scene) ? Math.abs(wave(scene, 1000)) * 10 : 0);
});

/** Pops the Smog Sprites into dirty air, one by one. */
export const smogSpriteSystem = system(SmogSprite, (scene: TownScene, entity, { comesAtMs }) => {
  const arrived = isClean(scene) ? 0 : moved(scene, comesAtMs, 400);
  setVisible(scene, entity, arrived > 0);
  scale(scene, entity, pop(arrived));
});
