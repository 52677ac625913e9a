import * as v from "valibot";
import { createRandom, pick } from "../../../../components/random";

// Every id in this file is stored in databases: add to the lists, but never rename or remove one.

/** The creatures of dirty air that a quest can be against. Each id is also that of its model. */
export const ENEMIES = ["smog-dragon", "soot-golem", "exhaust-kraken"] as const;

/** The places where a quest can be fought. */
export const BACKGROUNDS = ["mountains", "city", "harbour", "arctic"] as const;

/** One of {@link ENEMIES}. */
export type EnemyId = (typeof ENEMIES)[number];

/** One of {@link BACKGROUNDS}. */
export type BackgroundId = (typeof BACKGROUNDS)[number];

/** The choices for each feature of an avatar, in the order that a form shows them. */
export const AVATAR_CHOICES = {
  skin: ["tone-1", "tone-2", "tone-3", "tone-4", "tone-5", "tone-6", "tone-7", "tone-8"],
  hair: ["short", "spiky", "buzz", "curls", "puffs", "bob", "long", "ponytail", "braids", "hijab", "patka"],
  hairColour: ["black", "brown", "ginger", "blond", "silver", "blue", "violet", "pink"],
  outfit: ["red", "orange", "yellow", "green", "teal", "blue", "violet", "pink"],
  extra: ["none", "glasses", "goggles", "headphones", "hearing-aids", "freckles"],
  tool: ["pinwheel", "leaf-staff", "bubble-wand", "tablet"],
  ride: ["feet", "wheelchair", "hoverboard"],
} as const;

/** Something about an avatar that a learner chooses. */
export type AvatarTrait = keyof typeof AVATAR_CHOICES;

/** Every feature, in the order that a form shows them. */
export const FEATURES = Object.keys(AVATAR_CHOICES) as AvatarTrait[];

/** How a learner looks in a battle. A feature added later must be optional, with a default. */
export const AvatarSchema = v.object({
  skin: v.picklist(AVATAR_CHOICES.skin),
  hair: v.picklist(AVATAR_CHOICES.hair),
  hairColour: v.picklist(AVATAR_CHOICES.hairColour),
  outfit: v.picklist(AVATAR_CHOICES.outfit),
  extra: v.picklist(AVATAR_CHOICES.extra),
  tool: v.picklist(AVATAR_CHOICES.tool),
  ride: v.picklist(AVATAR_CHOICES.ride),
});

/** See {@link AvatarSchema}. */
export type Avatar = v.InferOutput<typeof AvatarSchema>;

/** The avatar of somebody who has not chosen one. */
export const DEFAULT_AVATAR: Avatar = {
  skin: "tone-4",
  hair: "short",
  hairColour: "brown",
  outfit: "teal",
  extra: "none",
  tool: "pinwheel",
  ride: "feet",
};

/** The colour of each choice that is one, for the models and for a form's swatches. */
export const SWATCHES = {
  skin: {
    "tone-1": "#FFE0CB",
    "tone-2": "#FFD0AE",
    "tone-3": "#F1BE8C",
    "tone-4": "#E2A372",
    "tone-5": "#C68853",
    "tone-6": "#A96B42",
    "tone-7": "#8A5234",
    "tone-8": "#6A3D2A",
  },
  hairColour: {
    black: "#33283F",
    brown: "#74452B",
    ginger: "#E2672B",
    blond: "#F7CB58",
    silver: "#DDE1F0",
    blue: "#2F8FF0",
    violet: "#8A5CF0",
    pink: "#FF7FB0",
  },
  outfit: {
    red: "#F0483F",
    orange: "#FF9130",
    yellow: "#FFC933",
    green: "#2DB55D",
    teal: "#14C2C0",
    blue: "#2B83F0",
    violet: "#8A5CF0",
    pink: "#FF7FB0",
  },
} as const satisfies { [Each in AvatarTrait]?: Record<Avatar[Each], string> };

/** The `#RRGGBB` colour of a choice, if its feature is a colour. */
export function swatchOf(feature: AvatarTrait, choice: string): string | undefined {
  const swatches: Partial<Record<AvatarTrait, Record<string, string>>> = SWATCHES;
  return swatches[feature]?.[choice];
}

/** An avatar that is always the same for one seed. It leaves what speaks of faith or disability for a learner to choose. */
export function seededAvatar(seed: string): Avatar {
  const random = createRandom(seed);
  const { skin, hair, hairColour, outfit, tool } = AVATAR_CHOICES;
  const styles = hair.filter((style) => style !== "hijab" && style !== "patka");
  return {
    ...DEFAULT_AVATAR,
    skin: pick(random, skin),
    hair: pick(random, styles),
    hairColour: pick(random, hairColour),
    outfit: pick(random, outfit),
    tool: pick(random, tool),
  };
}

/** The key of the string that names an enemy. With `.about` after it, it is a line that describes it. */
export const enemyKey = (enemy: EnemyId): string => `quests.cast.enemy.${enemy}`;

/** The key of the string that names a background. */
export const backgroundKey = (background: BackgroundId): string => `quests.cast.background.${background}`;

/** The key of the string that names a feature or, given one, a choice for it. */
export function avatarKey(feature: AvatarTrait, choice?: string): string {
  const key = `quests.cast.${feature === "hairColour" ? "hair-colour" : feature}`;
  return choice ? `${key}.${choice}` : key;
}
