import * as assert from "uvu/assert";
import { byLanguage } from "../../content/text";
import { browserSuite, waitForScreen } from "../support/browser";
import { answer, boardPack, button, isAsking, playUntil, readQuestion, startSolo } from "../support/play";

const test = browserSuite("Field Guide");

test("a question missed on the trail is in the book, marked, with its answer and its source", async (visit) => {
  const { page } = await visit({ query: "seed=4", pack: boardPack(Array(40).fill("blue-sky")) });
  await button(page, "Field Guide").click();
  await page.getByText("Cards found: 0 of").waitFor();
  await page.keyboard.press("Escape");
  await startSolo(page);
  await playUntil(page, isAsking(page));
  const { card } = await readQuestion(page);
  await answer(page, { right: false });
  await playUntil(page, "board");

  await page.goto(`${page.url()}&mode=guide`);
  await button(page, "Look again Cards: 1").click();
  const sticker = page.getByRole("button", { name: `look again: ${byLanguage(card.text as string).en}` });
  await sticker.click();
  await waitForScreen(page, "guide-card");
  const key = card.answers.find(({ correct }) => correct);
  const shown = await page.locator(".guide-answer").innerText();
  for (const text of [key.text, key["why"]]) assert.match(shown, byLanguage(text).en);
  assert.is(await page.locator("dialog a[rel=noreferrer]").getAttribute("href"), card["source"]);
  await page.keyboard.press("Escape");
  await sticker.and(page.locator(":focus")).waitFor();

  await page.keyboard.press("2");
  await page.locator(".guide-words [data-model=scrubber]").waitFor();
  assert.is(await page.locator(".guide-words span.picture").count(), 0, "every word has its own picture");
  await page.keyboard.press("3");
  await page.getByRole("row", { name: /Very high risk 10\+.*No running or hard play outside/ }).waitFor();
});

test.run();
