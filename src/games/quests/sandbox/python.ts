import { writeValue } from "../rules/literals";
import type { Failure, Value } from "../rules/problem";
import { errorAt, Halt, outputFrom, type StartInterpreter } from "./interpreter";
import { loadPython } from "./pyodide";
import { HARNESS, type PythonReply } from "./python-harness";

/** The errors that have advice of their own. One that is not here takes its nearest parent's. */
const KINDS: Record<string, Failure["kind"] | undefined> = {
  IndentationError: "indentation",
  SyntaxError: "syntax",
  ModuleNotFoundError: "no-module",
  ImportError: "unknown-name",
  NameError: "unknown-name",
  AttributeError: "no-method",
  TypeError: "mixed-types",
  ValueError: "bad-value",
  IndexError: "no-place",
  KeyError: "no-key",
  ZeroDivisionError: "divide-by-zero",
  EOFError: "no-keyboard",
  RecursionError: "too-deep",
};

function failureOf(outcome: PythonReply): Failure {
  if (!("message" in outcome)) return { kind: "no-function" };
  if (outcome.is !== "error") return errorAt(outcome.is, outcome.message);
  const { classes, message, line } = outcome;
  if (classes.includes("MemoryError")) throw new Halt({ kind: "too-much-memory" });
  // With no line of the learner's in its trace, the call itself failed.
  if (classes.includes("TypeError") && line === null) return errorAt("wrong-parameters", message);
  if (message === "SyntaxError: expected ':'") return errorAt("no-colon", message, line);
  return errorAt(classes.map((name) => KINDS[name]).find(Boolean) ?? "crash", message, line);
}

/** Python in Pyodide, which is CPython with its standard library. It has no bridge to JavaScript, and writes no files. */
export const startPython: StartInterpreter = async (kit, print) => {
  const python = await loadPython(kit, HARNESS, print);
  const run = (name: string, ...values: Value[]): PythonReply =>
    JSON.parse(python.evaluate(`${name}(*${writeValue(values, "python")})`));
  run("begin");
  return {
    snapshot: python.snapshot,
    define(code, functionName) {
      // Not sooner, since Pyodide tidies up over its bridge while a spare worker waits.
      python.closeWall();
      const outcome = run("define", code, functionName);
      return outcome.is === "defined" ? null : failureOf(outcome);
    },
    call(input) {
      const outcome = run("call", input);
      return outcome.is === "answer" ? outputFrom(outcome.json) : { failure: failureOf(outcome) };
    },
  };
};
