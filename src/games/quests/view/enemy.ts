import { posesOf } from "../../../../content/model-kit";
import { add, defineComponent, type EntityId, type Scene, system } from "../../../../systems/render";
import { fade, move, scale, spawnGroup, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { wave } from "../../../../systems/render/motion";
import { DEGREE } from "../../../../systems/render/bake/space";
import { paintOval } from "../../../../systems/render/shapes";
import { paintRainbow } from "../../../../systems/scenery/rainbow";
import type { EnemyId } from "../rules/cast";
import { ENEMY_BODIES, type LimbSwing } from "./enemy-bodies";
import { setPose, spawnPosed } from "./poses";
import type { BattleScene } from "./scene";
import { during, enemyStance, POSES, restingStance, WASHED, type Stance } from "./stances";

const PITCH = 10;
const SWING_MS = 2800;

const Enemy = defineComponent<{ stance: Stance; rainbow: EntityId; shadow: EntityId; body: EntityId }>();

/** A part of the enemy, which shares its stance. The trunk has no swing, so the canvas renderer can copy it as it idles. */
const Limb = defineComponent<{ stance: Stance; y: number; swing?: LimbSwing }>();

/** Cuts an enemy's model into limbs that swing. A limb is baked again only for the poses that change it. */
export function spawnEnemy(scene: Scene, id: EnemyId): void {
  const { swings, clean } = ENEMY_BODIES[id];
  const stance = restingStance();
  const rainbow = spawnSprite(scene, scene.root, paintRainbow(scene, 250), { y: -34 });
  const enemy = spawnGroup(scene);
  const shadow = spawnSprite(scene, enemy, paintOval(scene, 250, 40, "#23306B42"), { x: 14, y: 6 });
  const body = spawnGroup(scene, enemy);
  add(scene, enemy, Enemy, { stance, rainbow, shadow, body });
  for (const part of scene.models.get(id)?.parts ?? []) {
    if (part.shape !== "model") continue;
    const { model, at: [x, up, near] = [0, 0, 0] } = part;
    const known = posesOf(scene.models, model);
    const limb = spawnPosed(scene, body, POSES.enemy, (pose) => ({
      model,
      pitch: PITCH,
      pose: known.includes(pose) ? pose : "plain",
      colours: pose === "clean" ? clean : undefined,
    }));
    const y = near * Math.sin(PITCH * DEGREE) - up * Math.cos(PITCH * DEGREE);
    move(scene, limb, x, y);
    add(scene, limb, Limb, { stance, y, swing: swings[model.slice(id.length + 1)] });
  }
}

/** Puts the enemy in its stance, and a rainbow behind it once it is clean. */
export const enemySystem = system(Enemy, (battle: BattleScene, entity, { stance, rainbow, shadow, body }) => {
  const { layout, beat, progress } = battle;
  const { forward, lift, stretch, size } = enemyStance(beat.enemy, progress, battle.life * battle.nowMs, stance);
  move(battle, entity, layout.enemy.x - forward, layout.enemy.y);
  scale(battle, shadow, size);
  move(battle, body, 0, -lift);
  scale(battle, body, size / stretch, size * stretch);
  fade(battle, rainbow, beat.outcome === "victory" ? 0.8 * during(progress, WASHED, 0.6) : 0);
});

/** Poses each limb, and swings it. */
export const limbSystem = system(Limb, (scene: Scene, entity, { stance, y, swing }) => {
  setPose(scene, entity, stance.pose);
  if (!swing) return;
  const limb = transformOf(scene, entity);
  limb.y = y + 2.5 * wave(scene, SWING_MS, -swing[1] - 0.2);
  limb.rotation = swing[0] * DEGREE * (wave(scene, SWING_MS, -swing[1]) + stance.fling);
});
