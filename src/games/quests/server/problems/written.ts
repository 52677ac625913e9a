import { gradeOutputs } from "../../rules/grading";
import type { Case } from "../../rules/problem";
import { spareDeal } from "./deal";
import { isFit, readDraft, type RawProblem } from "./draft";
import { runSolution } from "./run-solution";
import type { WrittenProblem } from "./stored";

/** The most characters of JSON that one problem may take in the database. */
const LARGEST_PROBLEM = 16_000;

/** The draft's inputs with its solution's answers, if that passes the examples and gives each answer twice alike. */
async function poolOf({ solution, functionName, examples, inputs }: RawProblem): Promise<Case[] | null> {
  const calls = [...examples.map(({ input }) => input), ...inputs];
  // The second time through is backwards, which shows up a solution that counts its calls or draws lots.
  const run = await runSolution({ code: solution, functionName, inputs: [...calls, ...calls.toReversed()] });
  if (run.status !== "ran") return null;
  const pool: Case[] = [];
  for (const [place, input] of inputs.entries()) {
    const output = run.outputs[examples.length + place];
    if (!("value" in output) || !isFit(output.value)) return null;
    pool.push({ input, expected: output.value });
  }
  const cases = [...examples, ...pool];
  return gradeOutputs([...cases, ...cases.toReversed()], run.outputs).firstFailing ? null : pool;
}

/** The problem in a model's reply, if its solution passes its examples in QuickJS and it can be dealt fairly. It never rejects. */
export async function readWrittenProblem(reply: string): Promise<WrittenProblem | null> {
  const draft = readDraft(reply);
  const pool = draft && (await poolOf(draft));
  if (!draft || !pool) return null;
  const { functionName, parameters, words, examples } = draft;
  const problem: WrittenProblem = { format: 1, functionName, parameters, words, examples, pool };
  return JSON.stringify(problem).length <= LARGEST_PROBLEM && spareDeal(problem) ? problem : null;
}
