import type { Box, Point } from "../../../../systems/render";
import { type Fit, fitScene } from "../../../../systems/render/fit";

/** Where everybody stands. The scene's origin is on the ground, midway across the free area, with y down. */
export interface Layout {
  fit: Fit;
  /** What must be seen. */
  focus: Box;
  seats: Point[];
  enemy: Point;
}

/** The room that any enemy takes around its foot. */
export const ENEMY_ROOM = { side: 190, height: 285 };

/** The room that any avatar takes on each side of its foot. */
export const AVATAR_ROOM = 66;

const GROUND_ROOM = 34;
const LARGEST_SCALE = 1.75;

/** The least and the most, between two avatars and between the two sides. */
const SPACING = [104, 122];
const GAP = [6, 190];

/** Fits a party and an enemy in a free area of the page. They close ranks before they shrink. */
export function arrange(area: Box, partySize: number): Layout {
  const height = ENEMY_ROOM.height + GROUND_ROOM;
  const widthAt = (end: number) => 2 * (AVATAR_ROOM + ENEMY_ROOM.side) + GAP[end] + (partySize - 1) * SPACING[end];
  const room = area.width / Math.min(LARGEST_SCALE, area.height / height);
  const ease = Math.min(1, Math.max(0, (room - widthAt(0)) / (widthAt(1) - widthAt(0) + 120))) || 0;
  const eased = (least: number, most: number) => least + (most - least) * ease;
  const width = eased(widthAt(0), widthAt(1));
  const focus = { x: -width / 2, y: -ENEMY_ROOM.height, width, height };
  const tallest = Math.min(area.height, height * LARGEST_SCALE);
  const seats = Array.from({ length: partySize }, (_, seat) => ({
    x: focus.x + AVATAR_ROOM + (partySize - 1 - seat) * eased(SPACING[0], SPACING[1]),
    y: seat % 2 === 0 ? 14 : eased(-32, -16),
  }));
  const fit = fitScene(
    { focus },
    { ...area, y: area.y + (area.height - tallest) / 2, width: area.width, height: tallest },
  );
  return { fit, focus, seats, enemy: { x: width / 2 - ENEMY_ROOM.side, y: 0 } };
}
