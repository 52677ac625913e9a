import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fuel } from "../../../../../content/route-vocabulary";
import { t } from "../../../../platform";
import { focusFront } from "../../../../ui";
import { barOf } from "../../rules/bar";
import { phaseOf } from "../../rules/world";
import { fuelName } from "../wording";
import { useDragging, type Drag } from "./drag";
import { fuelStyle, FuelSymbol } from "./fuel-symbol";
import type { LevelPlay } from "./use-level";

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** Where a cell stands while another is dragged: the gap closes behind that one, and opens where it would land. */
function slotDuring(drag: Drag | undefined, slot: number): number {
  if (!drag) return slot;
  if (slot === drag.slot) return drag.to ?? slot;
  const closed = slot > drag.slot ? slot - 1 : slot;
  return drag.to !== null && closed >= drag.to ? closed + 1 : closed;
}

function LooseCell({ fuel, x, y, class: kind }: { fuel: Fuel; x: number; y: number; class: string }): JSX.Element {
  return (
    <div class={`fuel-cell loose ${kind}`} style={{ ...fuelStyle(fuel), left: x, top: y }}>
      <FuelSymbol fuel={fuel} />
    </div>
  );
}

/** What a {@link FuelBar} is given. `picked` is the entity of the cell that the buttons above it act on. */
export interface FuelBarProps {
  play: LevelPlay;
  picked?: number;
  onPick(cell?: number): void;
}

/** The probe's input. Its cells are dragged, or moved with the arrow keys, and turn grey as they burn. */
export function FuelBar({ play: { world, hint, run }, picked, onPick }: FuelBarProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const help = useId();
  const [fallen, setFallen] = useState<Drag & { fuel: Fuel }>();
  const refocus = useRef<number>();
  const bar = barOf(world);
  const slots = Math.max(world.level.cells, bar.length);
  const isLocked = phaseOf(world) !== "planning";

  const { drag, handlersFor } = useDragging(element, {
    slots,
    cells: bar.length,
    onTap: (slot) => onPick(bar[slot].entity === picked ? undefined : bar[slot].entity),
    onDrop({ slot, to, x, y }) {
      if (!bar[slot] || isLocked) return;
      if (to === null && !world.level.sealed) setFallen({ slot, to, x, y, fuel: bar[slot].fuel });
      run(to === null ? { type: "remove", slot } : { type: "move", slot, to });
    },
  });

  function onKeyDown(event: KeyboardEvent, slot: number): void {
    const step = STEPS[event.key];
    if (!step && event.key !== "Delete" && event.key !== "Backspace") return;
    event.preventDefault();
    if (step && !bar[slot + step]) return;
    refocus.current = slot + (step ?? 0);
    run(step ? { type: "move", slot, to: slot + step } : { type: "remove", slot });
  }

  // A button that is moved in the page, or removed, loses the focus.
  useLayoutEffect(() => {
    if (refocus.current === undefined) return;
    const cell = element.current!.querySelectorAll("button")[Math.min(refocus.current, bar.length - 1)];
    refocus.current = undefined;
    if (cell) cell.focus();
    else focusFront();
  });

  return (
    <div class={`fuel-tank ${world.level.sealed ? "sealed" : ""}`} style={{ "--slots": slots }}>
      <div ref={element} class="fuel-bar" role="group" aria-label={t("routes.bar")} aria-describedby={help}>
        {Array.from({ length: slots }, (_, slot) => (
          <i key={`slot ${slot}`} class="fuel-slot" style={{ "--slot": slot }} />
        ))}
        {bar.map(({ entity, fuel, isSpent }, slot) => (
          <button
            key={entity}
            type="button"
            class={`fuel-cell ${isSpent ? "spent" : ""} ${drag?.slot === slot ? "lifted" : ""}`}
            style={{ ...fuelStyle(fuel), "--slot": slotDuring(drag, slot) }}
            aria-label={t(isSpent ? "routes.cell.spent" : "routes.cell", { number: slot + 1, fuel: fuelName(fuel) })}
            aria-pressed={entity === picked}
            disabled={isLocked}
            onKeyDown={(event) => onKeyDown(event, slot)}
            {...handlersFor(slot)}
          >
            <FuelSymbol fuel={fuel} />
          </button>
        ))}
        {hint?.type === "cell" && (
          <i
            class={`fuel-ghost ${bar[hint.slot] ? "over" : ""}`}
            style={{ ...fuelStyle(hint.fuel), "--slot": hint.slot }}
          >
            <FuelSymbol fuel={hint.fuel} />
          </i>
        )}
      </div>
      <p id={help} hidden>
        {t("routes.bar.help")}
      </p>
      {drag && bar[drag.slot] && <LooseCell {...drag} fuel={bar[drag.slot].fuel} class="floating" />}
      {fallen && <LooseCell key={fallen} {...fallen} class="falling" />}
    </div>
  );
}
