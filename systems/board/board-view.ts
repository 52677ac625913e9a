import type { GameEvent } from "../../components/event";

/** The board, as a game's session drives it. */
export interface BoardView {
  /** Shows one event. It always settles: at once if there is nothing to show or motion is reduced. */
  play(event: GameEvent): Promise<void>;
  /** Plays five times as fast while on. */
  hurry(on: boolean): void;
  /** Ends every show, and puts the tokens and the camera where the game is displayed. */
  jump(): void;
  /** Stops drawing while something opaque is in front. Events then play at once. */
  setCovered(on: boolean): void;
  /** Freezes the board, and holds a running {@link play} until it is switched off. */
  setPaused(on: boolean): void;
  /** Flies pompoms from a space into the Lung Cup, whose mouth is at a point of the page, or out of it. */
  flyPompoms(space: number, cup: { x: number; y: number }, change: number): Promise<void>;
}
