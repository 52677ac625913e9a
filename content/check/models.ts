import { allParts, type Models, PALETTE, posesOf } from "../model-kit";
import { MODEL_LIMITS } from "../model-limits";
import type { Model, Part, Shape } from "../schema/model";

/** Something wrong with a model that its schema cannot see. */
export interface ModelProblem {
  model: string;
  message: string;
}

interface Cost {
  triangles: number;
  pieces: number;
  depth: number;
}

const NOTHING: Cost = { triangles: 0, pieces: 0, depth: 0 };

/** No fewer than the triangles that the baker makes of one shape. */
export function mostTriangles(part: Shape): number {
  const given = "points" in part ? (part.points?.length ?? 0) : 0;
  const posed = Object.values(part.poses ?? {}).map((change) => change.points?.length ?? 0);
  const points = Math.max(given, ...posed) * ("smooth" in part && part.smooth ? 4 : 1);
  const sides = (usual: number): number => ("sides" in part && part.sides) || usual;
  switch (part.shape) {
    case "box":
    case "roof":
      return 12;
    case "pebble":
      return 256;
    case "cylinder":
    case "cone":
      return 4 * sides(10);
    case "ball":
      return 2 * sides(12) * Math.ceil(sides(12) * 0.7 + 1);
    case "blob":
      return 2 * sides(8) * Math.ceil(sides(8) * 0.62 + 1);
    case "ring":
      return 12 * sides(18) + 8;
    case "peak":
      return 12 * sides(12);
    case "lathe":
      return 2 * sides(12) * points;
    case "rod":
      return 2 * sides(8) * (points + (part.round ? 6 : 0));
    case "slab":
      return 6 * (points || sides(12) * (part.smooth ? 4 : 1));
    case "sheet":
      return points;
    case "oval":
      return sides(20);
    case "line":
      return 12 * points;
  }
}

function copiesOf(part: Part): number {
  return (part.repeat?.count ?? 1) * (part.copies?.length ?? 1) * 2 ** (part.mirror?.length ?? 0);
}

function costOf(parts: readonly Part[], costs: ReadonlyMap<string, Cost>): Cost {
  const total = { ...NOTHING };
  for (const part of parts) {
    const inner =
      part.shape === "model"
        ? (costs.get(part.model) ?? NOTHING)
        : costOf(part.shape === "group" ? part.parts : (part.paint ?? []), costs);
    const own = part.shape === "model" || part.shape === "group" ? 0 : mostTriangles(part);
    total.triangles += (own + inner.triangles) * copiesOf(part);
    total.pieces += (1 + inner.pieces) * copiesOf(part);
    total.depth = Math.max(total.depth, 1 + inner.depth);
  }
  return total;
}

function reusedIds(model: Model): string[] {
  return [...new Set(allParts(model.parts).flatMap((part) => (part.shape === "model" ? [part.model] : [])))];
}

/** Costs each model after those that it reuses. A model in a loop, or built on one, never gets its turn. */
function costAll(models: Models): Map<string, Cost> {
  const costs = new Map<string, Cost>();
  let waiting = [...models.values()].map((model) => ({
    model,
    needs: reusedIds(model).filter((id) => models.has(id)),
  }));
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    for (const { model, needs } of waiting) {
      if (needs.every((id) => costs.has(id))) costs.set(model.id, costOf(model.parts, costs));
    }
    waiting = waiting.filter(({ model }) => !costs.has(model.id));
  }
  return costs;
}

function unknownColours({ parts, colours = {} }: Model): string[] {
  const isShared = (colour: string): boolean => colour.startsWith("#") || Object.hasOwn(PALETTE, colour);
  const named = allParts(parts).flatMap((part) => [
    part.colour,
    part.repeat?.fade,
    ...(part.repeat?.colours ?? []),
    ...Object.values(part.poses ?? {}).map((change) => change.colour),
    ...(part.shape === "model" ? Object.values(part.colours ?? {}) : []),
    part.shape === "peak" ? part.snow : undefined,
  ]);
  const used = named.filter((colour) => colour !== undefined).filter((colour) => !Object.hasOwn(colours, colour));
  return [...new Set([...used, ...Object.values(colours)])].filter((colour) => !isShared(colour));
}

function excesses(models: Models, id: string, cost: Cost | undefined): string[] {
  if (!cost) return ["reuses a model that ends up reusing itself"];
  const over = (amount: number, limit: number, what: string): string[] =>
    amount > limit ? [`has ${amount} ${what} once expanded, and the limit is ${limit}`] : [];
  const found = [
    ...over(cost.triangles, MODEL_LIMITS.triangles, "triangles"),
    ...over(cost.pieces, MODEL_LIMITS.pieces, "pieces"),
    ...over(cost.depth, MODEL_LIMITS.depth, "levels of nesting"),
  ];
  return found.length > 0 ? found : over(posesOf(models, id).length, MODEL_LIMITS.poses, "poses");
}

/** Finds unknown models and colours, loops of reuse, and models that are too large once expanded. */
export function modelProblems(models: Models): ModelProblem[] {
  const costs = costAll(models);
  return [...models.values()].flatMap((model) =>
    [
      ...reusedIds(model)
        .filter((id) => !models.has(id))
        .map((id) => `reuses the unknown model "${id}"`),
      ...unknownColours(model).map((colour) => `names the unknown colour "${colour}"`),
      ...excesses(models, model.id, costs.get(model.id)),
    ].map((message) => ({ model: model.id, message })),
  );
}
