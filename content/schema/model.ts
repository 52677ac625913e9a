import * as v from "valibot";
import { MODEL_LIMITS } from "../model-limits";
import { between, IdSchema, list, whole } from "./basics";

const Distance = between(-2000, 2000);
const Length = between(0, 2000);
const Angle = between(-720, 720);
const Factor = between(0.01, 50);
const Point = v.strictTuple([Distance, Distance, Distance]);
const FlatPoint = v.strictTuple([Distance, Distance]);
const Turn = v.strictTuple([Angle, Angle, Angle]);
const Size = v.strictTuple([Length, Length, Length]);
const Pair = v.strictTuple([Length, Length]);
const Radii = v.union([Length, Size], "a radius, or one for each of x, y and z");
const Scale = v.union([Factor, v.strictTuple([Factor, Factor, Factor])], "a factor, or one for each of x, y and z");
const Colour = v.pipe(
  v.string(),
  v.regex(/^(#[0-9A-Fa-f]{6}|[A-Za-z][A-Za-z0-9-]{0,31})$/, 'a colour such as "#1E7FF0", or the name of one'),
);
const Colours = v.pipe(v.record(IdSchema, Colour), v.maxEntries(32));
const PoseNames = list(IdSchema, MODEL_LIMITS.poses, 1);
const Path = list(Point, MODEL_LIMITS.points, 2);

const sides = v.optional(whole(3, MODEL_LIMITS.sides));
const seed = v.optional(whole(0, 9999));
const rough = v.optional(between(0, 1));
const smooth = v.optional(v.boolean());
const taper = v.optional(between(0, 4));

const POSABLE = { at: v.optional(Point), turn: v.optional(Turn), scale: v.optional(Scale), colour: v.optional(Colour) };

const RepeatSchema = v.strictObject({
  count: whole(1, MODEL_LIMITS.copies),
  move: v.optional(Point),
  turn: v.optional(Turn),
  scale: v.optional(between(0.1, 2)),
  colours: v.optional(list(Colour, 16, 1)),
  fade: v.optional(Colour),
});

const CopySchema = v.union(
  [Point, v.strictTuple([Distance, Distance, Distance, Factor])],
  "[x, y, z] or [x, y, z, scale]",
);

const COMMON = {
  ...POSABLE,
  tint: v.optional(between(-1, 1)),
  soft: v.optional(between(0, 1)),
  glow: v.optional(v.boolean()),
  mirror: v.optional(v.picklist(["x", "z", "xz"])),
  repeat: v.optional(RepeatSchema),
  copies: v.optional(list(CopySchema, MODEL_LIMITS.copies, 1)),
  only: v.optional(PoseNames),
  except: v.optional(PoseNames),
  poses: v.optional(
    v.pipe(
      v.record(IdSchema, v.strictObject({ ...POSABLE, points: v.optional(Path) })),
      v.maxEntries(MODEL_LIMITS.poses),
    ),
  ),
};

const SHAPES = {
  box: { size: Size, taper },
  roof: { size: Size },
  pebble: { size: Size, round: v.optional(Length) },
  cylinder: { size: v.union([Pair, Size], "[radius, height] or [radius, height, top radius]"), sides },
  cone: { size: Pair, sides },
  ball: { size: Radii, sides, arc: v.optional(between(1, 180)), square: v.optional(between(0, 0.9)), taper },
  blob: { size: Radii, sides, seed, rough },
  ring: { size: Pair, sides, arc: v.optional(between(1, 360)) },
  peak: { size: Pair, sides, seed, snow: v.optional(Colour) },
  lathe: { points: list(FlatPoint, MODEL_LIMITS.points, 2), sides, smooth },
  rod: {
    points: Path,
    size: v.union([Length, Pair], "a radius, or [first radius, last radius]"),
    sides,
    smooth,
    round: v.optional(v.boolean()),
  },
  slab: {
    height: Length,
    points: v.optional(list(FlatPoint, MODEL_LIMITS.points, 3)),
    radius: v.optional(Length),
    star: v.optional(between(0, 1)),
    bevel: v.optional(between(0, 40)),
    foot: taper,
    sides,
    seed,
    rough,
    smooth,
  },
  sheet: { points: list(v.union([FlatPoint, Point], "[x, y] or [x, y, z]"), MODEL_LIMITS.points, 3), smooth },
  oval: {
    size: v.union([Length, Pair], "a radius, or one for each of x and y"),
    arc: v.optional(v.strictTuple([Angle, Angle])),
    star: v.optional(between(0, 1)),
    sides,
  },
  line: { points: list(FlatPoint, MODEL_LIMITS.points, 2), width: Length, smooth },
};

const REUSE = { model: IdSchema, pose: v.optional(IdSchema), colours: v.optional(Colours) };

type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;
type Common = Fields<typeof COMMON>;

/** The name of a shape that has faces of its own. */
export type ShapeName = keyof typeof SHAPES;

interface Painted {
  /** Parts that are pressed flat on the front of this one. */
  paint?: Part[];
}

interface Group extends Common {
  shape: "group";
  parts: Part[];
}

/** A part with faces of its own. */
export type Shape<Name extends ShapeName = ShapeName> = {
  [Each in Name]: { shape: Each } & Fields<(typeof SHAPES)[Each]> & Common & Painted;
}[Name];
/** A shape, a group of parts, or another model. */
export type Part = Shape | Group | ({ shape: "model"; paint?: never } & Fields<typeof REUSE> & Common);

const PartsSchema: v.GenericSchema<Part[]> = list(
  v.lazy(() => PartSchema),
  MODEL_LIMITS.parts,
  1,
);

/** See {@link Part}. */
export const PartSchema = v.variant("shape", [
  v.strictObject({ shape: v.literal("group"), parts: PartsSchema, ...COMMON }),
  v.strictObject({ shape: v.literal("model"), ...REUSE, ...COMMON }),
  ...Object.entries(SHAPES).map(([name, fields]) =>
    v.strictObject({ shape: v.literal(name), ...fields, ...COMMON, paint: v.optional(PartsSchema) }),
  ),
]) as v.GenericSchema<Part>;

/** Measured level by level before parsing, which recurses and would overflow the stack on a deep enough list. */
function isOversized(parts: unknown): boolean {
  let level = Array.isArray(parts) ? parts : [];
  for (let nesting = 1, total = 0; level.length > 0; nesting++) {
    total += level.length;
    if (nesting > MODEL_LIMITS.nesting || total > MODEL_LIMITS.parts) return true;
    level = level.flatMap((part) => [part?.parts, part?.paint].filter(Array.isArray).flat());
  }
  return false;
}

const OversizedSchema = v.never(`at most ${MODEL_LIMITS.parts} parts, nested at most ${MODEL_LIMITS.nesting} deep`);

/** A low-poly 3D model: x is right, y up and z towards the viewer, in pixels at scale 1. See docs/modders/models.md. */
export const ModelSchema = v.strictObject({
  id: IdSchema,
  view: v.optional(
    v.strictObject({ yaw: v.optional(Angle), pitch: v.optional(between(0, 90)), scale: v.optional(Factor) }),
  ),
  portrait: v.optional(v.strictObject({ at: Point, radius: between(1, 2000), yaw: v.optional(Angle) })),
  colours: v.optional(Colours),
  parts: v.lazy((parts): v.GenericSchema<Part[]> => (isOversized(parts) ? OversizedSchema : PartsSchema)),
});

/**
 * A low-poly 3D model.
 * @interface
 */
export type Model = v.InferOutput<typeof ModelSchema>;
