import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { withBreakpoints, withMixins } from "../../scripts/build/styles.mjs";

const read = (path: string) => readFileSync(`src/${path}`, "utf8");
const TOKENS = read("ui/tokens.css");
const SHEETS = readdirSync("src", { recursive: true, encoding: "utf8" }).filter(
  (path) => path.endsWith(".css") && read(path) !== TOKENS,
);
const found = (pattern: RegExp) =>
  SHEETS.flatMap(
    (path) =>
      read(path)
        .match(pattern)
        ?.map((text) => [path, text]) ?? [],
  );

test("no style sheet but tokens.css writes a colour or a size of the page", () => {
  assert.ok(SHEETS.length > 40);
  assert.equal(found(/#[\da-f]{3,8}\b(?=[^{}]*;)|rgba?\(/gi), []);
  assert.equal(found(/@(media|container page) [^{]*(\d|orientation)[^{]*/g), []);
});

test("each colour that a style sheet names is in the palette, and each of the palette is used", () => {
  const all = [TOKENS, ...SHEETS.map(read)].join();
  const names = (pattern: RegExp, text: string) => [...new Set(text.match(pattern))].sort();
  assert.equal(names(/(?<=var\()--[a-z]+-\d+0\b/g, all), names(/--[a-z]+-\d+0(?=:)/g, TOKENS));
});

test("a breakpoint takes the place of its name in a query alone, and an unknown one fails the build", () => {
  const expand = (css: string) => withBreakpoints(css, "@custom-media --small (width < 9rem);");
  assert.is(
    expand("@container page (not (--small)) { a { top: var(--small) } }"),
    "@container page (not (width < 9rem)) { a { top: var(--small) } }",
  );
  assert.throws(() => expand("@media (--smal) {}"), /no breakpoint --smal/);
});

test("a mixin is written out with its value, through other mixins, and a wrong use fails the build", () => {
  const mixins = "@mixin --top(--at) {top: var(--at);} @mixin --pin {@apply --top(calc(1px + var(--at)));left: 0;}";
  assert.is(
    withMixins("a {@apply --pin;} b {@apply --top(0);}", mixins),
    "a {top: calc(1px + var(--at));left: 0;} b {top: 0;}",
  );
  assert.throws(() => withMixins("a {@apply --pim;}", mixins), /no mixin --pim/);
  assert.throws(() => withMixins("a {@apply --top;}", mixins), /--top takes one value/);
  assert.throws(() => withMixins("a {@apply --pin(0);}", mixins), /--pin takes no value/);
});

test("each mixin is used", () => {
  const names = (pattern: RegExp) => [...new Set(found(pattern).map(([, name]) => name))].sort();
  assert.equal(names(/(?<=@apply )--[\w-]+/g), names(/(?<=@mixin )--[\w-]+/g));
});

test.run();
