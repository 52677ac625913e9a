import type { Content } from "../../../content/content";
import type { Board } from "../../../content/schema/board";
import type { Baker } from "../../render/bake/baker";
import { sharpened } from "../../render/sharpened";
import { framingOf } from "../framing";
import { stretchesOf } from "../layout/regions";
import { propsOf } from "../layout/scatter";
import { magnificationAt, shotOf } from "./painter";

/** About how many spaces a laptop's first screen shows. */
const FIRST_SPACES = 8;

/** Asks for what a board's first screen is sure to need, so that the baker works while the page is still laying it out. */
export function bakeFirstProps(
  content: Content,
  board: Board,
  page: { width: number; height: number },
  baker: Baker,
): void {
  const { models } = content;
  const sharp = sharpened(baker, models, magnificationAt(framingOf(page.width, page.height).zoom));
  const scattered = stretchesOf(content, board).flatMap(({ region, from }) =>
    from <= FIRST_SPACES ? propsOf(region) : [],
  );
  const cities = board.cities.flatMap(({ city, space }) =>
    space <= FIRST_SPACES ? { model: content.cities.get(city)?.model ?? "town" } : [],
  );
  // A failure shows when the board itself asks.
  for (const prop of [...cities, ...scattered]) sharp.bake({ ...shotOf(models, prop), shadow: true }).catch(() => {});
}
