import type { Signal } from "@preact/signals";
import type { Prompt } from "../../../../../components/prompt";
import type { World } from "../../../../../components/world";
import type { BoardView } from "../../../../../systems/board/board-view";
import type { Displayed } from "../../../../../systems/board/displayed";
import type { Adjustment, Move } from "../../../../../systems/commands";
import type { fightOf } from "../../../../../systems/standing";
import type { CardOutcome } from "./card-outcome";
import type { Playback } from "./playback";

/** Where a game is played, as far as its screens need to know: on this device's own account, or in a class. */
export interface PlayContext {
  /** The key of the string on the button that leads out. */
  exitLabel: string;
  /** The key of the string that says whether the game is being kept. */
  keptLabel(): string;
  isDifficultyFixed?: boolean;
  /** Leaves a game that is not over. */
  leave(): unknown;
  /** Is done with the game for good, and leads out or to another one. */
  close(wantsAnother: boolean): unknown;
  /** Opens the game afresh from where it is kept. */
  reopen(): void;
}

/** A prompt that is on show. `serial` tells one from the next, even when they look alike. */
export interface OpenPrompt {
  serial: number;
  prompt: Prompt;
  fight: ReturnType<typeof fightOf>;
  outcome: CardOutcome | null;
}

/** A line that floats over the board for a moment. */
export interface Toast {
  serial: number;
  text: string;
  /** The name in it, if somebody typed that name. */
  name?: string;
  icon: string;
  tone: "good" | "bad" | "plain" | "juice";
}

/** A game on this screen: it offers prompts, hands the answers to a referee, and plays what came of them. */
export interface GameSession {
  world: World;
  context: PlayContext;
  playback: Playback;
  /** The one copy of what the players have been shown so far. */
  displayed: Signal<Displayed>;
  /** What a person can answer now, or null while events play or a bot thinks. */
  open: Signal<OpenPrompt | null>;
  die: Signal<{ value: number; throws: number; tumbleMs: number }>;
  /** How a boss takes the answer just given. */
  bossPose: Signal<string | undefined>;
  toasts: Signal<Toast[]>;
  /** Whether the whole map is in front of the board. */
  isMapOpen: Signal<boolean>;
  isOver: Signal<boolean>;
  /** Whether a person at this device plays a seat. */
  isHere(seat: number): boolean;
  /** Begins play once the board is drawn, and gives the function that ends it. */
  start(view: BoardView): () => void;
  /** Answers the open prompt. It settles when the next one is up. */
  send(move: Move): Promise<void>;
  adjust(seat: number, adjustment: Adjustment): void;
}
