import type { EntityId } from "bitecs";
import type { Burst } from "../../components/view/emitter";
import type { Point } from "../../components/geometry";
import { burst } from "./particles";
import { once, type Scene } from "./scene";
import { CENTRE, type Corner, facet, paintIcon } from "./shapes";
import { paint } from "./textures";

const CONFETTI_COLOURS = ["#FF6450", "#FFC933", "#14C2C0", "#FFFFFF", "#8A5CF0", "#FF8FB1"];
const SCRAP: Corner[] = [
  [3, 1],
  [19, 1],
  [17, 11],
  [1, 11],
];

function paintStars(scene: Scene): Burst {
  const textures = ["#FFFFFF", "#FFC933"].map((colour) => paintIcon(scene, "star", 26, colour));
  return { textures, count: 9, speed: 280, spin: 1, grow: 0.4, lifeMs: 550 };
}

function paintScraps(scene: Scene): Burst {
  const textures = CONFETTI_COLOURS.map((colour) => paint(scene, 20, 12, (pen) => facet(pen, SCRAP, colour), CENTRE));
  return { textures, count: 60, speed: 720, spread: 130, gravity: 640, spin: 2, lifeMs: 2200 };
}

/** Throws a few stars. */
export function sparkle(scene: Scene, at: Point, emitter?: EntityId): void {
  burst(scene, at, once(scene, paintStars), emitter);
}

/** Throws confetti. */
export function confetti(scene: Scene, at: Point, emitter?: EntityId): void {
  burst(scene, at, once(scene, paintScraps), emitter);
}
