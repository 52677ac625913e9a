// MicroPython's own loader wires `import js` to the host's globals. This one gives the WebAssembly a clock, random numbers,
// a way to print and a capped memory. Every other import, which is each bridge to JavaScript and each file call, is refused.
import { Halt, PAGE_BYTES } from "./interpreter";
import { LIMITS } from "./job";

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  setThrew(threw: number, value: number): void;
  malloc(bytes: number): number;
  free(pointer: number): void;
  mp_js_init(stackWords: number, heapBytes: number): void;
  proxy_c_init(): void;
  mp_js_do_exec(source: number, length: number, result: number): void;
}

type Import = (...numbers: number[]) => number | void;

/** The heap grows by itself. Calls within calls end at about 150, when the C stack that the build fixed is full. */
const [STACK_WORDS, FIRST_HEAP_BYTES] = [8192, 2 ** 20];

/** A result is three words: this mark if something was raised, then the length and address of its text. */
const [RESULT_BYTES, RAISED] = [12, -1];

/** Error numbers of WASI, which a system call gives as negatives. */
const [BAD_FILE, NO_SUCH_FILE] = [8, 44];

/** How C's `longjmp`, and so each Python exception, unwinds the stack. */
const LONG_JUMP = Symbol("longjmp");

function importsFor(machine: () => Exports, print: (text: string) => void): (name: string) => Import {
  const decoder = new TextDecoder();
  const invoke: Import = (index, ...numbers) => {
    const stack = machine().emscripten_stack_get_current();
    try {
      return machine().__indirect_function_table.get(index)(...numbers);
    } catch (thrown) {
      if (thrown !== LONG_JUMP) throw thrown;
      machine()._emscripten_stack_restore(stack);
      machine().setThrew(1, 0);
    }
  };
  const allowed: Record<string, Import | undefined> = {
    mp_js_ticks_ms: () => performance.now(),
    mp_js_time_ms: () => Date.now(),
    mp_js_random_u32: () => Math.random() * 2 ** 32,
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    emscripten_resize_heap(wanted) {
      const [{ memory }, bytes] = [machine(), wanted >>> 0];
      if (bytes > LIMITS.memoryBytes) throw new Halt({ kind: "too-much-memory" });
      memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
      return 1;
    },
    fd_write(_file, pieces, count, written) {
      const { buffer } = machine().memory;
      const spans = new Uint32Array(buffer, pieces, count * 2);
      let total = 0;
      for (let at = 0; at < spans.length; at += 2) {
        print(decoder.decode(new Uint8Array(buffer, spans[at], spans[at + 1]), { stream: true }));
        total += spans[at + 1];
      }
      new Uint32Array(buffer, written, 1)[0] = total;
      return 0;
    },
  };
  const refuse: Import = () => {
    throw new Halt({ kind: "crash", message: "ImportError: js is not available here" });
  };
  return (name) => {
    if (name.startsWith("invoke_")) return invoke;
    if (name.startsWith("__syscall_")) return () => -NO_SUCH_FILE;
    return allowed[name] ?? (name.startsWith("fd_") ? () => BAD_FILE : refuse);
  };
}

/** Starts MicroPython. The result runs some source, and gives the type and the traceback of what it raised, if anything. */
export async function loadMicroPython(
  wasm: ArrayBuffer,
  print: (text: string) => void,
): Promise<(source: string) => { type: string; traceback: string } | null> {
  const module = await WebAssembly.compile(wasm);
  const importOf = importsFor(() => machine, print);
  const imports = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, importOf(name)]));
  const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
  const machine = instance.exports as unknown as Exports;
  machine.emscripten_stack_init();
  machine.__wasm_call_ctors();
  machine.mp_js_init(STACK_WORDS, FIRST_HEAP_BYTES);
  machine.proxy_c_init();
  const result = machine.malloc(RESULT_BYTES);

  return (source) => {
    const bytes = new TextEncoder().encode(source);
    const pointer = machine.malloc(bytes.length);
    new Uint8Array(machine.memory.buffer).set(bytes, pointer);
    machine.mp_js_do_exec(pointer, bytes.length, result);
    machine.free(pointer);
    const [mark, length, text] = new Int32Array(machine.memory.buffer, result, 3);
    if (mark !== RAISED) return null;
    const [type, traceback] = new TextDecoder()
      .decode(new Uint8Array(machine.memory.buffer, text, length))
      .split("\x04");
    machine.free(text);
    return { type, traceback };
  };
}
