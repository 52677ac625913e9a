import { readFileSync } from "node:fs";
import Papa from "papaparse";
import type { Page } from "playwright-core";
import * as assert from "uvu/assert";
import { violationsOn } from "../support/audit";
import { waitForScreen } from "../support/browser";
import { until } from "../support/classroom";
import { scoresIn } from "../support/classroom-pond";
import { barsOn, finalScoresOn, pickRole, pictured, pondDrawn, pressSymbols, visitPond } from "../support/hippos-page";
import { withSettings } from "../support/minigame-page";
import { button } from "../support/play";
import { schoolSuite, visitClass } from "../support/pupil";
import { codeOn, visitDesk } from "../support/teacher";
import { installVoices, said } from "../support/voices";
import { openWifi } from "../support/wifi";

const test = schoolSuite("hippos");

/** Four ponds are drawn at once, so each is small. */
const SMALL = { viewport: { width: 720, height: 420 } };

test("a conductor, two hippos and a spectator play through a reconnect, and the export agrees with the final scores", async (visit, school) => {
  const { page: desk } = await visitDesk(visit, school.server.base, school.teacher);
  await button(desk, "Set up Hippo Pond").click();
  for (const name of ["Classic", "3", "Robots take the free edges"]) await button(desk, name).click();
  await desk.getByLabel("Name of folder 1").fill("<b>Mine</b>");
  await desk.keyboard.press("Enter");
  const code = await codeOn(desk);

  const wifi = await openWifi(school.server.port);
  try {
    const conductor = await visitPond(visit, school.base, code, SMALL);
    await pickRole(conductor, "pond-conductor");
    const pink = await visitPond(visit, wifi.base, code, SMALL);
    await pickRole(pink, "hippo-bottom");
    const purple = await visitClass(visit, school.base, SMALL);
    await button(purple, "Join a class").click();
    await purple.locator("#room-code").fill(code.toLowerCase());
    await purple.keyboard.press("Enter");
    await pickRole(purple, "hippo-left");
    assert.ok(await pictured(purple, "hippo-bottom").isDisabled());
    const spectator = await visitPond(visit, school.base, code, { ...SMALL, reducedMotion: "no-preference" });
    await pickRole(spectator, "pond-watch");

    await button(conductor, "Start").click();
    await pressSymbols(conductor, "eat", "apple", "banana", "go");
    assert.equal((await said(conductor)).slice(-4), ["eat", "<b>Mine</b>", "banana", "Eat banana!"]);
    await spectator.locator(".pond-rule.eat", { hasText: "Eat banana!" }).waitFor();
    await until(async () => {
      await Promise.all([pink.keyboard.press("ArrowRight"), button(purple, "Purple hippo: up").click()]);
      await Promise.all([
        pink.keyboard.press("ArrowLeft", { delay: 300 }),
        button(purple, "Purple hippo: down").click({ delay: 300 }),
      ]);
      return Object.values(await barsOn(spectator)).every((score) => score > 0);
    });

    wifi.cut();
    await pink.waitForSelector('[data-hold="offline"]');
    const before = await barsOn(pink);
    await conductor.reload();
    await waitForScreen(conductor, "hippos-conductor");
    wifi.mend();
    await pink.waitForSelector("[data-hold]", { state: "detached" });
    await button(pink, "Pink hippo: left").waitFor();
    assert.ok((await barsOn(pink)).bottom >= before.bottom);

    await pressSymbols(conductor, "more", "go", "burn", "freeze", "go");
    const [scores, ...others] = await Promise.all([spectator, conductor, pink, purple].map(finalScoresOn));
    assert.equal(others, [scores, scores, scores]);
    assert.ok(scores.bottom > 0 && scores.left > 0);
    async function download(name: string): Promise<string> {
      const [file] = await Promise.all([desk.waitForEvent("download"), desk.getByRole("link", { name }).click()]);
      return readFileSync(await file.path(), "utf8").trim();
    }
    const log = JSON.parse(await download("JSON"));
    for (const rows of [log, Papa.parse(await download("CSV"), { header: true }).data])
      assert.equal(scoresIn(rows), { added: scores, final: scores });
    assert.equal(
      log.filter(({ event }) => event === "select").map(({ item }) => item),
      ["eat", "fruit", "banana", "go", "more", "go", "traps", "freeze", "go"],
    );
    await desk.locator(".pond-result").waitFor();
    assert.equal((await desk.locator(".pond-result b").allTextContents()).map(Number), Object.values(scores));
  } finally {
    wifi.close();
  }
});

test("with no server a conductor launches by one switch, and every press is spoken", async (visit) => {
  const before = async (page: Page) => {
    await Promise.all([
      installVoices(page),
      withSettings({ oneSwitch: true, scanMs: 300 })(page),
      page.clock.install(),
    ]);
  };
  const { page } = await visit({ query: "mode=hippos", before, ...SMALL });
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
