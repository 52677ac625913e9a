import type { Content } from "../../../content/content";
import type { Prop } from "../../../content/schema/region";
import { type Box, clamp, hash, type Point, steps, within } from "../layout/geometry";
import { HORIZON } from "../layout/land";
import { emissionsOf, type Layout, type SitePlot } from "../layout/layout";
import { roadAt, type Shortcut, shortcutAt } from "../layout/trail";
import { aqhiAt, type Displayed } from "../displayed";

/** A model in its place, scaled down if it is larger than its `room`. */
export interface Stamp extends Point {
  prop: Prop;
  room?: Box;
  /** It stands in the haze unless told otherwise. A sprite draws what is only a `shadow` here. */
  depth?: "city" | "clear" | "shadow";
}

/** An oval of dirty air. */
export interface Haze extends Point {
  radiusX: number;
  radiusY: number;
  amount: number;
  veil: string;
}

/** All that a part of the world holds beside its land and groves. A tile is painted again when this changes. */
export interface TileContents {
  stamps: Stamp[];
  /** Round each polluter, and over each city. A city stands clear of the first, so that it shows its own AQHI. */
  hazes: Haze[];
  smogs: Haze[];
  shortcuts: Shortcut[];
}

/** A board as it is displayed: all that its map is painted from. */
export interface MapState {
  content: Content;
  layout: Layout;
  displayed: Displayed;
}

/** Nothing reaches further than this from its foot: picture, shadow or haze. */
const REACH = 300;
/** The veil of smog that has no one source. */
const SMOG_VEIL = "#A89C98";

const THICKET: Prop[] = [
  { model: "bush", scale: 1.45 },
  { model: "leafy-tree", scale: 0.8 },
  { model: "bush", scale: 1.1 },
  { model: "flower-2" },
  { model: "bush", scale: 1.45 },
];

/** The model of a polluter, or of what has taken its place. */
export function siteModel({ content, displayed }: MapState, site: SitePlot): string | undefined {
  const spot = content.spots.get(site.spot);
  const source = content.sources.get(spot?.source ?? "");
  if (site.isBoss) return spot?.model;
  return displayed.cleaned.has(site.space) ? source?.cleanModel : (spot?.model ?? source?.model);
}

/** How thick a site's smoke is before it is cleaned, from 0 to 1, and its colour. */
export function smokeOf(content: Content, site: SitePlot): { thickness: number; veil: string } {
  const spot = content.spots.get(site.spot);
  const emissions = emissionsOf(content, spot);
  return {
    thickness: emissions ? clamp(Math.sqrt(emissions.pm25 / 55), 0.2) : 0,
    veil: content.sources.get(spot?.source ?? "")?.veil ?? SMOG_VEIL,
  };
}

function hazesIn({ content, layout, displayed }: MapState, left: number, right: number): Haze[] {
  return within(layout.sites, left, right).flatMap((site) => {
    const { thickness, veil } = smokeOf(content, site);
    if (thickness === 0 || displayed.cleaned.has(site.space)) return [];
    const [radiusX, radiusY] = [130 + 75 * thickness, 70 + 95 * thickness];
    return [{ x: site.x + 20, y: site.y - 40 * thickness, radiusX, radiusY, amount: 0.5 + thickness * 0.42, veil }];
  });
}

function smogsIn({ layout, displayed }: MapState, left: number, right: number): Haze[] {
  return within(layout.cities, left, right).flatMap(({ x, y, space }) => {
    const amount = clamp(((aqhiAt(displayed, space) ?? 0) - 3) / 9) ** 1.3 * 0.6;
    const overStreets = { x, y: y - 110, radiusX: 270, radiusY: 190, amount, veil: SMOG_VEIL };
    const overSkyline = { x, y: HORIZON - 50, radiusX: REACH, radiusY: 120, amount: amount * 1.6, veil: "#A8907C" };
    return amount > 0 ? [overStreets, overSkyline] : [];
  });
}

function thicketOver(shortcut: Shortcut, left: number, right: number): Stamp[] {
  return steps(left, right, 23)
    .filter((step) => step * 23 > shortcut.west + 84 && step * 23 < shortcut.east - 84)
    .map((step) => ({
      x: step * 23,
      y: shortcutAt(shortcut, step * 23) + hash(step) * 22 + 2,
      prop: THICKET[step % THICKET.length],
    }));
}

/** The degrees that turn a model so that it lies along the road. */
function yawAlong({ trail }: Layout, x: number): number {
  const fall = (roadAt(trail.spaces, x + 40) - roadAt(trail.spaces, x - 40)) / Math.sin(Math.PI / 5);
  return Math.round((-Math.atan2(fall, 80) * 180) / Math.PI / 5) * 5;
}

/** What stands between two places as the game is displayed now. `withSprites` adds what would otherwise be a moving sprite. */
export function contentsOf(map: MapState, west: number, east: number, withSprites = false): TileContents {
  const { content, layout, displayed } = map;
  const [left, right] = [west - REACH, east + REACH];
  const stamps: Stamp[] = [];
  const stand = ({ x, y, room }: Point & { room?: Box }, prop: Partial<Prop>, depth?: Stamp["depth"]): void => {
    if (prop.model)
      stamps.push({
        x,
        y,
        room,
        prop: { model: prop.model, scale: prop.scale, yaw: prop.yaw, colours: prop.colours },
        depth,
      });
  };
  for (const city of within(layout.cities, left, right)) {
    stand(city, { model: content.cities.get(city.city)?.model ?? "town" }, "city");
    if (city.gate) stand(city.gate, { model: "city-gate" }, "clear");
    if (city.crate && withSprites) stand(city.crate, { model: "crate" }, "clear");
  }
  for (const site of within(layout.sites, left, right)) {
    if (site.isBoss && (!withSprites || displayed.cleaned.has(site.space))) continue;
    stand(site, { model: siteModel(map, site) }, withSprites ? "clear" : "shadow");
  }
  for (const landmark of within(layout.landmarks, left, right)) {
    const { motion, rotor, scale = 1 } = landmark.feature;
    if (withSprites || !(motion || rotor)) stand(landmark, landmark.feature);
    if (withSprites && rotor)
      stand({ x: landmark.x, y: landmark.y - rotor.height * scale }, { model: rotor.model, scale }, "clear");
  }
  for (const river of within(layout.land.rivers, left, right)) {
    stand({ x: river.x, y: river.y + 4 }, { model: "bridge", yaw: yawAlong(layout, river.x), scale: 1.2 }, "clear");
  }
  if (layout.finish.x > left && layout.finish.x < right) stand(layout.finish, { model: "balloon-arch" }, "clear");
  const shortcuts = layout.trail.shortcuts.filter((shortcut) => shortcut.west < right && shortcut.east > left);
  for (const shortcut of shortcuts)
    if (!displayed.opened.has(shortcut.from)) stamps.push(...thicketOver(shortcut, left, right));
  return {
    stamps,
    hazes: hazesIn(map, left, right),
    smogs: smogsIn(map, left, right),
    shortcuts: shortcuts.filter(({ from }) => displayed.opened.has(from)),
  };
}

/** One name for each picture that a prop can need. */
export function keyOf({ model, scale, yaw, colours }: Prop): string {
  return JSON.stringify([model, scale, yaw, colours]);
}
