import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as assert from "uvu/assert";
import { browserSuite } from "../support/browser";
import {
  acceptInvitation,
  BARE_ENV,
  closeClients,
  joinPupil,
  playGame,
  scratchFolder,
  until,
} from "../support/classroom";
import { copyProject, run } from "../support/copy";
import { SMALL } from "../support/minigame-page";
import { playUntil } from "../support/play";

const test = browserSuite("install");

/** It compiles only if the types are there and are more than `any`. */
const PROGRAM = `import { aqhi, builtInPack, type Card, type World } from "clean-air-trail";
const cards: Card[] = builtInPack().cards ?? [];
// @ts-expect-error A card has no such kind.
const kind: Card["kind"] = "riddle";
// @ts-expect-error A world is no number.
const world: World = 1;
const index: number = aqhi({ o3: 30, no2: 20, pm25: 10 });
console.log(JSON.stringify([index, cards.length > 100, kind, world]));`;

async function tarball(project: string): Promise<string> {
  return join(project, (await run(project, "npm", "pack", "--silent")).trim());
}

async function gitAddress(project: string): Promise<string> {
  const git = (...args: string[]) =>
    run(project, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "-m", "Release");
  return `git+${pathToFileURL(project)}`;
}

async function install(source: string): Promise<string> {
  const school = join(scratchFolder(), "school");
  mkdirSync(school);
  writeFileSync(join(school, "package.json"), JSON.stringify({ name: "school", private: true, type: "module" }));
  await run(school, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return school;
}

async function useLibrary(school: string) {
  writeFileSync(join(school, "lesson.ts"), PROGRAM);
  const options = ["--strict", "--module", "nodenext", "--target", "es2022", "lesson.ts"];
  await run(school, process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options);
  assert.equal(JSON.parse(await run(school, process.execPath, "lesson.js")).slice(0, 2), [4, true]);
}

async function serve(school: string) {
  const args = ["serve", "--host", "127.0.0.1", "--port", "0"];
  const server = spawn(join(school, "node_modules/.bin/clean-air-trail"), args, { cwd: school, env: BARE_ENV });
  let output = "";
  server.stderr.on("data", (text) => (output += text));
  const closed = once(server, "close");
  await new Promise<void>((ready, fail) => {
    server.stdout.on("data", (text) => / kept in /.test((output += text)) && ready());
    closed.then(() => fail(new Error(`serve stopped: ${output}`)), fail);
  });
  const [, base, invitation] = /(http:\S+\/)\?\S+#invitation=(\w+)/.exec(output);
  return { base, invitation, stop: () => Promise.all([server.kill(), closed]) };
}

for (const [name, sourceOf] of Object.entries({ "npm pack's tarball": tarball, "a git address": gitAddress })) {
  test(`installed from ${name}, it serves a playable game and classroom, and the library has its types`, async (visit) => {
    const school = await install(await sourceOf(copyProject()));
    const installed = join(school, "node_modules/clean-air-trail");
    assert.match(readFileSync(join(installed, "dist/licences.txt"), "utf8"), "Clean Air Trail");
    assert.not.ok(existsSync(join(installed, "src")) || existsSync(join(school, "node_modules/esbuild")));
    await useLibrary(school);

    const { base, invitation, stop } = await serve(school);
    try {
      const { page } = await visit({ ...SMALL, address: `${base}?seed=4` });
      await playUntil(page, "board");
      await playUntil(page, "card");
      await page.close();
      const teacher = await acceptInvitation(base, invitation, "teacher");
      const room = await teacher.openRoom({});
      const dashboard = await teacher.watch(room.id);
      await playGame(await joinPupil(base, room.code));
      await until(() => dashboard.state.games[0]?.players[0].isFinished);
    } finally {
      closeClients();
      await stop();
    }
  });
}

test("installing the checkout's own dependencies builds nothing", async () => {
  const project = scratchFolder();
  const { name, version, engines, scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(project, "package.json"), JSON.stringify({ name, version, engines, scripts }));
  writeFileSync(join(project, "build.mjs"), 'import { mkdirSync } from "node:fs"; mkdirSync("dist");');
  cpSync("scripts", join(project, "scripts"), { recursive: true });
  for (const command of ["install", "ci"]) await run(project, "npm", command, "--no-audit");
  assert.not.ok(existsSync(join(project, "dist")));
  await run(project, "npm", "pack");
  assert.ok(existsSync(join(project, "dist")));
});

test.run();
