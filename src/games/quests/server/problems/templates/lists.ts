import { pick } from "../../../../../../components/random";
import type { Case, Value } from "../../../rules/problem";
import { formula, given, type Draw, type Shelf } from "../template";
import { cityReadings, particles, patchy, readings, unlikeReadings } from "./air";
import { changed, listOf, someOf, such, whole } from "./draws";
import { allDiffer, mean, placeOfMost, range, sum } from "./maths";

/** Cases of two lists that belong together: some cities, and the AQHI of each. */
const byCity = (answer: (ranked: string[]) => Value): Draw<Case> =>
  changed(cityReadings(3, 5), (pairs) => ({
    input: [pairs.map(([name]) => name), pairs.map(([, aqhi]) => aqhi)],
    expected: answer([...pairs].sort((a, b) => a[1] - b[1]).map(([name]) => name)),
  }));

const averagesOfThree = (levels: number[]): number[] =>
  levels.slice(2).map((_, start) => mean(levels.slice(start, start + 3)));

/** Places in a list, and making one list from another. */
export const LISTS: Shelf = {
  easy: {
    "list-ends": (vary) => ({
      signature: vary("rush(cars)", "change(readings)", "ends(readings)"),
      draw: given([vary(listOf(whole(5, 40), 3, 5), readings, readings)], (all) =>
        vary(all[0] + all[1], all.at(-1)! - all[0], [all[0], all.at(-1)!]),
      ),
      javascript: `return ${vary("cars[0] + cars[1]", "readings.at(-1) - readings[0]", "[readings[0], readings.at(-1)]")};`,
      python: `return ${vary("cars[0] + cars[1]", "readings[-1] - readings[0]", "[readings[0], readings[-1]]")}`,
    }),
    "list-place": (vary) => ({
      signature: vary("lookup(readings, hour)", "forecast(readings, day)", "jump(readings, hour)"),
      draw: given([someOf(range(1, 10), 5, 6), whole(vary(0, 1, 1), 4)], (all, place) =>
        vary(all[place], all[place - 1], all[place] - all[place - 1]),
      ),
      ...formula(vary("readings[hour]", "readings[day - 1]", "readings[hour] - readings[hour - 1]")),
    }),
    extremes: (vary) => ({
      signature: `${vary("worst", "best", "spread")}(readings)`,
      draw: given([readings], (all) => vary(Math.max(...all), Math.min(...all), Math.max(...all) - Math.min(...all))),
      javascript: `return ${vary("Math.max(...readings)", "Math.min(...readings)", "Math.max(...readings) - Math.min(...readings)")};`,
      python: `return ${vary("max(readings)", "min(readings)", "max(readings) - min(readings)")}`,
    }),
  },
  medium: {
    "worst-hour": (vary) => ({
      signature: vary("worst(readings)", "playtime(readings, start)", "smokiest(cities, readings)"),
      draw: vary(
        given([unlikeReadings], placeOfMost),
        given([unlikeReadings, whole(7, 12)], (all, start) => start + all.indexOf(Math.min(...all))),
        byCity((ranked) => ranked.at(-1)!),
      ),
      javascript: `const place = readings.indexOf(Math.${vary("max", "min", "max")}(...readings));\nreturn ${vary("place", "start + place", "cities[place]")};`,
      python: `place = readings.index(${vary("max", "min", "max")}(readings))\nreturn ${vary("place", "start + place", "cities[place]")}`,
    }),
    "keep-some": (vary) => ({
      signature: `${vary("high", "working", "moderate")}(readings)`,
      draw: given([vary(readings, listOf(patchy(particles)), readings)], (all) =>
        all.filter((x) => vary(x >= 7, x !== -1, x >= 4 && x <= 6)),
      ),
      javascript: `return readings.filter((x) => ${vary("x >= 7", "x !== -1", "x >= 4 && x <= 6")});`,
      python: `return [x for x in readings if ${vary("x >= 7", "x != -1", "4 <= x <= 6")}]`,
    }),
    "change-each"(vary, random) {
      const error = pick(random, [2, 3, 4, 5]);
      const four = listOf(particles, 4, 4);
      return {
        signature: vary("correct(readings)", "higher(north, south)", "changes(readings)"),
        values: { error },
        draw: vary(
          given([listOf(whole(6, 60), 3, 6)], (all) => all.map((level) => level - error)),
          given([four, four], (north, south) => north.map((level, hour) => Math.max(level, south[hour]))),
          given([readings], (all) => all.slice(1).map((level, before) => level - all[before])),
        ),
        javascript: `return ${vary(`readings.map((x) => x - ${error})`, "north.map((x, i) => Math.max(x, south[i]))", "readings.slice(1).map((x, i) => x - readings[i])")};`,
        python: `return ${vary(`[x - ${error} for x in readings]`, "[max(pair) for pair in zip(north, south)]", "[b - a for a, b in zip(readings, readings[1:])]")}`,
      };
    },
  },
  hard: {
    "in-order"(vary) {
      const levels = someOf(range(2, 60), 5, 7);
      const rising = (all: number[]): number[] => [...all].sort((a, b) => a - b);
      return {
        signature: vary("top(readings)", "median(readings)", "ranking(cities, readings)"),
        draw: vary(
          given([levels], (all) => rising(all).reverse().slice(0, 3)),
          given([such(levels, (all) => all.length % 2 === 1)], (all) => rising(all)[(all.length - 1) / 2]),
          byCity((ranked) => ranked),
        ),
        javascript: `const order = [...readings].sort((a, b) => a - b);\nreturn ${vary("order.slice(-3).reverse()", "order[order.length >> 1]", "order.map((x) => cities[readings.indexOf(x)])")};`,
        python: `order = sorted(readings)\nreturn ${vary("order[::-1][:3]", "order[len(order) // 2]", "[cities[readings.index(x)] for x in order]")}`,
      };
    },
    "three-hours": (vary) => ({
      signature: `${vary("rolling", "peak", "outing")}(readings)`,
      draw: given([such(listOf(whole(3, 60, 3), 5, 8), (all) => allDiffer(averagesOfThree(all)))], (all) => {
        const averages = averagesOfThree(all);
        return vary(averages, Math.max(...averages), averages.indexOf(Math.min(...averages)));
      }),
      javascript: `const all = readings.slice(2).map((x, i) => (readings[i] + readings[i + 1] + x) / 3);\nreturn ${vary("all", "Math.max(...all)", "all.indexOf(Math.min(...all))")};`,
      python: `all = [sum(readings[i:i + 3]) / 3 for i in range(len(readings) - 2)]\nreturn ${vary("all", "max(all)", "all.index(min(all))")}`,
    }),
    "week-table": (vary) => ({
      signature: `${vary("peaks", "totals", "worst")}(days)`,
      draw: given([such(listOf(listOf(particles, 3, 3), 2, 4), (days) => allDiffer(days.flat()))], (days) => {
        const peaks = days.map((day) => Math.max(...day));
        const totals = range(0, 2).map((time) => sum(days.map((day) => day[time])));
        return vary(peaks, totals, [placeOfMost(peaks), placeOfMost(days[placeOfMost(peaks)])]);
      }),
      javascript: vary(
        "return days.map((day) => Math.max(...day));",
        "return [0, 1, 2].map((i) => days.reduce((all, day) => all + day[i], 0));",
        "const place = days.flat().indexOf(Math.max(...days.flat()));\nreturn [Math.floor(place / 3), place % 3];",
      ),
      python: vary(
        "return [max(day) for day in days]",
        "return [sum(column) for column in zip(*days)]",
        "all = sum(days, [])\nreturn divmod(all.index(max(all)), 3)",
      ),
    }),
  },
};
