import { addComponent, hasComponent, query, removeComponent, type EntityId } from "bitecs";
import { pick, shuffled } from "../../../../components/random";
import { attach, rowOf } from "../../../../components/store";
import { dealSpin, type Spin } from "./spin";
import { CLUES, deckOf, mysteryOf, type GlobeWorld, type Round } from "./world";

/** How many countries the list offers. */
const CHOICES = 6;

/** What a player can do. `reset` shuffles every country back into the deck, and `erase` also empties the passport. */
export type Command =
  | { type: "spin" | "pass" | "help" | "close" | "reset" | "erase" }
  | { type: "guess"; text: string }
  | { type: "pick"; country: string };

/** What came of a command. `unknown`, `unclear`, `elsewhere` and `repeated` are guesses that cost nothing. */
export type GuessResult =
  | { type: "spun"; spin: Spin }
  | { type: "missed" | "repeated"; country: string }
  | { type: "clue" | "helped" | "found" | "revealed" | "unknown" | "unclear" | "elsewhere" | "closed" | "not-now" };

/** The stars that a right guess would win now. */
export function starsAtStake({ clues, helped }: Round): number {
  return Math.max(1, CLUES.length + 1 - clues - Number(helped));
}

function clear(world: GlobeWorld, ...components: object[]): GuessResult {
  for (const component of components) {
    for (const place of [...query(world, [component])]) removeComponent(world, place, component);
  }
  return { type: "closed" };
}

function spin(world: GlobeWorld): GuessResult {
  const { CountryCode, Mystery } = world.components;
  const deck = deckOf(world);
  if (deck.length === 0) return { type: "not-now" };
  clear(world, Mystery);
  const place = pick(world.random, deck);
  const others = [...world.countries.keys()].filter((id) => id !== CountryCode.id[place]);
  const choices = shuffled(world.random, [
    CountryCode.id[place],
    ...shuffled(world.random, others).slice(0, CHOICES - 1),
  ]);
  attach(world, place, Mystery, { clues: 1, choices, misses: [], helped: false, stars: null });
  return { type: "spun", spin: dealSpin(world.random) };
}

function finish(world: GlobeWorld, place: EntityId, stars: number): GuessResult {
  const { Dealt, Visited, Mystery } = world.components;
  const before = hasComponent(world, place, Visited) ? Visited.stars[place] : 0;
  Mystery.stars[place] = stars;
  addComponent(world, place, Dealt);
  attach(world, place, Visited, { stars: Math.max(before, stars) });
  return { type: stars > 0 ? "found" : "revealed" };
}

/** Gives the next clue, or after the last one the answer. */
function pass(world: GlobeWorld, place: EntityId): GuessResult {
  const { Mystery } = world.components;
  if (Mystery.clues[place] === CLUES.length) return finish(world, place, 0);
  Mystery.clues[place]++;
  return { type: "clue" };
}

function answer(world: GlobeWorld, place: EntityId, country: string): GuessResult {
  const { CountryCode, Mystery } = world.components;
  if (country === CountryCode.id[place]) return finish(world, place, starsAtStake(rowOf(Mystery, place)));
  if (Mystery.misses[place].includes(country)) return { type: "repeated", country };
  Mystery.misses[place] = [...Mystery.misses[place], country];
  const next = pass(world, place);
  return next.type === "clue" ? { type: "missed", country } : next;
}

function guess(world: GlobeWorld, place: EntityId, text: string): GuessResult {
  const meant = world.readGuess(text);
  return meant.type === "country" ? answer(world, place, meant.country) : meant;
}

/** The only way to change a game. A command that does not fit the moment changes nothing. */
export function apply(world: GlobeWorld, command: Command): GuessResult {
  const { Dealt, Visited, Mystery } = world.components;
  if (command.type === "reset") return clear(world, Mystery, Dealt);
  if (command.type === "erase") return clear(world, Mystery, Dealt, Visited);

  const place = mysteryOf(world);
  if (place === undefined || Mystery.stars[place] !== null) {
    if (command.type === "spin") return spin(world);
    return command.type === "close" ? clear(world, Mystery) : { type: "not-now" };
  }
  switch (command.type) {
    case "guess":
      return guess(world, place, command.text);
    case "pick":
      if (!Mystery.choices[place].includes(command.country)) return { type: "not-now" };
      return answer(world, place, command.country);
    case "pass":
      return pass(world, place);
    case "help":
      Mystery.helped[place] = true;
      return { type: "helped" };
    default:
      return { type: "not-now" };
  }
}
