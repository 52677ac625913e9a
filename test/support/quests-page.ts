// Plays Code Quests in a browser, by real input.
import type { Page } from "playwright-core";
import type { CodeLanguage } from "../../src/games/quests/rules/problem";
import { waitForScreen } from "./browser";
import { PASSWORD } from "./classroom";
import { solutionFor } from "./quest-solutions";

/** The browser logs each refusal that a test brings about. */
export const REFUSED = /status of 4\d\d/;

/** Waits until one of the game's screens is in front. */
export const reach = (page: Page, ...names: string[]) => waitForScreen(page, ...names.map((name) => `quests-${name}`));

/** Presses the button with a name, and waits for the screen that it leads to. */
export async function press(page: Page, name: string | RegExp, next?: string) {
  await page.getByRole("button", { name, exact: true }).last().click();
  if (next) await reach(page, next);
}

/** Presses Enter on whatever has the focus, and waits for the screen that it leads to. */
export async function enter(page: Page, next: string) {
  await page.keyboard.press("Enter");
  await reach(page, next);
}

/** Types a username and the tests' password into the gate, and sends them. */
export async function typeAccount(page: Page, username: string, password = PASSWORD) {
  await page.locator("[name=username]").fill(username);
  await page.locator(".quest-password input").fill(password);
  await page.keyboard.press("Enter");
}

/** Makes an account from the gate, and stops at the wardrobe. */
export async function makeAccount(page: Page, username: string) {
  await page.locator(".quest-signed-out > .panel > .button").click();
  await reach(page, "sign-up");
  await typeAccount(page, username);
  await reach(page, "avatar");
}

/** The same on plain HTTP, where the game makes a passphrase, which this gives. */
export async function makePlainAccount(page: Page, username: string): Promise<string> {
  await press(page, "I’m new here", "sign-up");
  const passphrase = await page.locator(".quest-passphrase .words").textContent();
  await page.locator("[name=username]").fill(username);
  await press(page, "I wrote it down");
  await press(page, "Make my account", "avatar");
  return passphrase;
}

/** The code that a page shows of its party or guild. */
export const codeOn = async (page: Page) => (await page.locator(".quest-code p").textContent()).trim();

/** Joins a party or a guild from the camp. */
export async function joinBy(page: Page, code: string, next: string) {
  await page.locator(".quest-ways .button:last-child").click();
  await page.locator(".quest-code-box").fill(code);
  await enter(page, next);
}

/** What the editor holds. */
export const codeIn = async (page: Page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** Replaces all that the editor holds. */
export async function writeCode(page: Page, code: string) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  if (code) await page.keyboard.insertText(code);
}

/** The reference solution of the problem on a page. */
export const solutionOn = async (page: Page, language: CodeLanguage) =>
  solutionFor(await page.locator(".quest-statement").innerText(), language);

/** Presses Attack, once the last run is over, and too slowly to pass for a double press. */
export const attack = (page: Page) => page.locator(".quest-moves .primary:not(.held)").click({ delay: 300 });

/** Solves the problem that is open, and waits for what follows. */
export async function solve(page: Page, language: CodeLanguage) {
  await writeCode(page, await solutionOn(page, language));
  await attack(page);
  await reach(page, "story", "result");
}

/** Waits until one side's health bar stands at some points. */
export const healthIs = (page: Page, side: "party" | "enemy", points: number) =>
  page.waitForSelector(`[role=meter][data-side=${side}][aria-valuenow="${points}"]`);

/** All that the game has stored on the device, as text. */
export const storedOn = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database: IDBDatabase = await done(indexedDB.open("clean-air-trail"));
    return JSON.stringify(await done(database.transaction("keyvaluepairs").objectStore("keyvaluepairs").getAll()));
  });

/** Opens Code Quests on a Chromebook's screen, makes an account and goes on to the camp. */
export async function arrive(visit, base: string, username: string): Promise<Page> {
  const { page } = await visit({ address: `${base}?mode=quests`, viewport: { width: 1366, height: 650 } });
  await makeAccount(page, username);
  await enter(page, "camp");
  return page;
}
