import { pick } from "../../../../../../components/random";
import { formatAqhi } from "../../../../../../content/aqhi";
import { formula, given, type Shelf } from "../template";
import { city, cityReadings, particles, patchy, reading } from "./air";
import { changed, listOf, oneOf, such, whole } from "./draws";
import { longestRun, placeOfMost, sum } from "./maths";

/** A letter for the risk of each hour: Low, Moderate or High. Air changes slowly, so letters come in runs. */
const diary = changed(
  listOf((random) => pick(random, ["L", "M", "H"]).repeat(whole(1, 3)(random)), 3, 6),
  (runs) => runs.join(""),
);

const countOf = (text: string, letter: string): number => text.split(letter).length - 1;
const runsIn = (text: string): string[] => text.match(/(.)\1*/g) ?? [];

/** Joining, cutting and reading strings. */
export const TEXT: Shelf = {
  easy: {
    "join-words": (vary) => ({
      signature: vary("tag(city)", "label(city, risk)", "route(start, end)"),
      draw: vary(
        given([city], (name) => `Air-${name}`),
        given([city, oneOf("low", "moderate", "high")], (name, risk) => `${name}:${risk}`),
        such(
          given([city, city], (start, end) => `Bus:${start}-${end}`),
          ({ input }) => input[0] !== input[1],
        ),
      ),
      ...formula(vary('"Air-" + city', 'city + ":" + risk', '"Bus:" + start + "-" + end')),
    }),
    "letter-case": (vary) => ({
      signature: `${vary("shout", "quiet", "warning")}(city)`,
      draw: given([city], (name) => vary(name.toUpperCase(), name.toLowerCase(), `SMOG-${name.toUpperCase()}`)),
      javascript: `return ${vary("city.toUpperCase()", "city.toLowerCase()", '"SMOG-" + city.toUpperCase()')};`,
      python: `return ${vary("city.upper()", "city.lower()", '"SMOG-" + city.upper()')}`,
    }),
    "bar-chart": (vary) => ({
      signature: vary("forest(trees)", "bar(symbol, aqhi)", "chart(city, aqhi)"),
      draw: vary(
        given([whole(2, 16)], (trees) => "T".repeat(trees)),
        given([oneOf("#", "*", "o", "="), reading], (symbol, aqhi) => symbol.repeat(aqhi)),
        given([city, reading], (name, aqhi) => name + "#".repeat(aqhi)),
      ),
      javascript: `return ${vary('"T".repeat(trees)', "symbol.repeat(aqhi)", 'city + "#".repeat(aqhi)')};`,
      python: `return ${vary('"T" * trees', "symbol * aqhi", 'city + "#" * aqhi')}`,
    }),
  },
  medium: {
    "station-code"(vary, random) {
      const letters = pick(random, [3, 4]);
      const code = (name: string): string =>
        vary(name.slice(0, letters), name[0] + name.at(-1), name.slice(0, letters)).toUpperCase();
      const [start, pythonStart] = [`city.slice(0, ${letters}).toUpperCase()`, `city[:${letters}].upper()`];
      return {
        signature: vary("code(city)", "badge(city)", "serial(city, number)"),
        values: { letters },
        draw: vary(
          given([city], code),
          given([city], code),
          given([city, whole(1, 40)], (name, number) => `${code(name)}-${number}`),
        ),
        javascript: `return ${vary(start, "(city[0] + city.at(-1)).toUpperCase()", `${start} + "-" + number`)};`,
        python: `return ${vary(pythonStart, "(city[0] + city[-1]).upper()", `${pythonStart} + "-" + str(number)`)}`,
      };
    },
    "count-letters"(vary) {
      const solve = (count: (letter: string) => string): string =>
        vary(count("H"), `${count("M")} + ${count("H")}`, `${count("M")} + 3 * ${count("H")}`);
      return {
        signature: `${vary("high", "hazy", "score")}(diary)`,
        draw: given([diary], (text) => vary(0, 1, 1) * countOf(text, "M") + vary(1, 1, 3) * countOf(text, "H")),
        javascript: `return ${solve((letter) => `[...diary].filter((x) => x === "${letter}").length`)};`,
        python: `return ${solve((letter) => `diary.count("${letter}")`)}`,
      };
    },
    "split-report": (vary) => ({
      signature: `${vary("level", "flip", "change")}(report)`,
      draw(random) {
        const [name, first, second] = [city(random), reading(random), reading(random)];
        return {
          input: [`${name}:${first}${vary("", "", `:${second}`)}`],
          expected: vary(first, `${first}:${name}`, second - first),
        };
      },
      javascript: `const parts = report.split(":");\nreturn ${vary("Number(parts[1])", 'parts[1] + ":" + parts[0]', "parts[2] - parts[1]")};`,
      python: `parts = report.split(":")\nreturn ${vary("int(parts[1])", 'parts[1] + ":" + parts[0]', "int(parts[2]) - int(parts[1])")}`,
    }),
  },
  hard: {
    "sensor-log": (vary) => ({
      signature: `${vary("peak", "total", "alerts")}(log)`,
      draw(random) {
        const levels = listOf(vary(particles, patchy(whole(5, 40)), whole(2, 13)), 5, 8)(random);
        const written = levels.map((level) => vary(`${level}`, level < 0 ? "x" : `${level}`, formatAqhi(level)));
        const expected = vary(
          Math.max(...levels),
          sum(levels.filter((level) => level > 0)),
          levels.filter((level) => level >= 7).length,
        );
        return { input: [written.join()], expected };
      },
      javascript: `const parts = log.split(",");\nreturn ${vary("Math.max(...parts)", 'parts.reduce((all, x) => (x === "x" ? all : all + Number(x)), 0)', "parts.filter((x) => parseInt(x) >= 7).length")};`,
      python: `parts = log.split(",")\nreturn ${vary("max(int(x) for x in parts)", 'sum(int(x) for x in parts if x != "x")', 'sum(1 for x in parts if x == "10+" or int(x) >= 7)')}`,
    }),
    bulletin: (vary) => ({
      signature: vary("find(bulletin, city)", "worst(bulletin)", "warn(bulletin)"),
      draw(random) {
        const pairs = cityReadings(3, 5)(random);
        const [bulletin, [name, level]] = [pairs.map((pair) => pair.join("=")).join(), pick(random, pairs)];
        const worst = pairs[placeOfMost(pairs.map(([, aqhi]) => aqhi))][0];
        const warned = pairs.flatMap(([place, aqhi]) => (aqhi >= 7 ? [place] : [])).join("+") || "none";
        return { input: vary([bulletin, name], [bulletin], [bulletin]), expected: vary(level, worst, warned) };
      },
      javascript: `const pairs = bulletin.split(",").map((part) => part.split("="));\nreturn ${vary(
        "Number(pairs.find((pair) => pair[0] === city)[1])",
        "pairs.sort((a, b) => b[1] - a[1])[0][0]",
        'pairs.filter((pair) => pair[1] >= 7).map((pair) => pair[0]).join("+") || "none"',
      )};`,
      python: `pairs = [part.split("=") for part in bulletin.split(",")]\nreturn ${vary(
        "int(dict(pairs)[city])",
        "max(pairs, key=lambda pair: int(pair[1]))[0]",
        '"+".join([name for name, aqhi in pairs if int(aqhi) >= 7]) or "none"',
      )}`,
    }),
    "letter-runs": (vary) => ({
      signature: `${vary("squeeze", "longest", "pack")}(diary)`,
      draw: given([diary], (text) =>
        vary(
          runsIn(text)
            .map(([letter]) => letter)
            .join(""),
          longestRun([...text].map((letter) => letter === "H")),
          runsIn(text)
            .map((run) => run[0] + run.length)
            .join(""),
        ),
      ),
      javascript: `const runs = diary.match(/L+|M+|H+/g);\nreturn ${vary(
        'runs.map((run) => run[0]).join("")',
        'Math.max(...runs.map((run) => (run[0] === "H" ? run.length : 0)))',
        'runs.map((run) => run[0] + run.length).join("")',
      )};`,
      python: `runs = []\nfor x in diary:\n    if runs and runs[-1][0] == x: runs[-1] += x\n    else: runs.append(x)\nreturn ${vary(
        '"".join([run[0] for run in runs])',
        'max(run.count("H") for run in runs)',
        '"".join([run[0] + str(len(run)) for run in runs])',
      )}`,
    }),
  },
};
