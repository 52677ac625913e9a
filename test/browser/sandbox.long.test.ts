import type { Page } from "playwright-core";
import * as assert from "uvu/assert";
import { licenceNotices, siteSources } from "../../scripts/build/licences.mjs";
import { browserSuite, SCHOOL_HOST } from "../support/browser";
import { until } from "../support/classroom";
import { forgetDownloads, WITH_WORKER } from "../support/offline";
import { openSandboxSite } from "../support/sandbox-site";

const site = await openSandboxSite();
const test = browserSuite("The sandbox", site.close);
const AT_SCHOOL = { address: site.addressOn(SCHOOL_HOST) };
const REFUSED = /Content Security Policy|WebSocket|EventSource/;

const DOUBLE = {
  javascript: "const f = (n) => (console.log(n), n * 2)",
  python: "def f(n):\n  print(n)\n  return n * 2",
};
const DOUBLED = { status: "ran", outputs: [{ value: 2 }, { value: 4 }], printed: "1\n2\n" };

const run = (page: Page, language: string, code: string = DOUBLE[language]) =>
  page.evaluate((job) => window["sandbox"].runCode(job), { language, code, functionName: "f", inputs: [[1], [2]] });

const kindsOf = ({ outputs }) => outputs.map(({ failure }) => failure?.kind);

/** Runs in a worker, as if code had broken out of its interpreter, and tries each way to make a request. */
async function tryToReach(places: Record<string, string>) {
  const settled = (source: EventTarget) =>
    new Promise((resolve) => ["open", "error"].forEach((type) => source.addEventListener(type, resolve)));
  const ways = {
    fetch: (address) => fetch(address, { mode: "no-cors" }),
    script: (address) => import(address),
    socket: (address) => settled(new WebSocket(address.replace("http", "ws"))),
    events: (address) => settled(new EventSource(address)),
    request(address) {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
    },
    worker(address) {
      const source = `try { importScripts("${address}") } finally { throw 0 }`;
      const inner = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      inner.onerror = (event) => event.preventDefault();
      return settled(inner);
    },
  };
  for (const [place, address] of Object.entries(places))
    for (const [way, reach] of Object.entries(ways))
      await (async () => reach(`${address}${place}-${way}`))().catch(() => {});
}

/** What the mocks hear from each of the product's workers when it tries. */
async function reachedFromWorkers(page: Page, problems: string[]) {
  site.reached.length = 0;
  const other = `http://127.0.0.1:${site.otherPort}/`;
  for (const address of site.workers) {
    const started = page.waitForEvent("worker", (worker) => worker.url().endsWith(address));
    await page.evaluate((script) => void (window[script] = new Worker(script, { type: "module" })), address);
    await (await started).evaluate(tryToReach, { api: new URL("api/", page.url()).href, other });
  }
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes(other)));
  return new Set(site.reached);
}

test("both languages run on plain HTTP in a sub-folder, each time in a fresh worker that is then ended", async (visit) => {
  const { page } = await visit(AT_SCHOOL);
  assert.not(await page.evaluate(() => isSecureContext));
  const closings: Promise<unknown>[] = [];
  page.on("worker", (worker) => closings.push(new Promise((resolve) => worker.on("close", resolve))));
  for (const language of ["javascript", "python"]) assert.equal(await run(page, language), DOUBLED);
  const counting = "const f = () => (globalThis.calls = (globalThis.calls ?? 0) + 1)";
  for (let round = 0; round < 2; round++)
    assert.equal((await run(page, "javascript", counting)).outputs, [{ value: 1 }, { value: 2 }]);
  await Promise.all(closings);
  assert.equal(page.workers(), []);
});

test("an endless loop is ended with what it had printed and answered, and the page runs more code", async (visit) => {
  const { page } = await visit(AT_SCHOOL);
  const loops = await Promise.all([
    run(page, "javascript", "function f(n) { console.log(n); while (n > 1); return n }"),
    run(page, "python", "def f(n):\n  print(n)\n  while n > 1: pass\n  return n"),
  ]);
  for (const result of loops)
    assert.equal(result, { ...DOUBLED, outputs: [{ value: 1 }, { failure: { kind: "too-slow" } }] });
  assert.equal(await run(page, "python"), DOUBLED);
});

test("a memory hog, endless printing and endless calls each end by name", async (visit) => {
  const { page } = await visit(AT_SCHOOL);
  for (const [kind, javascript, python] of [
    [
      "too-much-memory",
      "const f = () => new ArrayBuffer(7e7).byteLength",
      "all = []\nwhile 1: all.append(bytes(10**7))",
    ],
    ["too-much-printing", "for (;;) console.log('smog '.repeat(99))", "while 1: print('smog ' * 99)"],
    ["too-deep", "const f = () => f() + 1", "def f(n): return f(n) + 1"],
  ]) {
    assert.equal(kindsOf(await run(page, "javascript", javascript)), [kind, kind]);
    assert.equal(kindsOf(await run(page, "python", python)), [kind, kind]);
  }
});

test("Python has its clock and library in a worker too, and neither the bridge nor files to write", async (visit) => {
  const { page } = await visit(AT_SCHOOL);
  const library = "import csv, datetime, time\ntime.sleep(0.01)\ndatetime.datetime.now()\n" + DOUBLE.python;
  assert.equal(await run(page, "python", library), DOUBLED);
  for (const [kind, code] of [
    ["no-module", "import js"],
    ["no-keyboard", "input()"],
    ["crash", "open('notes.txt', 'w')"],
    ["crash", "import __main__\n__main__.bridges[0].version"],
  ])
    assert.equal(kindsOf(await run(page, "python", code)), [kind, kind], code);
});

test("a download that fails or is a filter's page is not the learner's failure, and is tried again", async (visit) => {
  const { page } = await visit({ ...AT_SCHOOL, expected: /Failed to load|wasm|Aborted/ });
  for (const language of ["javascript", "python"]) {
    await page.route("**/*.wasm", (route) => route.abort());
    assert.is(await page.evaluate((name) => window["sandbox"].RUNNERS[name].warm(), language), false);
    assert.equal(await run(page, language), { status: "not-loaded" });
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "<p>Blocked</p>" }));
    assert.equal(await run(page, language), { status: "not-loaded" });
    await page.unrouteAll();
    assert.equal(await run(page, language), DOUBLED);
  }
});

test("warming fetches one language alone, its runs then fetch nothing, and a spare waits until it rests", async (visit) => {
  const { page } = await visit(AT_SCHOOL);
  site.asked.length = 0;
  assert.ok(await page.evaluate(() => window["sandbox"].RUNNERS.python.warm()));
  const [first] = page.workers();
  const counting = "import math\nmath.calls = getattr(math, 'calls', 0) + 1\ndef f(n): return math.calls";
  for (let round = 0; round < 2; round++)
    assert.equal((await run(page, "python", counting)).outputs, [{ value: 1 }, { value: 1 }]);
  await until(() => page.workers().length === 1 && page.workers()[0] !== first);
  await page.evaluate(() => window["sandbox"].RUNNERS.python.rest());
  await until(() => page.workers().length === 0);
  assert.equal(site.asked.map((address) => address.replace(/-\w+\./, ".")).sort(), [
    "assets/sandbox-python.data",
    "assets/sandbox-python.js",
    "assets/sandbox-python.json",
    "assets/sandbox-python.wasm",
  ]);
});

test("the policy alone keeps a worker from the API and from another host", async (visit) => {
  const guarded = await visit({ ...AT_SCHOOL, expected: REFUSED });
  assert.equal([...(await reachedFromWorkers(guarded.page, guarded.problems))], []);

  site.unguarded = true;
  const control = await visit({ ...AT_SCHOOL, expected: REFUSED });
  const reached = await reachedFromWorkers(control.page, control.problems).finally(() => (site.unguarded = false));
  assert.is(reached.size, 12, `Without the policy, each of six ways reaches both mocks: ${[...reached]}`);
});

test("the policy holds when the service worker answers for a worker", async (visit) => {
  const { page, problems } = await visit({ ...WITH_WORKER, address: site.addressOn("127.0.0.1"), expected: REFUSED });
  await page.evaluate(async () => {
    const claimed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    const { installing } = await navigator.serviceWorker.register("sw.js");
    installing.postMessage({ list: "assets/list.json", parts: ["game"], languages: [] });
    await claimed;
  });
  await forgetDownloads(page);
  site.asked.length = 0;
  assert.equal(await run(page, "python"), DOUBLED);
  assert.equal([...(await reachedFromWorkers(page, problems))], []);
  assert.equal(
    site.asked.filter((address) => site.workers.includes(address)),
    [],
  );
});

test("every other script keeps the page's policy, which allows no WebAssembly", async (visit) => {
  const { page } = await visit(AT_SCHOOL);
  const policy = await page.evaluate(async () => (await fetch("page.js")).headers.get("content-security-policy"));
  assert.match(policy, "script-src 'self';");
});

test("the notices name the makers of both interpreters", async () => {
  for (const maker of ["Fabrice Bellard", "the Pyodide contributors", "Python Software Foundation"])
    assert.match(licenceNotices(siteSources), maker);
});

test.run();
