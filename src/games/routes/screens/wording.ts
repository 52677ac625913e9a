import { arcsOf } from "../../../../content/routes/chart";
import type { Choice } from "../../../../content/routes/moves";
import { isAmong, QUESTIONS, type Fuel } from "../../../../content/route-vocabulary";
import type { RouteLevel } from "../../../../content/schema/route";
import { content, listOf, t, words } from "../../../platform";
import { barOf } from "../rules/bar";
import type { Hint } from "../rules/hints";
import { placeOf, planetIs, type RouteEvent, type RouteWorld } from "../rules/world";

/** A fuel by its colour and its symbol. */
export const fuelName = (fuel: Fuel): string => t(`routes.fuel.${fuel}`);

/** The letter that a planet is known by. */
export const letterOf = (place: number): string => String.fromCharCode(65 + place);

/** A planet by its letter, with what it still holds. */
export function planetName(world: RouteWorld, place: number): string {
  const { has } = world.level.planets[place];
  const letter = letterOf(place);
  const isBare = !has || planetIs(world, place, "Taken") || planetIs(world, place, "Fogged");
  return isBare ? t("routes.planet", { letter }) : t("routes.planet-with", { letter, feature: t(`routes.has.${has}`) });
}

/** An answer to a power-up. */
export function choiceName(world: RouteWorld, choice: Choice): string {
  return choice === null
    ? t("routes.decline")
    : typeof choice === "number"
      ? planetName(world, choice)
      : fuelName(choice);
}

/** All that the sky shows, a line for each planet that is clear of fog. */
export function chartInWords(world: RouteWorld): string[] {
  const arcs = arcsOf(world.level);
  return world.level.planets.flatMap((_, place) => {
    if (planetIs(world, place, "Fogged")) return [];
    const exits = arcs
      .filter(({ from }) => from === place)
      .map(({ to, fuel }) =>
        t(planetIs(world, to, "Fogged") ? "routes.chart.into-fog" : "routes.chart.arc", {
          fuel: fuelName(fuel),
          letter: letterOf(to),
        }),
      );
    const line = t("routes.chart.line", {
      planet: planetName(world, place),
      arcs: listOf(exits) || t("routes.chart.no-arcs"),
    });
    return place === placeOf(world) ? `${line} ${t("routes.chart.here")}` : line;
  });
}

/** The fuel bar from end to end. */
export function barInWords(world: RouteWorld): string {
  const names = barOf(world).map(({ fuel }) => fuelName(fuel));
  return t("routes.bar.now", { count: names.length, cells: world.level.cells, list: names.join(", ") });
}

/** A hint, as the Scientist gives it. */
export function hintInWords(world: RouteWorld, hint: Hint): string {
  if (hint.type === "cell") {
    const way = world.level.sealed ? "move" : hint.slot < barOf(world).length ? "swap" : "cell";
    return t(`routes.hint.${way}`, { fuel: fuelName(hint.fuel), number: hint.slot + 1 });
  }
  if (hint.type === "choose") return t("routes.hint.choose", { choice: choiceName(world, hint.choice) });
  return t(`routes.hint.${hint.type}`);
}

/** What the Scientist says about an event, if she remarks on it. */
export function remarkOn(event: RouteEvent): string | undefined {
  if (event.type === "stuck")
    return t(`routes.stuck.${event.mishap}`, { fuel: event.fuel ? fuelName(event.fuel) : "" });
  if (event.type === "took" && isAmong(QUESTIONS, event.feature)) return t(`routes.ask.${event.feature}`);
  if (event.type === "won") return t("routes.won.1");
  if (event.type === "docked" || event.type === "blew") return t(`routes.${event.type}`);
}

/** What only a screen reader needs telling of an event, since the sky shows it. */
export function narrate(world: RouteWorld, event: RouteEvent): string {
  if (event.type === "flew")
    return event.fuel
      ? t("routes.chart.arc", { fuel: fuelName(event.fuel), letter: letterOf(event.to) })
      : planetName(world, event.to);
  if (event.type === "took") return t("routes.took", { feature: t(`routes.has.${event.feature}`) });
  if (event.type === "returned") return t("routes.returned", { planet: planetName(world, event.at) });
  return event.type === "ejected" ? t("routes.ejected", { fuel: fuelName(event.fuel) }) : "";
}

/** A level's name after its number among all the levels. */
export function titleOf({ id, name }: RouteLevel): string {
  return t("routes.level", { number: [...content.value.routes.keys()].indexOf(id) + 1, name: words(name) });
}
