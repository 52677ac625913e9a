import type { JSX } from "preact";
import type { Spot } from "../../../content/schema/board";
import { spotLook } from "../../../systems/board/space-look";
import { iconPaths } from "../../../systems/render/icons";
import { content } from "../../platform";

function outline(corners: number, radiusAt: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) =>
    [Math.cos, Math.sin].map((axis) => (axis((corner * 2 * Math.PI) / corners) * radiusAt(corner)).toFixed(1)),
  );
  return `M${points.join("L")}z`;
}

/** Each colour has its own shape, as on the board, so that they can be told apart in black and white too. */
const SHAPES = {
  blue: outline(40, () => 40),
  green: outline(72, (corner) => 35 + 8 * Math.abs(Math.cos((corner * Math.PI) / 12))),
  grey: outline(6, () => 44),
  boss: outline(20, (corner) => (corner % 2 ? 35 : 46)),
};

/** A spot as a flat playing piece, which is sharp at any size. With no spot it is a plain space, or an `end` of the trail. */
export function SpotPiece({ spot, end }: { spot?: Spot; end?: "start" | "finish" }): JSX.Element {
  const { colour, icon, iconColour } = spotLook(content.value, spot, end);
  const shape = SHAPES[spot?.colour ?? "blue"];
  const [fill, stroke] = icon ? iconPaths(icon) : [];
  return (
    <svg class="spot-piece" viewBox="-52 -46 104 98" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
      <g transform="scale(1 0.86)">
        <path d={shape} transform="translate(0 9)" fill="#fff" stroke="#fff" stroke-width="12" />
        <path d={shape} transform="translate(0 9)" fill={colour} />
        <path d={shape} transform="translate(0 9)" fill="#1f245066" />
        <path d={shape} transform="translate(0 -2)" fill={colour} stroke="#ffffff70" stroke-width="3" />
      </g>
      <g transform="translate(-21 -23) scale(1.75)">
        <path d={fill} fill={iconColour} fill-rule="evenodd" />
        <path d={stroke} fill="none" stroke={iconColour} stroke-width="3.6" />
      </g>
    </svg>
  );
}
