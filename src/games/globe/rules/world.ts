import { addComponent, createWorld, hasComponent, query, type EntityId, type World } from "bitecs";
import { createRandom, type Random } from "../../../../components/random";
import { attach, createStore, createTag, rowOf, spawn } from "../../../../components/store";
import { createGuessReader, type Meaning } from "../../../../content/globe/guess";
import { gazetteerOf } from "../../../../content/globe/names";
import type { Country } from "../../../../content/schema/country";

/** The clues, in the order that they are given. */
export const CLUES = ["animal", "food", "flag"] as const;

/** The round of one country. `stars` is null until it is over, and 0 if the country was not found. */
export interface Round {
  clues: number;
  /** The ids on the list to pick from, the right one among them. */
  choices: string[];
  /** The ids of the wrong guesses so far. */
  misses: string[];
  /** Whether the player asked for the list, at the price of a star. */
  helped: boolean;
  stars: number | null;
}

/** A game as plain data. Ids that the content lacks stay in it, since their pack may come back. */
export interface Journey {
  random: number;
  /** The countries that this deck has dealt. */
  dealt: string[];
  /** The most stars won for each country. With 0, its card has been seen but it has no stamp. */
  stars: Record<string, number>;
  round: (Round & { country: string }) | null;
}

function createComponents() {
  return {
    CountryCode: createStore<{ id: string }>("id"),
    /** A place that the content has a country for. */
    Known: createTag(),
    Dealt: createTag(),
    Visited: createStore<{ stars: number }>("stars"),
    /** On the one place that is being guessed or shown. */
    Mystery: createStore<Round>("clues", "choices", "misses", "helped", "stars"),
  };
}

/** A game of Globe Spinner: one entity for each country. */
export type GlobeWorld = World<{
  components: ReturnType<typeof createComponents>;
  countries: ReadonlyMap<string, Country>;
  readGuess(written: string): Meaning;
  random: Random;
}>;

/** The journey of a new player. */
export function newJourney(seed: number): Journey {
  return { random: createRandom("globe", seed).state, dealt: [], stars: {}, round: null };
}

/** A world that goes on from a journey. A round of a country that has gone from the content is dropped. */
export function createGlobe(countries: ReadonlyMap<string, Country>, journey: Journey): GlobeWorld {
  const world: GlobeWorld = createWorld({
    components: createComponents(),
    countries,
    readGuess: createGuessReader(gazetteerOf(countries.values())),
    random: { state: journey.random },
  });
  const { CountryCode, Known, Dealt, Visited, Mystery } = world.components;
  const { dealt, stars, round } = journey;
  for (const id of new Set([...countries.keys(), ...dealt, ...Object.keys(stars)])) {
    const place = spawn(world, CountryCode, { id });
    if (countries.has(id)) addComponent(world, place, Known);
    if (dealt.includes(id)) addComponent(world, place, Dealt);
    if (Object.hasOwn(stars, id)) attach(world, place, Visited, { stars: stars[id] });
    if (round?.country === id && countries.has(id)) attach(world, place, Mystery, round);
  }
  return world;
}

/** The place whose round it is. */
export function mysteryOf(world: GlobeWorld): EntityId | undefined {
  return query(world, [world.components.Mystery])[0];
}

/** The places that the deck has still to deal, in the order of the content. */
export function deckOf(world: GlobeWorld): EntityId[] {
  const { Known, Dealt } = world.components;
  return [...query(world, [Known])].filter((place) => !hasComponent(world, place, Dealt));
}

/** The world as plain data, for saving and for the page. */
export function journeyOf(world: GlobeWorld): Journey {
  const { CountryCode, Dealt, Visited, Mystery } = world.components;
  const mystery = mysteryOf(world);
  const visits = [...query(world, [Visited])].map((place) => [CountryCode.id[place], Visited.stars[place]]);
  return {
    random: world.random.state,
    dealt: [...query(world, [Dealt])].map((place) => CountryCode.id[place]).sort(),
    stars: Object.fromEntries(visits),
    round: mystery === undefined ? null : { ...rowOf(Mystery, mystery), country: CountryCode.id[mystery] },
  };
}
