import * as assert from "uvu/assert";
import { browserSuite, waitForScreen } from "../support/browser";
import { openGame, pass, setHidden, SMALL, start } from "../support/minigame-page";

const test = browserSuite("a minigame");

test("ABE.01 time waits for Start and stops on pause or a hidden tab, a held key is one tap, and Exit leaves", async (visit) => {
  const page = await openGame(visit, "bike", SMALL);
  const seconds = () => page.locator(".minigame-timer b").innerText();
  await page.getByText("Bikes make no exhaust").first().waitFor();
  await pass(page, 1200);
  await start(page);
  assert.is(await seconds(), "15");
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down("Space");
  await pass(page, 1500);
  await page.keyboard.up("Space");
  assert.is(await page.locator(".minigame-count").innerText(), "1 of 50 m");

  await page.keyboard.press("Escape");
  await waitForScreen(page, "pause");
  await pass(page, 2000);
  assert.is(await seconds(), "14");
  await page.keyboard.press("Enter");
  await waitForScreen(page, "minigame");
  await setHidden(page, true);
  await pass(page, 1000);
  await setHidden(page, false);
  await pass(page, 1000);
  assert.is(await seconds(), "13");
  await page.getByRole("button", { name: "Exit" }).click();
  await waitForScreen(page, "arcade");
});

test.run();
