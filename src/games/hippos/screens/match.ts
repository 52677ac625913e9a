import type { BoardSymbol } from "../protocol/pond";
import type { Edge } from "../rules/edges";
import type { Frame } from "../rules/frame";
import type { Setup } from "../rules/settings";
import type { Sentence } from "../rules/vocabulary";

/** A match as its screens see it. They are the same whether it runs on this device or on a server. */
export interface PondMatch {
  setup: Setup;
  /** The hippos that are played on this device. */
  own: readonly Edge[];
  /** The picture some time after the last one, or null while there is none yet. */
  advance(elapsedMs: number): Frame | null;
  steer(edge: Edge, aim: number): void;
  /** Notes a press on the board, for a room's log. */
  press(symbol: BoardSymbol): void;
  launch(sentence: Sentence): void;
}
