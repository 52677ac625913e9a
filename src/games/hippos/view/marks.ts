import type { Scene } from "../../../../systems/render";
import { paint, type Pen, type Texture } from "../../../../systems/render/textures";
import { iconPaths } from "../../../../systems/render/icons";
import { CENTRE, paintOval } from "../../../../systems/render/shapes";

const INK = "#1F2450";

/** What the pond paints for itself. Each outcome has an icon of its own, so that colour is not the only sign. */
export type Marks = Record<
  "correct" | "wrong" | "forbidden" | "robot" | "away" | "disc" | "wake" | "own" | "ripple" | "hint",
  Texture
>;

/** An icon on a white-rimmed disc. */
function paintBadge(scene: Scene, icon: string, colour: string, ink = "#FFFFFF", size = 56): Texture {
  const [fill, stroke] = iconPaths(icon);
  const draw = (pen: Pen): void => {
    pen.scale(size / 40, size / 40);
    pen.arc(20, 20, 18, 0, Math.PI * 2);
    Object.assign(pen, { fillStyle: colour, strokeStyle: "#FFFFFF", lineWidth: 3 });
    pen.fill();
    pen.stroke();
    pen.translate(8, 7.5);
    Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: 4 });
    pen.fill(new Path2D(fill), "evenodd");
    pen.stroke(new Path2D(stroke));
  };
  return paint(scene, size, size, draw, CENTRE);
}

/** A ring on the water. */
function paintRing(scene: Scene, width: number, height: number, colour: string, thickness: number): Texture {
  const draw = (pen: Pen): void => {
    pen.ellipse(width / 2, height / 2, (width - thickness) / 2, (height - thickness) / 2, 0, 0, Math.PI * 2);
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
    pen.stroke();
  };
  return paint(scene, width, height, draw, CENTRE);
}

/** Paints the marks that the hippos and the floats share. */
export function paintMarks(scene: Scene): Marks {
  return {
    correct: paintBadge(scene, "star", "#FFC933", INK),
    wrong: paintBadge(scene, "question", INK),
    forbidden: paintBadge(scene, "minus", "#C43322"),
    robot: paintBadge(scene, "robot", INK, "#FFFFFF", 38),
    away: paintBadge(scene, "cloud", INK, "#FFFFFF", 44),
    disc: paintOval(scene, 62, 62, "#FFF8E7"),
    wake: paintRing(scene, 168, 74, "#FFFFFF66", 5),
    own: paintRing(scene, 186, 92, "#FFE14D", 9),
    ripple: paintRing(scene, 110, 110, "#FFFFFF", 5),
    hint: paintRing(scene, 92, 92, "#FFE14D", 6),
  };
}
