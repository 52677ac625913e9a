import * as v from "valibot";
import { isValue } from "../../rules/grading";
import type { Value } from "../../rules/problem";

const LONGEST_REPLY = 40_000;

/** What either language keeps for itself, among names of lower-case letters. */
const RESERVED = new Set(
  `and arguments as assert async await break case catch class console const continue debugger def default del delete do elif
  else enum escape eval except export extends false finally for from function global if implements import in instanceof
  interface is lambda let new nonlocal not null or package pass private protected public raise return static super switch
  this throw true try typeof undefined unescape var void while with yield`.split(/\s+/),
);

/** Control characters and half letters, some of which a database refuses, and links, which no child should be sent to. */
const UNFIT = /(?!\n)[\p{Cc}\p{Cs}]|:\/\/|www\./iu;

/** Whether a value reads the same in both languages, and can be shown and stored. */
export function isFit(value: Value): boolean {
  if (typeof value === "string") return !UNFIT.test(value);
  if (typeof value === "number") return Math.abs(value) < 1e9;
  if (typeof value !== "object" || value === null) return true;
  return Object.entries(value).every(([key, part]) => key !== "__proto__" && isFit(key) && isFit(part));
}

const NameSchema = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-zA-Z0-9_]{0,29}$/),
  v.check((name) => !RESERVED.has(name)),
);
const ValueSchema = v.pipe(v.custom<Value>(isValue), v.check(isFit));
const InputSchema = v.pipe(
  v.array(ValueSchema),
  v.check((input) => JSON.stringify(input).length <= 300),
);

const sentences = (most: number) =>
  v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(most), v.check<string>(isFit));
const WordsSchema = v.object({ title: sentences(60), statement: sentences(700), hint: sentences(300) });

const DraftSchema = v.pipe(
  v.object({
    functionName: NameSchema,
    parameters: v.pipe(v.array(NameSchema), v.minLength(1), v.maxLength(4)),
    words: v.object({ en: WordsSchema, fr: WordsSchema, es: WordsSchema }),
    solution: v.pipe(v.string(), v.maxLength(4000)),
    examples: v.pipe(v.array(v.object({ input: InputSchema, expected: ValueSchema })), v.minLength(2), v.maxLength(5)),
    inputs: v.pipe(v.array(InputSchema), v.maxLength(60)),
  }),
  v.check(({ functionName, parameters }) => new Set([functionName, ...parameters]).size === parameters.length + 1),
  v.check(({ parameters, examples, inputs }) =>
    [...examples.map(({ input }) => input), ...inputs].every((input) => input.length === parameters.length),
  ),
);

/** A model's problem that has the right shape. Its solution has not been run. */
export type RawProblem = v.InferOutput<typeof DraftSchema>;

/** The problem in a model's reply, which may stand among other words or in a fence. */
export function readDraft(reply: string): RawProblem | null {
  if (reply.length > LONGEST_REPLY) return null;
  try {
    return v.parse(DraftSchema, JSON.parse(reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1)));
  } catch {
    return null;
  }
}
