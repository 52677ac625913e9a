import type { GameEvent } from "../../components/event";
import type { Weather } from "../../content/schema/air";
import type { EntityId, Scene } from "../render";
import type { SoundPlayer } from "../render/sound-player";
import type { MapState } from "./terrain/contents";
import type { Painter } from "./terrain/painter";

/** The board's layers, from the back to the front. */
export const LAYERS = [
  "sky",
  "lawn",
  "tiles",
  "landmarks",
  "smoke",
  "polluters",
  "bosses",
  "ground",
  "spaces",
  "things",
  "tokens",
  "plates",
  "sparks",
  "cloudBank",
  "weather",
  "pompoms",
  "curtain",
] as const;

/** One of the board's layers. */
export type BoardLayer = (typeof LAYERS)[number];

/** The layers that stay on the screen while the land scrolls. */
export const PINNED_LAYERS: readonly BoardLayer[] = ["sky", "lawn", "cloudBank", "weather", "pompoms"];

/** How strongly each kind of weather shows just now, from 0 to 1. */
export type Air = Record<Exclude<Weather["look"], "clear">, number>;

/** The main board's scene, with what it has only one of. */
export interface BoardScene extends Scene, MapState {
  layers: Record<BoardLayer, EntityId>;
  /** An entity for each seat. */
  tokens: EntityId[];
  /** An entity for each space, which holds the reactions of all that stands there even while that is out of sight. */
  spaces: EntityId[];
  /** The weather that is displayed, which `air` moves towards. */
  look: Weather["look"];
  air: Air;
  /** The camera's left edge. The camera system passes it on once a frame, so that every system sees the same. */
  left: number;
  /** How many events are being played. */
  playing: number;
  paintTile: Painter;
  sound: SoundPlayer;
  /** Moves the displayed state past an event. */
  display(event: GameEvent): void;
}

/** One kind of event. */
export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** How the board plays an event. It settles when the next may follow. */
export type Show<Event> = (board: BoardScene, event: Event) => Promise<void> | void;

/** The shows of some kinds of event. */
export type Shows = { [Type in GameEvent["type"]]?: Show<EventOf<Type>> };

/** The least alpha of a particle that loops. Any fainter and it would be hidden, which makes Pixi list every sprite again. */
export const FAINTEST = 0.011;

/** 1, or 0 under reduced motion: multiply any wobble by it. */
export const liveliness = (scene: Scene): number => (scene.isStill() ? 0 : 1);
