/** Everything that a hippo may eat. Each has the model `pond-<id>` and the string `hippos.word.<id>`. */
export const FOODS = [
  "apple",
  "banana",
  "grapes",
  "strawberry",
  "watermelon",
  "carrot",
  "broccoli",
  "corn",
  "peas",
  "eggplant",
  "pizza",
  "cheese",
  "cookie",
  "doughnut",
  "ice-cream",
] as const;

/** Burn makes a hippo's mouth too hot to eat, freeze holds it still, and grow makes it slow. */
export const TRAPS = ["burn", "freeze", "grow"] as const;

/** All that can float on the pond. */
export const THINGS = [...FOODS, ...TRAPS] as const;

/** The words that are on the board in every folder. */
export const VERBS = ["eat", "dont-eat", "more"] as const;

/** The ways to play. */
export const MODES = ["gentle", "classic", "together"] as const;

/** One of {@link FOODS}. */
export type Food = (typeof FOODS)[number];
/** One of {@link TRAPS}. */
export type Trap = (typeof TRAPS)[number];
/** One of {@link THINGS}. */
export type Thing = Food | Trap;
/** One of {@link VERBS}. */
export type Verb = (typeof VERBS)[number];
/** One of {@link MODES}. */
export type WayToPlay = (typeof MODES)[number];

/** The words that the conductor has pressed. A thing needs no verb, and "more" needs no thing. */
export interface Sentence {
  verb: Verb | null;
  thing: Thing | null;
}

/** Whether a word is a verb. */
export function isVerb(word: Verb | Thing): word is Verb {
  return VERBS.includes(word as Verb);
}

/** Whether a thing is a trap. */
export function isTrap(thing: Thing | null): thing is Trap {
  return TRAPS.includes(thing as Trap);
}

/** The world's fixed step. */
export const STEP_MS = 1000 / 60;

/** How many steps a time lasts. */
export const ticksIn = (durationMs: number): number => Math.round(durationMs / STEP_MS);
