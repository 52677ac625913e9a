import { ESLint } from "eslint";
import { test } from "uvu";
import * as assert from "uvu/assert";

const eslint = new ESLint();

async function isRefused(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith("no-restricted"));
}

test("each floor may import from those below it and from none above", async () => {
  const floors = ["content", "components", "systems", "minigames", "src"];
  for (const [height, floor] of floors.entries()) {
    for (const [otherHeight, other] of floors.entries()) {
      for (const code of [`import "../${other}/thing";`, `import("../${other}/thing");`]) {
        assert.is(await isRefused(`${floor}/sample.ts`, code), otherHeight > height, `${floor}: ${code}`);
      }
    }
  }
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
      assert.ok(await isRefused(rules, code), `${rules}: ${code}`);
    }
    assert.not.ok(await isRefused("systems/render/sample.ts", code), code);
  }
});

test.run();
