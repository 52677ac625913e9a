import { createRandom, shuffled, type Random } from "../../../../../components/random";
import { fingerprint } from "../../rules/grading";
import type { Case } from "../../rules/problem";
import { taskOf } from "./catalogue";
import { shortcutsTo } from "./shortcuts";
import type { StoredProblem, TemplateProblem } from "./stored";
import type { Draw } from "./template";

/** How many cases an answer is judged on, and how many of them any one shortcut may get right: under half. */
export const DEAL = { size: 10, mostByShortcut: 4 };

/** The examples have three different answers, and no shortcut fits two of them, so that none looks like the rule. */
const EXAMPLES = { size: 3, mostByShortcut: 1 };

const MOST_DRAWS = 600;

function* drawn(draw: Draw<Case>, random: Random): Iterable<Case> {
  for (let count = 0; count < MOST_DRAWS; count++) yield draw(random);
}

/** Takes cases in order, passing over an input already seen and any case that would let a shortcut get too many right. */
export function takeFairly(candidates: Iterable<Case>, seen: Case[], { size, mostByShortcut } = DEAL): Case[] | null {
  const inputs = new Set(seen.map(({ input }) => fingerprint(input)));
  const hits = new Map<string, number>();
  const taken: Case[] = [];
  for (const candidate of candidates) {
    const input = fingerprint(candidate.input);
    if (inputs.has(input)) continue;
    inputs.add(input);
    const shortcuts = shortcutsTo(candidate);
    if (shortcuts.some((way) => hits.get(way) === mostByShortcut)) continue;
    for (const way of shortcuts) hits.set(way, (hits.get(way) ?? 0) + 1);
    if (taken.push(candidate) === size) return taken;
  }
  return null;
}

function orThrow(cases: Case[] | null): Case[] {
  if (!cases) throw new Error("This problem's answers are too alike to deal.");
  return cases;
}

const ownStream = ({ template, variant, edition }: TemplateProblem, use: string): Random =>
  createRandom(use, template, variant, edition);

/** The cases that a learner sees, and may try for free. */
export function examplesOf(problem: StoredProblem): Case[] {
  if ("pool" in problem) return problem.examples;
  return orThrow(takeFairly(drawn(taskOf(problem).draw, ownStream(problem, "examples")), [], EXAMPLES));
}

/** The deal for a seed that runs out of candidates. The tests find one for each built-in problem, and a model's is kept only with one. */
export function spareDeal(problem: StoredProblem): Case[] | null {
  const candidates = "pool" in problem ? problem.pool : drawn(taskOf(problem).draw, ownStream(problem, "spare"));
  return takeFairly(candidates, examplesOf(problem));
}

/** The cases for one attempt, always the same for a seed. None is an example, and no shortcut gets half of them right. */
export function dealCases(problem: StoredProblem, seed: number | string): Case[] {
  const random = createRandom("deal", seed);
  const candidates = "pool" in problem ? shuffled(random, problem.pool) : drawn(taskOf(problem).draw, random);
  return takeFairly(candidates, examplesOf(problem)) ?? shuffled(random, orThrow(spareDeal(problem)));
}
