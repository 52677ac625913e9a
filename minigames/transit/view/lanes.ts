import type { Pen } from "../../../systems/render/textures";
import type { BackdropRow } from "../../../systems/scenery/backdrop";
import type { Band } from "../../../systems/scenery/land";
import { strokePath } from "../../shared/painting";
import { ROAD } from "../rules/state";

/** The near edge of the road. */
export const ROAD_END_Y = ROAD.y + ROAD.laneHeight * 3;

function stripes(pen: Pen, width: number, colour: string, y: number, height: number, dash = width, gap = 0): void {
  pen.fillStyle = colour;
  for (let x = 0; x <= width; x += dash + gap) pen.fillRect(x, y, dash, height);
}

const LANE_LOOKS = [
  {
    colour: "#7A80A8",
    decorate(pen: Pen, width: number) {
      stripes(pen, width, "#FFE9B5", 0, 7);
      stripes(pen, width, "#FFFFFF50", 58, 5, 60, 60);
    },
  },
  {
    colour: "#D9705F",
    decorate(pen: Pen, width: number) {
      stripes(pen, width, "#FFFFFF", 0, 6);
      for (let x = 100; x < width; x += 320) strokePath(pen, "#FFF8E7B0", 5, `M${x} 58l44-17l44 17l-44 17z`);
    },
  },
  {
    colour: "#E6D2A8",
    decorate(pen: Pen, width: number) {
      stripes(pen, width, "#FFFFFF", 0, 6);
      stripes(pen, width, "#B07A50", 40, 54, 16, 24);
      for (const y of [50, 80]) {
        stripes(pen, width, "#5D6390", y, 8);
        stripes(pen, width, "#E4E8FA", y, 3);
      }
      stripes(pen, width, "#FFE9B5", ROAD.laneHeight - 5, 8);
    },
  },
];

/** The lawn behind the road, with its pavement. */
export const LAWN: Band = {
  top: 92,
  height: 72,
  colour: "#8FDB6A",
  roll: 10,
  decorate: (pen, width) => stripes(pen, width, "#9BA0C2", 42, 22),
};

/** The verge, the land's edge and the three lanes. */
export const GROUND: readonly BackdropRow[] = [
  { top: ROAD_END_Y, height: 84, colour: "#6FD25E" },
  { edge: ROAD_END_Y + 80 },
  ...LANE_LOOKS.map((look, lane) => ({
    ...look,
    top: ROAD.y + lane * ROAD.laneHeight,
    height: ROAD.laneHeight + 2,
    grain: 0.05,
  })),
];
