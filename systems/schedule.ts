import { hasComponent, type EntityId } from "bitecs";
import type { World } from "../components/world";
import { airQualitySystem } from "./rules/air-quality";
import { bossSystem } from "./rules/boss";
import { effectsSystem } from "./rules/effects";
import { gateSystem } from "./rules/gate";
import { immunitySystem } from "./rules/immunity";
import { juiceModeSystem } from "./rules/juice-mode";
import { activeToken } from "./rules/lookup";
import { movementSystem } from "./rules/movement";
import { ownQuestionsSystem } from "./rules/own-questions";
import { scoringSystem } from "./rules/scoring";
import { shelterSystem } from "./rules/shelter";
import { turnSystem } from "./rules/turn";
import { inversionSystem } from "./rules/weather";

/** All of these run after every step. Know-how comes before the shield, so that a shield is never spent for nothing. */
const SETTLING: ((world: World) => void)[] = [
  immunitySystem,
  juiceModeSystem,
  inversionSystem,
  scoringSystem,
  airQualitySystem,
];

/** The first of these that has something to do takes the step. So a shelter interrupts a gate, and a gate a walk. */
const STEPPING: ((world: World, token: EntityId) => boolean)[] = [
  shelterSystem,
  gateSystem,
  bossSystem,
  movementSystem,
  effectsSystem,
  ownQuestionsSystem,
  turnSystem,
];

/** Runs the rules until a player has something to decide or the game is over. */
export function runSchedule(world: World): void {
  for (;;) {
    for (const system of SETTLING) system(world);
    const token = activeToken(world);
    if (token === undefined || hasComponent(world, token, world.components.Waiting)) return;
    STEPPING.some((system) => system(world, token));
  }
}
