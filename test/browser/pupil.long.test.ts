import * as assert from "uvu/assert";
import { DAY_MS } from "../../src/classroom/server/time";
import { pupilsOf } from "../../src/games/trail/protocol/dashboard";
import { waitForScreen } from "../support/browser";
import { joinPupil, until } from "../support/classroom";
import { button, goOn, playUntil } from "../support/play";
import { openClass, playAlone, resultsOn, schoolSuite, takeName, visitClass } from "../support/pupil";
import { openWifi } from "../support/wifi";

const test = schoolSuite("joining a class, and finishing late");

test("a game that was offline at the bell counts when anyone opens the title screen the next day", async (visit, school) => {
  const room = await openClass(school.teacher, { board: "quizzes" });
  const wifi = await openWifi(school.server.port);
  const page = await visitClass(visit, `${wifi.base}?room=${room.code}`);
  const name = await takeName(page);
  await playAlone(page);
  wifi.cut();
  await playUntil(page, "results");
  const [shown] = await resultsOn(page);
  const tomorrow = await page.context().newPage();
  await page.close();
  await room.end();
  assert.is((await room.pupil(name)).game.commands, 0);

  school.server.skip(DAY_MS);
  wifi.mend();
  await tomorrow.goto(wifi.base);
  await waitForScreen(tomorrow, "title");
  await until(async () => (await room.pupil(name)).game.status === "finished");
  const { pompoms, stars } = (await room.pupil(name)).standing;
  assert.equal(shown, { name, pompoms, stars });
  wifi.close();
});

test("AD.03 a wrong, a closed and an expired code each say which, and the right one works in any case", async (visit, school) => {
  const [room, closed, ended] = await Promise.all([1, 2, 3].map(() => openClass(school.teacher)));
  await Promise.all([closed.change({ isJoinable: false }), ended.end(), joinPupil(school.server.base, room.code)]);
  const page = await visitClass(visit, school.base);
  await button(page, "Join a class").click();
  await waitForScreen(page, "class-code");
  async function enter(code: string) {
    await page.keyboard.press("Control+A");
    await page.keyboard.type(code);
    await page.keyboard.press("Enter");
  }

  const refusals = {
    NOPE: "No class has that code",
    [closed.code]: "closed to new players",
    [ended.code]: "has expired",
  };
  for (const [code, hasText] of Object.entries(refusals)) {
    await enter(code);
    await page.locator(".pupil-refusal", { hasText }).waitFor();
  }
  await enter(` ${room.code.slice(0, 3).toLowerCase()} ${room.code.slice(3)} `);
  await waitForScreen(page, "class-name");
  const drawn = await page.locator(".pupil-nickname").textContent();
  assert.is(await page.locator("input").count(), 0);
  await button(page, "Another name").click();
  await page.locator(".pupil-nickname", { hasNotText: new RegExp(`^${drawn}$`) }).waitFor();
  await room.pupil(await takeName(page));
  assert.equal(
    [room, closed, ended].map(({ watch }) => pupilsOf(watch.state).length),
    [2, 0, 0],
  );
});

test("a site with no server offers no class, and a link to one opens the title screen", async (visit) => {
  const { page } = await visit({ query: "room=CDFHJK" });
  await waitForScreen(page, "title");
  assert.is(await button(page, "Join a class").count(), 0);
  await goOn(page);
  await waitForScreen(page, "setup");
});

test.run();
