// Ways to draw the arguments of a case. All numbers are whole, so that JavaScript and Python read them alike.
import { chance, nextInt, pick, shuffled } from "../../../../../../components/random";
import type { Draw } from "../template";

/** A multiple of `step` from `least` to `most`. */
export function whole(least: number, most: number, step = 1): Draw<number> {
  return (random) => least + step * nextInt(random, 0, Math.floor((most - least) / step));
}

/** One of some things. */
export function oneOf<Item>(...items: Item[]): Draw<Item> {
  return (random) => pick(random, items);
}

/** Often a number on or just past one of some edges, where `<` and `<=` differ. */
export function edgy(draw: Draw<number>, ...edges: number[]): Draw<number> {
  return (random) => (chance(random, 0.35) ? pick(random, edges) + nextInt(random, 0, 1) : draw(random));
}

/** A list of `least` to `most` draws. */
export function listOf<Item>(draw: Draw<Item>, least = 4, most = 7): Draw<Item[]> {
  return (random) => Array.from({ length: nextInt(random, least, most) }, () => draw(random));
}

/** A list of `least` to `most` things, none of them twice. */
export function someOf<Item>(items: readonly Item[], least: number, most: number): Draw<Item[]> {
  return (random) => shuffled(random, items).slice(0, nextInt(random, least, most));
}

/** Draws again until a test is met. */
export function such<Drawn>(draw: Draw<Drawn>, isFit: (drawn: Drawn) => boolean): Draw<Drawn> {
  return (random) => {
    for (;;) {
      const drawn = draw(random);
      if (isFit(drawn)) return drawn;
    }
  };
}

/** A draw, changed. */
export function changed<Drawn, Result>(draw: Draw<Drawn>, change: (drawn: Drawn) => Result): Draw<Result> {
  return (random) => change(draw(random));
}

/** A record with a draw for each field. */
export function recordOf<Fields>(draws: { [Key in keyof Fields]: Draw<Fields[Key]> }): Draw<Fields> {
  const fields = Object.entries<Draw<unknown>>(draws);
  return (random) => Object.fromEntries(fields.map(([key, draw]) => [key, draw(random)])) as Fields;
}
