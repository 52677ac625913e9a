import type { Fuel } from "../../../../content/route-vocabulary";
import {
  add,
  defineComponent,
  type EntityId,
  get,
  type Point,
  remove,
  type Scene,
  system,
} from "../../../../systems/render";
import {
  move,
  scale,
  setTexture,
  setVisible,
  spawnGroup,
  spawnSprite,
  transformOf,
} from "../../../../systems/render/entities";
import { burst, type Burst, glide, linear, thereAndBack, tween, wave } from "../../../../systems/render/motion";
import { bakePoses, paint, type Pen, type Texture } from "../../../../systems/render/textures";
import { paintOval } from "../../../../systems/render/shapes";
import type { Course } from "./layout";
import { FUEL_LOOKS, NIGHT } from "./look";
import { PACE } from "./pace";

/** How far above a planet's centre the probe rests. */
export const PERCH = 66;
const WARP_COLOUR = "#C9A6FF";
const FLAME = "M4 22Q10 2 44 6L40 12Q70 12 92 22Q70 32 40 32L44 38Q10 42 4 22z";
const CORE = "M8 22Q14 12 30 14Q46 17 56 22Q46 27 30 30Q14 32 8 22z";

const POSES = ["plain", "cheer", "oops"] as const;
type Pose = (typeof POSES)[number];

const Probe = defineComponent<{
  hull: EntityId;
  flame: EntityId;
  pose: Pose;
  poses: Record<Pose, Texture>;
  exhausts: Record<string, { flame: Texture; puff: Burst }>;
}>();

/** A hop under way. `time` goes from 0 to 1, and the two points are written over in each frame. */
const Hop = defineComponent<{
  pointAt: Course["pointAt"];
  fuel: Fuel | null;
  time: number;
  here: Point;
  ahead: Point;
}>();

function paintExhaust(scene: Scene, colour: string): { flame: Texture; puff: Burst } {
  const draw = (pen: Pen): void => {
    pen.fillStyle = colour;
    pen.strokeStyle = NIGHT;
    pen.lineWidth = 5;
    pen.stroke(new Path2D(FLAME));
    pen.fill(new Path2D(FLAME));
    pen.fillStyle = "#FFFFFFB0";
    pen.fill(new Path2D(CORE));
  };
  return {
    flame: paint(scene, 96, 44, draw, { x: -0.12, y: 0.5 }),
    puff: { textures: [paintOval(scene, 14, 14, colour)], count: 1, speed: 50, grow: 0.2, lifeMs: 600 },
  };
}

/** The Scientist in her probe. */
export function spawnProbe(scene: Scene): EntityId {
  const probe = spawnGroup(scene);
  const looks = Object.entries({ ...FUEL_LOOKS, warp: { colour: WARP_COLOUR } });
  return add(scene, probe, Probe, {
    flame: spawnSprite(scene, probe, null),
    hull: spawnSprite(scene, probe, null),
    pose: "plain",
    poses: bakePoses(scene, { model: "probe", scale: 0.88, outline: 2.5 }, POSES),
    exhausts: Object.fromEntries(looks.map(([fuel, { colour }]) => [fuel, paintExhaust(scene, colour)])),
  });
}

/** Flies a course on a flame of the fuel's colour. With no fuel it warps. */
export function flyProbe(scene: Scene, entity: EntityId, pointAt: Course["pointAt"], fuel: Fuel | null): void {
  const probe = get(scene, entity, Probe);
  const hop = { pointAt, fuel, time: 0, here: pointAt(0), ahead: pointAt(0) };
  probe.pose = "plain";
  setTexture(scene, probe.flame, probe.exhausts[fuel ?? "warp"].flame);
  setVisible(scene, probe.flame, true);
  add(scene, entity, Hop, hop);
  void tween(scene, entity, PACE.hopMs, (time) => void (hop.time = time), linear);
}

/** Ends any hop, and stands on a planet. */
export function restProbe(scene: Scene, entity: EntityId, { x, y }: Point, pose: Pose = "plain"): void {
  const probe = get(scene, entity, Probe);
  probe.pose = pose;
  remove(scene, entity, Hop);
  move(scene, entity, x, y - PERCH);
  scale(scene, entity, 1);
  setVisible(scene, probe.flame, false);
  transformOf(scene, probe.hull).rotation = pose === "oops" ? -0.3 : 0;
}

/** Carries the probe along its hop. With reduced motion it is shown halfway, with its flame lit. */
export const hopSystem = system(Hop, (scene: Scene, entity, { pointAt, fuel, time, here, ahead }) => {
  const { hull, flame, exhausts } = get(scene, entity, Probe);
  const share = scene.isStill() ? 0.5 : glide(time);
  const out = thereAndBack(share);
  pointAt(share - 0.02, here);
  pointAt(share + 0.02, ahead);
  const heading = Math.atan2(ahead.y - here.y, ahead.x - here.x);
  pointAt(share, here);
  move(scene, entity, here.x, here.y - PERCH * (1 - out * 0.35));
  scale(scene, entity, 1 - out * (fuel ? 0.12 : 0.65));
  transformOf(scene, hull).rotation = fuel ? Math.cos(heading) * out * 0.3 : share * Math.PI * 4;
  transformOf(scene, flame).rotation = heading + Math.PI;
  scale(scene, flame, 0.4 + out * 0.85 + 0.1 * wave(scene, 90), 1.25);
  if (time < 1) burst(scene, transformOf(scene, entity), exhausts[fuel ?? "warp"].puff);
});

/** Shows the probe's mood, and lets it hover or jump for joy. */
export const probeSystem = system(Probe, (scene: Scene, _, { hull, pose, poses }) => {
  setTexture(scene, hull, poses[pose]);
  transformOf(scene, hull).y = pose === "cheer" ? -12 * Math.abs(wave(scene, 800)) : 3 * wave(scene, 1900);
});
