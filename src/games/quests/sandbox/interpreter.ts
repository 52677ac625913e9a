import { LONGEST, type Failure, type Output, type Value } from "../rules/problem";
import { LIMITS, type CodeRun, type Kit, type WorkerReply } from "./job";

/** The name that errors give to the learner's code. */
export const CODE_FILE = "answer";

/** One language, ready to run code. */
export interface Interpreter {
  /** Runs code in a scope of its own, and finds its function. It gives what went wrong, if anything did. */
  define(code: string, functionName: string): Failure | null;
  /** Calls the function that was last defined. */
  call(input: Value[]): Output;
  /** For the {@link Kit} of later interpreters. */
  snapshot?: ArrayBuffer;
}

/** Starts an interpreter from its files. */
export type StartInterpreter = (kit: Kit, print: (text: string) => void) => Promise<Interpreter>;

/** Thrown from the host's side, straight through an interpreter, so that the code in it cannot catch it. */
export class Halt extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

/** An error of the learner's, with its line if the trace had one. */
export function errorAt(kind: Failure["kind"], message: string, line?: string | number | null): Failure {
  return { kind, message: message.slice(0, LONGEST.message), ...(Number(line) > 0 && { line: Number(line) }) };
}

/** What a function returned, from the JSON that its interpreter made of it. */
export function outputFrom(json: string): Output {
  if (json === "null") return { failure: { kind: "no-answer" } };
  try {
    if (json.length <= LONGEST.answer) return { value: JSON.parse(json) };
  } catch {
    // An interpreter gives no JSON for what JSON cannot carry.
  }
  return { failure: { kind: "odd-answer" } };
}

function failureFrom(thrown: unknown): Failure {
  if (thrown instanceof Halt) return thrown.failure;
  // The host's own stack can run out before the interpreter's. Firefox calls that "too much recursion".
  return { kind: /call stack|recursion/i.test(`${thrown}`) ? "too-deep" : "crash" };
}

/** Starts an interpreter, and gives the function that does one job in it and reports. Whoever listens keeps the time. */
export async function prepare(
  start: StartInterpreter,
  kit: Kit,
  report: (report: WorkerReply) => void,
): Promise<(job: CodeRun) => void> {
  let room = LIMITS.printedCharacters;
  const interpreter = await start(kit, (text) => {
    if (room < 0 || text === "") return;
    report({ type: "printed", text: text.slice(0, room) });
    room -= text.length;
    if (room < 0) report({ type: "stopped", failure: { kind: "too-much-printing" } });
  });
  report({ type: "ready", snapshot: interpreter.snapshot });

  function call(input: Value[]): Output {
    const roomBefore = room;
    const output = interpreter.call(input);
    const hasOnlyPrinted = room < roomBefore && "failure" in output && output.failure.kind === "no-answer";
    return hasOnlyPrinted ? { failure: { kind: "printed-answer" } } : output;
  }

  return (job) => {
    report({ type: "started" });
    try {
      const failure = interpreter.define(job.code, job.functionName);
      if (failure) throw new Halt(failure);
      for (const input of job.inputs) report({ type: "output", output: call(input) });
    } catch (thrown) {
      report({ type: "stopped", failure: failureFrom(thrown) });
    }
  };
}
