import { batch, signal, type Signal } from "@preact/signals";
import type { GameEvent } from "../../../../../components/event";
import type { Prompt } from "../../../../../components/prompt";
import type { World } from "../../../../../components/world";
import { activeSeat, citiesOf, fightOf, playersOf, type CityAir, type Player } from "../../../../../systems/standing";
import type { Outlook } from "./outlook";

/** A prompt that is on show. `serial` tells one from the next, even when they look alike. */
export interface OpenPrompt {
  serial: number;
  prompt: Prompt;
  fight: ReturnType<typeof fightOf>;
  outlook: Outlook | null;
}

/** A line that floats over the board for a moment. */
export interface Toast {
  serial: number;
  text: string;
  /** The name in it, if somebody typed that name. */
  name?: string;
  icon: string;
  tone: "good" | "bad" | "plain" | "juice";
}

/** What the players have been shown so far. It trails the world while events play, and is never read back by the rules. */
export interface Table {
  players: Signal<Player[]>;
  cities: Signal<CityAir[]>;
  /** Whose turn the screen is on. */
  seat: Signal<number>;
  /** What a person can answer now, or null while events play or a bot thinks. */
  open: Signal<OpenPrompt | null>;
  die: Signal<{ value: number; throws: number; tumbleMs: number }>;
  /** How a boss takes the answer just given. */
  bossPose: Signal<string | undefined>;
  toasts: Signal<Toast[]>;
  isOver: Signal<boolean>;
  /** Whether a person at this device plays a seat. */
  isHere(seat: number): boolean;
}

/** Makes the table show the world exactly as it stands. */
export function catchUp(table: Table, world: World): void {
  batch(() => {
    table.players.value = playersOf(world);
    table.cities.value = citiesOf(world);
    table.seat.value = activeSeat(world) ?? table.seat.value;
  });
}

/** A table that shows a world as it stands, with no prompt open yet. */
export function createTable(world: World, isHere: Table["isHere"]): Table {
  return {
    players: signal(playersOf(world)),
    cities: signal(citiesOf(world)),
    seat: signal(activeSeat(world) ?? 0),
    open: signal(null),
    die: signal({ value: 5, throws: 0, tumbleMs: 0 }),
    bossPose: signal(undefined),
    toasts: signal([]),
    isOver: signal(false),
    isHere,
  };
}

/** Changes what is shown of one player. */
export function showPlayer(table: Table, seat: number, change: Partial<Player>): void {
  table.players.value = table.players.value.map((player) => (player.seat === seat ? { ...player, ...change } : player));
}

function showCity(table: Table, space: number, change: Partial<CityAir>): void {
  table.cities.value = table.cities.value.map((city) => (city.space === space ? { ...city, ...change } : city));
}

/** Brings the table up to one event that has just been played. */
export function showEvent(table: Table, event: GameEvent): void {
  switch (event.type) {
    case "stepped":
      return showPlayer(table, event.seat, { space: event.to });
    case "cup-changed":
      return showPlayer(table, event.seat, { pompoms: event.total });
    case "stars-changed":
      return showPlayer(table, event.seat, { stars: event.total });
    case "shield-gained":
    case "shield-spent":
      return showPlayer(table, event.seat, { shield: event.type === "shield-gained" });
    case "finished":
      return showPlayer(table, event.seat, { finished: true });
    case "air-changed":
      return showCity(table, event.space, { aqhi: event.aqhi });
    case "weather-changed":
      return showCity(table, event.space, { weather: event.weather });
  }
}

/** The player whose turn the screen is on. */
export function shownPlayer(table: Table): Player {
  return table.players.value[table.seat.value];
}
