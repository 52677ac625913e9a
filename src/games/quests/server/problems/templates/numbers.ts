import { pick } from "../../../../../../components/random";
import { aqhi } from "../../../../../../content/aqhi";
import { formula, givenNumbers, type Shelf } from "../template";
import { particles } from "./air";
import { edgy, such, whole } from "./draws";
import { isNeat } from "./maths";

/** Arithmetic, rounding and remainders. */
export const NUMBERS: Shelf = {
  easy: {
    "add-up": (vary) => ({
      signature: vary("travellers(walkers, cyclists)", "trees(old, planted)", "minutes(walk, bike, skate)"),
      draw: givenNumbers(
        vary([whole(2, 20), whole(2, 20)], [whole(10, 40), whole(2, 9)], Array(3).fill(whole(5, 30, 5))),
        (a, b, c = 0) => a + b + c,
      ),
      ...formula(vary("walkers + cyclists", "old + planted", "walk + bike + skate")),
    }),
    "take-away": (vary) => ({
      signature: vary("caught(before, after)", "rise(morning, afternoon)", "remaining(cars, leaving)"),
      draw: givenNumbers(
        vary([whole(30, 60), whole(2, 20)], [whole(10, 25), whole(30, 60)], [whole(15, 40), whole(2, 14)]),
        (a, b) => Math.abs(a - b),
      ),
      ...formula(vary("before - after", "afternoon - morning", "cars - leaving")),
    }),
    multiply(vary, random) {
      const each = pick(random, vary([30, 35, 40], [3, 4, 5, 6], [25, 30, 40, 50]));
      const name = vary("buses", "classes", "minutes");
      return {
        signature: `${vary("cars", "saplings", "wasted")}(${name})`,
        values: { each },
        draw: givenNumbers([whole(1, 25)], (count) => count * each),
        ...formula(`${name} * ${each}`),
      };
    },
  },
  medium: {
    average(vary) {
      const names = vary(["north", "south"], ["first", "second", "third"], ["a", "b", "c", "d"]);
      const draw = givenNumbers(
        Array(names.length).fill(particles),
        (...all) => all.reduce((a, b) => a + b) / all.length,
      );
      return {
        signature: `average(${names})`,
        draw: such(draw, isNeat),
        ...formula(`(${names.join(" + ")}) / ${names.length}`),
      };
    },
    "trip-savings"(vary, random) {
      const grams = pick(random, [150, 180, 200, 250]);
      return {
        signature: vary("saved(km, days)", "saved(km, friends)", "saved(km, walked)"),
        values: { grams },
        draw: givenNumbers(
          [whole(vary(1, 2, 6), 12), whole(2, 5)],
          (km, n) => grams * vary(km * 2 * n, km * (n - 1), km - n),
        ),
        ...formula(`${vary("km * 2 * days", "km * (friends - 1)", "(km - walked)")} * ${grams}`),
      };
    },
    percent: (vary) => ({
      signature: vary("trapped(smoke, percent)", "escaped(gas, percent)", "walkers(pupils, percent, extra)"),
      draw: givenNumbers(
        [whole(100, 900, 100), whole(vary(50, 70, 10), vary(95, 95, 60), 5), ...vary([], [], [whole(2, 20)])],
        (all, percent, extra = 0) => (all * vary(percent, 100 - percent, percent)) / 100 + extra,
      ),
      ...formula(vary("smoke * percent / 100", "gas * (100 - percent) / 100", "pupils * percent / 100 + extra")),
    }),
  },
  hard: {
    "round-up"(vary, random) {
      const size = pick(random, vary([10], [30, 40, 50], [15, 20, 25]));
      const amount = vary("pm25", "(pupils + adults)", "length * width");
      return {
        signature: vary("index(pm25)", "buses(pupils, adults)", "cleaners(length, width)"),
        values: { size },
        draw: givenNumbers(
          vary([edgy(whole(11, 150), 30, 60, 100)], [whole(20, 300), whole(2, 20)], [whole(4, 20), whole(3, 12)]),
          (a, b = 0) => Math.ceil(vary(a, a + b, a * b) / size),
        ),
        javascript: `return Math.ceil(${amount} / ${size});`,
        python: `import math\nreturn math.ceil(${amount} / ${size})`,
      };
    },
    "clock-round"(vary) {
      const code = vary("(hour + wait) % 24", "(hour + km / speed) % 24", "(hour + 24 - ago) % 24");
      return {
        signature: vary("clearing(hour, wait)", "arrival(hour, km, speed)", "started(hour, ago)"),
        draw: givenNumbers(
          vary(
            [whole(12, 23), whole(5, 40)],
            [whole(12, 23), whole(120, 600, 60), whole(10, 30, 10)],
            [whole(0, 12), whole(5, 23)],
          ),
          (hour, amount, speed = 1) => (hour + 24 + vary(amount, amount / speed, -amount)) % 24,
        ),
        ...formula(code),
      };
    },
    "index-estimate"(vary) {
      // The index's formula is nearly a straight line. Only air for which this line rounds to the true index is dealt.
      const points = (o3: number, no2: number, pm25: number): number => 52 * o3 + 85 * no2 + 47 * pm25;
      const air = givenNumbers([whole(10, 70), whole(5, 40), particles], (o3, no2, pm25) => {
        const estimate = Math.round(points(o3, no2, pm25) / 1000);
        const isFair = estimate === aqhi({ o3, no2, pm25 }) && points(o3, no2, pm25) % 1000 !== 500;
        return isFair ? vary(points(o3, no2, pm25), estimate, Math.max(0, estimate - 3)) : null;
      });
      const code = "52 * o3 + 85 * no2 + 47 * pm25";
      const solve = (math: string) =>
        vary(code, `${math}round((${code}) / 1000)`, `${math}max(0, ${math}round((${code}) / 1000) - 3)`);
      return {
        signature: `${vary("points", "estimate", "steps")}(o3, no2, pm25)`,
        draw: such(air, ({ expected }) => expected !== null),
        javascript: `return ${solve("Math.")};`,
        python: `return ${solve("")}`,
      };
    },
  },
};
