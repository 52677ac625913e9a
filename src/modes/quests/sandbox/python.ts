import { writeValue } from "../literals";
import type { Failure } from "../problem";
import { CODE_FILE, errorAt, Halt, outputFrom, type StartInterpreter } from "./interpreter";
import { loadMicroPython } from "./micropython";

/** Runs before the learner's code. An exception is the only thing that can leave MicroPython, so an answer leaves as one. */
const PRELUDE = `
import builtins, json
class Answered(BaseException): pass
class NoFunction(BaseException): pass

def no_input(*prompt):
    raise EOFError("input() has no keyboard here: use the function's parameters")
builtins.input = no_input

def define(code, name):
    global function
    scope = {"__name__": "__main__"}
    exec(compile(code, "${CODE_FILE}", "exec"), scope)
    function = scope.get(name)
    if not callable(function): raise NoFunction

def call(arguments):
    raise Answered(json.dumps(function(*arguments), separators=(",", ":")))
`;

const LINES = new RegExp(`File "${CODE_FILE}", line (\\d+)`, "g");

/** What follows the exception's type in a traceback. */
const wordsIn = (traceback: string, type: string): string => traceback.slice(traceback.indexOf(`\n${type}`)).trim();

function failureOf(type: string, traceback: string): Failure {
  if (type === "NoFunction") return { kind: "no-function" };
  if (type === "MemoryError") throw new Halt({ kind: "too-much-memory" });
  const [message, line] = [wordsIn(traceback, type), [...traceback.matchAll(LINES)].at(-1)?.[1]];
  if (/pystack exhausted|recursion depth/.test(message)) return errorAt("too-deep", message, line);
  return errorAt(["SyntaxError", "IndentationError"].includes(type) ? "syntax" : "crash", message, line);
}

/** Python in MicroPython, with no bridge to JavaScript and no files. */
export const startPython: StartInterpreter = async (wasm, print) => {
  const run = await loadMicroPython(wasm, print);
  run(PRELUDE);
  return {
    define(code, functionName) {
      const raised = run(`define(*${writeValue([code, functionName], "python")})`);
      return raised && failureOf(raised.type, raised.traceback);
    },
    call(input) {
      const { type, traceback } = run(`call(${writeValue(input, "python")})`)!;
      if (type !== "Answered") return { failure: failureOf(type, traceback) };
      return outputFrom(wordsIn(traceback, type).slice("Answered: ".length));
    },
  };
};
