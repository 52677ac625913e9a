import type { Box, Point } from "../../components/geometry";

/** Where the scene lies on the screen: its origin in CSS pixels, and the pixels to one of its units. */
export interface Fit extends Point {
  scale: number;
}

/** What matters of a scene. */
export interface Focus {
  /** The part that is always in view, clear of the page's panels and buttons. */
  focus: Box;
  /** A narrower part, for a screen that is taller than it is wide. */
  tallFocus?: Box;
}

/** Centres what matters of a scene in the free part of the screen, as large as it will go. */
export function fitScene({ focus, tallFocus = focus }: Focus, free: Box): Fit {
  const shown = free.height > free.width ? tallFocus : focus;
  const scale = Math.min(free.width / shown.width, free.height / shown.height);
  return {
    x: free.x + free.width / 2 - (shown.x + shown.width / 2) * scale,
    y: free.y + free.height / 2 - (shown.y + shown.height / 2) * scale,
    scale,
  };
}

/** The place in the scene that lies under a place on the screen. */
export function toScene(fit: Fit, x: number, y: number): Point {
  return { x: (x - fit.x) / fit.scale, y: (y - fit.y) / fit.scale };
}

/** All of the scene that a screen of some size shows. */
export function visibleBox(fit: Fit, width: number, height: number): Box {
  return { ...toScene(fit, 0, 0), width: width / fit.scale, height: height / fit.scale };
}
