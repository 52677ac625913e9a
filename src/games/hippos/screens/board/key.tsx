import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../../../ui";

/** What a {@link Key} is given. */
export interface KeyProps {
  kind: string;
  word: string;
  /** Its place on the board, from 1, which is also its digit. */
  place: number;
  isNext?: boolean;
  /** Whether a second press at once could only say the same word again. Otherwise it is taken for a tremor. */
  isRepeatable?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

/** One large symbol with its word.  */
export function Key({ kind, word, place, isNext, isRepeatable, onPress, children }: KeyProps): JSX.Element {
  return (
    <Button class={`pond-key ${kind}`} shortcut={`${place}`} autoFocus={isNext} rapid={isRepeatable} onPress={onPress}>
      <span class="pond-key-face">
        <span class="pond-key-picture">{children}</span>
        <span class="pond-key-word">{word}</span>
      </span>
    </Button>
  );
}
