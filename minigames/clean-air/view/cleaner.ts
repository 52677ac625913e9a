import { add, defineComponent, type EntityId, type Scene, system } from "../../../systems/render";
import { fade, move, scale, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { Particle, spawnStream, thereAndBack, wave } from "../../../systems/render/motion";
import { bakePoses, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { confetti } from "../../../systems/render/celebrate";
import { CENTRE } from "../../../systems/render/shapes";
import { reactTo } from "../../shared/cues";
import { spin } from "../../shared/loops";
import { strokePath } from "../../shared/painting";
import { AIR, INTAKE, SPRITE_COUNT } from "../rules/state";
import type { RoomScene } from "./scene";

const FOOT_Y = 462;
const LAP_MS = 2600;

const Cleaner = defineComponent<{
  body: EntityId;
  poses: Record<"plain" | "gulp" | "cheer", Texture>;
  gulpedMs: number;
}>();

/** A curl of wind that blows to the right. */
function paintBreeze(pen: Pen): void {
  strokePath(pen, "#FFFFFF", 5, "M4 30Q34 24 66 28C92 30 94 4 76 5C66 6 66 17 74 17M22 41Q46 37 70 41");
}

function spiralIn(scene: RoomScene, entity: EntityId, { index, age }: Particle): void {
  const swirl = scene.world.components.Room.swirl[scene.world.round];
  const angle = index * 2.4 + age * 3.4;
  const reach = 1 - age * age;
  const eyeY = INTAKE.y - 30 - reach * AIR.height * 0.42;
  move(scene, entity, INTAKE.x + swirl * Math.cos(angle) * 380 * reach, eyeY + Math.sin(angle) * 150 * reach);
  transformOf(scene, entity).rotation = swirl * Math.atan2(Math.cos(angle) * 150 + age * 190, -Math.sin(angle) * 380);
  scale(scene, entity, swirl * (0.45 + reach * 0.6), 0.45 + reach * 0.6);
  fade(scene, entity, Math.sin(age * Math.PI) * 0.85);
}

/** The wind that spirals round the room into the cleaner. */
export function spawnWind(scene: RoomScene): void {
  spawnStream(scene, scene.root, {
    count: 9,
    lifeMs: LAP_MS,
    texture: paint(scene, 96, 46, paintBreeze, CENTRE),
    fly: spiralIn,
  });
}

/** The air cleaner. */
export function spawnCleaner(scene: Scene): void {
  const poses = bakePoses(scene, { model: "clean-air-cleaner", shadow: true }, ["plain", "gulp", "cheer"]);
  const cleaner = spawnGroup(scene, scene.root, { x: INTAKE.x, y: FOOT_Y });
  add(scene, cleaner, Cleaner, { body: spawnSprite(scene, cleaner, poses.plain), poses, gulpedMs: Infinity });
  spin(scene, spawnSprite(scene, cleaner, { model: "clean-air-fan" }, { y: -30 }), 16 / LAP_MS);
}

/** Counts each sprite that the cleaner swallows, swells it, and throws confetti after the last. */
export const gulpSystem = reactTo("gulp", Cleaner, (scene: RoomScene, _, cleaner, at) => {
  cleaner.gulpedMs = 0;
  if (++scene.swallowed === SPRITE_COUNT) confetti(scene, at);
});

/** Has the cleaner hum, gulp and cheer. */
export const cleanerSystem = system(Cleaner, (scene: RoomScene, entity, cleaner) => {
  const { body, poses } = cleaner;
  cleaner.gulpedMs += scene.elapsedMs;
  const swell = scene.isStill() ? 0 : thereAndBack(Math.min(1, cleaner.gulpedMs / 260));
  setTexture(scene, body, swell > 0 ? poses.gulp : scene.swallowed === SPRITE_COUNT ? poses.cheer : poses.plain);
  scale(scene, entity, 1 + swell * 0.14, 1 - swell * 0.08 + wave(scene, 700) * 0.012);
});
