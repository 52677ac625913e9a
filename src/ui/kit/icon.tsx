import type { JSX } from "preact";
import { iconPaths } from "../../../systems/render/icons";

/** A small picture in the colour of the text around it. It is decoration: its meaning must also be in words. */
export function Icon({ name }: { name: string }): JSX.Element {
  const [fill, stroke] = iconPaths(name);
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path fill="currentColor" fill-rule="evenodd" d={fill} />
      <path fill="none" stroke="currentColor" d={stroke} />
    </svg>
  );
}
