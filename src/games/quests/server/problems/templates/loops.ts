import { pick } from "../../../../../../components/random";
import { given, givenNumbers, type Shelf, type Task } from "../template";
import { particles, patchy, reading, readings } from "./air";
import { edgy, listOf, oneOf, someOf, such, whole } from "./draws";
import { isNeat, longestRun, mean, range, sum } from "./maths";

/** Both solutions of a task that adds something up over a list. `x` is the item, and `test` picks those that count. */
function adding(list: string, amount: string, test?: string, result = "total"): Pick<Task, "javascript" | "python"> {
  return {
    javascript: `let total = 0;\nfor (const x of ${list}) ${test ? `if (${test}) ` : ""}total += ${amount};\nreturn ${result};`,
    python: `total = 0\nfor x in ${list}:\n    ${test ? `if ${test}: ` : ""}total += ${amount}\nreturn ${result}`,
  };
}

/** How many steps it takes until something is done. */
function stepsUntil(isDone: (steps: number) => boolean): number {
  let steps = 0;
  while (!isDone(steps)) steps++;
  return steps;
}

const risesIn = (all: number[]): boolean[] => all.slice(1).map((level, before) => level > all[before]);

/** `for` and `while`. */
export const LOOPS: Shelf = {
  easy: {
    "running-total": (vary) => ({
      signature: vary("planted(trees)", "cycled(trips)", "remaining(smoke, caught)"),
      draw: vary(
        given([listOf(whole(1, 9), 3, 5)], (trees) => sum(trees)),
        given([listOf(whole(1, 6), 3, 5)], (trips) => 2 * sum(trips)),
        given([whole(50, 100, 10), listOf(whole(2, 9), 3, 5)], (smoke, caught) => smoke - sum(caught)),
      ),
      ...vary(adding("trees", "x"), adding("trips", "x * 2"), adding("caught", "x", undefined, "smoke - total")),
    }),
    "count-hours": (vary) => ({
      signature: vary("high(readings)", "low(readings)", "above(readings, limit)"),
      draw: vary(
        given([readings], (all) => all.filter((aqhi) => aqhi >= 7).length),
        given([readings], (all) => all.filter((aqhi) => aqhi <= 3).length),
        given([readings, whole(3, 7)], (all, limit) => all.filter((aqhi) => aqhi > limit).length),
      ),
      ...adding("readings", "1", vary("x >= 7", "x <= 3", "x > limit")),
    }),
    "again-and-again": (vary) => ({
      signature: vary("club(members, weeks)", "planted(days)", "countdown(seconds)"),
      draw: givenNumbers(vary([whole(2, 9), whole(1, 5)], [whole(2, 18)], [whole(2, 16)]), (n, weeks) =>
        vary(n * 2 ** weeks, sum(range(1, n)), range(1, n).reverse()),
      ),
      javascript: vary(
        "for (let i = 0; i < weeks; i++) members *= 2;\nreturn members;",
        "let total = 0;\nfor (let day = 1; day <= days; day++) total += day;\nreturn total;",
        "const all = [];\nfor (let n = seconds; n > 0; n--) all.push(n);\nreturn all;",
      ),
      python: vary(
        "for i in range(weeks): members *= 2\nreturn members",
        "return sum(range(days + 1))",
        "return list(range(seconds, 0, -1))",
      ),
    }),
  },
  medium: {
    "add-some"(vary, random) {
      const limit = pick(random, vary([3, 4, 5], [30, 60], [0]));
      const working = (all: number[]): number[] => all.filter((level) => level !== -1);
      return {
        signature: vary("short(trips)", "idling(stops)", "average(readings)"),
        values: { limit },
        draw: vary(
          given([listOf(whole(1, 9))], (trips) => sum(trips.filter((km) => km <= limit))),
          given([listOf(whole(10, 120, 10))], (stops) => sum(stops.map((seconds) => Math.max(0, seconds - limit)))),
          such(
            given([listOf(patchy(particles))], (all) => mean(working(all))),
            isNeat,
          ),
        ),
        ...vary(adding("trips", "x", `x <= ${limit}`), adding("stops", `x - ${limit}`, `x > ${limit}`), {
          javascript:
            "const good = readings.filter((x) => x >= 0);\nreturn good.reduce((a, b) => a + b) / good.length;",
          python: "good = [x for x in readings if x >= 0]\nreturn sum(good) / len(good)",
        }),
      };
    },
    "find-hour": (vary) => ({
      signature: `${vary("first", "last", "rises")}(readings)`,
      draw: given([listOf(whole(1, 8), 5, 8)], (all) =>
        vary(
          all.findIndex((aqhi) => aqhi >= 7),
          all.findLastIndex((aqhi) => aqhi <= 3),
          risesIn(all).filter(Boolean).length,
        ),
      ),
      javascript: `return ${vary("readings.findIndex((x) => x >= 7)", "readings.findLastIndex((x) => x <= 3)", "readings.filter((x, i) => x > readings[i - 1]).length")};`,
      python: vary(
        "for i, x in enumerate(readings):\n    if x >= 7: return i\nreturn -1",
        "return max([-1] + [i for i, x in enumerate(readings) if x <= 3])",
        "return sum(1 for a, b in zip(readings, readings[1:]) if b > a)",
      ),
    }),
    "how-long"(vary, random) {
      const limit = pick(random, [10, 12, 15]);
      const [test, step] = vary(
        [`smoke > ${limit}`, "smoke -= power"],
        [`smoke > ${limit}`, "smoke /= 2"],
        ["goal > 0", "goal -= steps"],
      );
      return {
        signature: vary("minutes(smoke, power)", "hours(smoke)", "days(goal)"),
        values: { limit },
        draw: givenNumbers(
          vary([whole(20, 70), whole(3, 10)], [edgy(whole(8, 240, 4), limit, limit * 2, limit * 4)], [whole(3, 80)]),
          (n, power) =>
            stepsUntil((steps) => vary(n - steps * power <= limit, n / 2 ** steps <= limit, sum(range(0, steps)) >= n)),
        ),
        javascript: `let steps = 0;\nwhile (${test}) {\n  steps++;\n  ${step};\n}\nreturn steps;`,
        python: `steps = 0\nwhile ${test}:\n    steps += 1\n    ${step}\nreturn steps`,
      };
    },
  },
  hard: {
    streaks(vary) {
      const test = vary("readings[i] <= 3", "readings[i] >= 7", "i > 0 AND readings[i] > readings[i - 1]");
      return {
        signature: `${vary("streak", "spells", "climb")}(readings)`,
        draw: given([listOf(vary(whole(1, 5), whole(4, 10), reading), 7, 10)], (all) =>
          vary(
            longestRun(all.map((aqhi) => aqhi <= 3)),
            all.filter((aqhi, day) => aqhi >= 7 && !(all[day - 1] >= 7)).length,
            longestRun(risesIn(all)),
          ),
        ),
        javascript: `let [run, result] = [0, 0];\nfor (let i = 0; i < readings.length; i++) {\n  run = ${test.replace("AND", "&&")} ? run + 1 : 0;\n  ${vary("result = Math.max(result, run)", "if (run === 1) result++", "result = Math.max(result, run)")};\n}\nreturn result;`,
        python: `run = result = 0\nfor i in range(len(readings)):\n    run = run + 1 if ${test.replace("AND", "and")} else 0\n    ${vary("result = max(result, run)", "if run == 1: result += 1", "result = max(result, run)")}\nreturn result`,
      };
    },
    "smoky-room"(vary, random) {
      const limit = pick(random, [5, 8, 10]);
      return {
        signature: `${vary("evening", "peak", "stuffy")}(leaks, power)`,
        values: { limit },
        draw: given([listOf(oneOf(0, 1, 2, 4, 8, 12, 15, 20)), whole(4, 9)], (leaks, power) => {
          let level = 0;
          const levels = leaks.map((leak) => (level = Math.max(0, level + leak - power)));
          return vary(level, Math.max(...levels), levels.filter((smoke) => smoke > limit).length);
        }),
        javascript: `const all = [0];\nfor (const x of leaks) all.push(Math.max(0, all.at(-1) + x - power));\nreturn ${vary("all.at(-1)", "Math.max(...all)", `all.filter((x) => x > ${limit}).length`)};`,
        python: `all = [0]\nfor x in leaks: all.append(max(0, all[-1] + x - power))\nreturn ${vary("all[-1]", "max(all)", `sum(1 for x in all if x > ${limit})`)}`,
      };
    },
    "every-pair"(vary, random) {
      const gap = pick(random, [3, 4, 5]);
      return {
        signature: `${vary("agree", "drop", "waits")}(readings)`,
        values: { gap },
        draw: given([vary(listOf(whole(10, 25), 4, 6), readings, someOf(range(1, 10), 4, 6))], (all) => {
          const falls = all.map((level, hour) => all.slice(hour + 1).map((later) => level - later));
          const waits = falls.map((after) => after.findIndex((fall) => fall > 0) + 1);
          return vary(falls.flat().filter((fall) => Math.abs(fall) <= gap).length, Math.max(0, ...falls.flat()), waits);
        }),
        javascript: `let result = ${vary("0", "0", "readings.map(() => 0)")};\nfor (let i = 0; i < readings.length; i++)\n  for (let j = i + 1; j < readings.length; j++) {\n    const fall = readings[i] - readings[j];\n    ${vary(
          `if (Math.abs(fall) <= ${gap}) result++`,
          "result = Math.max(result, fall)",
          "if (fall > 0 && !result[i]) result[i] = j - i",
        )};\n  }\nreturn result;`,
        python: `result = ${vary("0", "0", "[0] * len(readings)")}\nfor i in range(len(readings)):\n    for j in range(i + 1, len(readings)):\n        fall = readings[i] - readings[j]\n        ${vary(
          `if abs(fall) <= ${gap}: result += 1`,
          "result = max(result, fall)",
          "if fall > 0 and not result[i]: result[i] = j - i",
        )}\nreturn result`,
      };
    },
  },
};
