import { once, type Point } from "../../render";
import { move, scale, setParent, transformOf } from "../../render/entities";
import { burst, type Flight } from "../../render/motion";
import { bake, paintSheet } from "../../render/textures";
import type { BoardScene } from "../board";

const CONFETTI = ["#FF5252", "#FFC933", "#4CD964", "#35B6FF", "#9B6BFF"];

/** A flight out to a ring that is `flat` times as high as it is wide. A particle's speed is how far it reaches. */
function outwards({ size = 1, lift = 0, fall = 0, spin = 0, flat = 0.6 }): Flight {
  return (scene, spark, { x, y, speedX, speedY, age }) => {
    const out = 1 - (1 - age) ** 3;
    move(scene, spark, x + speedX * out, y + speedY * flat * out - lift * age + fall * age * age);
    scale(scene, spark, size * Math.min(1, age * 8 + 0.3, (1 - age) * 2.5));
    transformOf(scene, spark).rotation = spin * age * Math.sign(speedX);
  };
}

function createKinds(board: BoardScene) {
  const puff = [bake(board, { model: "puff", colours: { smoke: "#FFFFFF" }, scale: 1.4 })];
  const stars = ["#FFFFFF", "#FFE85C"].map((light) =>
    bake(board, { model: "sparkle", colours: { light }, scale: 1.5 }),
  );
  const scraps = CONFETTI.map((fillStyle) =>
    paintSheet(board, { width: 13, height: 8, originX: 6, originY: 4 }, (pen) =>
      Object.assign(pen, { fillStyle }).fillRect(-6, -4, 13, 8),
    ),
  );
  return {
    sparkle: { textures: stars, lifeMs: 900, fly: outwards({ lift: 40, spin: 1.5 }) },
    dust: { textures: puff, lifeMs: 380, fly: outwards({ size: 0.26, lift: 4, flat: 0.25 }) },
    cloud: { textures: puff, lifeMs: 1100, fly: outwards({ size: 1.3, lift: 50 }) },
    confetti: { textures: scraps, lifeMs: 1500, fly: outwards({ lift: 330, fall: 330, spin: 14 }) },
  };
}

/** Puts the scene's bursts in their layer, and has their pictures made before the first is thrown. */
export function prepareSparks(board: BoardScene): void {
  setParent(board, board.emitter, board.layers.sparks);
  transformOf(board, board.emitter).z = 0;
  once(board, createKinds);
}

/** Throws some particles out to a radius. */
export function throwSparks(
  board: BoardScene,
  kind: keyof ReturnType<typeof createKinds>,
  at: Point,
  count: number,
  radius: number,
): void {
  burst(board, at, { ...once(board, createKinds)[kind], count, speed: radius });
}
