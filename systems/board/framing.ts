import type { Size } from "../../components/geometry";
import type { Fit } from "../render/fit";
import { clamp } from "./layout/geometry";

/** How the world fits a page. Only the camera's x changes between resizes. */
export interface Framing {
  /** CSS pixels to one pixel of the world. */
  zoom: number;
  /** The world's y at the top of the page. */
  top: number;
  /** How much of the world is in view. */
  width: number;
  height: number;
  /** How much of the top of the page the HUD covers, in CSS pixels. */
  hudTop: number;
}

const DESIGN_HEIGHT = 768;
const HUD = { top: 90, portraitTop: 130, portraitBottom: 240 };
/** From the top of a city's sign to the edge of the cliff. */
const BAND = { top: 90, bottom: 660 };
/** Enough of the trail for a token and two spaces ahead of it, on a phone, and for three on anything wider. */
const NARROWEST = 640;
const NARROW = 840;
const PHONE_ZOOM = 0.62;

/** Fits the trail between the HUD's top bar and its bottom panels. */
export function framingOf(pageWidth: number, pageHeight: number): Framing {
  const isPortrait = pageHeight > pageWidth;
  const hudTop = isPortrait ? HUD.portraitTop : HUD.top;
  const clear = pageHeight - hudTop - (isPortrait ? HUD.portraitBottom : 0);
  const band = (isPortrait ? BAND.bottom : DESIGN_HEIGHT) - BAND.top;
  const across = Math.max(pageWidth / NARROW, Math.min(PHONE_ZOOM, pageWidth / NARROWEST));
  const zoom = Math.max(0.3, Math.min(clear / band, across));
  const width = pageWidth / zoom;
  const top = BAND.top - (hudTop + Math.max(0, clear - band * zoom) / 2) / zoom;
  return { zoom, top, width, height: pageHeight / zoom, hudTop };
}

/** The board's place on a page, for its scene. The camera system then scrolls it. */
export function fitBoard(page: Size): Fit {
  const { zoom, top } = framingOf(page.width, page.height);
  return { x: 0, y: -top * zoom, scale: zoom };
}

/** How far across the page the followed token stands, from 0 to 1, when so much of the world is in view. */
export function anchorAt(width: number): number {
  return clamp(0.2 + (width - NARROW) / 2000, 0.2, 0.46);
}

/** The camera's left edge that puts some x at `anchor` of the way across the page, without leaving the world. */
export function leftFor({ width }: Size, worldWidth: number, x: number, anchor: number): number {
  return width > worldWidth ? (worldWidth - width) / 2 : clamp(x - width * anchor, 0, worldWidth - width);
}

/** How long a glide takes: longer for a longer way, but never a wait. */
export function glideMs(distance: number): number {
  return Math.abs(distance) < 1 ? 0 : clamp(380 + Math.abs(distance) * 0.32, 0, 1000);
}
