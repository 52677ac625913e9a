import { addComponent, hasComponent, removeComponent, type EntityId } from "bitecs";
import { riskOf } from "../../content/aqhi";
import { RISKS } from "../../content/vocabulary";
import type { Reading } from "../../components/card";
import { emit, type World } from "../../components/world";
import { deal } from "./deck";
import { cityAhead, seatOf, standingOn } from "./lookup";
import { wait } from "./prompt";
import { ask, layOut } from "./questions";
import { changeCup } from "./scoring";
import { offersAt } from "./solutions";
import { bringWeather, drawWeather } from "./weather";

/** How many Smog Sprites wait at a gate: one for each risk category above Low. */
export function spritesAt(reading: number): number {
  return RISKS.indexOf(riskOf(reading));
}

/** Drops a pompom for each Smog Sprite that the player's plan did not block. */
export function settleAirCheck(world: World, token: EntityId, { aqhi }: Reading, correct: boolean): void {
  const sprites = spritesAt(aqhi);
  const blocked = correct ? Math.min(1, sprites) : 0;
  const space = world.components.AtGate.space[token];
  emit(world, { type: "sprites-resolved", seat: seatOf(world, token), space, blocked, left: sprites - blocked });
  changeCup(world, token, sprites - blocked, "sprite");
}

function checkAir(world: World, token: EntityId, city: EntityId): void {
  const { Air, City, Difficulty } = world.components;
  const reading = { city: City.city[city], aqhi: Air.aqhi[city] };
  const seat = seatOf(world, token);
  emit(world, { type: "gate-reached", seat, ...reading, space: City.space[city], sprites: spritesAt(reading.aqhi) });
  const card = deal(world, token, { kind: "air-check", level: Difficulty.level[token], risk: riskOf(reading.aqhi) });
  if (card) ask(world, token, layOut(world, token, card.id, "air-check", reading));
  else settleAirCheck(world, token, reading, true);
}

function openCrate(world: World, token: EntityId, city: EntityId): void {
  const { City } = world.components;
  const offers = City.crate[city] ? offersAt(world, token, City.space[city]) : [];
  if (offers.length > 0) wait(world, token, { type: "crate", city: City.city[city], offers });
}

function lookAtSky(world: World, token: EntityId, city: EntityId): void {
  const { City, Reached } = world.components;
  if (hasComponent(world, city, Reached)) return;
  addComponent(world, city, Reached);
  const next = cityAhead(world, City.space[city]);
  if (next !== undefined) bringWeather(world, token, next, drawWeather(world, city));
}

const STAGES = {
  "air-check": { run: checkAir, next: "crate" },
  crate: { run: openCrate, next: "weather" },
  weather: { run: lookAtSky, next: "open" },
} as const;

/** Takes a token through a city's gate, one stage at a time: the Air Check, the crate, the weather. */
export function gateSystem(world: World, token: EntityId): boolean {
  const { AtGate, City } = world.components;
  if (!hasComponent(world, token, AtGate)) return false;
  const stage = AtGate.next[token];
  const city = standingOn(world, City, AtGate.space[token]);
  if (stage === "open" || city === undefined) removeComponent(world, token, AtGate);
  else {
    AtGate.next[token] = STAGES[stage].next;
    STAGES[stage].run(world, token, city);
  }
  return true;
}
