import { createRandom, nextInt, shuffled } from "../../../../../components/random";
import type { Level, Topic } from "../../rules/problem";
import type { TemplateProblem } from "./stored";
import { EDITIONS, VARIANTS, type Shelf, type Task } from "./template";
import { DECISIONS } from "./templates/decisions";
import { LISTS } from "./templates/lists";
import { LOOPS } from "./templates/loops";
import { NUMBERS } from "./templates/numbers";
import { RECORDS } from "./templates/records";
import { TEXT } from "./templates/text";

/** Every template, by topic, level and id. */
export const SHELVES: Record<Topic, Shelf> = {
  numbers: NUMBERS,
  decisions: DECISIONS,
  text: TEXT,
  lists: LISTS,
  loops: LOOPS,
  records: RECORDS,
};

const TEMPLATES = new Map(Object.values(SHELVES).flatMap((shelf) => Object.values(shelf).flatMap(Object.entries)));

/** What a quest asks for. */
export interface ProblemOrder {
  topic: Topic;
  level: Level;
  /** Up to nine. */
  count: number;
  seed: number | string;
}

/** A quest's problems: all different, spread evenly over the level's templates, and the easiest first. */
export function pickProblems({ topic, level, count, seed }: ProblemOrder): TemplateProblem[] {
  const random = createRandom("problems", topic, level, seed);
  const ids = Object.keys(SHELVES[topic][level]);
  const variants = [...Array(VARIANTS).keys()];
  const turns = shuffled(random, ids);
  return ids.flatMap((template) => {
    const share = Math.ceil((count - turns.indexOf(template)) / ids.length);
    const chosen = shuffled(random, variants).slice(0, share).sort();
    return chosen.map((variant) => ({ format: 1, template, variant, edition: nextInt(random, 0, EDITIONS - 1) }));
  });
}

/** The task that a stored problem stands for. */
export function taskOf({ template, variant, edition }: TemplateProblem): Task {
  const make: Shelf[Level][string] | undefined = TEMPLATES.get(template);
  if (!make) throw new Error(`There is no problem template called "${template}".`);
  return make((...choices) => choices[variant], createRandom(template, variant, edition));
}
