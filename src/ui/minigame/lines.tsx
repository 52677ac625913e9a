import type { JSX } from "preact";
import type { Line, Picture } from "../../../minigames/contract";
import { t } from "../../platform";
import { Icon, Model } from "../kit";

/** A game's line in the page's language. */
export function say({ key, values = {} }: Line): string {
  const filled = Object.entries(values).map(([name, value]) => [name, typeof value === "object" ? say(value) : value]);
  return t(key, Object.fromEntries(filled));
}

/** A game's icon or model. */
export function GamePicture({ picture }: { picture: Picture }): JSX.Element {
  return typeof picture === "string" ? <Icon name={picture} /> : <Model {...picture} />;
}
