import * as assert from "uvu/assert";
import { builtInPack } from "../../content/built-in";
import { inLanguage } from "../../content/text";
import { browserSuite, waitForScreen } from "../support/browser";
import { answer, button, everywhere, goOn, playUntil, pompomsOf, settled, startSolo } from "../support/play";
import { readStored } from "../support/storage";
import { download, field, fileOf, finish, pick } from "../support/workshop";

const test = browserSuite("Workshop");
const CARDS = builtInPack().cards;
const search = (page) => page.getByRole("searchbox");

/** Opens the Workshop on a built-in card, in a game where that card is all that a blue spot can deal. */
async function openOnlyCard(visit, kind: string) {
  const card = CARDS.find((each) => each.kind === kind && (each.level ?? "easy") === "easy");
  const cards = CARDS.filter((other) => other.kind === kind && other !== card).map((other) => ({
    ...other,
    hidden: true,
  }));
  const { page } = await visit({ query: "mode=workshop", pack: { ...everywhere([{ type: "card", kind }]), cards } });
  const text = inLanguage(card.text, "en");
  await search(page).fill(text);
  await page.locator(".card-tile:not(.put-away)", { hasText: text }).getByText(text).click();
  return page;
}

async function dealAfterReload(page) {
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await waitForScreen(page, "title");
  await page.reload();
  await startSolo(page);
  await playUntil(page, "card");
}

test("AD.01 a corrected fact shows in the preview, is saved, and is what a blue spot deals", async (visit) => {
  const page = await openOnlyCard(visit, "fact");
  await field(page, "Fact").fill("Our school garden has twelve maples.");
  assert.is(await page.locator(".card .lead").textContent(), "Our school garden has twelve maples.");
  await page.getByText("Saved in this browser").waitFor();
  await dealAfterReload(page);
  assert.is(await page.locator(".card .lead").textContent(), "Our school garden has twelve maples.");
});

test("AD.02 a rewritten question is asked on a blue spot, and judged by its new right answer", async (visit) => {
  const page = await openOnlyCard(visit, "quiz");
  const card = { text: "Which trip makes no exhaust?", answers: [{ text: "By scooter", correct: true }] };
  await field(page, "Question").fill(card.text);
  await page
    .getByRole("button", { name: /Answer \d is right/, pressed: false })
    .first()
    .click();
  await page.locator(".is-key textarea").first().fill("By scooter");
  await page.locator(".is-key textarea").last().fill("Feet do the work.");
  await page.getByText("Saved in this browser").waitFor();
  await dealAfterReload(page);
  await answer(page, { cards: [card] });
  await page.locator(".card.green", { hasText: "Feet do the work." }).waitFor();
});

test("a spot made in the Workshop is played onto, and its effects hold only where their conditions do", async (visit) => {
  const { page } = await visit({ query: "mode=workshop&seed=1" });
  await button(page, "Boards").click();
  await button(page, "New spot").click();
  await page.keyboard.type("Idling ferry");
  await button(page, "Grey spot").click();
  await button(page, "Add an effect").click();
  await button(page, "Take 1 pompom.").click();
  await button(page, "More").dblclick();
  await button(page, "Add an effect").click();
  await button(page, "Take 1 pompom.").click();
  await button(page, "Only if…").last().click();
  await button(page, "you are not the Cyclist").click();
  await finish(page);

  await page.getByRole("button", { name: /^Space 2:/ }).click();
  for (let space = 3; space <= 7; space++) for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await button(page, "Space 7: Idling ferry").waitFor();
  await button(page, "Play-test").click();
  await button(page, "Cyclist").click();
  await button(page, "Start").click();
  await waitForScreen(page, "board");
  await goOn(page);
  await settled(page);
  assert.equal(await pompomsOf(page), [3]);
  await page.locator("#announcements", { hasText: "Idling ferry" }).waitFor({ state: "attached" });

  await button(page, "Back to the Workshop").click();
  await button(page, "Undo").click();
  await button(page, "Space 7: Wildfire smoke").waitFor();
  assert.not(
    Object.keys(await readStored(page)).some((key) => key.startsWith("game:")),
    "a play-test is not saved",
  );
});

test("every card goes out as CSV and comes back unchanged, and a changed row comes back changed", async (visit) => {
  const { page } = await visit({ query: "mode=workshop" });
  const { text } = await download(page, "Export CSV");
  await button(page, "Import questions").click();
  await pick(page, () => button(page, "Choose a file").click(), fileOf("cards.csv", text));
  await page
    .getByRole("heading", { name: `${CARDS.length} cards found. ${CARDS.length} are already here, unchanged.` })
    .waitFor();

  const changed = text.replace(
    `"${inLanguage(CARDS.find(({ kind }) => kind === "fact").text, "en")}"`,
    '"=1+1, ""said"" Zoë"',
  );
  await page.keyboard.press("Escape");
  await button(page, "Import questions").click();
  await pick(page, () => button(page, "Choose a file").click(), fileOf("cards.csv", changed));
  await button(page, "Replace 1 card").click();
  assert.equal(await page.locator(".tile-words").allTextContents(), ['=1+1, "said" Zoë']);
  assert.match((await download(page, "Export CSV")).text, `"'=1+1, ""said"" Zoë"`);
});

test.run();
