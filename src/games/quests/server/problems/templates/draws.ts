// Ways to draw believable air data. All numbers are whole, so that JavaScript and Python read them alike.
import { chance, nextInt, pick, shuffled } from "../../../../../../components/random";
import type { Case } from "../../../problem";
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

/** The total of some numbers. */
export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The average of some numbers. */
export const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

/** The whole numbers from `least` to `most`. */
export const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** The place of the first highest of some numbers. */
export const placeOfMost = (numbers: number[]): number => numbers.indexOf(Math.max(...numbers));

/** The length of the longest unbroken run of `true`. */
export const longestRun = (flags: boolean[]): number =>
  Math.max(
    ...flags
      .map(Number)
      .join("")
      .split("0")
      .map((run) => run.length),
  );

/** Whether no two numbers are equal. A tie would leave an answer open. */
export const allDiffer = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;

/** Whether an answer is whole or a half, so that a learner can check it in their head. */
export const isNeat = ({ expected }: Case): boolean => Number.isInteger(Number(expected) * 2);

/** Places whose names are one word with no accent, so that both languages count and sort their letters alike. */
export const CITIES = [
  ...["Banff", "Brandon", "Calgary", "Edmonton", "Fredericton", "Guelph", "Halifax", "Iqaluit", "Kamloops", "Moncton"],
  ...["Ottawa", "Regina", "Saskatoon", "Toronto", "Vancouver", "Victoria", "Whitehorse", "Winnipeg", "Yellowknife"],
];

/** One of {@link CITIES}. */
export const city = oneOf(...CITIES);

/** An AQHI reading that is published as a plain number. */
export const reading = whole(1, 10);

/** A few AQHI readings. */
export const readings = listOf(reading);

/** An hour's fine particles, from clean air to light smoke, in micrograms per cubic metre. */
export const particles = whole(2, 60);

/** An AQHI before anything above 10 is published as "10+". */
export const rawReading = whole(1, 15);

/** A few AQHI readings with no tie. */
export const unlikeReadings = someOf(range(1, 10), 4, 7);

/** A few cities, each with its own AQHI. */
export function cityReadings(least = 3, most = 4): Draw<[city: string, aqhi: number][]> {
  return (random) => {
    const levels = shuffled(random, range(1, 10));
    return someOf(CITIES, least, most)(random).map((name, place) => [name, levels[place]]);
  };
}

/** A draw that is sometimes the -1 of a sensor that was off. */
export function patchy(draw: Draw<number>): Draw<number> {
  return (random) => (chance(random, 0.3) ? -1 : draw(random));
}
