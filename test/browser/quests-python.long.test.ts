import { readFileSync } from "node:fs";
import type { Route } from "playwright-core";
import * as assert from "uvu/assert";
import { siteFiles } from "../../scripts/build/assets.mjs";
import { violationsOn } from "../support/audit";
import { browserSuite, SCHOOL_HOST } from "../support/browser";
import { signUp, startQuestServer } from "../support/quests";
import { codeIn, enter, healthIs, press, reach, solve, writeCode } from "../support/quests-page";

let questServer: Awaited<ReturnType<typeof startQuestServer>>;
const test = browserSuite("Python in Code Quests", async () => questServer?.close());
test.before(async () => void (questServer = await startQuestServer()));

test("on a school's plain HTTP, Python loads under a bar with the clock stopped, and names each mistake", async (visit) => {
  const address = `http://${SCHOOL_HOST}:${questServer.port}/`;
  const [name, value] = (await signUp(questServer.base, "ada")).cookie.split("=");
  const downloads: Route[] = [];
  const { page } = await visit({
    address: `${address}?mode=quests`,
    viewport: { width: 1366, height: 650 },
    expected: /Failed to load/,
    async before(page) {
      await page.context().addCookies([{ name, value, url: address }]);
      await page.route("**/sandbox-python-*.wasm", (route) => void downloads.push(route));
    },
  });
  await reach(page, "avatar");
  for (const next of ["camp", "plan"]) await enter(page, next);
  await press(page, "Python");
  await press(page, "Create the quest", "lobby");
  await page.waitForFunction(
    () => document.querySelector<HTMLProgressElement>(".quest-warm-up progress")?.value > 0.25,
  );
  await enter(page, "story");
  assert.equal(await violationsOn(page), []);
  const [party, enemy] = await Promise.all(
    ["party", "enemy"].map((side) => page.locator(`[role=meter][data-side=${side}]`).boundingBox()),
  );
  assert.ok(party.x + party.width < enemy.x, "The bar moves neither side's health.");

  await downloads[0].abort();
  await page.getByText("That cost you nothing").waitFor();
  const [asked] = await Promise.all([page.waitForRequest(/\.wasm$/), press(page, "Let’s code!")]);
  await page.getByRole("progressbar", { name: "Downloading Python…" }).waitFor();
  questServer.skip(10 * 60_000);
  await downloads.find((route) => route.request() === asked).continue();
  await page.getByRole("progressbar", { name: "Starting Python…" }).waitFor();
  await reach(page, "battle");
  assert.match(await page.getByRole("timer").first().innerText(), /^1[78]:/);
  assert.is(await page.getByRole("progressbar").count(), 0);

  await page.waitForSelector(".cm-line");
  const [signature] = (await codeIn(page)).split("\n");
  for (const [body, words] of [
    ["import numpy", "That module is not available here"],
    ["return smog", /Line 2: The computer does not know this name yet.*NameError: name 'smog' is not defined/],
    ["print(12)", "printed something, but gave nothing back"],
    ['return "12"', "gave back a text, but the answer must be a number"],
  ] as const) {
    await writeCode(page, `${signature}\n    ${body}`);
    await page.locator(".quest-moves .button:first-child:not(.held)").click();
    await page.locator(".quest-mishap", { hasText: words }).waitFor();
  }
  await solve(page, "python");
  await healthIs(page, "party", 5);
  await healthIs(page, "enemy", 2);
});

test("no offline copy takes Python", async () => {
  const list = siteFiles("dist/web").find((address) => /^assets\/offline-\w+\.json$/.test(address));
  const kept = readFileSync(`dist/web/${list}`, "utf8");
  assert.match(kept, "sandbox-javascript");
  assert.not.match(kept, "sandbox-python");
});

test.run();
