import * as assert from "uvu/assert";
import { browserSuite } from "../support/browser";
import { startQuestServer } from "../support/quests";
import { arrive, enter, reach } from "../support/quests-page";

let questServer: Awaited<ReturnType<typeof startQuestServer>>;
const test = browserSuite("Code Quests", async () => questServer?.close());
test.before(async () => void (questServer = await startQuestServer()));

test("Enter alone leads into a solo quest, which is lost when its clock runs out", async (visit) => {
  const page = await arrive(visit, questServer.base, "slow.sloth");
  for (const next of ["plan", "lobby", "story", "battle"]) await enter(page, next);
  await page.locator(".cm-content:focus").waitFor();
  assert.match(await page.getByRole("timer").first().innerText(), /^1[678]:/);
  questServer.skip(18 * 60_000);
  await reach(page, "result");
  assert.match(await page.locator(".quest-summary header").innerText(), /Defeat\s+The time ran out/);
  assert.is(await page.getByRole("timer").innerText(), "0:00");
});

test.run();
