// Works Hippo Pond's screens by real input. It finds buttons by their pictures, so any language will do.
import type { Page } from "playwright-core";
import { waitForScreen, type VisitOptions } from "./browser";
import { visitClass, type Visitor } from "./pupil";
import { installVoices } from "./voices";

/** The button that shows a model. */
export const pictured = (page: Page, model: string) => page.locator(`button:has([data-model="${model}"])`).first();

/** Waits until the pond has been drawn. */
export const pondDrawn = (page: Page) => page.waitForSelector('[data-pond="ready"]');

/** Presses symbols of the board in turn: `go`, `back`, or a word. A folder is pressed by the first word that it shows. */
export async function pressSymbols(page: Page, ...symbols: string[]) {
  for (const symbol of symbols) {
    const own = { go: ".pond-go", back: ".pond-key.back" }[symbol];
    // Slower than a tremor, which the board ignores.
    await page.locator(own ?? `.pond-key:has([data-model="pond-${symbol}"])`).click({ delay: 160 });
  }
}

/** Joins a room by its link, on a device with voices. */
export async function visitPond(visit: Visitor, base: string, code: string, { before, ...options }: VisitOptions = {}) {
  const prepare = async (page: Page) => (await installVoices(page), before?.(page));
  const page = await visitClass(visit, `${base}?room=${code}`, { ...options, before: prepare });
  await waitForScreen(page, "hippos-roles");
  return page;
}

/** Takes the role that a model stands for. */
export async function pickRole(page: Page, model: string) {
  await pictured(page, model).click();
  await page.waitForSelector(`[aria-pressed="true"]:has([data-model="${model}"]), .pond-play`);
}

/** Each hippo's score, as its bar tells a screen reader. */
export async function barsOn(page: Page): Promise<Record<string, number>> {
  await page.waitForSelector(".pond-scores li [role=meter]");
  const bars = await page.$$eval(".pond-scores li", (rows) =>
    rows.map((row) => [row.dataset.edge, Number(row.querySelector("[role=meter]").ariaValueNow)]),
  );
  return Object.fromEntries(bars);
}

/** Each hippo's score on the ending, as it is told to a screen reader. */
export async function finalScoresOn(page: Page): Promise<Record<string, number>> {
  await page.waitForSelector(".pond-podium");
  const pillars = await page.$$eval(".pond-podium li", (rows) =>
    rows.map((row) => [row.dataset.edge, Number(row.textContent.match(/\d+/)[0])]),
  );
  return Object.fromEntries(pillars);
}
