import * as assert from "uvu/assert";
import { DAY_MS } from "../../src/classroom/server/time";
import { waitForScreen } from "../support/browser";
import { until } from "../support/classroom";
import { playUntil } from "../support/play";
import { openClass, playAlone, resultsOn, schoolSuite, takeName, visitClass } from "../support/pupil";
import { openWifi } from "../support/wifi";

const test = schoolSuite("a device that was offline at the bell");

test("its game counts when anyone opens the title screen the next day", async (visit, school) => {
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

test.run();
