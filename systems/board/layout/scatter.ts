import type { Prop, Region } from "../../../content/schema/region";
import { type Box, boxAt, clamp, hash, mix, noise, type Point, steps, within } from "./geometry";
import { backEdge, HORIZON, isDry, isDryPatch } from "./land";
import type { Layout } from "./layout";
import { WIDEST_PLOT } from "./plots";
import { regionAt } from "./regions";
import { isOffTrail, roadAt } from "./trail";

/** A prop in its place. `scale` varies it a little, and is never above 1. */
export interface Placed extends Point {
  prop: Prop;
  scale: number;
}

/** The box that a prop's picture covers about its foot, or nothing if its model is missing. */
export type Measure = (prop: Prop) => Box | undefined;

/** Regions mingle over this distance. */
const MINGLE = 110;
const DEEPEST = 700;
const FIELD = { scale: 0.74, halfWidth: 37, halfDepth: 21.5 };

const FIELD_PICTURE: Box = { left: -48, right: 48, top: -42, bottom: 28 };

function choose(props: readonly Prop[], roll: number): Prop {
  return props[Math.floor(roll * props.length)];
}

/** Noise bunches about a half, so a cover is turned into the level that about that share of it lies above. */
function thresholdOf(cover: number): number {
  return (
    0.5 -
    Math.asin(2 * cover - 1) / Math.PI +
    (cover < 0.5 ? -0.06 : 0.06) * Math.sin(Math.abs(2 * cover - 1) * Math.PI)
  );
}

function regionsNear({ stretches }: Layout, left: number, right: number): Region[] {
  return [...new Set([regionAt(stretches, left), ...within(stretches, left, right).map(({ region }) => region)])];
}

/** A grove's prop reaches no further than this from its foot, shadow included, and a backdrop's no further than that. */
export const GROVE_REACH = 110;
/** See {@link GROVE_REACH}. */
export const BACKDROP_REACH = 200;

/** Every prop that a region scatters. */
export function propsOf({ backdrop, fields, groves }: Region): Prop[] {
  return [backdrop, fields, ...groves].flatMap((group) => group?.props ?? []);
}

/** Every prop that may show between two places. */
export function propsNear(layout: Layout, left: number, right: number): Prop[] {
  return regionsNear(layout, left - GROVE_REACH - MINGLE, right + GROVE_REACH + MINGLE).flatMap(propsOf);
}

/** Whether a picture would stand on a plot, or in front of it and over its ground. */
function crowdsPlot({ plots }: Layout, foot: Point, box: Box): boolean {
  const half = (box.right - box.left) * 0.35;
  return within(plots, box.left - WIDEST_PLOT, box.right + WIDEST_PLOT).some(({ x, y, room }) => {
    const nearestY = clamp(y, box.top + 6, box.bottom);
    return Math.hypot((foot.x - x) / (room.right + half), (nearestY - y) / (room.bottom + 4)) < 1;
  });
}

function fieldAt(layout: Layout, column: number, row: number): Placed | undefined {
  const foot = { x: column * FIELD.halfWidth, y: row * FIELD.halfDepth };
  const { fields } = regionAt(layout.stretches, foot.x);
  if (!fields || (column + row) % 2 !== 0 || noise(column / 7, row / 7, 7) < thresholdOf(fields.cover))
    return undefined;
  const box = boxAt(foot, { left: -24, right: 24, top: -FIELD.halfDepth, bottom: FIELD.halfDepth - 4 });
  if (
    !isOffTrail(layout.trail, boxAt(foot, FIELD_PICTURE, FIELD.scale)) ||
    crowdsPlot(layout, foot, box) ||
    !isDryPatch(layout.land, box)
  )
    return undefined;
  return { ...foot, prop: choose(fields.props, hash(column, row, 8)), scale: FIELD.scale };
}

/** The patchwork of fields between two places. */
export function fieldsBetween(layout: Layout, left: number, right: number): Placed[] {
  return steps(HORIZON, DEEPEST, FIELD.halfDepth).flatMap((row) =>
    steps(left, right, FIELD.halfWidth).flatMap((column) => fieldAt(layout, column, row) ?? []),
  );
}

/** What stands along the horizon between two places, from the tallest to the lowest. */
export function backdropBetween(layout: Layout, left: number, right: number): Placed[] {
  const { land, stretches } = layout;
  const placed = regionsNear(layout, left, right).flatMap((region) => {
    if (!region.backdrop) return [];
    const { props, spacing } = region.backdrop;
    return steps(left, right, spacing).flatMap((step) => {
      const x = (step + (hash(step, 3) - 0.5) * 0.5) * spacing;
      if (regionAt(stretches, x) !== region || x < land.westCoast + 190 || x > land.eastCoast - 190) return [];
      return [{ x, y: backEdge(land, x) + 10, prop: choose(props, hash(step, 4)), scale: mix(0.66, 1, hash(step, 5)) }];
    });
  });
  return placed.sort((a, b) => b.scale - a.scale);
}

/**
 * The trees, rocks and flowers between two places. Each comes of its own cell of a grid and of no other, so two tiles
 * that are painted apart agree along their seam.
 */
export function grovesBetween(layout: Layout, left: number, right: number, measure: Measure): Placed[] {
  const { trail, land, stretches } = layout;
  const fields = fieldsBetween(layout, left - 200, right + 200).filter(({ prop }) => measure(prop));
  const isOnField = ({ x, y }: Point): boolean =>
    fields.some((field) => Math.abs(x - field.x) / FIELD.halfWidth + Math.abs(y - field.y) / FIELD.halfDepth < 1.25);

  function growthAt(region: Region, index: number, { x, y }: Point): number {
    const { cover, clump, side } = region.groves[index];
    if (side && y < roadAt(trail.spaces, x) !== (side === "back")) return -1;
    return noise(x / clump, (y * 1.7) / clump, 20 + index) - thresholdOf(cover);
  }

  function plant(region: Region, index: number, column: number, row: number): Placed[] {
    const { props, spacing } = region.groves[index];
    const roll = (purpose: number): number => hash(column, row, index * 8 + purpose);
    const foot = {
      x: (column + (row % 2) / 2 + (roll(0) - 0.5) * 0.6) * spacing,
      y: (row + (roll(1) - 0.5) * 0.6) * spacing * 0.62,
    };
    const growth = growthAt(region, index, foot);
    if (growth < 0 || regionAt(stretches, foot.x + (roll(2) - 0.5) * 2 * MINGLE) !== region) return [];
    // An earlier grove keeps its ground.
    if (region.groves.slice(0, index).some((_, earlier) => growthAt(region, earlier, foot) > -0.02)) return [];
    const prop = choose(props, roll(3));
    const scale = mix(0.68, 0.84, roll(4)) + Math.min(0.16, growth);
    const picture = measure(prop);
    if (!picture) return [];
    const box = boxAt(foot, picture, scale);
    if (!isOffTrail(trail, box) || crowdsPlot(layout, foot, box) || isOnField(foot)) return [];
    return isDry(land, foot.x, foot.y, (box.right - box.left) * 0.4) ? [{ ...foot, prop, scale }] : [];
  }

  return regionsNear(layout, left - MINGLE, right + MINGLE).flatMap((region) =>
    region.groves.flatMap(({ spacing }, index) =>
      steps(HORIZON, DEEPEST, spacing * 0.62).flatMap((row) =>
        steps(left, right, spacing).flatMap((column) => plant(region, index, column, row)),
      ),
    ),
  );
}
