import { chance, pick } from "../../../../../../components/random";
import { formatAqhi, riskOf } from "../../../../../../content/aqhi";
import { RISKS } from "../../../../../../content/vocabulary";
import { given, givenNumbers, ladder, type Draw, type Shelf } from "../template";
import { particles, patchy, rawReading, reading } from "./air";
import { edgy, oneOf, such, whole } from "./draws";
import { allDiffer, isNeat, mean, placeOfMost } from "./maths";

const CATEGORIES = ["low", "moderate", "high", "very high"];
const ADVICE = ["enjoy", "watch", "reduce", "avoid"];

const bandOf = (aqhi: number): number => RISKS.indexOf(riskOf(aqhi));
const quoted = (word: string): string => JSON.stringify(word);

/** The solutions that sort a number into four bands, by the top of the first three. */
const bands = (name: string, tops: number[], words: string[]) =>
  ladder(Object.fromEntries(tops.map((top, band) => [`${name} <= ${top}`, quoted(words[band])])), quoted(words[3]));

/** `if` and `else`. Each task has three answers or more, since one of only two would always be right half the time. */
export const DECISIONS: Shelf = {
  easy: {
    "one-if"(vary, random) {
      const limit = pick(random, vary([30, 60], [30, 35, 40], [2, 3, 4]));
      const name = vary("seconds", "smoke", "km");
      return {
        signature: `${vary("extra", "fan", "points")}(${name})`,
        values: { limit },
        draw: given([edgy(whole(1, vary(120, 60, 16)), limit)], (n) =>
          n > limit ? vary(n - limit, 100, n * 10) : vary(0, n * 2, n * 5),
        ),
        ...ladder(
          { [`${name} > ${limit}`]: vary(`seconds - ${limit}`, "100", "km * 10") },
          vary("0", "smoke * 2", "km * 5"),
        ),
      };
    },
    compare(vary) {
      const [a, b] = vary(["now", "before"], ["level", "limit"], ["road", "park"]);
      const [more, less, same] = vary(["up", "down", "same"], ["over", "under", "equal"], ["park", "road", "tie"]);
      return {
        signature: `${vary("trend", "check", "cleaner")}(${a}, ${b})`,
        draw: given([reading, reading], (x, y) => (x > y ? more : x < y ? less : same)),
        ...ladder({ [`${a} > ${b}`]: quoted(more), [`${a} < ${b}`]: quoted(less) }, quoted(same)),
      };
    },
    "by-word"(vary, random) {
      const size = pick(random, [0, 1]);
      const big = vary([200, 180], [10, 8], [60, 40])[size];
      const small = vary([50, 40], [5, 3], [9, 6])[size];
      const words = vary(["car", "bus", "bike"], ["rain", "wind", "calm"], ["old", "led", "off"]);
      const [kind, amount] = vary(["way", "km"], ["weather", "smog"], ["bulb", "hours"]);
      const sign = vary("*", "-", "*");
      return {
        signature: `${vary("grams", "tomorrow", "energy")}(${kind}, ${amount})`,
        values: { big, small },
        draw: given([oneOf(...words), vary(whole(2, 12), whole(15, 50), whole(2, 12))], (word, n) => {
          const rate = [big, small, 0][words.indexOf(word)];
          return sign === "*" ? n * rate : n - rate;
        }),
        ...ladder(
          Object.fromEntries(
            [big, small].map((rate, place) => [`${kind} === "${words[place]}"`, `${amount} ${sign} ${rate}`]),
          ),
          vary("0", "smog", "0"),
        ),
      };
    },
  },
  medium: {
    "risk-category"(vary) {
      const words = vary(CATEGORIES, ["play", "watch", "gentle", "inside"], CATEGORIES);
      return {
        signature: vary("category(aqhi)", "recess(aqhi)", "category(pm25)"),
        draw: given(
          [vary(rawReading, rawReading, edgy(whole(1, 140), 30, 60, 100))],
          (n) => words[bandOf(vary(n, n, Math.ceil(n / 10)))],
        ),
        ...bands(vary("aqhi", "aqhi", "pm25"), vary([3, 6, 10], [3, 6, 10], [30, 60, 100]), words),
      };
    },
    "of-three"(vary) {
      const places = ["park", "river", "town"];
      const draw = givenNumbers([particles, particles, particles], (...all) =>
        vary(Math.max(...all), places[placeOfMost(all.map((level) => -level))], all.sort((a, b) => a - b)[1]),
      );
      return {
        signature: vary("worst(a, b, c)", "route(park, river, town)", "middle(a, b, c)"),
        draw: such(draw, ({ input }) => allDiffer(input.map(Number))),
        ...vary(
          ladder({ "a > b && a > c": "a", "b > c": "b" }, "c"),
          ladder({ "park < river && park < town": '"park"', "river < town": '"river"' }, '"town"'),
          ladder({ "(a - b) * (a - c) < 0": "a", "(b - a) * (b - c) < 0": "b" }, "c"),
        ),
      };
    },
    "two-things"(vary, random) {
      const limit = pick(random, vary([25, 30, 35], [28, 30], [4, 5, 6]));
      const smoke = edgy(particles, limit);
      return {
        signature: vary("alarms(front, back)", "plan(heat, aqhi)", "travel(km, aqhi)"),
        values: { limit },
        draw: vary(
          given([smoke, smoke], (...both) => ["none", "one", "both"][both.filter((level) => level > limit).length]),
          given([edgy(whole(18, 35), limit), reading], (heat, aqhi) =>
            heat > limit ? "cool" : aqhi >= 7 ? "close" : "open",
          ),
          given([whole(1, 8), reading], (km, aqhi) => (km > limit || aqhi >= 7 ? "bus" : km <= 2 ? "walk" : "bike")),
        ),
        ...vary(
          ladder(
            { [`front > ${limit} && back > ${limit}`]: '"both"', [`front > ${limit} || back > ${limit}`]: '"one"' },
            '"none"',
          ),
          ladder({ [`heat > ${limit}`]: '"cool"', "aqhi >= 7": '"close"' }, '"open"'),
          ladder({ [`km > ${limit} || aqhi >= 7`]: '"bus"', "km <= 2": '"walk"' }, '"bike"'),
        ),
      };
    },
  },
  hard: {
    "smoke-rule"(vary) {
      const named = bands("aqhi", [3, 6, 10], CATEGORIES);
      const shown = {
        javascript: 'return aqhi > 10 ? "10+" : String(aqhi);',
        python: 'return "10+" if aqhi > 10 else str(aqhi)',
      };
      return {
        signature: `${vary("reported", "shown", "category")}(usual, pm25)`,
        draw: given(
          [whole(1, 8), oneOf(...[8, 15, 22, 30, 31, 44, 58, 60, 61, 75, 87, 100, 101, 136])],
          (usual, pm25) => {
            const aqhi = Math.max(usual, Math.ceil(pm25 / 10));
            return vary(aqhi, formatAqhi(aqhi), CATEGORIES[bandOf(aqhi)]);
          },
        ),
        javascript: `const aqhi = Math.max(usual, Math.ceil(pm25 / 10));\n${vary("return aqhi;", shown.javascript, named.javascript)}`,
        python: `aqhi = max(usual, (pm25 + 9) // 10)\n${vary("return aqhi", shown.python, named.python)}`,
      };
    },
    "who-is-at-risk"(vary) {
      const advise = (aqhi: number, isAtRisk: boolean): string => ADVICE[Math.max(0, bandOf(aqhi) - Number(!isAtRisk))];
      const [yesOrNo, age] = [oneOf(true, false), edgy(whole(5, 80), 12, 64)];
      const isFrail = (years: number): boolean => years <= 12 || years >= 65;
      const test = vary("sensitive", "age <= 12 || age >= 65", "asthma || age <= 12 || age >= 65");
      const rungs = [10, 6, 3].flatMap((top, place): [string, string][] => [
        [`aqhi > ${top} && (${test})`, quoted(ADVICE[3 - place])],
        [`aqhi > ${top}`, quoted(ADVICE[2 - place])],
      ]);
      return {
        signature: `advice(aqhi, ${vary("sensitive", "age", "age, asthma")})`,
        draw: vary(
          given([rawReading, yesOrNo], advise),
          given([rawReading, age], (aqhi, years) => advise(aqhi, isFrail(years))),
          given([rawReading, age, yesOrNo], (aqhi, years, asthma) => advise(aqhi, asthma || isFrail(years))),
        ),
        ...ladder(Object.fromEntries(rungs), '"enjoy"'),
      };
    },
    "missing-hours"(vary) {
      const faulty: Draw<number> = (random) => (chance(random, 0.25) ? whole(1001, 1999) : particles)(random);
      const hour = patchy(vary(particles, particles, faulty));
      const draw = givenNumbers([hour, hour, hour], (...all) => {
        const good = all.filter((level) => level >= 0 && level <= 1000);
        return good.length < 2 ? -1 : mean(good);
      });
      return {
        signature: "average(a, b, c)",
        draw: such(draw, (dealt) => isNeat(dealt) && vary(dealt.expected !== -1, true, true)),
        javascript: `const good = [a, b, c].filter((x) => x >= 0 && x <= 1000);\nreturn good.length < 2 ? -1 : good.reduce((x, y) => x + y) / good.length;`,
        python:
          "good = [x for x in (a, b, c) if 0 <= x <= 1000]\nreturn -1 if len(good) < 2 else sum(good) / len(good)",
      };
    },
  },
};
