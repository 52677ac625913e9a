import type { Random } from "../../../../../components/random";
import type { Values } from "../../../../../content/text";
import type { Case, Level, Value } from "../../rules/problem";

/** How many tasks each template sets, and in how many editions each comes. */
export const [VARIANTS, EDITIONS] = [3, 12];

/** Draws something from a seeded stream. */
export type Draw<Drawn> = (random: Random) => Drawn;

/** One task of a template, with its numbers chosen. */
export interface Task {
  /** The function's name and parameters, such as `worst(readings)`. */
  signature: string;
  /** For the `{placeholders}` of its words. */
  values?: Values;
  draw: Draw<Case>;
  /** The bodies of the reference solutions. */
  javascript: string;
  python: string;
}

/** Picks the one of three things that belongs to the variant in hand. */
export type Vary = <Choices extends [unknown, unknown, unknown]>(...choices: Choices) => Choices[number];

/** Three related tasks, of which the later are no easier. */
export type Template = (vary: Vary, random: Random) => Task;

/** A topic's templates by level and id, the easiest first. */
export type Shelf = Record<Level, Record<string, Template>>;

/** Cases from a way to draw each argument, and the rule that gives the answer. */
export function given<Input extends Value[]>(
  draws: [...{ [Index in keyof Input]: Draw<Input[Index]> }],
  answer: (...input: NoInfer<Input>) => Value,
): Draw<Case> {
  return (random) => {
    const input = draws.map((draw) => draw(random)) as Input;
    return { input, expected: answer(...input) };
  };
}

/** Cases from some numbers, for a template whose variants take different numbers of them. */
export const givenNumbers: (draws: Draw<number>[], answer: (...input: number[]) => Value) => Draw<Case> = given;

/** Both solutions of a task whose formula is written the same way in the two languages. */
export function formula(code: string): Pick<Task, "javascript" | "python"> {
  return { javascript: `return ${code};`, python: `return ${code}` };
}

/** Both solutions of a task that is a ladder of tests, each with its result, and then a last result. Tests are in JavaScript. */
export function ladder(results: Record<string, string>, otherwise: string): Pick<Task, "javascript" | "python"> {
  const inPython = (test: string) => test.replaceAll("===", "==").replaceAll("&&", "and").replaceAll("||", "or");
  const rungs = (write: (test: string, result: string) => string) =>
    Object.entries(results)
      .map(([test, result]) => `${write(test, result)}\n`)
      .join("");
  return {
    javascript: `${rungs((test, result) => `if (${test}) return ${result};`)}return ${otherwise};`,
    python: `${rungs((test, result) => `if ${inPython(test)}: return ${result}`)}return ${otherwise}`,
  };
}
