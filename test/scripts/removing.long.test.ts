import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";

const BUILT_FROM = ["content", "components", "systems", "minigames", "src", "migrations", "scripts"];
const LOOSE_FILES = ["build.mjs", "package.json", "tsconfig.json", "LICENSE"];
const GAMES = readdirSync("src/games");

/** Builds a copy of the project that has lost some games' folders, content and catalogue entries. */
function buildWithout(games: string[]) {
  const copy = mkdtempSync(join(tmpdir(), "fewer-games-"));
  try {
    for (const path of [...BUILT_FROM, ...LOOSE_FILES]) cpSync(path, join(copy, path), { recursive: true });
    symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
    const catalogue = join(copy, "src/shell/catalogue.ts");
    for (const id of games) {
      for (const path of [`src/games/${id}`, `content/modes/${id}`, `content/models/shelf/${id}.json`])
        rmSync(join(copy, path), { recursive: true, force: true });
      const entry = new RegExp(`^  ${id}: \\{(.*\\},|\\n[^]*?^  \\},)\\n`, "m");
      writeFileSync(catalogue, readFileSync(catalogue, "utf8").replace(entry, ""));
    }
    const { status, stderr } = spawnSync(process.execPath, ["build.mjs"], { cwd: copy, encoding: "utf8" });
    assert.is(status, 0, stderr);
    return readdirSync(join(copy, "dist/web/assets")).join();
  } finally {
    rmSync(copy, { recursive: true });
  }
}

test("the project builds without any of the smaller games", () => {
  const assets = buildWithout(GAMES.filter((id) => id !== "trail"));
  assert.match(assets, "setup-");
  assert.not.match(assets, /mode-hippos|sandbox|atlas/);
});

test("the project builds without the trail", () => {
  const assets = buildWithout(["trail"]);
  assert.match(assets, "mode-hippos");
  assert.not.match(assets, "setup-");
});

test.run();
