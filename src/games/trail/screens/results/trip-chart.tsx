import type { JSX } from "preact";
import { aqhiColours } from "../../../../../content/aqhi";
import { CUP_SIZE } from "../../../../../components/pompom";
import type { PlayerResult } from "../../../../../systems/results";
import type { CityAir } from "../../../../../systems/standing";
import { t } from "../../../../platform";
import { titleOf } from "../../../../ui";

const WIDTH = 300;
const HEIGHT = 64;

/** A player's Lung Cup along the trip: how full it was when they first got as far as each place. */
export function TripChart(props: { trail: PlayerResult["trail"]; cities: readonly CityAir[] }): JSX.Element {
  const { trail, cities } = props;
  const lastSpace = Math.max(...trail.map(({ space }) => space));
  const onward = trail.filter(({ space }, turn) => trail.slice(0, turn).every((earlier) => earlier.space < space));
  const x = (space: number) => ((space - 1) / (lastSpace - 1)) * WIDTH;
  const points = [{ space: 1, pompoms: 0 }, ...onward].map(({ space, pompoms }) => ({
    x: x(space),
    y: HEIGHT * (1 - pompoms / CUP_SIZE),
    pompoms,
  }));
  const line = `M${points.map((point) => `${point.x} ${point.y}`).join("L")}`;
  const most = Math.max(...trail.map(({ pompoms }) => pompoms));
  const ends = cities.length > 1 ? [cities[0], cities[cities.length - 1]] : [];
  return (
    <figure class="trip-chart">
      <svg viewBox={`-8 -8 ${WIDTH + 16} ${HEIGHT + 16}`} role="img" aria-label={t("results.chart", { count: most })}>
        {cities.map(({ space }) => (
          <path d={`M${x(space)} -4V${HEIGHT}`} stroke="#dccfae" stroke-width="2" stroke-dasharray="3 4" />
        ))}
        <path d={`${line}V${HEIGHT}H0z`} fill="#565a7033" />
        <path
          class="line"
          d={line}
          pathLength={1}
          fill="none"
          stroke="#1f2450"
          stroke-width="3"
          stroke-linejoin="round"
        />
        {points.map((point) => (
          <circle
            cx={point.x}
            cy={point.y}
            r="4.5"
            fill={aqhiColours(point.pompoms).background}
            stroke="#1f2450"
            stroke-width="1.5"
          />
        ))}
      </svg>
      <figcaption>
        {ends.map(({ city }) => (
          <span>{titleOf("cities", city)}</span>
        ))}
      </figcaption>
    </figure>
  );
}
