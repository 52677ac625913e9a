import * as assert from "uvu/assert";
import { loadContent, parsePack } from "../../content/built-in";
import { inLanguage } from "../../content/text";
import { browserSuite, waitForScreen } from "../support/browser";
import { CONTENT } from "../support/game";
import { button } from "../support/play";
import { addPacks, download, field, finish } from "../support/workshop";

const test = browserSuite("Workshop's words and names");
const QUIZ = [...CONTENT.cards.values()].find(({ kind }) => kind === "quiz");
const WRONG = QUIZ.answers.findIndex(({ correct }) => !correct);
const asked = ({ text, answers }, language: string) =>
  [{ text }, ...answers].map((it) => inLanguage(it.text, language));
const previewed = (page) => page.locator(".card .lead, .card .answer > span:first-of-type").allTextContents();
const pickLanguage = (page, name: string) => page.getByRole("combobox", { name: "Language" }).selectOption(name);

async function exported(page) {
  await button(page, "Packs").click();
  return parsePack((await download(page, "Export pack")).text).pack;
}

test("corrected answers are shown in English to French players until the French is mended or found right", async (visit) => {
  const { page } = await visit({ query: "mode=workshop" });
  await page.locator(".tile-words").first().click();
  await field(page, `Answer ${WRONG + 1}`).fill("The new right answer");
  await button(page, `Answer ${WRONG + 1} is right`).click();
  await field(page, "Question").press("End");
  await page.keyboard.type("!!");
  const english = await previewed(page);
  await button(page, "Français").click();
  assert.equal(await previewed(page), english);
  await field(page, `Answer ${WRONG + 1}`).fill("La bonne réponse");
  assert.equal(await previewed(page), english);
  await button(page, "Still right").click();
  const french = asked(QUIZ, "fr").with(WRONG + 1, "La bonne réponse");
  assert.equal(await previewed(page), french);
  await finish(page);
  await page.reload();

  const card = loadContent([await exported(page)]).cards.get(QUIZ.id);
  assert.equal([asked(card, "fr"), asked(card, "es")], [french, english]);
});

test("a French page does not show the old French of a hand-written pack's corrected card", async (visit) => {
  const pack = { format: 1, id: "mended", cards: [{ ...QUIZ, text: { ...(QUIZ.text as object), en: "Mended?" } }] };
  const { page } = await visit({ query: "mode=workshop&lang=fr", pack });
  assert.is(await page.locator(".tile-words").first().textContent(), "Mended?");
});

test("a new card can be written in French alone, after a false start in English", async (visit) => {
  const { page } = await visit({ query: "mode=workshop" });
  await button(page, "New card").click();
  await field(page, "Question").fill("Quel");
  await field(page, "Question").fill("");
  await pickLanguage(page, "Français");
  for (const name of ["Question", "Answer 1", "Answer 2"]) await field(page, name).fill(`Mots de ${name}`);
  await finish(page);
  assert.equal((await exported(page)).cards[0].text, { fr: "Mots de Question" });
});

test("a new board's cities and spots change on no other board, and shortening it says what moved", async (visit) => {
  const { page } = await visit({ query: "mode=workshop" });
  await button(page, "Boards").click();
  await button(page, "New board").click();
  for (const [index, name] of ["Maple Creek", "Port Hope"].entries()) {
    await field(page, `City ${index + 1}`).selectText();
    await page.keyboard.type(name);
  }
  await button(page, "Add a city").click();
  for (let length = 20; length > 10; length--)
    await page
      .getByRole("group", { name: `${length} spaces` })
      .getByRole("button", { name: "Less" })
      .click();
  await page.getByText("Moved back to fit: My town.").waitFor();
  await button(page, "Done").click();

  const { label } = CONTENT.spots.get("traffic");
  await page
    .locator(".palette")
    .getByRole("button", { name: inLanguage(label, "en"), exact: true })
    .click();
  await page.getByRole("button", { name: /^Space 3:/ }).click();
  await button(page, `Change: ${inLanguage(label, "en")}`).click();
  await button(page, "Change it on this board only").click();
  await field(page, "Name").fill("School run");
  await finish(page);

  const pack = await exported(page);
  const content = loadContent([pack]);
  const [board] = pack.boards;
  assert.equal(
    board.cities.map(({ city }) => inLanguage(content.cities.get(city).name, "fr")),
    ["Maple Creek", "Port Hope", "My town"],
  );
  assert.is(inLanguage(content.spots.get(board.spaces[2]).label, "es"), "School run");
  for (const id of ["vancouver", "halifax"]) assert.equal(content.cities.get(id), CONTENT.cities.get(id));
  assert.equal(content.spots.get("traffic").label, label);
});

test("two old exports called my-pack are both kept, and Use only my cards travels with the pack", async (visit) => {
  const { page } = await visit({ query: "mode=workshop" });
  await button(page, "Packs").click();
  for (const id of ["first", "second"]) {
    await addPacks(page, { format: 1, id: "my-pack", cards: [{ id, kind: "fact", text: id }] });
    await waitForScreen(page, "workshop-packs");
  }
  assert.is(await page.locator(".kept-pack").count(), 2);
  await page.getByRole("button", { name: "Use only my cards" }).click();
  assert.equal((await exported(page)).rules, { ownCardsOnly: true });
});

test.run();
