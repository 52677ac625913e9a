import type { EntityId } from "bitecs";
import { entryOf } from "../content/content";
import type { Board } from "../content/schema/board";
import { LEVELS } from "../content/vocabulary";
import { nextBetween } from "../components/random";
import { attach, spawn } from "../components/store";
import type { DifficultyPick } from "../components/token";
import type { World } from "../components/world";
import { DIFFICULTY_PICKS } from "./commands";
import { airOf } from "./rules/air-quality";
import { perksOf } from "./rules/lookup";

/** The most players, people and bots together, that one game seats. */
export const MOST_PLAYERS = 3;

/** One seat at the table. */
export interface PlayerSetup {
  character: string;
  /** Empty unless the player chose one: the interface then uses the character's name. */
  name?: string;
  /** Auto unless given. */
  difficulty?: DifficultyPick;
  earlyReader?: boolean;
  /** Makes the seat a bot that answers this share of questions right, from 0 to 1. */
  bot?: number | null;
}

/** All that a game depends on, beside its content and its commands. */
export interface Setup {
  seed: number;
  players: PlayerSetup[];
  board?: string;
  season?: string;
  /** The cards met in earlier games. Unseen and missed ones are dealt first. */
  history?: { seen: string[]; missed: string[] };
  /** Deals only the cards that packs add. The rule `ownCardsOnly` decides unless it is given. */
  ownCardsOnly?: boolean;
}

function spawnSpots(world: World, { spaces, shortcuts }: Board): void {
  const { Emission, Shortcut, Spot } = world.components;
  spaces.forEach((id, index) => {
    if (id === null) return;
    const entity = spawn(world, Spot, { space: index + 1, spot: id });
    const { colour, source, emissions } = entryOf(world.content, "spots", id);
    const pollutes = colour === "grey" || colour === "boss";
    const amounts = emissions ?? (pollutes && source && entryOf(world.content, "sources", source).emissions);
    if (amounts) attach(world, entity, Emission, amounts);
  });
  for (const { from, to } of shortcuts) spawn(world, Shortcut, { from, to, open: false });
}

function spawnCities(world: World, board: Board): void {
  const { Air, City, Sky } = world.components;
  const { air, calmWeather } = world.content.rules;
  let upwind = 1;
  for (const { city, space, crate } of [...board.cities].sort((a, b) => a.space - b.space)) {
    const variation = nextBetween(world.random, 1 - air.variation, 1 + air.variation);
    const entity = spawn(world, City, { city, space, upwind, crate, variation });
    attach(world, entity, Sky, { weather: calmWeather });
    attach(world, entity, Air, airOf(world, entity));
    upwind = space;
  }
}

function spawnToken(world: World, player: PlayerSetup, seat: number): EntityId {
  const { Difficulty, Position, Score, Sensor, Token } = world.components;
  const { character, name = "", difficulty: pick = "auto", earlyReader = false, bot = null } = player;
  if (!DIFFICULTY_PICKS.includes(pick))
    throw new RangeError(`The difficulty must be one of ${DIFFICULTY_PICKS.join(", ")}.`);
  if (bot !== null && !(bot >= 0 && bot <= 1)) throw new RangeError("A bot's accuracy must be from 0 to 1.");
  const token = spawn(world, Token, { seat, name, character, bot });
  attach(world, token, Position, { space: 1, lastGate: 1 });
  attach(world, token, Difficulty, { pick, level: pick === "auto" ? LEVELS[0] : pick, recent: [], earlyReader });
  attach(world, token, Score, { stars: 0, streak: 0, shelters: 0, trail: [] });
  attach(world, token, Sensor, {
    charges: perksOf(world, token, "sensor").reduce((sum, { charges }) => sum + charges, 0),
  });
  return token;
}

/** Fills an empty world with a match, its board and its players, and returns the tokens in seat order. */
export function spawnMatch(world: World, { seed, players, history, ...choices }: Setup): EntityId[] {
  if (!(players.length >= 1 && players.length <= MOST_PLAYERS))
    throw new RangeError(`A game seats 1 to ${MOST_PLAYERS} players.`);
  const { Deck, Match, OwnCards } = world.components;
  const { defaults, ownCardsOnly } = world.content.rules;
  const board = entryOf(world.content, "boards", choices.board ?? defaults.board);
  const season = entryOf(world.content, "seasons", choices.season ?? defaults.season).id;
  const match = spawn(world, Match, {
    board: board.id,
    season,
    seed,
    lastSpace: board.spaces.length,
    commands: 0,
    weatherSeen: [],
  });
  attach(world, match, Deck, { dealt: [], seen: [...(history?.seen ?? [])], missed: [...(history?.missed ?? [])] });
  if (world.content.ownCards.length > 0)
    attach(world, match, OwnCards, { isOnly: choices.ownCardsOnly ?? ownCardsOnly });
  spawnSpots(world, board);
  spawnCities(world, board);
  return players.map((player, seat) => spawnToken(world, player, seat));
}
