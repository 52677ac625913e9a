import { fingerprint } from "../../rules/grading";
import type { Case, Value } from "../../rules/problem";

/** Something that code can return without solving anything, and a name for the way to it. */
type Grab = [way: string, value: Value];

function grabItems(way: string, items: Value[], grab: (way: string, item: Value) => Grab[]): Grab[] {
  return [
    [`${way}.length`, items.length],
    [`${way}.length-1`, items.length - 1],
    ...items.flatMap((item, place) => [
      ...grab(`${way}[${place}]`, item),
      ...grab(`${way}[${place - items.length}]`, item),
    ]),
  ];
}

function grabParts(way: string, value: Value): Grab[] {
  const whole = (name: string, part: Value): Grab[] => [[name, part]];
  if (typeof value === "string")
    return [...grabItems(way, [...value], whole), ...grabItems(`${way}.words`, value.split(" "), whole)];
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value)) return grabItems(way, value, grabAll);
  return [
    ...Object.entries(value).flatMap(([key, field]) => grabAll(`${way}.${key}`, field)),
    ...grabAll(`${way}.keys()`, Object.keys(value)),
    ...grabAll(`${way}.values()`, Object.values(value)),
  ];
}

const grabAll = (way: string, value: Value): Grab[] => [[way, value], ...grabParts(way, value)];

/**
 * Names each shortcut that would get a case right: returning a constant, an argument, or at any depth its length, a key,
 * a field, or an item, letter or word counted from either end.
 */
export function shortcutsTo({ input, expected }: Case): string[] {
  const answer = fingerprint(expected);
  const hits = grabAll("input", input).filter(
    ([, value]) => typeof value === typeof expected && fingerprint(value) === answer,
  );
  return [`always ${answer}`, ...new Set(hits.map(([way]) => way))];
}
