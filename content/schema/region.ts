import * as v from "valibot";
import { between, ColourSchema, IdSchema, list, whole } from "./basics";

const PROP = {
  model: IdSchema,
  scale: v.optional(between(0.1, 4)),
  yaw: v.optional(between(-360, 360)),
  colours: v.optional(v.pipe(v.record(IdSchema, ColourSchema), v.maxEntries(32))),
};

const MOVING = {
  ...PROP,
  // The width, and the height above its foot, that it must fit in. A larger picture is scaled down.
  size: v.optional(v.strictTuple([between(20, 280), between(20, 260)]), [64, 56]),
  motion: v.optional(v.picklist(["bob", "hop", "float"])),
  // A second model that turns, this many pixels above the foot.
  rotor: v.optional(v.strictObject({ model: IdSchema, height: between(0, 260) })),
};

const PropSchema = v.strictObject(PROP);
const FeatureSchema = v.strictObject(MOVING);
const SideSchema = v.picklist(["back", "front"]);

/** How many spaces past the region's first one. */
const along = between(-1, 9);

/** Props that grow in clumps. `cover` is the share of the ground that they take, and `clump` a clump's width. */
const GroveSchema = v.strictObject({
  props: list(PropSchema, 12, 1),
  cover: between(0, 1),
  spacing: v.optional(between(14, 200), 28),
  clump: v.optional(between(20, 1000), 170),
  side: v.optional(SideSchema),
});

/** The landscape of one stretch of a board. See docs/modders/scenery.md. */
export const RegionSchema = v.strictObject({
  id: IdSchema,
  // The ground's colour at the back and at the front.
  ground: v.optional(v.strictTuple([ColourSchema, ColourSchema]), ["#54C46A", "#86D957"]),
  sound: v.optional(IdSchema),
  backdrop: v.optional(v.strictObject({ props: list(PropSchema, 12, 1), spacing: between(20, 1000) })),
  groves: v.optional(list(GroveSchema, 8), []),
  // Square plots, 67 pixels a side, laid as a patchwork.
  fields: v.optional(v.strictObject({ props: list(PropSchema, 12, 1), cover: between(0, 1) })),
  // A river crosses the trail just after this space of the region, counted from 0.
  river: v.optional(whole(0, 8)),
  lakes: v.optional(
    list(
      v.strictObject({ at: along, side: SideSchema, width: between(80, 420), afloat: v.optional(FeatureSchema) }),
      6,
    ),
    [],
  ),
  landmarks: v.optional(list(v.strictObject({ ...MOVING, at: along, side: SideSchema }), 16), []),
  // What stands on the headland and sails the ocean, where the region begins or ends a board.
  headland: v.optional(FeatureSchema),
  ocean: v.optional(list(FeatureSchema, 4), []),
});

/**
 * The landscape of one stretch of a board.
 * @interface
 */
export type Region = v.InferOutput<typeof RegionSchema>;
/** A model as a region uses it. `scale` multiplies the model's own. */
export type Prop = v.InferOutput<typeof PropSchema>;
/** A prop that has a place of its own, and may move. */
export type Feature = v.InferOutput<typeof FeatureSchema>;
/** Behind the trail, or in front of it. */
export type Side = v.InferOutput<typeof SideSchema>;
