import { query } from "bitecs";
import { add, defineComponent, type EntityId, system } from "../../../systems/render";
import { fade, move, scale, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { wave } from "../../../systems/render/motion";
import { bake, type Texture } from "../../../systems/render/textures";
import { paintGlow } from "../../../systems/render/shapes";
import { FLIGHT_MS, INTAKE, TEMPERS, type Temper } from "../rules/state";
import type { RoomScene } from "./scene";

/** The radius of a sprite's model at scale 1. */
const MODEL_RADIUS = 22;

/** The pose that each kind keeps, and the one that it breaks into now and then. */
const HABITS: Record<Temper, readonly [usual: string, sometimes: string]> = {
  cheeky: ["plain", "giggle"],
  sleepy: ["blink", "plain"],
  zippy: ["plain", "giggle"],
  shy: ["plain", "blink"],
  chubby: ["plain", "giggle"],
};

const SmogSprite = defineComponent<{ smog: EntityId; turn: number; poses: Texture[]; smudge: EntityId }>();

/** The Smog Sprites, each in its own smudge of smoke. */
export function spawnGang(scene: RoomScene): void {
  const { Smog } = scene.world.components;
  const gang = spawnGroup(scene);
  const smoke = paintGlow(scene, "#4A4458");
  query(scene.world, [Smog]).forEach((smog, turn) => {
    const temper = Smog.temper[smog];
    const shot = { model: `clean-air-${temper}`, scale: TEMPERS[temper].radius / MODEL_RADIUS, outline: 2.5 };
    const poses = [...HABITS[temper], "dizzy"].map((pose) => bake(scene, { ...shot, pose }));
    const smudge = spawnSprite(scene, gang, smoke, { scale: 1.35 });
    add(scene, spawnSprite(scene, gang, poses[0], { z: 1 }), SmogSprite, { smog, turn, poses, smudge });
  });
}

/** Has each sprite fidget where the wind takes it, and tumble into the cleaner once caught. */
export const gangSystem = system(SmogSprite, (scene: RoomScene, entity, { smog, turn, poses, smudge }) => {
  const { Smog } = scene.world.components;
  const body = transformOf(scene, entity);
  const flown = Smog.caught[smog] ? Math.min(1, Smog.flownMs[smog] / FLIGHT_MS) : 0;
  const way = scene.isStill() ? 0 : flown ** 2;
  const squash = wave(scene, 900 + turn * 70, turn / 5) * 0.04;
  const size = (1 + Math.sin(Math.sqrt(way) * Math.PI) * 0.2) * (1 - way * 0.75);
  setTexture(scene, entity, poses[Smog.caught[smog] ? 2 : Number(wave(scene, 3100 + turn * 230, turn / 3) > 0.86)]);
  body.x = Smog.x[smog] + (INTAKE.x - Smog.x[smog]) * Math.min(1, way * 1.25);
  body.y = Smog.y[smog] + (INTAKE.y - Smog.y[smog]) * way - Math.sin(way * Math.PI) * 110;
  body.rotation = scene.isStill() ? 0 : Smog.lean[smog] + way * 9;
  body.visible = flown < 1;
  scale(scene, entity, size * (1 + squash), size * (1 - squash));
  move(scene, smudge, Smog.x[smog], Smog.y[smog]);
  fade(scene, smudge, 0.26 * (1 - flown));
});
