// The real QuickJS and Pyodide, in the test's own process. Nothing keeps the time here.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CodeLanguage, Value } from "../../src/games/quests/rules/problem";
import { prepare, type StartInterpreter } from "../../src/games/quests/sandbox/interpreter";
import { startJavaScript } from "../../src/games/quests/sandbox/javascript";
import type { Kit, WorkerReply } from "../../src/games/quests/sandbox/job";
import { startPython } from "../../src/games/quests/sandbox/python";

const bytesOf = (file: string) => new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer;

const STARTS = { javascript: startJavaScript, python: startPython };

/** In Node, Pyodide reads its other files from its package. */
const KITS: Record<CodeLanguage, Kit> = {
  javascript: { files: { wasm: bytesOf("@jitl/quickjs-wasmfile-release-sync/wasm") } },
  python: { files: { wasm: bytesOf("pyodide/pyodide.asm.wasm") } },
};

/** A fresh interpreter. As in a page, all but the first start from the first one's snapshot. */
export async function startInterpreter(language: CodeLanguage, print: (text: string) => void = () => {}) {
  const interpreter = await STARTS[language](KITS[language], print);
  KITS[language].snapshot ??= interpreter.snapshot;
  return interpreter;
}

const shared = new Map<
  CodeLanguage,
  { interpreter: Awaited<ReturnType<StartInterpreter>>; print(text: string): void }
>();

/** One interpreter for many harmless jobs, since each start of Python takes a third of a second. */
const startShared =
  (language: CodeLanguage): StartInterpreter =>
  async (_, print) => {
    const interpreter =
      shared.get(language)?.interpreter ??
      (await startInterpreter(language, (text) => shared.get(language).print(text)));
    shared.set(language, { interpreter, print });
    return interpreter;
  };

/** What is printed, and each output or stop, when some code's `f` is called. Code that may halt needs `isFresh`. */
export async function runInProcess(language: CodeLanguage, code: string, inputs: Value[][] = [[]], isFresh = false) {
  const reports: WorkerReply[] = [];
  const start: StartInterpreter = isFresh ? (_, print) => startInterpreter(language, print) : startShared(language);
  const perform = await prepare(start, KITS[language], (report) => reports.push(report));
  perform({ language, code, functionName: "f", inputs });
  const printed = reports.map((report) => (report.type === "printed" ? report.text : "")).join("");
  const results = reports.flatMap((report) => report["failure"] ?? report["output"]?.failure ?? report["output"] ?? []);
  return { printed, results, first: results[0] };
}
