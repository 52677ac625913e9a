import { nextBetween } from "../../../components/random";
import type { EntityId, Scene } from "../../../systems/render";
import { spawnGroup, spawnSprite, stretch } from "../../../systems/render/entities";
import { sway } from "../../../systems/render/motion";
import { paint, type Pen, type Texture } from "../../../systems/render/textures";
import { paintGlow, paintOval } from "../../../systems/render/shapes";
import { bind } from "../../shared/bindings";
import { bakeFrames, spawnFlip } from "../../shared/loops";
import { block, fillPath } from "../../shared/painting";
import { LOT } from "../rules";
import { faded, isDay, type TownScene } from "./story";

const HERO = { x: LOT.x + 178, y: 284 };
const BEAM = { length: 290, width: 130 };
const FIREFLY_COUNT = 44;

function paintTorch(pen: Pen): void {
  const { length, width } = BEAM;
  const light = pen.createLinearGradient(0, 0, length, 0);
  light.addColorStop(0, "#FFF3A000");
  light.addColorStop(1, "#FFF3A0E0");
  fillPath(pen, light, `M0 0L${length - 20} ${width / 2 - 7}v14L0 ${width}`);
  block(pen, "#FF6450", length - 20, width / 2 - 5, 20, 10);
  block(pen, "#FFC933", length - 22, width / 2 - 8, 7, 16);
}

function spawnFireflies(scene: Scene, parent: EntityId, glow: Texture): void {
  const { random } = scene;
  const spark = paintOval(scene, 5, 5, "#FFFFFF");
  for (let index = 0; index < FIREFLY_COUNT; index++) {
    // Half are for a wide screen and half for a tall one.
    const [reach, lowest] = index % 2 ? [760, 560] : [360, 860];
    const [x, y] = [360 + nextBetween(random, -reach, reach), nextBetween(random, 290, lowest)];
    const firefly = spawnGroup(scene, parent, { x, y, alpha: 0.65 });
    stretch(scene, spawnSprite(scene, firefly, glow, { alpha: 0.55 }), 22, 22);
    spawnSprite(scene, firefly, spark);
    sway(scene, firefly, "x", 26, 7000, y / 37);
    sway(scene, firefly, "y", 14, 4300, x / 53);
    sway(scene, firefly, "alpha", 0.35, 2100, x / 29);
  }
}

/** The player, waiting by the empty lot until the choice. At night their torch and the fireflies are the only lights. */
export function spawnBlackout(scene: TownScene): void {
  const blackout = bind(scene, spawnGroup(scene), "alpha", () => 1 - faded(scene, 0, 250));
  const glow = paintGlow(scene, "#FFF3A0");
  const textures = bakeFrames(scene, { model: scene.hero, yaw: 24, scale: 1.2, outline: 2.5 }, ["plain", "blink"]);
  spawnSprite(scene, blackout, { model: "energy-lot", scale: 1.5 }, { x: LOT.x, y: LOT.y - 10 });
  spawnFlip(scene, blackout, { textures, periodMs: 3300, above: 0.985 }, HERO);
  if (isDay(scene)) return;
  stretch(scene, spawnSprite(scene, blackout, glow, { x: LOT.x, y: LOT.y - 14, z: -1, alpha: 0.5 }), 290, 130);
  const torch = paint(scene, BEAM.length, BEAM.width, paintTorch, { x: 1, y: 0.5 });
  sway(
    scene,
    spawnSprite(scene, blackout, torch, { x: HERO.x - 24, y: HERO.y - 40, rotation: 0.1 }),
    "rotation",
    0.12,
    3600,
  );
  spawnFireflies(scene, blackout, glow);
}
