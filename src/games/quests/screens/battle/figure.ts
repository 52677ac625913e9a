import { type Models, modelsUsedBy } from "../../../../../content/model-kit";
import type { Model } from "../../../../../content/schema/model";
import type { Shot } from "../../../../../systems/render/bake/baker";
import { blend, parseColour } from "../../../../../systems/render/bake/light";
import { type Avatar, SWATCHES } from "../../cast";

/** A shot in which some reused models give way to others, or to nothing. */
export interface DressedShot extends Shot {
  swaps?: Record<string, string | null>;
}

/** What any avatar fits in, from its foot. */
export const AVATAR_BOX = { x: -60, y: -128, width: 140, height: 147 };

/** Outfits too near yellow for a yellow cape. */
const SUNNY: readonly Avatar["outfit"][] = ["yellow", "orange"];

function mix(from: string, to: string, share: number): string {
  return `#${blend(parseColour(from), parseColour(to), share).toString(16).padStart(6, "0")}`;
}

/** The shot of the model `avatar` that shows a learner's choices. */
export function avatarShot({ skin, hair, hairColour, outfit, extra, tool, ride }: Avatar): DressedShot {
  const tone = SWATCHES.skin[skin];
  return {
    model: "avatar",
    colours: {
      skin: tone,
      cheek: mix(tone, "#FF6A5E", 0.42),
      brow: mix(tone, "#1A0F22", 0.8),
      mouth: mix(tone, "#3C0618", 0.88),
      hair: SWATCHES.hairColour[hairColour],
      outfit: SWATCHES.outfit[outfit],
      trim: SUNNY.includes(outfit) ? "blue" : "sun",
    },
    swaps: {
      "avatar-hair-short": `avatar-hair-${hair}`,
      "avatar-extra-glasses": extra === "none" ? null : `avatar-extra-${extra}`,
      "avatar-tool-pinwheel": `avatar-tool-${tool}`,
      "avatar-ride-feet": `avatar-ride-${ride}`,
    },
  };
}

/** The models that a shot is baked from, once its swaps are made. */
export function modelsFor(models: Models, { model, swaps = {} }: DressedShot): Model[] {
  const dressed = new Map(models);
  for (const [id, other] of Object.entries(swaps)) {
    const worn = other === null ? { parts: [] } : models.get(other);
    if (!worn) throw new Error(`There is no model "${other}".`);
    dressed.set(id, { ...worn, id });
  }
  return modelsUsedBy(dressed, model);
}
