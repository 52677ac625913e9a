import { Container, Sprite } from "pixi.js";
import type { Box, Pen, Studio } from "../../../../../../minigames/contract";
import { visibleBox } from "../../../../../../minigames/kit/fit";
import type { Stage } from "../../../../../../systems/render/stage";
import type { BackgroundId } from "../../../cast";
import type { Layout } from "../layout";
import { thicknessOf } from "../smog";
import { bakeLandscape, stamp } from "./landscape";

const FADE_MS = 800;

/** While the page scrolls the picture slides with it, and it is painted again only after this long at rest. */
const SETTLE_MS = 150;

/** Where dark clouds hang: a share of the way across the fight, a height, and which of two sizes. */
const BANKS = [
  [-0.5, -250, 1],
  [-0.28, -300, 0],
  [-0.1, -270, 1],
  [0.12, -305, 0],
  [0.3, -420, 1],
  [0.36, -280, 0],
  [0.56, -300, 1],
  [0.72, -470, 1],
  [0.84, -330, 0],
  [1.02, -275, 1],
  [1.2, -210, 0],
  [1.36, -290, 1],
  [1.6, -250, 0],
];

/** The background under its smog, as one picture of the page's size. */
export interface Backdrop {
  root: Container;
  /** Has the next frame paint it afresh. */
  spoil(): void;
  /** Cross-fades to another amount of smog, and says whether it is still fading. */
  frame(layout: Layout, smog: number, elapsedMs: number): boolean;
  release(): void;
}

function paintHaze(pen: Pen, smog: number, focus: Box, { x, y, width, height }: Box): void {
  const wash = (operation: GlobalCompositeOperation, colour: string, strength: number): void => {
    const gradient = pen.createLinearGradient(focus.x - focus.width / 2, 0, focus.x + focus.width * 1.5, 0);
    for (let stop = 0; stop <= 16; stop++) {
      gradient.addColorStop(stop / 16, `rgba(${colour},${strength * thicknessOf(smog, stop / 8 - 0.5)})`);
    }
    pen.globalCompositeOperation = operation;
    pen.fillStyle = gradient;
    pen.fillRect(x - 2, y - 2, width + 4, height + 4);
  };
  wash("saturation", "128,128,128", 0.66);
  wash("source-over", "146,122,150", 0.4);
}

/** Bakes a background. It is painted again only when the smog or the page changes, so a frame copies it pixel for pixel. */
export async function createBackdrop(studio: Studio, stage: Stage, background: BackgroundId): Promise<Backdrop> {
  const [landscape, ...banks] = await Promise.all([
    bakeLandscape(studio, background),
    ...[1.3, 2].map((scale) => studio.bake({ model: "cloud", scale, colours: { cloud: "#72668E" } })),
  ]);
  const root = new Container();
  const sheets: { sprite: Sprite; smog: number; release(): void }[] = [];
  let painted: Layout | undefined;
  let followed: Layout | undefined;
  let settling: number | undefined;
  const spoil = (): void => void (painted = undefined);

  function paint({ fit, focus }: Layout, smog: number): void {
    const { paint, release } = stage.pictures();
    const visible = visibleBox(fit, innerWidth, innerHeight);
    const texture = paint({ width: innerWidth, height: innerHeight, resolution: stage.resolution }, (pen) => {
      pen.transform(fit.scale, 0, 0, fit.scale, fit.x, fit.y);
      landscape(pen, visible);
      if (smog === 0) return;
      paintHaze(pen, smog, focus, visible);
      for (const [across, y, size] of BANKS) {
        if (thicknessOf(smog, across) > 0.3) stamp(pen, new Sprite(banks[size]), focus.x + focus.width * across, y);
      }
    });
    sheets.push({ sprite: root.addChild(new Sprite({ texture, alpha: 0 })), smog, release });
  }

  function keep(count: number): void {
    for (const { sprite, release } of sheets.splice(0, sheets.length - count)) {
      sprite.destroy();
      release();
    }
  }

  /** Gives the layout that the sheets are painted for, once they are lined up with the present one. */
  function follow(layout: Layout): Layout {
    if (painted?.fit.scale !== layout.fit.scale || painted.focus.width !== layout.focus.width) {
      keep(0);
      painted = layout;
    }
    if (layout !== followed) {
      clearTimeout(settling);
      if (layout !== painted) settling = window.setTimeout(() => (spoil(), stage.wake()), SETTLE_MS);
    }
    followed = layout;
    root.position.set(layout.fit.x - painted.fit.x, layout.fit.y - painted.fit.y);
    return painted;
  }

  return {
    root,
    spoil,
    frame(layout, smog, elapsedMs) {
      const shown = follow(layout);
      if (sheets.at(-1)?.smog !== smog) paint(shown, smog);
      const { sprite } = sheets[sheets.length - 1];
      sprite.alpha = sheets.length === 1 || studio.isStill() ? 1 : Math.min(1, sprite.alpha + elapsedMs / FADE_MS);
      if (sprite.alpha === 1) keep(1);
      return sheets.length > 1;
    },
    release() {
      clearTimeout(settling);
      keep(0);
    },
  };
}
