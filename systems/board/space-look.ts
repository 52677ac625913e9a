import type { Content } from "../../content/content";
import type { Spot } from "../../content/schema/board";
import type { Shot } from "../render/bake/baker";
import { iconPaths } from "../render/icons";
import type { MapState } from "./terrain/contents";
import { type Pen, stroke } from "./terrain/pen";

/** How a space is drawn: its shape, and the icon on it with that icon's colour and backing. */
export interface SpaceLook {
  shot: Shot;
  icon: string | undefined;
  iconColour: string;
  colour: string;
}

const INK = "#1F2450";
const BY_COLOUR = {
  blue: { colour: "#1E7FF0", icon: "question" },
  green: { colour: "#12A150", icon: "leaf" },
  grey: { colour: "#6E7389", icon: "smoke" },
  boss: { colour: "#7A2FA8", icon: "crown" },
};

/** How far above a space's foot its top face is. */
export const SPACE_TOP = 17;

/** The look of a space as it is shown. */
export function lookOf({ content, layout, displayed }: MapState, space: number): SpaceLook {
  const end = space === 1 ? "start" : space === layout.trail.spaces.length ? "finish" : undefined;
  return spotLook(content, content.spots.get(displayed.spots.get(space) ?? ""), end);
}

/** The look of a spot, or else of a plain space or an `end`. A spot needs only its `colour`, and its `source` if it is grey. */
export function spotLook(content: Content, spot: Spot | undefined, end?: "start" | "finish"): SpaceLook {
  if (!spot) {
    const icon = end && (end === "start" ? "play" : "flag");
    const colour = icon ? "#FFC933" : "#F2C98A";
    return { shot: { model: "space-blue", colours: { top: colour } }, icon, iconColour: INK, colour };
  }
  const { colour, icon } = BY_COLOUR[spot.colour];
  const sourceIcon = spot.colour === "grey" ? content.sources.get(spot.source ?? "")?.icon : undefined;
  const iconColour = spot.colour === "boss" ? "#FFC933" : "#FFFFFF";
  return { shot: { model: `space-${spot.colour}` }, icon: spot.icon ?? sourceIcon ?? icon, iconColour, colour };
}

/** Paints an icon, `size` wide, about the pen's origin. */
export function paintIcon(pen: Pen, name: string, size: number, colour: string): void {
  const [filled, stroked] = iconPaths(name);
  pen.save();
  pen.scale(size / 24, size / 24);
  pen.translate(-12, -12);
  pen.fillStyle = colour;
  pen.fill(new Path2D(filled), "evenodd");
  stroke(pen, new Path2D(stroked), colour, name === "question" ? 4.6 : 3.4);
  pen.restore();
}

/** Paints a space's icon as it lies on the top face, with the pen's origin at the space's foot. */
export function paintFace(pen: Pen, { icon, iconColour }: SpaceLook): void {
  if (!icon) return;
  pen.save();
  pen.translate(0, 1.5 - SPACE_TOP);
  pen.scale(1, 0.8);
  paintIcon(pen, icon, 42, iconColour === INK ? "#FFFFFF80" : `${INK}66`);
  pen.translate(0, -3.5);
  paintIcon(pen, icon, 42, iconColour);
  pen.restore();
}

function paintPill(pen: Pen, width: number, height: number, colour: string): void {
  stroke(pen, new Path2D(`M${(height - width) / 2} 0h${Math.max(0.01, width - height)}`), colour, height);
}

/** Paints a space's number about the pen's origin. Given a look, it adds the icon that a token is standing on. */
export function paintPlate(pen: Pen, space: number, look?: SpaceLook): void {
  const numberWidth = Math.max(34, 14 + `${space}`.length * 11);
  const badge = look?.icon ? 28 : 0;
  paintPill(pen, numberWidth + badge + 4, 28, "#FFFFFF");
  paintPill(pen, numberWidth + badge, 24, INK);
  Object.assign(pen, { font: "600 18px Fredoka, sans-serif", textAlign: "center", fillStyle: "#FFFFFF" });
  pen.fillText(`${space}`, badge / 2, 6.5);
  if (!look?.icon) return;
  pen.save();
  pen.translate(-numberWidth / 2 - 2, 0);
  paintPill(pen, 38, 38, "#FFFFFF");
  paintPill(pen, 33, 33, look.colour);
  paintIcon(pen, look.icon, 22, look.iconColour);
  pen.restore();
}
