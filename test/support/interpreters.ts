// The real QuickJS and MicroPython, in the test's own process. Nothing keeps the time here.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { startJavaScript } from "../../src/modes/quests/sandbox/javascript";
import { startPython } from "../../src/modes/quests/sandbox/python";

const bytesOf = (file: string) => new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer;

/** Each language's way to start, and its WebAssembly. */
export const INTERPRETERS = {
  javascript: { start: startJavaScript, wasm: bytesOf("@jitl/quickjs-wasmfile-release-sync/wasm") },
  python: { start: startPython, wasm: bytesOf("@micropython/micropython-webassembly-pyscript/micropython.wasm") },
};
