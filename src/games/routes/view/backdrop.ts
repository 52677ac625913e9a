import { Container } from "pixi.js";
import { nextFloat, pick } from "../../../../components/random";
import type { RouteLevel } from "../../../../content/schema/route";
import type { Pen, Studio, View } from "../../../../minigames/contract";
import type { Tweens } from "../../../../minigames/kit/motion";
import { paintBlock, paintIcon, paintOval, place, trace } from "../../../../minigames/kit/shapes";
import { DEFAULT_SKY, NIGHT, skyFacets } from "./look";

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
export function createBackdrop(studio: Studio, tweens: Tweens, level: RouteLevel, isPlain: boolean): View {
  const { random } = studio;
  const root = new Container();
  const sky = place(
    root,
    isPlain ? paintBlock(studio, "#000") : studio.paint(WIDTH, HEIGHT, (pen) => paintSky(pen, level)),
  );
  const looks = [
    paintOval(studio, 3, 3, "#FFF"),
    paintOval(studio, 5, 5, "#BFD9FF"),
    paintIcon(studio, "plus", 11, "#FFF"),
  ];
  const specks = Array.from({ length: isPlain ? 0 : SPECKS }, () => ({
    sprite: place(root, pick(random, looks)),
    across: nextFloat(random),
    down: nextFloat(random),
  }));
  return {
    root,
    resize({ x, y, width, height }) {
      sky.position.set(x, y);
      sky.scale.set(Math.max(width / sky.texture.width, height / sky.texture.height));
      for (const { sprite, across, down } of specks) sprite.position.set(x + across * width, y + down * height);
    },
    frame() {
      for (const { sprite, across } of specks) sprite.alpha = 0.5 + 0.35 * tweens.wave(3000, across * 40);
    },
  };
}
