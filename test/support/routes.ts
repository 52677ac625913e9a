// Star Routes without a page: small levels written in a line, and a pilot who follows a plan.
import * as assert from "uvu/assert";
import type { Leg } from "../../content/routes/solver";
import { FUELS, type PlanetItem, type Fuel } from "../../content/route-vocabulary";
import type { RouteLevel } from "../../content/schema/route";
import { barOf } from "../../src/games/routes/rules/bar";
import { apply, type Command } from "../../src/games/routes/rules/commands";
import { phaseOf, type RouteEvent, type RouteWorld } from "../../src/games/routes/rules/world";

/** Fuels by their first letters: `"rb"` is red, then blue. */
export const fuels = (letters: string): Fuel[] =>
  [...letters].map((letter) => FUELS.find((fuel) => fuel[0] === letter));

/** A level from planets such as `"a b:star c:goal"` and arcs such as `"arb"`: from a, by red, to b. */
export function sketch(planets: string, arcs: string, rest: Partial<RouteLevel> = {}): RouteLevel {
  return {
    id: "sketch",
    name: { en: "Sketch", fr: "Croquis", es: "Boceto" },
    at: [40, 1],
    cells: 4,
    ...rest,
    planets: planets.split(" ").map((planet, place) => {
      const [id, has] = planet.split(":");
      const own = arcs.split(" ").filter(([from]) => from === id);
      return {
        id,
        at: [place % 8, Math.floor(place / 8)],
        has: has as PlanetItem,
        arcs: Object.fromEntries(own.map(([, fuel, to]) => [fuels(fuel)[0], to])),
      };
    }),
  };
}

/** Gives a command that must be taken. */
export function order(world: RouteWorld, command: Command): RouteEvent[] {
  const events = apply(world, command);
  assert.ok(Array.isArray(events), `${JSON.stringify(command)} was refused: ${events}`);
  return events;
}

/** Steps a flight on until it ends or asks something. */
export function coast(world: RouteWorld): RouteEvent[] {
  const events = [];
  while (phaseOf(world) === "flying") events.push(...order(world, { type: "step" }));
  return events;
}

/** Makes the bar's cell in a slot a colour: by moving one there if the bar is sealed, or else by cutting the bar and adding one. */
export function setCell(world: RouteWorld, slot: number, fuel: Fuel): void {
  if (world.level.sealed)
    return void order(world, {
      type: "move",
      to: slot,
      slot: barOf(world).findLastIndex((cell) => cell.fuel === fuel),
    });
  while (barOf(world).length > slot) order(world, { type: "remove", slot });
  order(world, { type: "add", fuel });
}

/** Fills the bar, presses GO and gives the answers. */
export function fly(world: RouteWorld, cells: string | Fuel[], choices: Leg["choices"] = []): RouteEvent[] {
  (typeof cells === "string" ? fuels(cells) : cells).forEach((fuel, slot) => setCell(world, slot, fuel));
  order(world, { type: "go" });
  return [
    ...coast(world),
    ...choices.flatMap((choice) => [...order(world, { type: "choose", choice }), ...coast(world)]),
  ];
}
