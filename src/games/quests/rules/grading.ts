import * as v from "valibot";
import { FAILURES, LONGEST, type Case, type Output, type Value, type Verdict } from "./problem";

/** Numbers that agree to this many decimals are equal, so that the order of a sum cannot fail an answer. */
const DECIMALS = 6;

/** The least share of cases for two, three, four and five stars. */
const STAR_SHARES = [0.25, 0.5, 0.75, 1];

const FailureSchema = v.object({
  kind: v.picklist(FAILURES),
  message: v.optional(v.pipe(v.string(), v.maxLength(LONGEST.message))),
  line: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
});

/** Whether something is plain JSON that is short enough to be an answer. */
export function isValue(candidate: unknown): candidate is Value {
  try {
    return JSON.stringify(candidate).length <= LONGEST.answer;
  } catch {
    return false;
  }
}

const OutputSchema = v.union([v.object({ value: v.custom<Value>(isValue) }), v.object({ failure: FailureSchema })]);

/** An output from a device or a worker that cannot be trusted. Whatever is not one counts as an odd answer. */
export function readOutput(candidate: unknown): Output {
  const { success, output } = v.safeParse(OutputSchema, candidate);
  return success ? output : { failure: { kind: "odd-answer" } };
}

/** A text that two values share just when they count as the same answer. The order of a record's keys does not matter. */
export function fingerprint(value: Value): string {
  if (typeof value === "number") return `${Number(value.toFixed(DECIMALS))}`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(fingerprint)}]`;
  const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${fingerprint(field)}`);
  return `{${fields.sort()}}`;
}

/** What sort of thing a value is, in terms that both languages share. */
export function typeOf(value: Value): "number" | "text" | "truth" | "list" | "record" {
  if (typeof value === "object") return Array.isArray(value) ? "list" : "record";
  return typeof value === "number" ? "number" : typeof value === "string" ? "text" : "truth";
}

/** Whether an output is a case's right answer. */
export function passes({ expected }: Case, output: Output): boolean {
  return "value" in output && fingerprint(output.value) === fingerprint(expected);
}

/** Compares outputs, one for each case in order, with the right answers. It takes anything, and never throws. */
export function gradeOutputs(cases: readonly Case[], outputs: unknown): Verdict {
  const given: unknown[] = Array.isArray(outputs) ? outputs : [];
  const failing = cases
    .map((dealt, index) => ({ ...dealt, got: readOutput(given[index]) }))
    .filter((tried) => !passes(tried, tried.got));
  const [passed, total] = [cases.length - failing.length, cases.length];
  const stars = 1 + STAR_SHARES.filter((share) => passed / total >= share).length;
  return { valid: passed / total >= 0.5, passed, total, stars, firstFailing: failing[0] ?? null };
}
