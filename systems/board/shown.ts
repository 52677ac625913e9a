import { hasComponent, query } from "bitecs";
import type { GameEvent } from "../../components/event";
import type { World } from "../../components/world";
import type { Content } from "../../content/content";
import type { Weather } from "../../content/schema/air";

/** A token as it is shown. `lastGate` is the space of the last city that it has reached. */
export interface ShownToken {
  name: string;
  character: string;
  space: number;
  lastGate: number;
  shielded: boolean;
}

/** The game as far as the view has played it, which lags behind the world. Everything is found by its space. */
export interface Shown {
  spots: Map<number, string>;
  cleaned: Set<number>;
  /** The trailheads of the shortcuts that are open. */
  opened: Set<number>;
  aqhi: Map<number, number>;
  /** The weather over the stretch that leads to each city. */
  weather: Map<number, string>;
  /** In seat order. */
  tokens: ShownToken[];
  active: number;
}

/** The world as it stands. */
export function readShown(world: World): Shown {
  const { Spot, Cleaned, Shortcut, City, Air, Sky, Token, Position, Shield, Active } = world.components;
  const all = (...stores: object[]): number[] => [...query(world, stores)];
  return {
    spots: new Map(all(Spot).map((spot) => [Spot.space[spot], Spot.spot[spot]])),
    cleaned: new Set(all(Spot, Cleaned).map((spot) => Spot.space[spot])),
    opened: new Set(all(Shortcut).flatMap((path) => (Shortcut.open[path] ? [Shortcut.from[path]] : []))),
    aqhi: new Map(all(City, Air).map((city) => [City.space[city], Air.aqhi[city]])),
    weather: new Map(all(City, Sky).map((city) => [City.space[city], Sky.weather[city]])),
    tokens: all(Token)
      .sort((a, b) => Token.seat[a] - Token.seat[b])
      .map((token) => ({
        name: Token.name[token],
        character: Token.character[token],
        space: Position.space[token],
        lastGate: Position.lastGate[token],
        shielded: hasComponent(world, token, Shield),
      })),
    active: Token.seat[all(Token, Active)[0]] ?? 0,
  };
}

/** Moves what is shown past one event, and says whether that event changes it. */
export function advance(shown: Shown, event: GameEvent): boolean {
  switch (event.type) {
    case "turn-started":
      shown.active = event.seat;
      break;
    case "stepped":
      shown.tokens[event.seat].space = event.to;
      break;
    case "gate-reached":
      shown.tokens[event.seat].lastGate = event.space;
      break;
    case "shield-gained":
    case "shield-spent":
      shown.tokens[event.seat].shielded = event.type === "shield-gained";
      break;
    case "spot-cleaned":
      shown.spots.set(event.space, event.spot);
      shown.cleaned.add(event.space);
      break;
    case "shortcut-opened":
      shown.opened.add(event.from);
      break;
    case "air-changed":
      shown.aqhi.set(event.space, event.aqhi);
      break;
    case "weather-changed":
      shown.weather.set(event.space, event.weather);
      break;
    default:
      return false;
  }
  return true;
}

/** The weather over the stretch that the active token is on. An inversion holds everyone, wherever they are. */
export function lookAbove(content: Content, { weather, tokens, active }: Shown): Weather["look"] {
  const skies = [...weather].sort(([a], [b]) => a - b).map(([space, id]) => ({ space, sky: content.weather.get(id) }));
  const above = skies.find(({ sky }) => sky?.inversion) ?? skies.find(({ space }) => space > tokens[active].lastGate);
  return above?.sky?.look ?? "clear";
}
