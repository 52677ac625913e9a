import { LONGEST, type Failure, type Output, type Value } from "../problem";
import { LIMITS, type Order, type Report } from "./job";

/** The name that errors give to the learner's code. */
export const CODE_FILE = "answer";

/** The size of a page of WebAssembly's memory. */
export const PAGE_BYTES = 2 ** 16;

/** One language, ready to run code. */
export interface Interpreter {
  /** Runs code in a scope of its own, and finds its function. It gives what went wrong, if anything did. */
  define(code: string, functionName: string): Failure | null;
  /** Calls the function that was last defined. */
  call(input: Value[]): Output;
}

/** Starts an interpreter from its WebAssembly. */
export type StartInterpreter = (wasm: ArrayBuffer, print: (text: string) => void) => Promise<Interpreter>;

/** Thrown from the host's side, straight through an interpreter, so that the code in it cannot catch it. */
export class Halt extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

/** An error of the learner's, with the line that a pattern's first group finds in its trace. */
export function errorAt(kind: Failure["kind"], message: string, line: string | undefined): Failure {
  return { kind, message: message.slice(0, LONGEST.message), ...(Number(line) > 0 && { line: Number(line) }) };
}

/** What a function returned, from the JSON that its interpreter made of it. */
export function outputFrom(json: string): Output {
  if (json === "null") return { failure: { kind: "no-answer" } };
  try {
    if (json.length <= LONGEST.answer) return { value: JSON.parse(json) };
  } catch {
    // MicroPython writes a set or a function as it prints, which is not JSON.
  }
  return { failure: { kind: "odd-answer" } };
}

function failureFrom(thrown: unknown): Failure {
  if (thrown instanceof Halt) return thrown.failure;
  // The host's own stack can run out before the interpreter's. Firefox calls that "too much recursion".
  return { kind: /call stack|recursion/i.test(`${thrown}`) ? "too-deep" : "crash" };
}

/** Does a job and reports on it. It rejects only if the interpreter does not start. Whoever listens keeps the time. */
export async function perform(
  start: StartInterpreter,
  { job, wasm }: Order,
  report: (report: Report) => void,
): Promise<void> {
  let room = LIMITS.printedCharacters;
  const interpreter = await start(wasm, (text) => {
    if (room < 0 || text === "") return;
    report({ type: "printed", text: text.slice(0, room) });
    room -= text.length;
    if (room < 0) report({ type: "stopped", failure: { kind: "too-much-printing" } });
  });
  report({ type: "started" });
  try {
    const failure = interpreter.define(job.code, job.functionName);
    if (failure) throw new Halt(failure);
    for (const input of job.inputs) report({ type: "output", output: interpreter.call(input) });
  } catch (thrown) {
    report({ type: "stopped", failure: failureFrom(thrown) });
  }
}
