import type { Edge } from "./edges";
import type { Food, Sentence, Thing, Trap } from "./vocabulary";

/** What a catch came to. `early` is one before the conductor's first rule, and `wrong` a food that no rule names. */
export type CatchKind = "correct" | "wrong" | "forbidden" | "early" | "trap";

/** Something that happened, for the view, the sound and the log. A launch has the words pressed, and what they sent. */
export type PondEvent =
  | { type: "launch"; said: Sentence; thing: Thing }
  | { type: "catch"; edge: Edge; float: number; thing: Thing; outcome: CatchKind; points: number; score: number };

/** The standing rule: the food that scores and the food that costs. */
export interface Rule {
  eat: Food | null;
  avoid: Food | null;
}

/** A hippo as every screen shows it. */
export interface HippoFrame {
  edge: Edge;
  at: number;
  aim: number;
  score: number;
  trouble: Trap | null;
  isAway: boolean;
}

/** A thing on the water, kept short because twenty frames a second cross the network. */
export type FloatFrame = [id: number, thing: Thing, x: number, y: number];

/** `full` is Together's bar waiting for a last launch, and `finale` the time in which that launch is played out. */
export type Phase = "playing" | "full" | "finale" | "over";

/** All that a screen needs of one moment. It is the same for every role. */
export interface Frame extends Rule {
  tick: number;
  phase: Phase;
  launches: number;
  /** What "more" would launch. */
  last: Thing | null;
  hippos: HippoFrame[];
  floats: FloatFrame[];
  /** What has happened since the frame before. */
  events: PondEvent[];
}

/** The hippos with the highest score. With no points at all there are none. */
export function leadersOf({ hippos }: Pick<Frame, "hippos">): Edge[] {
  const best = Math.max(1, ...hippos.map(({ score }) => score));
  return hippos.filter(({ score }) => score === best).map(({ edge }) => edge);
}

/** All the hippos' points together. */
export const totalOf = ({ hippos }: Pick<Frame, "hippos">): number => hippos.reduce((sum, { score }) => sum + score, 0);
