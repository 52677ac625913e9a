import type { JSX } from "preact";
import { LEVERS, TOP_LEVEL, type Lever } from "../../../../content/lab-levers";
import { t } from "../../../platform";
import { Icon } from "../../../ui";
import { measureOf, type LabWorld } from "../rules/world";
import "./sliders.css";

const LOOKS: Record<Lever, { group: string; icon: string; colour: string }> = {
  traffic: { group: "sources", icon: "car", colour: "#D6402F" },
  industry: { group: "sources", icon: "chimney", colour: "#6B3FD6" },
  wildfire: { group: "sources", icon: "flame", colour: "#D95A00" },
  sunshine: { group: "weather", icon: "sun", colour: "#B87A00" },
  wind: { group: "weather", icon: "wind", colour: "#0A8F8C" },
  rain: { group: "weather", icon: "rain", colour: "#1668D4" },
  inversion: { group: "weather", icon: "lid", colour: "#C2367F" },
};

/** What {@link Sliders} is given. */
export interface SlidersProps {
  world: LabWorld;
  /** Those to show, which is all of them unless given. */
  free?: readonly Lever[];
  onMove(lever: Lever, level: number): void;
}

/** The sliders that the player may move, the sources apart from the weather. */
export function Sliders({ world, free = LEVERS, onMove }: SlidersProps): JSX.Element {
  const shown = LEVERS.filter((lever) => free.includes(lever));

  function slider(lever: Lever): JSX.Element {
    const level = measureOf(world, lever);
    return (
      <label key={lever} class="lever" style={{ "--colour": LOOKS[lever].colour, "--share": level / TOP_LEVEL }}>
        <Icon name={LOOKS[lever].icon} />
        <b>{t(`lab.lever.${lever}`)}</b>
        <span>
          <input
            type="range"
            min={0}
            max={TOP_LEVEL}
            value={level}
            aria-valuetext={t("lab.level", { level, top: TOP_LEVEL })}
            data-autofocus={lever === shown[0] || undefined}
            onInput={(event) => onMove(lever, event.currentTarget.valueAsNumber)}
          />
          <i aria-hidden="true">{level}</i>
        </span>
      </label>
    );
  }

  return (
    <div class="panel levers">
      {[...new Set(shown.map((lever) => LOOKS[lever].group))].map((group) => (
        <fieldset key={group}>
          <legend class={shown.length < LEVERS.length ? "unseen" : ""}>{t(`lab.${group}`)}</legend>
          {shown.filter((lever) => LOOKS[lever].group === group).map(slider)}
        </fieldset>
      ))}
    </div>
  );
}
