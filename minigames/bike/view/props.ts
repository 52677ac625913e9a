import { nextBetween, pick, shuffled } from "../../../components/random";
import type { Scene } from "../../../systems/render";
import { sideOn, type Prop } from "../../../systems/scenery/props";
import { GOAL_M, UNITS_PER_M } from "../rules";

const ROUTE = (GOAL_M + 10) * UNITS_PER_M;
const WEST = -700;
const EAST = 2000;

const VERGE_FLOWERS = ["flower", "flower-2", "flower-3"].map((model) => sideOn(model, 2.2, 0));
const BUSH = sideOn("bush", 2.4);
const TREES = [
  sideOn("maple", 2.3),
  sideOn("blossom-tree", 1.7),
  sideOn("aspen", 2),
  sideOn("pine-2", 2.1),
  sideOn("leafy-tree", 1.9),
];
const SIGHTS = [
  sideOn("moose", 1.7, 200),
  sideOn("tent", 2.2, 50),
  sideOn("house", 2.2, 30),
  sideOn("tractor", 2.2, -10),
  sideOn("house-3", 2.2, 30),
  sideOn("hay-bale", 3, 50),
];
const SKYLINES = [
  [sideOn("calgary-tower", 1.25), sideOn("saddledome", 1.1, 8)],
  [sideOn("grain-elevator", 1.7, 35), sideOn("house-2", 1.3, 35)],
];

/** Places at uneven gaps along all that a layer of some speed will show. */
function along(scene: Scene, speed: number, gap: number, from = WEST): number[] {
  const places = [];
  for (let x = from; x < EAST + ROUTE * speed; x += gap * nextBetween(scene.random, 0.75, 1.25)) places.push(x);
  return places;
}

/** The far mountains. */
export function mountains(scene: Scene): Prop[] {
  const peaks = shuffled(scene.random, ["mountain", "mountain-2", "mountain-3"]);
  return along(scene, 0.1, 270).map((x, index) => {
    const shot = {
      model: peaks[index % 3],
      scale: [1.4, 0.95, 1.15][index % 3],
      pitch: 10,
      colours: { rock: "#B3C4F2" },
    };
    return [shot, x, 400 + (index % 2) * 14];
  });
}

/** Pines, and a town on the skyline. */
export function foothills(scene: Scene): Prop[] {
  const { random } = scene;
  const [landmark, neighbour] = pick(random, SKYLINES);
  const city = nextBetween(random, 1150, 1500);
  const pines = ["pine", "pine-2", "pine-3"].map((model) => sideOn(model, 0.75));
  const towers = shuffled(random, ["tower", "tower-2", "tower-3", "tower-4", "tower-5"]);
  const clumps = along(scene, 0.3, 150).filter((x) => Math.abs(x - city - 40) > 260);
  return [
    ...clumps.flatMap((x) =>
      pines.map((pine): Prop => [pine, x + nextBetween(random, -36, 36), nextBetween(random, 392, 414)]),
    ),
    ...towers.map((model, index): Prop => [
      sideOn(model, 1.1, 35),
      city + [-120, -76, -40, 52, 96][index],
      396 + index * 2,
    ]),
    [landmark, city + 6, 402],
    [neighbour, city + 190, 406],
  ];
}

/** Trees and sights beyond the path. */
export function park(scene: Scene): Prop[] {
  const { random } = scene;
  const sights = shuffled(random, SIGHTS);
  return along(scene, 0.6, 470, 420).flatMap((x, index): Prop[] => [
    [pick(random, TREES), x, 494],
    [pick(random, TREES), x + 66, 486],
    [sideOn("bush", 1.7), x - 44, 502],
    [sights[index % sights.length], x + 215, 497],
  ]);
}

/** Bushes and flowers on the near side of the path. */
export function verge(scene: Scene): Prop[] {
  const { random } = scene;
  return along(scene, 1, 330).flatMap((x): Prop[] => [
    [pick(random, [BUSH, BUSH, sideOn("rock", 2.2)]), x, nextBetween(random, 668, 682)],
    ...[64, 90, 116, 190].map((gap, index): Prop => [pick(random, VERGE_FLOWERS), x + gap, 664 + (index % 2) * 18]),
  ]);
}
