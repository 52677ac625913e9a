import type { Shot } from "../../../../systems/render/bake/baker";
import { blend, parseColour } from "../../../../systems/render/bake/light";
import { type Avatar, SWATCHES } from "../rules/cast";

/** What any avatar fits in, from its foot. */
export const AVATAR_BOX = { x: -60, y: -128, width: 140, height: 147 };

/** Outfits too near yellow for a yellow cape. */
const SUNNY: readonly Avatar["outfit"][] = ["yellow", "orange"];

function mix(from: string, to: string, share: number): string {
  return `#${blend(parseColour(from), parseColour(to), share).toString(16).padStart(6, "0")}`;
}

/** The shot of the model `avatar` that shows a learner's choices. */
export function avatarShot({ skin, hair, hairColour, outfit, extra, tool, ride }: Avatar): Shot {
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
