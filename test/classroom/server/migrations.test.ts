import { readdirSync, readFileSync } from "node:fs";
import { generateDrizzleJson } from "drizzle-kit/api";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { declaredTables } from "../../support/classroom-schema";

test("the newest migration was generated from the schemas as they are: if not, run npm run migration", async () => {
  const newest = readdirSync("migrations/meta").findLast((name) => name.endsWith("_snapshot.json"));
  const migrated = JSON.parse(readFileSync(`migrations/meta/${newest}`, "utf8"));
  const declared = generateDrizzleJson({ ...(await declaredTables()) }, undefined, undefined, "snake_case");
  assert.equal(JSON.parse(JSON.stringify(declared.tables)), migrated.tables);
});

test.run();
