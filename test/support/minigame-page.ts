import type { Page } from "playwright-core";
import { screenOf, waitForScreen, type Visit, type VisitOptions } from "./browser";

/** The longest frame that the game counts in full. */
const FRAME_MS = 100;

/** A small screen draws its frames sooner. */
export const SMALL = { viewport: { width: 640, height: 480 } };

/** An upright phone. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** Makes a page's device one on which somebody has already saved some settings. */
export const withSettings = (settings: object) => (page: Page) =>
  page.addInitScript((saved) => {
    const opening = indexedDB.open("clean-air-trail", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyvaluepairs").put(saved, "settings");
    opening.onsuccess = () => opening.result.close();
  }, settings);

export interface GameOptions extends VisitOptions {
  seed?: number;
  relaxed?: boolean;
}

/** Opens a minigame's intro with its scene drawn, then stops the clock: from here on only {@link pass} moves time. */
export async function openGame(
  visit: (options: VisitOptions) => Promise<Visit>,
  id: string,
  options: GameOptions = {},
) {
  const { seed = 1, relaxed, before, query, ...rest } = options;
  const { page } = await visit({
    ...rest,
    query: [`minigame=${id}&seed=${seed}`, query].filter(Boolean).join("&"),
    before: async (opened) => void (await Promise.all([opened.clock.install(), before?.(opened)])),
  });
  await waitForScreen(page, "minigame-intro");
  if (relaxed) {
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Relaxed" }).click();
    await page.keyboard.press("Escape");
    await page.getByText("no need to rush").waitFor();
  }
  await page.waitForSelector(".minigame-play", { state: "attached" });
  await stopClock(page);
  return page;
}

/** Stops a page's fake clock. It jumps a minute as it does, so that a slow machine cannot have passed the stop. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** A headless browser never hides a tab, so the page is told that it has. */
export const setHidden = (page: Page, value: boolean) =>
  page.evaluate(
    (hidden) => void Object.defineProperty(document, "hidden", { value: hidden, configurable: true }),
    value,
  );

/** Presses Enter on Start. */
export async function start(page: Page) {
  await page.keyboard.press("Enter");
  await waitForScreen(page, "minigame");
}

/**
 * Lets game time pass, in as few frames as the game allows. It winds Playwright's fake clock from inside the page, since
 * `clock.fastForward` takes two round trips for each frame, and Chromium paints between them.
 */
export async function pass(page: Page, durationMs: number) {
  await page.evaluate(
    async ([totalMs, frameMs]) => {
      for (let leftMs = totalMs; leftMs > 0; leftMs -= frameMs)
        await window["__pwClock"].controller.fastForward(Math.min(leftMs, frameMs));
    },
    [durationMs, FRAME_MS],
  );
}

/** A control's button, by the id that the rules gave it. */
export const control = (page: Page, id: string) => page.locator(`[data-control="${id}"]`);

/** The middle of a control's button, for the mouse or a finger. */
export async function middleOf(page: Page, id: string): Promise<[x: number, y: number]> {
  const box = await control(page, id).boundingBox();
  if (!box) throw new Error(`The control ${id} is not on the screen.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Clicks a control with the mouse, wherever it is now. */
export async function click(page: Page, id: string) {
  await page.mouse.click(...(await middleOf(page, id)));
}

/** Drags with the mouse from one place on the screen to another. */
export async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Drags with a finger from one place on the screen to another. */
export async function swipe(page: Page, [x, y]: [number, number], [toX, toY]: [number, number]) {
  const browser = await page.context().newCDPSession(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = [{ x: x + (toX - x) * share, y: y + (toY - y) * share }];
    await browser.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await browser.detach();
}

/** Acts at a steady pace, or only watches, until the round is over, then waits out its ending. It returns the words of the result. */
export async function playToResult(page: Page, act?: (playedMs: number) => Promise<unknown>, gapMs = 300) {
  for (let playedMs = 0; (await screenOf(page)) === "minigame"; playedMs += gapMs) {
    if (playedMs > 120_000) throw new Error("The round did not end.");
    if (await page.locator(".minigame-play:not([data-over])").count()) await act?.(playedMs);
    await pass(page, gapMs);
  }
  await waitForScreen(page, "minigame-result");
  return page.locator(".minigame-result").innerText();
}
