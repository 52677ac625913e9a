import type { JSX } from "preact";
import type { Fuel } from "../../../../../content/route-vocabulary";
import { FUEL_LOOKS } from "../../view/look";

/** The style that gives an element a fuel's colour, as `--fuel`. */
export const fuelStyle = (fuel: Fuel): JSX.CSSProperties => ({ "--fuel": FUEL_LOOKS[fuel].colour });

/** A fuel's symbol, the same as on its arrows. */
export function FuelSymbol({ fuel }: { fuel: Fuel }): JSX.Element {
  return (
    <svg class="fuel-symbol" viewBox="0 0 24 24" aria-hidden="true">
      <path d={FUEL_LOOKS[fuel].symbol} />
    </svg>
  );
}
