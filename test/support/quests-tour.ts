// Walks through every screen of Code Quests, beside friends who need no browser.
import type { Page } from "playwright-core";
import { seededAvatar } from "../../src/games/quests/rules/cast";
import { QUEST_ROUTES } from "../../src/games/quests/protocol/quests";
import { must, until } from "./classroom";
import { withSettings } from "./minigame-page";
import type { Visitor } from "./pupil";
import { closeSeats, PLAN, signUp, sit, startQuestServer } from "./quests";
import { attack, codeOn, enter, makeAccount, reach, REFUSED, solve, typeAccount, writeCode } from "./quests-page";
import type { TourOptions } from "./tour";

type Look = (page: Page, name: string) => Promise<unknown>;
type QuestServer = Awaited<ReturnType<typeof startQuestServer>>;

async function walk(page: Page, questServer: QuestServer, look: Look) {
  async function see(name: string, selector = `body[data-screen="quests-${name}"]`) {
    await page.waitForSelector(selector, { state: "attached" });
    await page.waitForSelector(".quest-page, .battle[data-party]", { state: "attached" });
    await look(page, `quests-${name}`);
  }
  const click = (selector: string) => page.locator(selector).first().click();
  async function peek(selector: string, name: string) {
    await click(selector);
    await see(name);
    await page.keyboard.press("Escape");
  }

  await see("log-in");
  await makeAccount(page, "maple-coder");
  await see("avatar");
  await enter(page, "camp");
  await see("camp");
  await click(".mode-header .row .round");
  await see("account");
  await peek(".dialog-body > .button", "change-password");
  await peek(".dialog-body > .button:last-child", "delete-account");
  await reach(page, "account");
  await page.keyboard.press("Escape");
  await peek(".quest-ways .button:last-child", "join");
  await click(".quest-board > :last-child .button");
  await page.keyboard.insertText("Grade 6 Sky Sweepers");
  await see("found");
  await enter(page, "guild");

  const friends = [await signUp(questServer.base, "otter99"), await signUp(questServer.base, "pixel.puffin")];
  for (const friend of friends) {
    must(await friend.call(QUEST_ROUTES.dress, { avatar: seededAvatar(friend.username) }));
    must(await friend.call(QUEST_ROUTES.join, { code: await codeOn(page) }));
  }
  await enter(page, "plan");
  await page.keyboard.insertText("The grey lake");
  await page.locator(".quest-plan-terms input").last().fill(PLAN.description);
  await click(".quest-plan-terms .quest-tiles .button:nth-child(4)");
  await see("plan");
  await click(".action-bar .primary");
  await click(".quest-assignment div.row .button:nth-child(2)");
  await reach(page, "lobby");
  const mates = [];
  for (const friend of friends)
    mates.push(await sit(friend, must(await friend.call(QUEST_ROUTES.join, { code: await codeOn(page) })).quest));
  await see("lobby", ".quest-seats li:nth-child(3):not(:has(small))");
  await enter(page, "story");
  await see("story");
  await enter(page, "battle");
  await see("battle", ".cm-content");
  await page.keyboard.insertText("oops");
  await click(".quest-problem .button.small");
  await click(".quest-editor header .round:last-child");
  await click(".quest-moves .button");
  await see("tried", ".quest-mishap");
  await peek(".quest-gauge .round", "leave");
  await attack(page);
  await see("miss", ".quest-ruling");
  await solve(page, "python");
  await see("hit", ".quest-ruling[data-valid=true]");
  await until(() => mates[0].quest.fight.stars.length === 1);
  must(await mates[0].ask("open"));
  await see("helping", ".quest-moves .quest-wait");
  await mates[0].answer(8);
  await until(() => mates[1].quest.fight.stars.length === 2);
  await mates[1].answer(6);
  await see("ending", ".quest-last-blow, .quest-summary");
  await see("result");
  await enter(page, "guild");
  await see("guild", ".quest-progress [data-state=won]");
  await peek(".quest-roster li .round", "remove");
  await reach(page, "guild");

  await page.keyboard.press("Escape");
  await reach(page, "camp");
  await enter(page, "plan");
  await click(".quest-tiles .button:nth-child(2)");
  await click(".quest-plan-art .quest-tiles:last-child .button:nth-child(4)");
  await click(".action-bar .primary");
  await reach(page, "lobby");
  await enter(page, "story");
  await enter(page, "battle");
  await writeCode(page, "");
  questServer.skip(60 * 60_000);
  await see("defeat", "body[data-screen=quests-result]");
  await click(".quest-summary footer .button");
  await see("camp-later", ".quest-list [data-state=lost]");

  await page.goto(`${questServer.base}?mode=quests#guild=${"0".repeat(32)}`);
  await see("refused");
  await enter(page, "camp");
  await click(".mode-header .row .small");
  await reach(page, "log-in");
  await click(".quest-signed-out > .panel > .button");
  await reach(page, "sign-up");
  await typeAccount(page, "a b", "short");
  await see("sign-up", ".form-field .trouble");
  await click(".quest-signed-out > .panel > .button");
  await reach(page, "log-in");
  await typeAccount(page, (await questServer.teacher()).username);
  await reach(page, "avatar");
  await enter(page, "camp");
  await click(".mode-header .row .round");
  await click(".dialog-body > .button:last-child");
  await page.locator("[name=learner]").fill("otter99");
  await page.keyboard.press("Enter");
  await see("owner-tools", ".link");
  await page.goto(`${questServer.base}?mode=quests#${(await page.locator(".link").textContent()).split("#")[1]}`);
  await see("reset");
}

/** Calls `look` on each screen of Code Quests. */
export async function tourQuests(
  visit: Visitor,
  { language = "en", settings = {}, viewport }: TourOptions,
  look: Look,
) {
  const options = { viewport, locale: language, before: withSettings(settings) };
  const questServer = await startQuestServer();
  try {
    const { page } = await visit({ ...options, address: `${questServer.base}?mode=quests`, expected: REFUSED });
    await walk(page, questServer, look);
    await page.close();
  } finally {
    closeSeats();
    await questServer.close();
  }
  const { page } = await visit({ ...options, query: "mode=quests" });
  await reach(page, "no-server");
  await look(page, "quests-no-server");
}
