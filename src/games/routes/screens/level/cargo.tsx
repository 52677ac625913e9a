import type { JSX } from "preact";
import { t } from "../../../../platform";
import { Model } from "../../../../ui";
import { countOf } from "../../rules/world";
import type { LevelPlay } from "./use-level";

/** The stars that are still wanted, and the fans on board. It takes the play, since the world alone never looks changed. */
export function Cargo({ play: { world } }: { play: LevelPlay }): JSX.Element | null {
  const { taken, left } = countOf(world, "star");
  const fans = countOf(world, "blower").taken - countOf(world, "smog").taken;
  if (taken + left + fans === 0) return null;
  const label = [
    taken + left > 0 && t("routes.stars", { taken, total: taken + left }),
    fans > 0 && t("routes.fans", { count: fans }),
  ];
  return (
    <span class="panel routes-cargo" role="img" aria-label={label.filter(Boolean).join(". ")}>
      {Array.from({ length: taken + left }, (_, star) => (
        <Model model="star" class={star < taken ? "" : "missing"} />
      ))}
      {Array.from({ length: fans }, () => (
        <Model model="pickup-blower" />
      ))}
    </span>
  );
}
