import type { JSX } from "preact";
import { fuelsOf } from "../../../../../content/routes/chart";
import { t } from "../../../../platform";
import { Button, Icon, Model } from "../../../../ui";
import { stockLeft } from "../../rules/bar";
import { choicesOf } from "../../rules/commands";
import { pumpCommand } from "../../rules/hints";
import { phaseOf, questionOf } from "../../rules/world";
import { fuelName } from "../wording";
import { fuelStyle, FuelSymbol } from "./fuel-symbol";
import type { LevelPlay } from "./use-level";

type Props = { play: LevelPlay };

/** The colour whose button a hint says to press. A sealed bar has none. */
export function hintedFuel({ world, hint }: LevelPlay): string | undefined {
  return hint?.type === "cell" && !world.level.sealed ? hint.fuel : undefined;
}

/** A button for each colour that can be added to the bar. */
export function Pumps({ play }: Props): JSX.Element {
  const { world, hint, run } = play;
  if (world.level.sealed)
    return (
      <b class="routes-sealed">
        <Icon name="lock" /> {t("routes.bar.sealed")}
      </b>
    );
  return (
    <>
      {fuelsOf(world.level).map((fuel, index) => {
        const count = world.level.stock?.[fuel] === undefined ? undefined : stockLeft(world, fuel);
        const isHinted = hintedFuel(play) === fuel;
        return (
          <Button
            rapid
            class={`pump ${isHinted ? "hinted" : ""} ${count === 0 && !isHinted ? "dry" : ""}`}
            style={fuelStyle(fuel)}
            label={t(count === undefined ? "routes.add" : "routes.add.limited", {
              fuel: fuelName(fuel),
              count: count ?? "",
            })}
            shortcut={`${index + 1}`}
            autoFocus={isHinted}
            disabled={phaseOf(world) !== "planning"}
            onPress={() => run(pumpCommand(world, fuel, hint))}
          >
            <FuelSymbol fuel={fuel} />
            {count !== undefined && <small>{count}</small>}
          </Button>
        );
      })}
    </>
  );
}

/** The answers to a power-up. Those of a warp are over the planets. */
export function Answers({ play: { world, hint, run } }: Props): JSX.Element {
  const choices = choicesOf(world);
  const hinted = hint?.type === "choose" ? hint.choice : undefined;
  const focused = hinted === undefined ? (choices[0] ?? null) : hinted;
  return (
    <>
      <Model model={`pickup-${questionOf(world)}`} />
      {choices.map(
        (choice, index) =>
          typeof choice === "string" && (
            <Button
              class={`pump ${hinted === choice ? "hinted" : ""}`}
              style={fuelStyle(choice)}
              label={fuelName(choice)}
              shortcut={`${index + 1}`}
              autoFocus={focused === choice}
              onPress={() => run({ type: "choose", choice })}
            >
              <FuelSymbol fuel={choice} />
            </Button>
          ),
      )}
      <Button
        class="routes-decline"
        shortcut="0"
        autoFocus={focused === null}
        onPress={() => run({ type: "choose", choice: null })}
      >
        {t("routes.decline")}
      </Button>
    </>
  );
}
