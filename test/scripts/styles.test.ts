import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { withBreakpoints } from "../../scripts/build/styles.mjs";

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

test.run();
