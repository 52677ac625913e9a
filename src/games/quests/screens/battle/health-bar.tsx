import type { JSX } from "preact";
import { t } from "../../../../platform";
import { ATTACK_MS } from "../../view/script";
import "./health-bar.css";

/** What a {@link HealthBar} is given. */
export interface HealthBarProps {
  side: "party" | "enemy";
  /** Whose health it is, in the page's language. */
  name: string;
  health: number;
  most: number;
}

/** One side's health as a meter with a pip for each point. A lost pip empties as the blow lands. */
export function HealthBar({ side, name, health, most }: HealthBarProps): JSX.Element {
  return (
    <div
      class="health-bar"
      style={{ "--blow": `${ATTACK_MS}ms` }}
      data-side={side}
      role="meter"
      aria-label={name}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={health}
      aria-valuetext={t("quests.cast.health", { health, most })}
    >
      <span class="health-name">{name}</span>
      <span class="health-count">
        {health}/{most}
      </span>
      <span class="health-pips">
        {Array.from({ length: most }, (_, point) => (
          <span key={point} class="health-pip" data-full={point < health} />
        ))}
      </span>
    </div>
  );
}
