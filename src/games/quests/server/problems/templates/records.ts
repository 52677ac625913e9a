import { shuffled, type Random } from "../../../../../../components/random";
import { riskOf } from "../../../../../../content/aqhi";
import type { Value } from "../../../rules/problem";
import { formula, given, type Draw, type Shelf } from "../template";
import { CITIES, city, cityReadings, particles, reading, readings } from "./air";
import { changed, listOf, oneOf, recordOf, someOf, such, whole } from "./draws";
import { allDiffer, mean, placeOfMost, sum } from "./maths";

const way = oneOf("walk", "bike", "bus", "car");
const trips = listOf(recordOf({ way, km: whole(1, 6) }), 3, 5);

/** A record with a draw for each of a few keys. */
function keyed<Item>(keys: Draw<string[]>, draw: Draw<Item>): Draw<Record<string, Item>> {
  return (random) => Object.fromEntries(keys(random).map((key) => [key, draw(random)]));
}

/** A record with one entry for each key of some pairs, made from all the numbers that came with that key. */
function grouped<Result extends Value>(
  pairs: [string, number][],
  combine: (numbers: number[]) => Result,
): Record<string, Result> {
  return Object.fromEntries(
    pairs.map(([key]) => [key, combine(pairs.flatMap(([other, n]) => (other === key ? [n] : [])))]),
  );
}

/** How often each of some words comes. */
const counted = (words: string[]): Record<string, number> =>
  Object.fromEntries(words.map((word) => [word, words.filter((other) => other === word).length]));

const keyOfMost = (record: Record<string, number>): string => Object.keys(record)[placeOfMost(Object.values(record))];

/** JavaScript's objects and Python's dictionaries. No answer depends on the order of keys. */
export const RECORDS: Shelf = {
  easy: {
    "two-fields": (vary) => ({
      signature: vary("active(survey)", "cleaned(room)", "riders(line)"),
      draw: vary(
        given(
          [recordOf({ walk: whole(2, 12), bike: whole(2, 12), car: whole(2, 12) })],
          ({ walk, bike }) => walk + bike,
        ),
        given([recordOf({ before: whole(30, 60), after: whole(2, 20) })], ({ before, after }) => before - after),
        given([recordOf({ buses: whole(2, 9), seats: whole(20, 50, 10) })], ({ buses, seats }) => buses * seats),
      ),
      ...formula(
        vary('survey["walk"] + survey["bike"]', 'room["before"] - room["after"]', 'line["buses"] * line["seats"]'),
      ),
    }),
    "by-key": (vary) => ({
      signature: vary("lookup(report, city)", "gap(report, home, away)", "ozone(report, city)"),
      draw(random) {
        const pairs = cityReadings(3, 5)(random);
        const [[home, level], [away, other]] = someOf(pairs, 2, 2)(random);
        const gases = keyed(
          () => pairs.map(([name]) => name),
          recordOf({ o3: whole(10, 70), no2: whole(5, 40) }),
        )(random);
        const report = Object.fromEntries(pairs);
        return {
          input: vary([report, home], [report, home, away], [gases, home]),
          expected: vary(level, level - other, gases[home].o3),
        };
      },
      ...formula(vary("report[city]", "report[home] - report[away]", 'report[city]["o3"]')),
    }),
    "make-record": (vary) => ({
      signature: vary("card(city, aqhi)", "survey(walk, bike)", "summary(station)"),
      draw: vary(
        given([city, reading], (name, aqhi) => ({ city: name, aqhi })),
        given([whole(2, 15), whole(2, 15)], (walk, bike) => ({ walk, bike, total: walk + bike })),
        given([recordOf({ city, before: reading, now: reading })], (station) => ({
          city: station.city,
          change: station.now - station.before,
        })),
      ),
      ...formula(
        vary(
          '{"city": city, "aqhi": aqhi}',
          '{"walk": walk, "bike": bike, "total": walk + bike}',
          '{"city": station["city"], "change": station["now"] - station["before"]}',
        ),
      ),
    }),
  },
  medium: {
    "each-record"(vary) {
      const stations = changed(cityReadings(), (pairs) => pairs.map(([name, aqhi]) => ({ city: name, aqhi })));
      return {
        signature: vary("levels(stations)", "warn(stations)", "active(trips)"),
        draw: vary(
          given([stations], (all) => all.map(({ aqhi }) => aqhi)),
          given([stations], (all) => all.filter(({ aqhi }) => aqhi >= 7).map((station) => station.city)),
          given([trips], (all) => sum(all.map((trip) => (["walk", "bike"].includes(trip.way) ? trip.km : 0)))),
        ),
        javascript: `return ${vary("stations.map((x) => x.aqhi)", "stations.filter((x) => x.aqhi >= 7).map((x) => x.city)", 'trips.reduce((all, x) => all + (x.way === "walk" || x.way === "bike" ? x.km : 0), 0)')};`,
        python: `return ${vary('[x["aqhi"] for x in stations]', '[x["city"] for x in stations if x["aqhi"] >= 7]', 'sum(x["km"] for x in trips if x["way"] in ("walk", "bike"))')}`,
      };
    },
    "best-record"(vary) {
      const scoreOf = ({ before, now }: Record<"before" | "now", number>): number => vary(now, -now, before - now);
      const cities = someOf(CITIES, 3, 4);
      const levels = recordOf({ before: whole(5, 10), now: whole(1, vary(10, 10, 5)) });
      const stations = (random: Random) => cities(random).map((name) => ({ city: name, ...levels(random) }));
      const score = vary('x["now"]', '-x["now"]', 'x["before"] - x["now"]');
      return {
        signature: `${vary("worst", "cleanest", "improved")}(stations)`,
        draw: given(
          [such(stations, (all) => allDiffer(all.map(scoreOf)))],
          (all) => all[placeOfMost(all.map(scoreOf))].city,
        ),
        javascript: `const score = (x) => ${score};\nreturn stations.sort((a, b) => score(b) - score(a))[0].city;`,
        python: `return max(stations, key=lambda x: ${score})["city"]`,
      };
    },
    "every-key"(vary) {
      const sources = keyed(someOf(["cars", "trucks", "ships", "stoves", "factories", "fires"], 3, 5), whole(2, 40, 2));
      return {
        signature: `${vary("total", "biggest", "halve")}(sources)`,
        draw: given([such(sources, (all) => allDiffer(Object.values(all)))], (all) =>
          vary(
            sum(Object.values(all)),
            keyOfMost(all),
            grouped(Object.entries(all), ([tonnes]) => tonnes / 2),
          ),
        ),
        javascript: `return ${vary(
          "Object.values(sources).reduce((a, b) => a + b)",
          "Object.keys(sources).sort((a, b) => sources[b] - sources[a])[0]",
          "Object.fromEntries(Object.entries(sources).map(([key, x]) => [key, x / 2]))",
        )};`,
        python: `return ${vary("sum(sources.values())", "max(sources, key=sources.get)", "{key: x / 2 for key, x in sources.items()}")}`,
      };
    },
  },
  hard: {
    tally: (vary) => ({
      signature: vary("tally(ways)", "distances(trips)", "risks(readings)"),
      draw: vary(
        given([listOf(way)], (all) => counted(all)),
        given([trips], (all) =>
          grouped(
            all.map((trip) => [trip.way, trip.km]),
            sum,
          ),
        ),
        given([readings], (all) => ({ low: 0, moderate: 0, high: 0, ...counted(all.map(riskOf)) })),
      ),
      javascript: vary(
        "const all = {};\nfor (const x of ways) all[x] = (all[x] ?? 0) + 1;\nreturn all;",
        "const all = {};\nfor (const x of trips) all[x.way] = (all[x.way] ?? 0) + x.km;\nreturn all;",
        'const all = { low: 0, moderate: 0, high: 0 };\nfor (const x of readings) all[x <= 3 ? "low" : x <= 6 ? "moderate" : "high"]++;\nreturn all;',
      ),
      python: vary(
        "return {x: ways.count(x) for x in ways}",
        'all = {}\nfor x in trips: all[x["way"]] = all.get(x["way"], 0) + x["km"]\nreturn all',
        'all = {"low": 0, "moderate": 0, "high": 0}\nfor x in readings: all["low" if x <= 3 else "moderate" if x <= 6 else "high"] += 1\nreturn all',
      ),
    }),
    "two-tables"(vary, random) {
      const report = keyed(someOf(someOf(CITIES, 5, 5)(random), 3, 4), reading);
      const changes = (before: Record<string, number>, now: Record<string, number>): [string, number][] =>
        Object.keys(now).flatMap((name) => (name in before ? [[name, now[name] - before[name]]] : []));
      const rates = recordOf({ walk: () => 0, bike: () => 0, bus: whole(30, 80, 10), car: whole(150, 250, 10) });
      return {
        signature: vary("footprint(trips, grams)", "changes(before, now)", "better(before, now)"),
        draw: vary(
          given([trips, rates], (all, grams: Record<string, number>) =>
            sum(all.map((trip) => trip.km * grams[trip.way])),
          ),
          given([report, report], (before, now) => Object.fromEntries(changes(before, now))),
          given([report, report], (before, now) =>
            changes(before, now)
              .flatMap(([name, change]) => (change < 0 ? [name] : []))
              .sort(),
          ),
        ),
        javascript: `return ${vary(
          "trips.reduce((all, x) => all + x.km * grams[x.way], 0)",
          "Object.fromEntries(Object.keys(now).filter((x) => x in before).map((x) => [x, now[x] - before[x]]))",
          "Object.keys(now).filter((x) => now[x] < before[x]).sort()",
        )};`,
        python: `return ${vary('sum(x["km"] * grams[x["way"]] for x in trips)', "{x: now[x] - before[x] for x in now if x in before}", "sorted(x for x in now if x in before and now[x] < before[x])")}`,
      };
    },
    "group-by-city": (vary) => ({
      signature: `${vary("group", "peaks", "smokiest")}(samples)`,
      draw: such(
        (random) => {
          const names = someOf(CITIES, 3, 4)(random);
          const samples = shuffled(random, [...names, ...someOf(names, 2, 2)(random)]).map((name) => ({
            city: name,
            pm25: particles(random),
          }));
          const pairs = samples.map((sample): [string, number] => [sample.city, sample.pm25]);
          const averages = grouped(pairs, mean);
          const smokiest = allDiffer(Object.values(averages)) ? keyOfMost(averages) : null;
          return {
            input: [samples],
            expected: vary(
              grouped(pairs, (all) => all),
              grouped(pairs, (all) => Math.max(...all)),
              smokiest,
            ),
          };
        },
        ({ expected }) => expected !== null,
      ),
      javascript: `const all = {};\nfor (const x of samples) (all[x.city] ??= []).push(x.pm25);\n${vary(
        "return all;",
        "for (const x in all) all[x] = Math.max(...all[x]);\nreturn all;",
        "const average = (x) => all[x].reduce((a, b) => a + b) / all[x].length;\nreturn Object.keys(all).sort((a, b) => average(b) - average(a))[0];",
      )}`,
      python: `all = {}\nfor x in samples: all.setdefault(x["city"], []).append(x["pm25"])\nreturn ${vary("all", "{x: max(all[x]) for x in all}", "max(all, key=lambda x: sum(all[x]) / len(all[x]))")}`,
    }),
  },
};
