import type { Texture } from "pixi.js";
import type { Studio } from "../../../../minigames/contract";
import { CENTRE, paintOval } from "../../../../minigames/kit/shapes";
import { iconPaths } from "../../../../systems/render/icons";

const INK = "#1F2450";

/** An icon on a white-rimmed disc. */
export function paintBadge(studio: Studio, icon: string, colour: string, ink = "#FFFFFF", size = 56): Texture {
  const [fill, stroke] = iconPaths(icon);
  return studio.paint(
    size,
    size,
    (pen) => {
      pen.scale(size / 40, size / 40);
      pen.arc(20, 20, 18, 0, Math.PI * 2);
      Object.assign(pen, { fillStyle: colour, strokeStyle: "#FFFFFF", lineWidth: 3 });
      pen.fill();
      pen.stroke();
      pen.translate(8, 7.5);
      Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: 4 });
      pen.fill(new Path2D(fill), "evenodd");
      pen.stroke(new Path2D(stroke));
    },
    CENTRE,
  );
}

/** A ring on the water. */
export function paintRing(studio: Studio, width: number, height: number, colour: string, thickness: number): Texture {
  return studio.paint(
    width,
    height,
    (pen) => {
      pen.ellipse(width / 2, height / 2, (width - thickness) / 2, (height - thickness) / 2, 0, 0, Math.PI * 2);
      Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
      pen.stroke();
    },
    CENTRE,
  );
}

/** The marks that every hippo shares. Each outcome has an icon of its own, so that colour is not the only sign. */
export function paintMarks(
  studio: Studio,
): Record<"correct" | "wrong" | "forbidden" | "robot" | "away" | "wake" | "own" | "disc", Texture> {
  return {
    correct: paintBadge(studio, "star", "#FFC933", INK),
    wrong: paintBadge(studio, "question", INK),
    forbidden: paintBadge(studio, "minus", "#C43322"),
    robot: paintBadge(studio, "robot", INK, "#FFFFFF", 38),
    away: paintBadge(studio, "cloud", INK, "#FFFFFF", 44),
    disc: paintOval(studio, 62, 62, "#FFF8E7"),
    wake: paintRing(studio, 168, 74, "#FFFFFF66", 5),
    own: paintRing(studio, 186, 92, "#FFE14D", 9),
  };
}
