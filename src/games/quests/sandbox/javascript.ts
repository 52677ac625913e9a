import imported from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import type { Failure } from "../rules/problem";
import { CODE_FILE, errorAt, Halt, outputFrom, type StartInterpreter } from "./interpreter";
import { LIMITS } from "./job";

/** In the server's thread, which is CommonJS, the import is the whole module. Given that, QuickJS would drop the memory's cap. */
const variant = "default" in imported ? (imported.default as typeof imported) : imported;

/** The size of a page of WebAssembly's memory. */
const PAGE_BYTES = 2 ** 16;

/** What this build of QuickJS starts with. */
const FIRST_MEMORY_BYTES = 16 * 2 ** 20;

/** Room for about a thousand calls within calls. */
const STACK_BYTES = 200_000;

/** Runs inside QuickJS before the learner's code. `$write` is all that it has of the host. */
const PRELUDE = `{
  const [write, { stringify }] = [$write, JSON];
  const isPlain = (value) => typeof value === "number" ? Number.isFinite(value)
    : typeof value === "object" ? !value || [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value))
    : typeof value === "string" || typeof value === "boolean";
  const json = (whole) => {
    try { return stringify(whole, (_, value) => { if (isPlain(value)) return value; throw value; }); } catch { return ""; }
  };
  const log = (...values) => write(values.map((value) => typeof value === "object" && json(value) || String(value)).join(" ") + "\\n");
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  globalThis.$answer = (value) => json(value ?? null);
}`;

const LINE = new RegExp(`\\b${CODE_FILE}:(\\d+)`);

function failureOf(thrown: unknown): Failure {
  const { name, message, stack, fileName }: Record<string, unknown> = Object(thrown);
  const words = name ? `${name}: ${message}` : `${JSON.stringify(thrown)}`;
  const line = LINE.exec(`${stack}`)?.[1];
  if (message === "stack overflow") return errorAt("too-deep", words, line);
  if (name === "ReferenceError") return errorAt("unknown-name", words, line);
  return errorAt(name === "SyntaxError" && fileName === CODE_FILE ? "syntax" : "crash", words, line);
}

/** QuickJS's own memory limit does not hold, so it gets a memory that cannot grow past the limit. */
function cappedMemory(onFull: () => void): WebAssembly.Memory {
  const memory = new WebAssembly.Memory({
    initial: FIRST_MEMORY_BYTES / PAGE_BYTES,
    maximum: LIMITS.memoryBytes / PAGE_BYTES,
  });
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memoryBytes) onFull();
    return grow(pages);
  };
  return memory;
}

/** JavaScript in QuickJS, which has the language's own built-ins and a `console`, and nothing of its host. */
export const startJavaScript: StartInterpreter = async ({ files: { wasm: wasmBinary } }, print) => {
  let isFull = false;
  const wasmMemory = cappedMemory(() => (isFull = true));
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary, wasmMemory }));
  const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler: () => isFull });
  let context: QuickJSContext | undefined;
  let called = "";

  function evaluate(scope: QuickJSContext, code: string, file = "sandbox"): { text: string } | { failure: Failure } {
    const result = scope.evalCode(code, file, { type: "global" });
    if (isFull) throw new Halt({ kind: "too-much-memory" });
    if (!result.error)
      return {
        text: result.value.consume((value) => (scope.typeof(value) === "string" ? scope.getString(value) : "")),
      };
    const failure = failureOf(result.error.consume(scope.dump));
    if (/out of memory|string too long/.test(`${failure.message}`)) throw new Halt({ kind: "too-much-memory" });
    return { failure };
  }

  return {
    define(code, functionName) {
      context?.dispose();
      const scope = (context = runtime.newContext());
      called = functionName;
      scope
        .newFunction("$write", (text) => print(scope.getString(text)))
        .consume((write) => scope.setProp(scope.global, "$write", write));
      evaluate(scope, PRELUDE);
      const ran = evaluate(scope, code, CODE_FILE);
      if ("failure" in ran) return ran.failure;
      const found = evaluate(scope, `typeof ${functionName}`);
      return "text" in found && found.text === "function" ? null : { kind: "no-function" };
    },
    call(input) {
      const ran = evaluate(context!, `$answer(${called}(...${JSON.stringify(input)}))`);
      return "failure" in ran ? ran : outputFrom(ran.text);
    },
  };
};
