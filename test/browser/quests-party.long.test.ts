import * as assert from "uvu/assert";
import { violationsOn } from "../support/audit";
import { browserSuite } from "../support/browser";
import { until } from "../support/classroom";
import { startQuestServer } from "../support/quests";
import {
  arrive,
  attack,
  codeIn,
  codeOn,
  enter,
  healthIs,
  joinBy,
  press,
  solve,
  storedOn,
  writeCode,
} from "../support/quests-page";

let questServer: Awaited<ReturnType<typeof startQuestServer>>;
const test = browserSuite("Code Quests, in a party", async () => questServer?.close());
test.before(async () => void (questServer = await startQuestServer()));

test("two accounts form a party, fail one answer, win a quest and see it in their guild", async (visit) => {
  const [ada, bo] = [await arrive(visit, questServer.base, "ada"), await arrive(visit, questServer.base, "bo-bo")];
  await press(ada, "Start a guild", "found");
  await ada.keyboard.type("Sky Sweepers");
  await enter(ada, "guild");
  await joinBy(bo, await codeOn(ada), "guild");
  await press(bo, "Back", "camp");

  await press(ada, "Assign a quest", "plan");
  await ada.keyboard.type("<b>The grey lake</b>");
  await ada.getByLabel("Description").fill("The loons need help.");
  for (const choice of ["Soot Golem", "Sunset city", "Lists", "Medium", "JavaScript"]) await press(ada, choice);
  await press(ada, "Assign it to the guild", "guild");
  await press(ada, "Party", "lobby");
  await joinBy(bo, await codeOn(ada), "lobby");
  assert.match(await bo.locator(".quest-tale").innerText(), /Soot Golem.*The loons need help.*<b>The grey lake<\/b>/);
  assert.match(await bo.locator(".battle").getAttribute("aria-label"), "Sunset city: 2 heroes");
  await press(bo, "Back", "leave");
  await press(bo, "Step away", "guild");
  await bo.locator(".quest-assignment :focus", { hasText: "Continue" }).waitFor();
  await enter(bo, "lobby");
  await enter(ada, "story");
  assert.equal(await ada.getByRole("timer").allTextContents(), ["10:00", "5:00"]);

  await enter(ada, "battle");
  await bo.getByText("ada attacks").waitFor();
  assert.is(await bo.getByRole("button", { name: "Attack!" }).count(), 0);
  await ada.waitForSelector(".cm-line");
  const [signature] = (await codeIn(ada)).split("\n");
  await writeCode(ada, "");
  await press(ada, "Try it");
  await ada.locator(".quest-tests").getByText("The function is missing").waitFor();
  await writeCode(ada, `${signature} return "Bo smells"; }`);
  await attack(ada);
  await healthIs(bo, "party", 4);
  await healthIs(bo, "enemy", 3);
  await ada.getByRole("img", { name: "1 star out of 5" }).waitFor();
  assert.match(await ada.locator(".quest-ruling").innerText(), "Bo smells");
  assert.not.match(await bo.locator(".quest-ruling").innerText(), "Bo smells");
  assert.equal(await violationsOn(ada), []);

  await writeCode(ada, "// half a thought");
  await press(ada, "Switch to the light theme");
  await until(async () => /"light"/.test(await storedOn(ada)));
  await ada.reload();
  await ada.waitForSelector("[data-theme=light] .cm-content");
  assert.is(await codeIn(ada), "// half a thought");
  await solve(ada, "javascript");
  for (const page of [bo, ada]) {
    await press(page, "Let’s code!", "battle");
    await solve(page, "javascript");
  }

  for (const page of [ada, bo]) {
    await page.getByRole("heading", { name: "Victory!" }).waitFor();
    await healthIs(page, "party", 4);
    await enter(page, "guild");
    await page.getByText("Won by 2 of 2").waitFor();
    assert.match(await page.locator(".quest-list").innerText(), /The grey lake[^]*ada and bo-bo[^]*Victory[^]*15/);
  }
});

test.run();
