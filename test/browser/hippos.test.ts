import type { Page } from "playwright-core";
import * as assert from "uvu/assert";
import { violationsOn } from "../support/audit";
import { browserSuite, waitForScreen } from "../support/browser";
import { pondDrawn } from "../support/hippos-page";
import { withSettings } from "../support/minigame-page";
import { installVoices, said } from "../support/voices";

const test = browserSuite("hippos");

test("with no server a conductor launches by one switch, and every press is spoken", async (visit) => {
  const before = async (page: Page) => {
    await Promise.all([
      installVoices(page),
      withSettings({ oneSwitch: true, scanMs: 300 })(page),
      page.clock.install(),
    ]);
  };
  const { page } = await visit({ query: "mode=hippos", before, viewport: { width: 720, height: 420 } });
  await waitForScreen(page, "hippos-lineup");
  await page.clock.pauseAt(Date.now() + 60_000);
  /** Lets the scan come round to a button, and presses the switch. */
  async function choose(name: string, press = () => page.keyboard.press("Space")): Promise<void> {
    await page.clock.runFor(250);
    for (let steps = 0; (await page.locator(":focus").innerText()) !== name; steps++) {
      assert.ok(steps < 14, `The scan never reached ${name}.`);
      await page.clock.runFor(300);
    }
    await press();
  }
  await choose("Start");
  await waitForScreen(page, "hippos-play");
  for (const name of ["don’t eat", "vegetables", "corn"]) await choose(name);
  // A bounce, which launches nothing.
  await page.keyboard.press("Space");
  assert.is(await page.locator(".pond-key, .pond-go").count(), 10);
  assert.is(await page.locator(":focus").innerText(), "Go!");
  await choose("Go!");
  // Some switches send a click, wherever the pointer rests.
  const water = await page.locator(".pond-window").boundingBox();
  await choose("back", () => page.mouse.click(water.x + 20, water.y + 20));
  assert.equal(await said(page), ["don’t eat", "vegetables", "corn", "Don’t eat corn!", "back"]);
  assert.match(await page.locator(".pond-rule.dont-eat").textContent(), "Don’t eat corn!");
  await page.clock.resume();
  await pondDrawn(page);
  assert.equal(await violationsOn(page), []);
});

test.run();
