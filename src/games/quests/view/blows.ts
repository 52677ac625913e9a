import { pick } from "../../../../components/random";
import { add, defineComponent, type Point, type Scene, system } from "../../../../systems/render";
import { move, scale, setVisible, spawnEntity, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { burst, type Burst, thereAndBack } from "../../../../systems/render/motion";
import { bake, paint, type Pen, type Texture } from "../../../../systems/render/textures";
import { DEGREE } from "../../../../systems/render/bake/space";
import { confetti } from "../../../../systems/render/celebrate";
import { CENTRE, paintIcon } from "../../../../systems/render/shapes";
import type { Avatar } from "../rules/cast";
import type { EnemyBody } from "./enemy-bodies";
import { AVATAR_ROOM } from "./layout";
import type { BattleScene } from "./scene";
import { during, RELEASE, WASHED } from "./stances";

/** Where a blow lands, from the enemy's foot. */
const CHEST = { x: -36, y: -96 };

/** The party's gust of clean air. It leaves a trail from the tool of whoever throws it. */
const Orb = defineComponent<{ trails: Burst[] }>();

/** What a blow throws up as it lands. */
const Impact = defineComponent<Record<"smog" | "wisps" | "steam" | "flash", Texture[]> & { trails: Texture[][] }>();

/** The smoke that an enemy breathes at the party, and that rises from it while it waits. `from` is written over. */
const Smoke = defineComponent<{ body: EnemyBody; breath: Burst; wisp: Burst; from: Point }>();

function paintOrb(scene: Scene): Texture {
  const draw = (pen: Pen): void => {
    const glow = pen.createRadialGradient(50, 50, 0, 50, 50, 50);
    glow.addColorStop(0.3, "#FFFFFF");
    glow.addColorStop(0.52, "#B5F6FF");
    glow.addColorStop(0.6, "#2CC8E8");
    glow.addColorStop(0.64, "#FFFFFFE0");
    glow.addColorStop(1, "#7FF0FF00");
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 100, 100);
    pen.strokeStyle = "#1668D4";
    pen.lineWidth = 4.5;
    pen.stroke(new Path2D("M40 41L31 50L40 59M60 41L69 50L60 59M53 39L47 61"));
  };
  return paint(scene, 100, 100, draw, CENTRE);
}

function trailOf(scene: Scene, tool: Avatar["tool"]): Texture[] {
  if (tool === "leaf-staff") return ["#86D957", "#12A150"].map((colour) => paintIcon(scene, "leaf", 28, colour));
  if (tool === "tablet") return ["#FFE14D", "#4FE8FF"].map((colour) => paintIcon(scene, "bolt", 28, colour));
  const model = tool === "pinwheel" ? "quests-swirl" : "quests-bubble";
  return [0.8, 1.3].map((scale) => bake(scene, { model, scale }));
}

/** All that flies between the two sides. With reduced motion there is none of it. */
export function spawnBlows(scene: Scene, body: EnemyBody, party: readonly Avatar[]): void {
  const puffs = (scale: number, ...colours: string[]) =>
    colours.map((smoke) => bake(scene, { model: "quests-puff", scale, colours: { smoke } }));
  const smog = puffs(0.9, "#6A5C88", "#8E7BAE", "#544870");
  const wisps = puffs(0.36, "#6A5C88", "#8E7BAE");
  const steam = puffs(1.4, "#FFFFFF", "#DFF6FF");
  // The last is for a seat that nobody has: everybody may have left, and the ending must still play.
  const trails = [...party.map(({ tool }) => tool), "pinwheel" as const].map((tool) => trailOf(scene, tool));
  const z = transformOf(scene, scene.emitter).z + 1;
  add(scene, spawnSprite(scene, scene.root, paintOrb(scene), { z }), Orb, {
    trails: trails.map((textures) => ({ textures, count: 1, speed: 110, spin: 1, grow: 0.4, lifeMs: 520 })),
  });
  add(scene, spawnEntity(scene), Impact, {
    smog,
    wisps,
    steam,
    trails,
    flash: [bake(scene, { model: "quests-impact" })],
  });
  add(scene, spawnEntity(scene), Smoke, {
    body,
    breath: { textures: smog, count: 2, speed: 0, spread: 16, spin: 0.5, grow: 1.9, lifeMs: 640 },
    wisp: { textures: wisps, count: 1, speed: 42, angle: -72, spread: 24, grow: 2.6, lifeMs: 1900 },
    from: { x: 0, y: 0 },
  });
}

const shifted = (at: Point, x: number, y: number): Point => ({ x: at.x + x, y: at.y + y });

const ofThrower = <Item>({ beat }: BattleScene, items: Item[]): Item =>
  items[Math.min(beat.active ?? 0, items.length - 1)];

/** Whether this frame is the first of a period. */
const every = ({ nowMs, idleMs }: Scene, periodMs: number): boolean => nowMs % periodMs < idleMs;

/** Whether this frame is the first at or past some share of the beat. */
const passes = ({ beat, lastProgress, progress }: BattleScene, mark: number): boolean =>
  beat.durationMs > 0 && lastProgress < mark && progress >= mark;

/** Flies the orb from whoever has the turn to the enemy. */
export const orbSystem = system(Orb, (battle: BattleScene, entity, { trails }) => {
  const { layout, beat, progress } = battle;
  const orb = transformOf(battle, entity);
  setVisible(battle, battle.emitter, battle.life > 0);
  orb.visible = beat.party === "attack" && progress >= RELEASE && battle.life > 0;
  if (!orb.visible) return;
  const thrower: Point | undefined = layout.seats[beat.active ?? 0];
  const x = (thrower?.x ?? layout.focus.x) + 96;
  const y = (thrower?.y ?? 0) - 104;
  const way = during(progress, RELEASE, 1) ** 1.5;
  const arc = 44 * thereAndBack(way);
  move(battle, entity, x + (layout.enemy.x + CHEST.x - x) * way, y + (layout.enemy.y + CHEST.y - y) * way - arc);
  scale(battle, entity, 0.6 + 0.6 * way);
  if (every(battle, 30)) burst(battle, orb, ofThrower(battle, trails));
});

/** Marks the instant at which either side is hit, and at which the enemy is washed. */
export const impactSystem = system(Impact, (battle: BattleScene, _, { smog, wisps, steam, flash, trails }) => {
  const { layout, beat } = battle;
  if (beat.enemy === "hurt" && passes(battle, 0)) {
    const [chest, trail] = [shifted(layout.enemy, CHEST.x, CHEST.y), ofThrower(battle, trails)];
    burst(battle, chest, { textures: smog, count: 9, speed: 400, angle: -35, spread: 150, grow: 0.4, lifeMs: 750 });
    burst(battle, chest, { textures: trail, count: 10, speed: 520, spin: 1.5, gravity: 300, lifeMs: 700 });
    burst(battle, chest, { textures: flash, count: 1, speed: 0, grow: 1.6, lifeMs: 260 });
  }
  if (beat.party === "hurt" && passes(battle, 0)) {
    for (const at of layout.seats)
      burst(battle, shifted(at, 0, -50), { textures: wisps, count: 7, speed: 170, grow: 2 });
  }
  if (beat.enemy === "defeat" && passes(battle, WASHED - 0.03)) {
    burst(battle, shifted(layout.enemy, 0, -90), { textures: steam, count: 18, speed: 300, grow: 1.5, lifeMs: 800 });
    confetti(battle, { x: 0, y: -60 });
  }
});

/** Sends smoke from the enemy's mouth as it attacks, and from its vents as it waits. */
export const smokeSystem = system(Smoke, (battle: BattleScene, _, { body: { mouth, vents }, breath, wisp, from }) => {
  const { layout, beat, progress } = battle;
  if (beat.enemy === "attack" && progress >= RELEASE && progress < 0.86 && every(battle, 30)) {
    from.x = layout.enemy.x + mouth.x - 40;
    from.y = layout.enemy.y + mouth.y;
    const across = layout.focus.x + AVATAR_ROOM - from.x;
    const down = -60 - from.y;
    breath.speed = Math.hypot(across, down) * 2.1;
    breath.angle = Math.atan2(down, across) / DEGREE;
    burst(battle, from, breath);
  } else if (beat.enemy === "idle" && every(battle, 900 / vents.length)) {
    const vent = pick(battle.random, vents);
    from.x = layout.enemy.x + vent.x;
    from.y = layout.enemy.y + vent.y;
    burst(battle, from, wisp);
  }
});
