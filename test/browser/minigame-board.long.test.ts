import { existsSync, readdirSync } from "node:fs";
import * as assert from "uvu/assert";
import { browserSuite } from "../support/browser";
import { CONTENT } from "../support/game";
import { SMALL, start, stopClock } from "../support/minigame-page";
import { bestOf, PLANS, playWell } from "../support/minigame-player";
import { announced, everywhere, goOn, playUntil, pompomsOf, startSolo } from "../support/play";

const test = browserSuite("minigames on the board");
const CUP = 4;

/** For each game: something that a screen reader hears in play, and the words of the best result. */
const WINS: Record<string, [heard: RegExp, result: RegExp]> = {
  "clean-air": [/3 sprites left/, /all 12 Smog Sprites.*2 pompoms cleared/s],
  trees: [/A forest!/, /You planted 1\d trees.*2 pompoms cleared/s],
  transit: [/You reached the station/, /by Metro.*2 pompoms cleared/s],
  energy: [/clear blue sky/, /You lit up the town! Rushing water.*1 pompom cleared/s],
  mask: [/Correct! A snug N95/, /indoors still comes first.*1 pompom cleared/s],
  bike: [/Halfway!/, /Great job! You biked 50 metres!.*2 pompoms cleared/s],
  lights: [/\d: light on/, /Wasted energy: only \d+.*1 pompom cleared/s],
  recycling: [/Old metal can become/, /Final score: 10\..*2 pompoms cleared/s],
  biofilter: [/Yes! Sand stops small bits/, /4 of 4 layers.*not safe to drink.*2 pompoms cleared/s],
  compost: [/Worms turn that into rich soil/, /You got 1\d right.*2 pompoms cleared/s],
};

test("the browser tests have a plan for every game", async () => {
  const games = readdirSync("minigames").filter((id) => existsSync(`minigames/${id}/rules.ts`));
  assert.equal(Object.keys(PLANS).sort(), games.sort());
});

for (const ids of [Object.keys(PLANS).slice(0, 5), Object.keys(PLANS).slice(5)]) {
  const stories = ids.map((id) => PLANS[id].story).join(" ");
  test(`ABE.01 ${stories} each green spot opens its game, the keyboard alone wins it, a screen reader follows, and Continue pays just what was won`, async (visit) => {
    // One space does what five green spots do, and after each puts back what its landing and a win clear.
    const effects = ids.flatMap((id) => [
      ...CONTENT.spots.get(id).effects,
      { type: "pompoms", amount: 1 - bestOf(id) },
    ]);
    const { page } = await visit({
      ...SMALL,
      query: "seed=1",
      pack: everywhere([{ type: "pompoms", amount: CUP }, ...effects]),
      before: (opened) => opened.clock.install(),
    });
    await startSolo(page, { character: "Scientist" });
    for (const id of ids) {
      await playUntil(page, "minigame-intro");
      await page.waitForSelector(".minigame-play", { state: "attached" });
      await stopClock(page);
      await start(page);
      const [heard, best] = WINS[id];
      const result = await playWell(page, id, "keyboard");
      assert.match(result, best);
      assert.match(result, `Lung Cup: ${CUP - 1 + bestOf(id)}`);
      assert.match((await announced(page)).join("\n"), heard);
      await page.clock.resume();
      await goOn(page);
    }
    await playUntil(page, "board");
    assert.equal(await pompomsOf(page), [CUP]);
  });
}

test.run();
