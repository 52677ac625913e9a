// What a real browser fetches on a first visit, for holding against the build's byte budgets.
import type { Page } from "playwright-core";
import { type Visit, type VisitOptions, waitForScreen } from "./browser";
import { startSolo } from "./play";

const CARD_WORDS = /\/game-[^/]*\.json$/;

async function waitUntilDrawn(page: Page) {
  await page.waitForFunction(() => !document.querySelector(".model:not([data-ready])"));
  await page.evaluate(() => document.fonts.ready.then(() => {}));
}

/** The site's files that a first visit fetches until the title is fully drawn, and until Roll shows over the board. */
export async function fetchedFiles(visit: (options: VisitOptions) => Promise<Visit>, query: string) {
  const files = new Set<string>();
  const { page } = await visit({
    query,
    // The offline copy is made in the background, once the board is there, and has a budget of its own.
    serviceWorkers: "block",
    async before(opened) {
      // The cards' words never come, so Roll can show only if it does without them.
      await opened.route(CARD_WORDS, () => {});
      opened.context().on("request", (request) => {
        const { protocol, pathname } = new URL(request.url());
        if (protocol === "http:" && !CARD_WORDS.test(pathname)) files.add(pathname.slice(1) || "index.html");
      });
    },
  });
  await waitForScreen(page, "title");
  await waitUntilDrawn(page);
  const title = [...files];
  const synthesiser = page.waitForEvent("worker", (worker) => worker.url().includes("synth"));
  await startSolo(page);
  await Promise.all([synthesiser, waitUntilDrawn(page)]);
  const board = [...files];
  await page.context().close();
  return { title, board };
}
