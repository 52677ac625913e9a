// The ways to play and to lose that a story names, beyond winning by its buttons.
import type { Page } from "playwright-core";
import * as assert from "uvu/assert";
import { ORDER } from "../../minigames/biofilter/rules/world";
import { browserSuite } from "../support/browser";
import {
  click,
  control,
  drag,
  middleOf,
  openGame,
  pass,
  PHONE,
  playToResult,
  SMALL,
  start,
  swipe,
} from "../support/minigame-page";
import { wantedOn } from "../support/minigame-player";

const test = browserSuite("minigame stories");
const wordsOf = async (page: Page, part: string) => (await page.locator(`.minigame-${part}`).allInnerTexts()).join(" ");

async function begin(...options: Parameters<typeof openGame>) {
  const page = await openGame(...options);
  await start(page);
  return page;
}

test("MG.01 a tap on the floor clears nothing, and a swipe from it through a sprite does", async (visit) => {
  const page = await begin(visit, "clean-air", PHONE);
  await page.touchscreen.tap(195, 800);
  await pass(page, 200);
  assert.is(await wordsOf(page, "count"), "0 of 12");
  await swipe(page, [195, 800], await middleOf(page, (await wantedOn(page, "clean-air"))[0]));
  await pass(page, 100);
  assert.match(await wordsOf(page, "count"), /^[1-3] of 12/);
});

test("MG.02 each click on the hill plants one tree, for five seconds", async (visit) => {
  const page = await begin(visit, "trees", SMALL);
  const result = await playToResult(page, (playedMs) => page.mouse.click(150 + playedMs / 20, 300), 900);
  assert.match(result, /You planted 6 trees.*1 pompom cleared/s);
});

test("MG.03 swipes and arrows move between three named lanes, and roadworks end the trip with nothing", async (visit) => {
  const page = await begin(visit, "transit", PHONE);
  const lane = async () => (
    await pass(page, 100),
    page.locator("[aria-pressed=true]:focus").getAttribute("data-control")
  );
  assert.is(await wordsOf(page, "sign"), "Car Bus Metro");
  await swipe(page, [200, 400], [200, 520]);
  assert.is(await lane(), "bus");
  await page.keyboard.press("ArrowDown");
  assert.is(await lane(), "metro");
  assert.match(await playToResult(page), /lane was blocked.*No pompoms cleared/s);
});

test("MG.04 of three plants a dirty one adds a pompom, and the result names the clean one", async (visit) => {
  const page = await begin(visit, "energy", SMALL);
  assert.is(await wordsOf(page, "caption"), "Coal Diesel Wind");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await pass(page, 200);
  // The cards have gone, and a stray key must not land on Exit.
  await page.keyboard.press("Enter");
  assert.match(await playToResult(page), /Coal has to be burned.*Wind.*1 pompom added/s);
});

test("MG.05 a drag to the face wins, after a wrong mask and a drag that misses", async (visit) => {
  const page = await begin(visit, "mask", PHONE);
  await swipe(page, await middleOf(page, "scarf"), [195, 440]);
  await pass(page, 100);
  assert.match(await wordsOf(page, "news"), "Incorrect. Try again.");
  await drag(page, await middleOf(page, "bandana"), [20, 800]);
  await pass(page, 100);
  assert.match(await wordsOf(page, "prompt"), "1 try left");
  await drag(page, await middleOf(page, "n95"), [195, 440]);
  assert.match(await playToResult(page), "1 pompom cleared");
});

test("MG.05 two wrong masks end the round with no pompom cleared", async (visit) => {
  const page = await begin(visit, "mask", SMALL);
  for (const id of ["scarf", "bandana"]) await click(page, id);
  await pass(page, 100);
  assert.match(await wordsOf(page, "news"), "Out of attempts.");
  assert.match(await playToResult(page), "No pompoms cleared");
});

test("MG.08 ten drags from the middle to the bins sort ten items", async (visit) => {
  const page = await begin(visit, "recycling", SMALL);
  const [[left, top], [right, bottom]] = [await middleOf(page, "paper"), await middleOf(page, "metal")];
  let drags = 0;
  async function sort() {
    const [bin] = await wantedOn(page, "recycling");
    await drag(page, [(left + right) / 2, (top + bottom) / 2], await middleOf(page, bin));
    drags++;
  }
  assert.match(await playToResult(page, sort, 600), "Final score: 10.");
  assert.is(drags, 10);
});

test("MG.09 the intro teaches the order, a layer can be taken back, and a full tank focuses Run Filter", async (visit) => {
  const page = await openGame(visit, "biofilter", SMALL);
  assert.match(await wordsOf(page, "lesson"), /Charcoal.*Sand.*Gravel.*Plants/s);
  await start(page);
  const shown = [];
  for (const id of ["gravel", "undo", ...ORDER]) {
    await click(page, id);
    await pass(page, 100);
    shown.push(await wordsOf(page, "sign"));
  }
  assert.equal(shown.slice(0, 4), ["Gravel 2 3 4", "1 2 3 4", "Charcoal 2 3 4", "Charcoal Sand 3 4"]);
  assert.ok(await control(page, "run").evaluate((button) => button === document.activeElement));
});

test("MG.10 a wrong bin names the right one, and the next item comes as the timer runs", async (visit) => {
  const page = await begin(visit, "compost", SMALL);
  const [[bin], item] = [await wantedOn(page, "compost"), await wordsOf(page, "prompt")];
  await click(page, bin === "compost" ? "landfill" : "compost");
  await pass(page, 3400);
  assert.match(await wordsOf(page, "news"), new RegExp(`${item} goes in ${bin}`, "i"));
  assert.is.not(await wordsOf(page, "prompt"), item);
  assert.equal([await wordsOf(page, "timer b"), await wordsOf(page, "count")], ["27", "Score: 0"]);
});

test.run();
