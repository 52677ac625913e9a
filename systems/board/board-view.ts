import type { GameEvent } from "../../components/event";

/** The board's world, as the game screen drives it. It shows the game as far as the events that it has played. */
export interface BoardView {
  /** Shows one event. It always settles: at once if there is nothing to show or motion is reduced. */
  play(event: GameEvent): Promise<void>;
  /** Plays five times as fast while on. */
  hurry(on: boolean): void;
  /** Ends every show, and puts the tokens and the camera where the game is displayed. */
  jump(): void;
  /** Shows the whole map in place of the camera's view. */
  setOverview(on: boolean): void;
  /** Freezes the world, and holds a running {@link play} until it is switched off. */
  setPaused(on: boolean): void;
  /** Where a space is, in CSS pixels of the page. */
  pointOf(space: number): { x: number; y: number };
}
