import type { JSX } from "preact";
import type { Character } from "../../../content/schema/character";
import { content } from "../../platform";
import { Model } from "./model";

/** Whose portrait to show: a character or its id. `size` is the disc's width in CSS pixels. */
export interface PortraitProps {
  character: string | Pick<Character, "model" | "colour">;
  size?: number;
  pose?: string;
  class?: string;
}

/** A character's head in a disc tinted with its colour. */
export function Portrait({ character, size = 48, pose, class: className = "" }: PortraitProps): JSX.Element {
  const shown = typeof character === "string" ? content.value.characters.get(character) : character;
  const style = { "--portrait-size": `${size}px`, "--portrait-colour": shown?.colour };
  return (
    <span class={`portrait ${className}`} style={style} aria-hidden="true">
      {shown && <Model model={shown.model} pose={pose} portrait={size} />}
    </span>
  );
}
