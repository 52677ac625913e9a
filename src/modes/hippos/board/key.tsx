import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../../ui/kit/button";

/** What a {@link Key} is given. */
export interface KeyProps {
  kind: string;
  word: string;
  /** Its place on the board, from 1, which is also its digit. */
  place: number;
  isNext?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

/** One large symbol with its word. A second press within a moment is taken for a tremor, and does nothing. */
export function Key({ kind, word, place, isNext, onPress, children }: KeyProps): JSX.Element {
  return (
    <Button class={`pond-key ${kind}`} shortcut={`${place}`} autoFocus={isNext} onPress={onPress}>
      <span class="pond-key-picture">{children}</span>
      <span class="pond-key-word">{word}</span>
    </Button>
  );
}
