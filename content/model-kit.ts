import type { Model, Part } from "./schema/model";

/** The pose that a model takes when it is asked for none, or for one that it does not have. */
export const PLAIN_POSE = "plain";

/** The colours that every model may name. */
export const PALETTE: Readonly<Record<string, string>> = {
  ink: "#1F2450",
  cream: "#FFF8E7",
  white: "#FFFFFF",
  sun: "#FFC933",
  coral: "#FF6450",
  red: "#E8403F",
  violet: "#8A5CF0",
  blue: "#1E7FF0",
  green: "#12A150",
  grey: "#6E7389",
  teal: "#14C2C0",
  pink: "#FF8FB1",
  grass: "#86D957",
  meadow: "#54C46A",
  prairie: "#C5DE58",
  wheat: "#FFCE47",
  pine: "#17986B",
  rock: "#9296D6",
  soil: "#D98C5A",
  wood: "#A8683F",
  sand: "#FFE9B5",
  water: "#2CC8E8",
  glass: "#CDEFFF",
  tire: "#33344F",
  smog: "#4A465A",
};

/** Models by id. */
export type Models = ReadonlyMap<string, Model>;

/** Every part written in a list, at any depth, paint included. */
export function allParts(parts: readonly Part[] = []): Part[] {
  return parts.flatMap((part) => [part, ...allParts(part.shape === "group" ? part.parts : part.paint)]);
}

/** A model and every known model that it reuses, directly or not. */
export function modelsUsedBy(models: Models, id: string): Model[] {
  const ids = new Set([id]);
  for (const next of ids) {
    for (const part of allParts(models.get(next)?.parts)) if (part.shape === "model") ids.add(part.model);
  }
  return [...ids].flatMap((next) => models.get(next) ?? []);
}

/** The poses that a model's own parts speak of. */
export function ownPoses(model: Model): Set<string> {
  return new Set(
    allParts(model.parts).flatMap(({ only = [], except = [], poses = {} }) => [
      ...only,
      ...except,
      ...Object.keys(poses),
    ]),
  );
}

/** The poses of a model and of the models that it reuses, the plain one first. */
export function posesOf(models: Models, id: string): string[] {
  return [...new Set([PLAIN_POSE, ...modelsUsedBy(models, id).flatMap((model) => [...ownPoses(model)])])];
}
