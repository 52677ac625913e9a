import { ESLint } from "eslint";
import { posix } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";

const eslint = new ESLint();

async function refusals(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.flatMap(({ ruleId, message }) => (/^(no-restricted|trail)/.test(ruleId) ? message : [])).join();
}

const nameOf = (file: string, target: string) => `./${posix.relative(posix.dirname(file), target)}`;
const importing = (file: string, target: string) => refusals(file, `import "${nameOf(file, target)}";`);

test("each floor may import from those below it and from none above", async () => {
  const inside = ["files", "save", "net", "platform", "ui", "classroom", "workshop", "games", "shell"];
  const floors = ["content", "components", "systems", "minigames", ...inside.map((name) => `src/${name}`), "src"];
  for (const [height, floor] of floors.entries()) {
    for (const [otherHeight, other] of floors.entries()) {
      const name = nameOf(`${floor}/sample.ts`, `${other}/thing`);
      for (const code of [`import "${name}";`, `import("${name}");`, `export type { A } from "${name}";`]) {
        assert.is((await refusals(`${floor}/sample.ts`, code)) !== "", otherHeight > height, `${floor}: ${code}`);
      }
    }
  }
});

test("a game is imported by itself and by the catalogue alone", async () => {
  assert.is(await importing("src/games/one/sample.ts", "src/games/one/rules/world"), "");
  assert.is(await importing("src/shell/catalogue.ts", "src/games/one/index"), "");
  for (const file of ["src/games/other/sample.ts", "src/shell/sample.ts", "src/server/sample.ts"])
    assert.match(await importing(file, "src/games/one/index"), "may import a game");
});

test("the server reaches no browser code, even at one remove, and the browser none of the server's", async () => {
  const server = "src/classroom/server/sample.ts";
  assert.match(await importing(server, "src/platform/settings"), "may not reach browser code");
  assert.match(await importing("src/server/sample.ts", "src/main"), "src/main.ts → preact");
  assert.is(await importing(server, "src/save/snapshot"), "");
  assert.match(await importing("src/shell/sample.ts", "src/classroom/server/context"), "Only the server");
});

test("an import that would close a cycle of files or of folders is refused, and the way round is named", async () => {
  assert.match(await importing("content/text.ts", "content/content"), "content/content.ts → content/text.ts");
  assert.match(await importing("content/schema/new.ts", "content/check/problem"), "content/check/ → content/schema/");
  assert.is(await importing("content/check/new.ts", "content/schema/card"), "");
});

test("only the render system may import Pixi", async () => {
  for (const file of ["systems/board/sample.ts", "minigames/sample/view/sample.ts", "src/games/one/view/sample.ts"])
    assert.match(await refusals(file, 'import "pixi.js";'), "Make a view entity");
});

test("rules may reach no DOM, Pixi, clock or Math.random, and views may", async () => {
  const impure = [
    "document.title;",
    'import "pixi.js";',
    "Date.now();",
    "performance.now();",
    "setTimeout(f);",
    "Math.random();",
  ];
  for (const code of impure) {
    for (const rules of ["systems/rules/sample.ts", "components/sample.ts", "minigames/sample/rules.ts"]) {
      assert.ok(await refusals(rules, code), `${rules}: ${code}`);
    }
    assert.not.ok(await refusals("systems/render/sample.ts", code), code);
  }
});

test.run();
