import { Container } from "pixi.js";
import { nextBetween } from "../../components/random";
import type { Pen, Studio } from "../contract";
import { fade } from "../kit/dull";
import type { Tweens } from "../kit/motion";
import { paintGlow, paintOval, place, trace } from "../kit/shapes";
import { LOT } from "./rules";
import type { Story } from "./story";

const HERO = { x: LOT.x + 178, y: 284 };
const BEAM = { length: 290, width: 130 };
const FIREFLY_COUNT = 44;

function paintTorch(pen: Pen): void {
  const { length, width } = BEAM;
  const light = pen.createLinearGradient(0, 0, length, 0);
  light.addColorStop(0, "#FFF3A000");
  light.addColorStop(1, "#FFF3A0E0");
  trace(pen, [
    [0, 0],
    [length - 20, width / 2 - 7],
    [length - 20, width / 2 + 7],
    [0, width],
  ]);
  pen.fillStyle = light;
  pen.fill();
  pen.fillStyle = "#FF6450";
  pen.fillRect(length - 20, width / 2 - 5, 20, 10);
  pen.fillStyle = "#FFC933";
  pen.fillRect(length - 22, width / 2 - 8, 7, 16);
}

/** The player, waiting by the empty lot. At night their torch and the fireflies are the only lights. */
export async function createBlackout(
  studio: Studio,
  tweens: Tweens,
  story: Story,
): Promise<{ root: Container; frame(): void }> {
  const { random } = studio;
  const [lot, ...poses] = await Promise.all([
    studio.bake({ model: "energy-lot", scale: 1.5 }),
    ...["plain", "blink"].map((pose) => studio.bake({ model: studio.hero, pose, yaw: 24, scale: 1.2, outline: 2.5 })),
  ]);
  const root = new Container();
  const glow = paintGlow(studio, "#FFF3A0");
  Object.assign(place(root, glow, LOT.x, LOT.y - 14), { alpha: 0.5, visible: !story.isDay }).setSize(290, 130);
  place(root, lot, LOT.x, LOT.y - 10);
  const hero = place(root, poses[0], HERO.x, HERO.y);
  const torch = studio.paint(BEAM.length, BEAM.width, paintTorch, { x: 1, y: 0.5 });
  const beam = place(root, torch, HERO.x - 24, HERO.y - 40);
  beam.visible = !story.isDay;
  const spark = paintOval(studio, 5, 5, "#FFFFFF");
  const fireflies = Array.from({ length: story.isDay ? 0 : FIREFLY_COUNT }, (_, index) => {
    const body = root.addChild(new Container());
    Object.assign(place(body, glow), { alpha: 0.55 }).setSize(22, 22);
    place(body, spark);
    // Half are for a wide screen and half for a tall one.
    const [reach, lowest] = index % 2 ? [760, 560] : [360, 860];
    return { body, x: 360 + nextBetween(random, -reach, reach), y: nextBetween(random, 290, lowest) };
  });

  function frame(): void {
    fade(root, 1 - story.fade(0, 250));
    hero.texture = poses[Number(tweens.wave(3300) > 0.985)];
    beam.rotation = 0.1 + tweens.wave(3600) * 0.12;
    for (let at = 0; at < fireflies.length; at++) {
      const { body, x, y } = fireflies[at];
      body.position.set(x + tweens.wave(7000, y / 37) * 26, y + tweens.wave(4300, x / 53) * 14);
      body.alpha = 0.65 + tweens.wave(2100, x / 29) * 0.35;
    }
  }

  return { root, frame };
}
