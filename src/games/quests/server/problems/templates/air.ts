// Believable air data.
import { chance, shuffled } from "../../../../../../components/random";
import type { Draw } from "../template";
import { listOf, oneOf, someOf, whole } from "./draws";
import { range } from "./maths";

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
