// Pyodide is no sandbox: it joins Python to all of JavaScript. Each way out of its WebAssembly is an import, though, so
// the imports are wrapped, and only those named here work once the wall is closed.
import { Halt } from "./interpreter";

type Import = (...numbers: number[]) => unknown;

/** Calls within Python, the clock, random numbers, printing, and reading the library from a file system in memory. */
const ALLOWED = new Set([
  ...["_PyEM_TrampolineCall_JS", "_Py_CheckEmscriptenSignals_Helper", "can_run_sync_js", "emscripten_get_heap_max"],
  ...["clock_res_get", "clock_time_get", "emscripten_date_now", "emscripten_get_now", "random_get"],
  ...["_gmtime_js", "_localtime_js", "_mktime_js", "_timegm_js", "_tzset_js"],
  ...["fd_close", "fd_fdstat_get", "fd_read", "fd_seek", "fd_write", "__syscall_getcwd", "__syscall_getdents64"],
  ...["__syscall_fstat64", "__syscall_lstat64", "__syscall_newfstatat", "__syscall_stat64"],
]);

/** What a refused system call gives, which Python raises as `PermissionError`. */
const NOT_PERMITTED = -63;

/** The flags of `open` that write, create or empty a file. Files lie outside the memory that is capped. */
const WRITING = 0o1 | 0o2 | 0o100 | 0o1000;

function callBehindWall(name: string, call: number[], allow: () => unknown, mostBytes: number): unknown {
  if (name === "emscripten_resize_heap") {
    if (call[0] >>> 0 > mostBytes) throw new Halt({ kind: "too-much-memory" });
    return allow();
  }
  if (name === "__syscall_openat" && !(call[2] & WRITING)) return allow();
  if (name.startsWith("__syscall_")) return NOT_PERMITTED;
  throw new Halt({ kind: "crash", message: "Python cannot reach outside itself here" });
}

/** Wraps a module's imports in place. The result closes the wall for good, with a cap on the module's memory. */
export function buildWall(imports: Record<string, unknown>): (mostBytes: number) => void {
  let cap: number | undefined;
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function" || ALLOWED.has(name)) continue;
    const wrapped: Import = (...call) =>
      cap === undefined ? original(...call) : callBehindWall(name, call, () => original(...call), cap);
    // Emscripten keeps an import's signature as a property of it.
    imports[name] = Object.assign(wrapped, original);
  }
  return (mostBytes) => void (cap ??= mostBytes);
}
