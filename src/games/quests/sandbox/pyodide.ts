import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { LIMITS, type Kit } from "./job";
import { buildWall } from "./python-wall";

/** The part of CPython's C interface in use. Pyodide's own `runPython` needs the bridge that the wall cuts. */
interface Machine {
  HEAP8: Int8Array;
  stringToNewUTF8(text: string): number;
  UTF8ToString(text: number): string;
  _PyImport_AddModule(name: number): number;
  _PyModule_GetDict(module: number): number;
  _PyRun_String(source: number, grammar: number, globals: number, locals: number): number;
  _PyUnicode_AsUTF8(text: number): number;
}

/** `Py_eval_input` in CPython's headers. */
const ONE_EXPRESSION = 258;

/** A Python that has started. */
export interface Python {
  /** The text that an expression comes to, among the names that the prelude made. */
  evaluate(expression: string): string;
  /** Cuts Python off from its host, and lets its memory grow by no more than the limit. */
  closeWall(): void;
  /** Its memory just after the prelude, unless it started from such a snapshot. */
  snapshot?: ArrayBuffer;
}

/** Starts Pyodide and runs a prelude, or takes up where the kit's snapshot had done both. */
export async function loadPython(kit: Kit, prelude: string, print: (text: string) => void): Promise<Python> {
  // Pyodide would wait for ever on WebAssembly that this browser cannot compile.
  if (!kit.snapshot) await WebAssembly.compile(kit.files.wasm);
  let machine!: Machine;
  let closeWall!: (mostBytes: number) => void;
  const pyodide = await loadPyodide({
    jsglobals: {},
    env: { PYTHONUNBUFFERED: "1" },
    stdin: () => null,
    _makeSnapshot: !kit.snapshot,
    _loadSnapshot: kit.snapshot,
    async createPyodideModule(settings) {
      const module = await createModule({
        ...settings,
        instantiateWasm(imports, onInstance) {
          closeWall = buildWall(imports.env);
          return settings.instantiateWasm?.(imports, onInstance);
        },
      });
      machine = module as unknown as Machine;
      return module;
    },
  });
  if (!kit.snapshot) pyodide.runPython(prelude);
  const snapshot = kit.snapshot ? undefined : (pyodide.makeMemorySnapshot().buffer as ArrayBuffer);

  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => (print(decoder.decode(bytes, { stream: true })), bytes.length);
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  const names = machine._PyModule_GetDict(machine._PyImport_AddModule(machine.stringToNewUTF8("__main__")));

  return {
    snapshot,
    closeWall: () => closeWall(machine.HEAP8.length + LIMITS.memoryBytes),
    evaluate(expression) {
      const result = machine._PyRun_String(machine.stringToNewUTF8(expression), ONE_EXPRESSION, names, names);
      if (!result) throw new Error("Python raised an error outside the learner's code.");
      return machine.UTF8ToString(machine._PyUnicode_AsUTF8(result));
    },
  };
}
