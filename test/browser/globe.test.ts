import * as assert from "uvu/assert";
import { inLanguage } from "../../content/text";
import { browserSuite, waitForScreen } from "../support/browser";
import { countryOn, typeGuess } from "../support/globe";
import { button } from "../support/play";
import { readStored } from "../support/storage";

const test = browserSuite("Globe Spinner");

test("US-001 US-002 US-003 US-004 the keyboard plays a round through a reload, and earns a passport stamp", async (visit) => {
  const { page } = await visit({ query: "mode=globe&seed=1" });
  await waitForScreen(page, "globe");
  await page.keyboard.press("Enter");
  const country = await countryOn(page);
  await typeGuess(page, "<b>zzz</b>");
  await page.locator(".globe-host", { hasText: "can’t find that" }).waitFor();
  assert.is(await page.locator(".globe-clues img").count(), 1);
  await typeGuess(page, "portugl");
  await page.locator(".globe-host", { hasText: "Portugal? Good try!" }).waitFor();
  while ((await readStored(page)).globe.round.clues < 2);

  await page.reload();
  await page.locator(".globe-clues", { hasText: inLanguage(country.food.text, "en") }).waitFor();
  await typeGuess(page, inLanguage(country.name, "es").toUpperCase());
  await page.waitForSelector(".globe-pin img");
  const name = inLanguage(country.name, "en");
  await page.getByRole("img", { name: `A globe that shows ${name}.` }).waitFor();
  assert.equal(
    await page.locator(".globe-card li").allTextContents(),
    [...country.facts, country.air].map(({ text }) => inLanguage(text, "en")),
  );
  const middle = await page.$eval("canvas.globe-ball", (ball: HTMLCanvasElement) =>
    ball
      .getContext("2d")
      .getImageData(ball.width / 2, ball.height / 2, 1, 1)
      .data.join(),
  );
  assert.is(middle, "255,201,51,255", "the country is in the middle of the globe, in yellow");
  await page.locator(".globe-news", { hasText: "New badge: First stamp" }).waitFor();
  await page.locator(".globe-progress", { hasText: "1 of 40" }).waitFor();
  await page.keyboard.press("p");
  await button(page, `2 stars ${name}`).waitFor();
});

test.run();
