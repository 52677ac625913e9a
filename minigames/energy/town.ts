import { Container, type Sprite } from "pixi.js";
import { nextBetween, pick, shuffled } from "../../components/random";
import type { Shot } from "../../systems/render/bake/baker";
import type { Pen, Studio } from "../contract";
import { thereAndBack, type Tweens } from "../kit/motion";
import { spaced } from "../kit/props";
import { CENTRE, paintGlow, place } from "../kit/shapes";
import { LOT, STAGES_MS } from "./rules";
import type { Story } from "./story";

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

/** Something that changes from dark to lit as the power reaches it. */
interface Lamp {
  sprite: Sprite;
  x: number;
  show(lit: boolean): void;
}

function paintEyes(pen: Pen): void {
  for (const [colour, radius, down] of [["#FFFFFF", 5, 0] as const, ["#1F2450", 2.4, 1.6] as const]) {
    pen.beginPath();
    for (const x of [5.5, 16.5]) pen.ellipse(x, 7 + down, radius, radius * 1.25, 0, 0, Math.PI * 2);
    pen.fillStyle = colour;
    pen.fill();
  }
}

function paintWire(pen: Pen, bulbs: readonly string[]): void {
  pen.strokeStyle = "#1F2450";
  pen.lineWidth = 1.6;
  pen.stroke(new Path2D(`M0 2Q${SPAN / 2} 30 ${SPAN} 2`));
  for (let bulb = 1; bulb < 8; bulb++) {
    pen.beginPath();
    pen.arc((bulb * SPAN) / 8, 6 + thereAndBack(bulb / 8) * 14, 3.8, 0, Math.PI * 2);
    pen.fillStyle = bulbs[bulb % bulbs.length];
    pen.fill();
  }
}

/** The buildings from the back row to the front, leaving room for the lot and the big wheel. */
function layOut(studio: Studio, wheelX: number): { model: string; x: number; y: number }[] {
  const row = (models: string[], gap: number, y: number, clear: number) =>
    spaced(studio, -560, 1320, gap)
      .filter((x) => Math.abs(x - LOT.x) > 140 && Math.abs(x - wheelX) > clear)
      .map((x, index) => ({ model: `energy-${models[index % models.length]}`, x, y }));
  return [
    ...row(shuffled(studio.random, ["flats", "flats", "school"]), 84, STREET_Y - 22, 100),
    ...row(shuffled(studio.random, ["house", "house", "shop"]), 84, STREET_Y, 62),
  ];
}

/** The town and its big wheel, dark but for blinking eyes until the power runs along the wire. */
export async function createTown(
  studio: Studio,
  tweens: Tweens,
  story: Story,
): Promise<{ root: Container; frame(elapsedMs: number): void }> {
  const { random } = studio;
  const root = new Container();
  const lamps: Lamp[] = [];
  const loading: Promise<unknown>[] = [];
  const eyesLook = studio.paint(22, 15, paintEyes, CENTRE);
  const eyes: Sprite[] = [];

  function build(shot: Shot, x: number, y: number, colours = {}): Sprite {
    const sprite = place(root, eyesLook, x, y);
    const looks = Promise.all([DARK, colours].map((each) => studio.bake({ ...shot, colours: each })));
    loading.push(
      looks.then(([dark, lit]) => lamps.push({ sprite, x, show: (on) => (sprite.texture = on ? lit : dark) })),
    );
    return sprite;
  }

  const hub = { x: nextBetween(random, 430, 620), y: STREET_Y - 14 - WHEEL.hub * WHEEL.scale };
  const wheel = build({ model: "energy-wheel", scale: WHEEL.scale }, hub.x, hub.y);
  build({ model: "energy-wheel-stand", scale: WHEEL.scale }, hub.x, STREET_Y - 14, { roof: "violet" });
  const gondolas = [...PAINTS, ...PAINTS].map((paint) =>
    build({ model: "energy-gondola", scale: WHEEL.scale }, hub.x, hub.y, paint),
  );
  for (const { model, x, y } of layOut(studio, hub.x)) {
    build({ model, scale: 1.4 }, x, y, pick(random, PAINTS));
    if (y === STREET_Y) eyes.push(place(root, eyesLook, x - 2, y - (model === "energy-shop" ? 13 : 20)));
  }
  const wires = [["#343A80"], ["#FFE45C", "#FF8FB1", "#FFFFFF"]].map((bulbs) =>
    studio.paint(SPAN, 28, (pen) => paintWire(pen, bulbs)),
  );
  const pole = await studio.bake({ model: "energy-pole", scale: 1.5, colours: { wood: "#7A5A6A" } });
  for (let x = LOT.x + 118 - SPAN * 6; x < 1400; x += SPAN) {
    const sprite = place(root, wires[0], x, WIRE_Y - 2);
    place(root, pole, x, WIRE_Y + 85);
    lamps.push({ sprite, x: x + SPAN / 2, show: (on) => (sprite.texture = wires[Number(on)]) });
  }
  const glow = paintGlow(studio, "#FFF3A0");
  const sparks = [-1, 1].map((side) => ({ side, sprite: place(root, glow, 0, WIRE_Y + 8) }));
  await Promise.all(loading);
  const reachedMs = (x: number): number => STAGES_MS.powered + Math.abs(x - LOT.x) / POWER_UNITS_PER_MS;

  function frame(elapsedMs: number): void {
    for (let at = 0; at < lamps.length; at++) {
      const { sprite, x, show } = lamps[at];
      const lit = story.move(reachedMs(x), 260);
      show(lit > 0);
      sprite.scale.y = 1 + thereAndBack(lit) * 0.14;
    }
    for (let at = 0; at < eyes.length; at++) {
      const pair = eyes[at];
      pair.visible = story.move(reachedMs(pair.x), 1) === 0;
      pair.scale.y = tweens.wave(3100, pair.x / 77) > 0.98 ? 0.15 : 1;
    }
    const sent = story.move(STAGES_MS.powered, 2000);
    for (let at = 0; at < sparks.length; at++) {
      const { side, sprite } = sparks[at];
      sprite.visible = sent > 0 && sent < 1;
      sprite.x = LOT.x + side * sent * 2000 * POWER_UNITS_PER_MS;
      sprite.scale.set(0.45);
    }
    if (!studio.isStill())
      wheel.rotation += (story.fade(reachedMs(hub.x), 800) * elapsedMs * Math.PI * 2) / WHEEL_TURN_MS;
    for (let seat = 0; seat < gondolas.length; seat++) {
      const angle = wheel.rotation + (seat * Math.PI * 2) / gondolas.length;
      const radius = WHEEL.radius * WHEEL.scale;
      gondolas[seat].position.set(hub.x + Math.cos(angle) * radius, hub.y + Math.sin(angle) * radius);
    }
  }

  return { root, frame };
}
