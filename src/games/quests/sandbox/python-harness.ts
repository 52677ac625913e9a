import { CODE_FILE } from "./interpreter";

/** What `define` and `call` give, as JSON. An `error` has the names of its class and of that class's parents. */
export type PythonReply =
  | { is: "defined" | "no-function" }
  | { is: "answer"; json: string }
  | { is: "not-a-list" | "odd-answer"; message: string }
  | { is: "error"; classes: string[]; message: string; line: number | null };

/** Runs before any learner's code. The modules that pupils use most are compiled here, where no clock is running. */
export const HARNESS = `
import bisect, collections, copy, dataclasses, datetime, functools, heapq, itertools, math, operator, pprint, re
import statistics, string, textwrap, time, typing
import ast, gc, json, random, sys, traceback
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

def begin():
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
    global bridges
    bridges = [sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] in ("js", "pyodide_js")]
    gc.freeze()
    random.seed()
    return "null"

def outcome(kind, **facts):
    return json.dumps({"is": kind, **facts})

def outcome_of(error):
    trace = traceback.TracebackException.from_exception(error, lookup_lines=False)
    lines = [frame.lineno for frame in trace.stack if frame.filename == "${CODE_FILE}"]
    words = list(trace.format_exception_only())
    if isinstance(error, SyntaxError):
        words, lines = words[-1:], lines or [error.lineno]
    classes = [parent.__name__ for parent in type(error).__mro__]
    return outcome("error", classes=classes, message=words[0].strip(), line=lines[-1] if lines else None)

class Odd(Exception): pass

def plain(value):
    if isinstance(value, (Decimal, Fraction)): return float(value)
    raise Odd(value)

def define(code, name):
    global function
    scope = {"__name__": "__main__"}
    try:
        exec(compile(code, "${CODE_FILE}", "exec"), scope)
    except BaseException as error:
        return outcome_of(error)
    function = scope.get(name)
    return outcome("defined" if callable(function) else "no-function")

def call(arguments):
    try:
        answer = function(*arguments)
    except BaseException as error:
        return outcome_of(error)
    try:
        return outcome("answer", json=json.dumps(answer, default=plain, ensure_ascii=False, separators=(",", ":")))
    except Odd as odd:
        [value] = odd.args
        return outcome("not-a-list" if isinstance(value, Iterable) else "odd-answer", message=str(type(value)))
    except (TypeError, ValueError, RecursionError) as error:
        return outcome("odd-answer", message=str(error))
`;
