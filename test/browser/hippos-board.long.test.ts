import * as assert from "uvu/assert";
import { browserSuite } from "../support/browser";
import { pondDrawn, pressSymbols } from "../support/hippos-page";
import { button } from "../support/play";
import { installVoices, said } from "../support/voices";

const test = browserSuite("Hippo Pond's board");

test("the board speaks and shows only what was pressed, and a ban outlasts more", async (visit) => {
  const { page } = await visit({ query: "mode=hippos", before: installVoices });
  await button(page, "Start").click();
  await pondDrawn(page);
  async function conduct(symbols: string[], sentence: string) {
    await pressSymbols(page, ...symbols, "go");
    assert.is((await said(page)).at(-1), sentence);
  }

  await conduct(["more"], "More!");
  await page.locator(".pond-sentence", { hasText: "Pick one!" }).waitFor();
  await conduct(["dont-eat", "apple", "banana"], "Don’t eat banana!");
  for (const [symbols, sentence] of [
    [["more"], "More!"],
    [["more", "banana"], "More banana!"],
    [["apple", "more"], "More apple!"],
  ] as const) {
    await conduct([...symbols], sentence);
    await page.locator(".pond-said", { hasText: sentence }).waitFor();
    assert.is(await page.locator(".pond-rule.dont-eat").textContent(), "Don’t eat banana!");
  }
});

test.run();
