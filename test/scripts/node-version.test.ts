import { readFileSync } from "node:fs";
import satisfies from "semver/functions/satisfies.js";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { nodeProblem } from "../../scripts/node-version.mjs";

const { engines, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const locked: Record<string, { engines?: { node?: string } }> = JSON.parse(
  readFileSync("package-lock.json", "utf8"),
).packages;

test("a Node outside the stated range is told which ones will do, and no other is", () => {
  for (let major = 16; major <= 26; major++)
    for (const version of [0, 11, 12, 18, 19, 20].map((minor) => `${major}.${minor}.1`))
      assert.is(nodeProblem(version, engines.node) === null, satisfies(version, engines.node), version);
  assert.match(
    nodeProblem("20.18.1", engines.node),
    "Node 20.19 or a later 20, or 22.12 or a later version. This is Node 20.18.1.",
  );
});

test("no locked package warns of its engine on Node 20.19, 22.13 or 24", () => {
  const warning = Object.entries(locked).filter(([, { engines }]) =>
    ["20.19.0", "22.13.0", "24.0.0"].some((version) => !satisfies(version, engines?.node ?? "*")),
  );
  assert.equal(warning, []);
});

test("PGlite is pinned exactly, since a folder does not open in another minor version", () => {
  assert.match(dependencies["@electric-sql/pglite"], /^\d+\.\d+\.\d+$/);
});

test.run();
