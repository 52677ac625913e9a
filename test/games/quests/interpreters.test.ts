import { test } from "uvu";
import * as assert from "uvu/assert";
import type { CodeLanguage } from "../../../src/games/quests/rules/problem";
import { LIMITS } from "../../../src/games/quests/sandbox/job";
import { runInProcess as run } from "../../support/interpreters";

const runFresh = (language: CodeLanguage, code: string) => run(language, code, [[]], true);

const js = (body: string, parameters = "") => ["javascript", `function f(${parameters}) {\n${body}\n}`] as const;
const py = (body: string, parameters = "") =>
  ["python", `def f(${parameters}):\n${body.replace(/^/gm, "  ")}`] as const;

async function assertKinds(kind: string, ...samples: (readonly [CodeLanguage, string])[]) {
  const runOne = kind.startsWith("too-") ? runFresh : run;
  for (const [language, code] of samples) assert.is((await runOne(language, code)).first.kind, kind, code);
}

test("values of every kind go in and come out the same in both languages", async () => {
  const value = { city: 'Montréal "2"\n\\', hours: [1, -2.5, 0], ok: true, gap: [null] };
  for (const sample of [js("return x", "x"), py("return x", "x"), ["javascript", "const f = (x) => x"] as const])
    assert.equal((await run(...sample, [[value], [0], [""]])).results, [{ value }, { value: 0 }, { value: "" }]);
});

test("Python's tuples are lists, and its whole floats are whole numbers", async () => {
  assert.equal((await run(...py("return (6 / 2, 7 // 2)"))).first, { value: [3, 3] });
});

test("what is printed is kept", async () => {
  assert.is((await run(...js('console.log("été", [1, 2], 3); return 1'))).printed, "été [1,2] 3\n");
  assert.is((await run(...py('print("été", [1, 2], 3)\nreturn 1'))).printed, "été [1, 2] 3\n");
});

test("a syntax error has its line", async () => {
  for (const sample of [js("let a = 1;\nreturn a +* 2;"), py("a = 1\nreturn a +* 2")]) {
    const { kind, line } = (await run(...sample)).first;
    assert.equal({ kind, line }, { kind: "syntax", line: 3 }, sample[1]);
  }
});

test("a crash has its line and its words, and the next call still runs", async () => {
  for (const sample of [js("if (x) return x;\nreturn smog;", "x"), py("if x: return x\nreturn smog", "x")]) {
    const [{ kind, line, message }, next] = (await run(...sample, [[0], [5]])).results;
    assert.equal({ kind, line, next }, { kind: "unknown-name", line: 3, next: { value: 5 } });
    assert.match(message, /^(Reference|Name)Error: .*smog/);
  }
  await assertKinds("crash", js("throw null"), js('JSON.parse("{")'), py("assert False"), py("import sys\nsys.exit()"));
});

test("blank or irrelevant code has no function", async () => {
  await assertKinds(
    "no-function",
    ["javascript", ""],
    ["python", ""],
    ["javascript", "let f = 1"],
    ["python", "f = 1"],
  );
});

test("nothing, and what no answer can be, each have a name", async () => {
  await assertKinds("no-answer", js(""), js("return null"), py("pass"));
  await assertKinds(
    "odd-answer",
    ...["NaN", "[1 / 0]", "f", "new Set([1])", "1n", "Array(5000).fill(1)"].map((value) => js(`return ${value}`)),
    ...["{(1, 2): 3}", "f", 'float("nan")', "[1] * 5000"].map((value) => py(`return ${value}`)),
  );
});

test("a function may call itself a hundred times, but not for ever", async () => {
  for (const sample of [js("return n ? f(n - 1) + 1 : 0", "n"), py("return f(n - 1) + 1 if n else 0", "n")])
    assert.equal((await run(...sample, [[100]])).first, { value: 100 });
  await assertKinds("too-deep", js("return f() + 1"), py("return f() + 1"));
});

test("a memory hog is stopped, even if it catches errors", async () => {
  await assertKinds(
    "too-much-memory",
    js("const all = []; for (;;) all.push(Array(1e5).fill(1));"),
    js("const all = []; for (;;) try { all.push(new ArrayBuffer(1e6)); } catch {}"),
    js('let text = "smog"; for (;;) text += text;'),
    py("all = []\nwhile True:\n  try: all.append([1] * 100000)\n  except BaseException: pass"),
    py('return "a" * 10 ** 9'),
  );
});

test("printing stops at the limit", async () => {
  for (const sample of [
    js('for (let i = 0; i < 9000; i++) console.log("smog")'),
    py('for i in range(9000): print("smog")'),
  ]) {
    const { printed, first } = await run(...sample);
    assert.equal([printed.length, first.kind], [LIMITS.printedCharacters, "too-much-printing"]);
  }
});

test("JavaScript sees nothing of its host", async () => {
  const names = ["fetch", "process", "require", "postMessage", "importScripts", "WebAssembly", "std", "os", "Math"];
  const seen = "const outer = console.log.constructor('return this')(); return names.filter((name) => name in outer)";
  assert.equal((await run(...js(seen, "names"), [[names]])).first, { value: ["Math"] });
});

test("Python has its standard modules, but no bridge to JavaScript, and writes no files", async () => {
  const modules = "import calendar, csv, datetime, math, time\ntime.sleep(0.01)\ndatetime.date.today()";
  assert.equal((await run(...py(`${modules}\nreturn math.ceil(2.5)`))).first, { value: 3 });
  await assertKinds(
    "no-module",
    py("import js\nreturn js.Math.PI"),
    py("from js import fetch"),
    py("import pyodide_js"),
    py("from pyodide.code import run_js\nreturn run_js('1 + 1')"),
  );
  assert.match((await run(...py('return open("notes.txt", "w")'))).first.message, /^PermissionError/);
  assert.match((await run(...py('return open("notes.txt")'))).first.message, /^FileNotFoundError/);
});

test("Python that gets hold of Pyodide's bridge cannot cross it", async () => {
  for (const crossing of [
    "from pyodide.ffi import to_js\nreturn str(to_js([1]))",
    "import __main__\nreturn __main__.bridges[0].version",
    "import ctypes\nreturn ctypes.CDLL(None).abs(-1)",
  ])
    assert.equal(
      (await runFresh(...py(crossing))).first,
      { kind: "crash", message: "Python cannot reach outside itself here" },
      crossing,
    );
});

test("one Python leaves nothing to the next, which has random numbers of its own", async () => {
  const meddle = py("import math, random\nmath.pi += 1\nreturn [round(math.pi), random.random()]");
  const [first, second] = [(await runFresh(...meddle)).first.value, (await runFresh(...meddle)).first.value];
  assert.equal([first[0], second[0]], [4, 4]);
  assert.is.not(first[1], second[1]);
});

test("each common mistake is named by its real cause", async () => {
  for (const [kind, sample, words] of [
    ["no-module", py("import numpy"), "No module named 'numpy'"],
    ["unknown-name", py("total = 1\nreturn totl"), "Did you mean: 'total'?"],
    ["unknown-name", py("total += 1"), "UnboundLocalError"],
    ["unknown-name", py("return math.pi"), "import 'math'"],
    ["no-method", py("return [].push(1)"), "no attribute 'push'"],
    ["mixed-types", py('return "AQHI " + 3'), "TypeError"],
    ["bad-value", py('return int("10+")'), "'10+'"],
    ["no-place", py("return [1][1]"), "IndexError"],
    ["no-key", py('return {}["city"]'), "KeyError: 'city'"],
    ["divide-by-zero", py("return 1 / 0"), "ZeroDivisionError"],
    ["no-keyboard", py('return input("AQHI? ")'), "EOFError"],
    ["no-colon", py("if True\n  return 1"), "expected ':'"],
    ["indentation", py("a = 1\n  return a"), "unexpected indent"],
    ["wrong-parameters", py("return x", "x"), "missing 1 required positional argument"],
    ["not-a-list", py("return {1, 2}"), "set"],
    ["not-a-list", py("return reversed([1, 2])"), "list_reverseiterator"],
    ["odd-answer", py('return "smog".upper'), "method"],
  ] as const) {
    const { first } = await run(...sample);
    assert.is(first.kind, kind, sample[1]);
    assert.match(first.message, words);
  }
});

test("printing in place of returning is told apart from giving nothing", async () => {
  await assertKinds("printed-answer", js("console.log(3)"), py("print(3)"), py('print(3, end="")'));
  await assertKinds("no-answer", ["python", "print(3)\ndef f(): pass"]);
});

test.run();
