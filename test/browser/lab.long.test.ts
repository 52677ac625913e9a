import * as assert from "uvu/assert";
import { browserSuite, waitForScreen } from "../support/browser";
import { button } from "../support/play";

const test = browserSuite("Air Lab");

test("the keyboard solves a challenge, and its star is still there after a reload", async (visit) => {
  const { page } = await visit({ query: "mode=lab" });
  await waitForScreen(page, "lab");
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await waitForScreen(page, "lab-challenges");
  await page.keyboard.press("2");
  await page.getByRole("heading", { name: "Open for business" }).waitFor();
  await page.locator(".lab-sign", { hasText: "10 High risk" }).waitFor();

  for (const key of ["Home", "Tab", "Home"]) await page.keyboard.press(key);
  await page.locator(".lab-sign", { hasText: "Low risk" }).waitFor();
  assert.is(await page.getByText("You did it!").count(), 0, "closing the factory is not a solution");
  for (const key of ["Tab", "End", "Shift+Tab", "ArrowRight", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await page.locator("#announcements", { hasText: "You did it!" }).waitFor({ state: "attached" });
  assert.is(await page.locator(".lab-challenge .met").count(), 2);
  await page.keyboard.press("ArrowLeft");
  await page.locator(".lab-why", { hasText: "The factory burns less fuel" }).waitFor();
  assert.not.match(await page.locator(".lab-why").innerText(), "You did it!", "the slider has gone back");
  await page.keyboard.press("ArrowRight");
  await button(page, "Next challenge").click();
  await page.getByRole("heading", { name: "Rush hour" }).waitFor();

  await page.reload();
  await button(page, "Challenges 1 of 6").click();
  await button(page, "Open for business Solved").waitFor();
  await page.keyboard.press("Escape");
  await waitForScreen(page, "lab");
  await page.keyboard.press("Escape");
  await waitForScreen(page, "title");
  await page.locator("#stage canvas").waitFor({ state: "hidden" });
});

test.run();
