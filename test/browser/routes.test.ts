import * as assert from "uvu/assert";
import { browserSuite, waitForScreen } from "../support/browser";
import { button } from "../support/play";
import { barOn, waitForSky } from "../support/routes-page";
import { readStored } from "../support/storage";

const test = browserSuite("Star Routes");

test("Menu, Loading/Saving: Enter alone finishes the first level, and the game reopens at the next with its stars kept", async (visit) => {
  const { page } = await visit({ query: "mode=routes" });
  await button(page, "2. Which way? Locked").waitFor();
  await page.keyboard.press("Enter");
  await waitForSky(page);
  for (const name of ["Add red triangle", "Add blue circle", "GO!"]) {
    await button(page, name).and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
  }
  await waitForScreen(page, "routes-result");
  await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  assert.match(await page.locator("#announcements").textContent(), "red triangle to Bblue circle to C");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "2. Which way?" }).waitFor();
  while ((await readStored(page)).routes.playing.level !== "fork");

  await page.reload();
  await waitForSky(page);
  await page.getByRole("heading", { name: "2. Which way?" }).waitFor();
  for (const key of "1123") await page.keyboard.press(key);
  await page.getByText("The bar is full").first().waitFor();
  await button(page, "Cell 3: blue circle").focus();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  assert.is(await barOn(page), "brr");
  await page.keyboard.press("Delete");
  assert.is(await barOn(page), "rr");

  await page.keyboard.press("Escape");
  await button(page, "1. Lift-off 3 of 3 stars, best score 1900").waitFor();
  await button(page, "Mute").click();
  while ((await readStored(page)).settings?.masterVolume !== 0);
  await page.mouse.move(900, 700);
  await page.mouse.down();
  await page.mouse.move(500, 700, { steps: 2 });
  await page.mouse.up();
  assert.is(await page.$eval(".map-scroller", ({ scrollLeft }) => scrollLeft), 400);
});

test.run();
