import * as assert from "uvu/assert";
import { pupilsOf } from "../../src/games/trail/protocol/dashboard";
import { waitForScreen } from "../support/browser";
import { joinPupil, until } from "../support/classroom";
import { button, goOn } from "../support/play";
import { openClass, schoolSuite, takeName, visitClass } from "../support/pupil";

const test = schoolSuite("joining a class");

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
    await page.locator(".pupil-snag", { hasText }).waitFor();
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

test("AD.03 a link joins at once, and the next child at the device gets a seat of their own", async (visit, school) => {
  const room = await openClass(school.teacher, { allowsTyping: true });
  const page = await visitClass(visit, `${school.base}?room=${room.code.toLowerCase()}`);
  await takeName(page, "<b>Ada");
  await button(page, "Switch player").click();
  await button(page, "Someone new").click();
  await page.getByLabel("Or type a nickname").fill("<B>ada");
  await page.keyboard.press("Enter");
  await page.locator(".pupil-snag", { hasText: "A classmate has that name" }).waitFor();
  await takeName(page, "Bo");
  await page.reload();
  await page.getByRole("heading", { name: "Hello, Bo!" }).waitFor();
  await button(page, "Switch player").click();
  await button(page, "<b>Ada").click();
  await page.getByRole("heading", { name: "Hello, <b>Ada!" }).waitFor();
  await until(() => `${pupilsOf(room.watch.state).map(({ isOnline }) => isOnline)}` === "true,false");

  await room.remove();
  await page.locator(".pupil-snag", { hasText: "That class is gone" }).waitFor();
});

test("a site with no server offers no class, and a link to one opens the title screen", async (visit) => {
  const { page } = await visit({ query: "room=CDFHJK" });
  await waitForScreen(page, "title");
  assert.is(await button(page, "Join a class").count(), 0);
  await goOn(page);
  await waitForScreen(page, "setup");
});

test.run();
