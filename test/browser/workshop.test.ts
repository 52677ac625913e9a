import * as assert from "uvu/assert";
import { builtInPack } from "../../content/built-in";
import { inLanguage } from "../../content/text";
import { browserSuite, waitForScreen } from "../support/browser";
import { everywhere, playUntil, startSolo } from "../support/play";
import { field } from "../support/workshop";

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

test.run();
