import { nextFloat, pick } from "../../../../components/random";
import type { RouteLevel } from "../../../../content/schema/route";
import { add, defineComponent, type Scene, system } from "../../../../systems/render";
import { move, scale, spawnCover, spawnSprite } from "../../../../systems/render/entities";
import { sway } from "../../../../systems/render/motion";
import { paint, type Pen } from "../../../../systems/render/textures";
import { paintBlock, paintIcon, paintOval, trace } from "../../../../systems/render/shapes";
import { DEFAULT_SKY, LAYERS, NIGHT, skyFacets } from "./look";

/** Where something lies on the screen, in shares of its width and height. The sky also grows until it covers it. */
const OnScreen = defineComponent<{ across: number; down: number; covers?: boolean }>();

const [WIDTH, HEIGHT] = [1200, 720];
const SPECKS = 80;

function paintSky(pen: Pen, { id, sky = DEFAULT_SKY }: RouteLevel): void {
  const fade = pen.createLinearGradient(0, 0, WIDTH / 5, HEIGHT);
  fade.addColorStop(0, NIGHT);
  fade.addColorStop(0.9, sky);
  pen.fillStyle = fade;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (const { corners, light } of skyFacets(id, 15, 9)) {
    trace(
      pen,
      corners.map(([x, y]) => [x * WIDTH, y * HEIGHT]),
    );
    pen.fillStyle = `rgba(190, 200, 255, ${light})`;
    pen.fill();
  }
}

/** Faceted space with twinkling specks or, for high contrast, plain black. */
export function spawnBackdrop(scene: Scene, level: RouteLevel, isPlain: boolean): void {
  const { root, random } = scene;
  const z = LAYERS.sky;
  if (isPlain) return void spawnCover(scene, root, paintBlock(scene, "#000"), { z });
  const sky = paint(scene, WIDTH, HEIGHT, (pen) => paintSky(pen, level));
  add(scene, spawnSprite(scene, root, sky, { z }), OnScreen, { across: 0, down: 0, covers: true });
  const looks = [
    paintOval(scene, 3, 3, "#FFF"),
    paintOval(scene, 5, 5, "#BFD9FF"),
    paintIcon(scene, "plus", 11, "#FFF"),
  ];
  for (let made = 0; made < SPECKS; made++) {
    const speck = spawnSprite(scene, root, pick(random, looks), { z, alpha: 0.5 });
    const across = nextFloat(random);
    add(scene, speck, OnScreen, { across, down: nextFloat(random) });
    sway(scene, speck, "alpha", 0.35, 3000, across * 40);
  }
}

/** Spreads the sky and its specks over the screen. */
export const backdropSystem = system(OnScreen, (scene: Scene, entity, { across, down, covers }) => {
  if (!scene.isResized) return;
  const { x, y, width, height } = scene.camera;
  move(scene, entity, x + across * width, y + down * height);
  if (covers) scale(scene, entity, Math.max(width / WIDTH, height / HEIGHT));
});
