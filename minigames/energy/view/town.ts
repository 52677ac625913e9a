import { nextBetween, pick, shuffled } from "../../../components/random";
import { add, defineComponent, type EntityId, type Point, type Scene, system } from "../../../systems/render";
import { move, scale, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { thereAndBack, wave } from "../../../systems/render/motion";
import { bake, paint, type Pen, type Shot, type Texture } from "../../../systems/render/textures";
import { CENTRE, paintGlow } from "../../../systems/render/shapes";
import { spaced } from "../../../systems/scenery/props";
import { disc, strokePath } from "../../shared/painting";
import { LOT, STAGES_MS } from "../rules";
import { faded, moved, type TownScene } from "./story";

const STREET_Y = 252;
const SPAN = 150;
const WIRE_Y = 184;
const POWER_UNITS_PER_MS = 0.62;
const WHEEL = { scale: 1.35, radius: 58, hub: 80 };
const WHEEL_TURN_MS = 7000;

const DARK = { wall: "#6670CC", roof: "#444BA6", trim: "#838CDE", window: "#1F2450" };
const PAINTS = [
  { wall: "#FF9C7A", roof: "#3D8BE8" },
  { wall: "#4FA8F5", roof: "coral" },
  { wall: "#A98BEA", roof: "teal" },
  { wall: "#35C9B8", roof: "violet" },
];

/** On something that changes from dark to lit as the power reaches `x`. */
const Lamp = defineComponent<{ x: number; dark: Texture; lit: Texture }>();
const Eyes = defineComponent();
const Spark = defineComponent<{ side: number }>();
const Wheel = defineComponent<{ gondolas: EntityId[] }>();

const reachedMs = (x: number): number => STAGES_MS.powered + Math.abs(x - LOT.x) / POWER_UNITS_PER_MS;

function paintEyes(pen: Pen): void {
  for (const x of [5.5, 16.5]) {
    disc(pen, "#FFFFFF", x, 7, 5, 6.25);
    disc(pen, "#1F2450", x, 8.6, 2.4, 3);
  }
}

function paintWire(pen: Pen, bulbs: readonly string[]): void {
  strokePath(pen, "#1F2450", 1.6, `M0 2Q${SPAN / 2} 30 ${SPAN} 2`);
  for (let bulb = 1; bulb < 8; bulb++) {
    disc(pen, bulbs[bulb % bulbs.length], (bulb * SPAN) / 8, 6 + thereAndBack(bulb / 8) * 14, 3.8);
  }
}

/** The buildings from the back row to the front, leaving room for the lot and the big wheel. */
function layOut(scene: Scene, wheelX: number): { model: string; x: number; y: number }[] {
  const row = (models: string[], gap: number, y: number, clear: number) =>
    spaced(scene, -560, 1320, gap)
      .filter((x) => Math.abs(x - LOT.x) > 140 && Math.abs(x - wheelX) > clear)
      .map((x, index) => ({ model: `energy-${models[index % models.length]}`, x, y }));
  return [
    ...row(shuffled(scene.random, ["flats", "flats", "school"]), 84, STREET_Y - 22, 100),
    ...row(shuffled(scene.random, ["house", "house", "shop"]), 84, STREET_Y, 62),
  ];
}

function spawnBuilding(scene: Scene, town: EntityId, shot: Shot, at: Point, paints = {}): EntityId {
  const [dark, lit] = [DARK, paints].map((colours) => bake(scene, { ...shot, colours }));
  return add(scene, spawnSprite(scene, town, dark, at), Lamp, { x: at.x, dark, lit });
}

function spawnWheel(scene: Scene, town: EntityId, x: number): void {
  const part = (name: string, y: number, paints?: object): EntityId =>
    spawnBuilding(scene, town, { model: `energy-${name}`, scale: WHEEL.scale }, { x, y }, paints);
  const hubY = STREET_Y - 14 - WHEEL.hub * WHEEL.scale;
  const wheel = part("wheel", hubY);
  part("wheel-stand", STREET_Y - 14, { roof: "violet" });
  add(scene, wheel, Wheel, { gondolas: [...PAINTS, ...PAINTS].map((paints) => part("gondola", hubY, paints)) });
}

function spawnPowerLine(scene: Scene, town: EntityId): void {
  const [dark, lit] = [["#343A80"], ["#FFE45C", "#FF8FB1", "#FFFFFF"]].map((bulbs) =>
    paint(scene, SPAN, 28, (pen) => paintWire(pen, bulbs)),
  );
  for (let x = LOT.x + 118 - SPAN * 6; x < 1400; x += SPAN) {
    add(scene, spawnSprite(scene, town, dark, { x, y: WIRE_Y - 2 }), Lamp, { x: x + SPAN / 2, dark, lit });
    spawnSprite(scene, town, { model: "energy-pole", scale: 1.5, colours: { wood: "#7A5A6A" } }, { x, y: WIRE_Y + 85 });
  }
  const glow = paintGlow(scene, "#FFF3A0");
  for (const side of [-1, 1])
    add(scene, spawnSprite(scene, town, glow, { y: WIRE_Y + 8, scale: 0.45 }), Spark, { side });
}

/** The town and its big wheel, dark but for blinking eyes. */
export function spawnTown(scene: Scene): EntityId {
  const town = spawnGroup(scene);
  const eyes = paint(scene, 22, 15, paintEyes, CENTRE);
  const wheelX = nextBetween(scene.random, 430, 620);
  spawnWheel(scene, town, wheelX);
  for (const { model, x, y } of layOut(scene, wheelX)) {
    spawnBuilding(scene, town, { model, scale: 1.4 }, { x, y }, pick(scene.random, PAINTS));
    if (y === STREET_Y)
      add(scene, spawnSprite(scene, town, eyes, { x: x - 2, y: y - (model === "energy-shop" ? 13 : 20) }), Eyes, {});
  }
  spawnPowerLine(scene, town);
  return town;
}

/** Lights each thing, with a bounce, as the power reaches it. */
export const lampSystem = system(Lamp, (scene: TownScene, entity, { x, dark, lit }) => {
  const share = moved(scene, reachedMs(x), 260);
  setTexture(scene, entity, share > 0 ? lit : dark);
  scale(scene, entity, 1, 1 + thereAndBack(share) * 0.14);
});

/** Blinks the eyes in each dark house. */
export const eyeSystem = system(Eyes, (scene: TownScene, entity) => {
  const eyes = transformOf(scene, entity);
  eyes.visible = moved(scene, reachedMs(eyes.x), 1) === 0;
  eyes.scaleY = wave(scene, 3100, eyes.x / 77) > 0.98 ? 0.15 : 1;
});

/** Runs the power along the wire. */
export const sparkSystem = system(Spark, (scene: TownScene, entity, { side }) => {
  const spark = transformOf(scene, entity);
  const sent = moved(scene, STAGES_MS.powered, 2000);
  spark.visible = sent > 0 && sent < 1;
  spark.x = LOT.x + side * sent * 2000 * POWER_UNITS_PER_MS;
});

/** Turns the big wheel once it has power. */
export const wheelSystem = system(Wheel, (scene: TownScene, entity, { gondolas }) => {
  const wheel = transformOf(scene, entity);
  const radius = WHEEL.radius * WHEEL.scale;
  wheel.rotation += (faded(scene, reachedMs(wheel.x), 800) * scene.idleMs * Math.PI * 2) / WHEEL_TURN_MS;
  for (let seat = 0; seat < gondolas.length; seat++) {
    const angle = wheel.rotation + (seat * Math.PI * 2) / gondolas.length;
    move(scene, gondolas[seat], wheel.x + Math.cos(angle) * radius, wheel.y + Math.sin(angle) * radius);
  }
});
