import { FUELS } from "../../../../../content/route-vocabulary";
import { sound } from "../../../../platform";
import type { Command } from "../../rules/commands";
import type { RouteEvent } from "../../rules/world";

/** The fuels sound the notes of a chord, so that every route is a little tune. */
const RATES = [1, 1.26, 1.5, 2];

const EFFECTS: Partial<Record<RouteEvent["type"], string>> = {
  docked: "routes-dock",
  stuck: "routes-stuck",
  ejected: "routes-drop",
  blew: "gust",
  won: "success",
};

/** Plays a change to the bar. */
export function soundCommand(command: Command): void {
  if ("fuel" in command) sound.play("routes-cell", { rate: RATES[FUELS.indexOf(command.fuel)] });
  if (command.type === "move") sound.play("pop");
  if (command.type === "remove") sound.play("routes-drop");
}

/** Plays a moment of a flight. */
export function soundEvent(event: RouteEvent): void {
  const effect = EFFECTS[event.type];
  if (effect) sound.play(effect);
  if (event.type === "took") sound.play(event.feature === "star" ? "star" : "sensor");
  if (event.type === "flew")
    sound.play(event.fuel ? "routes-burn" : "routes-warp", { rate: event.fuel ? RATES[FUELS.indexOf(event.fuel)] : 1 });
}
