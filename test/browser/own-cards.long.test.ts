import * as assert from "uvu/assert";
import { browserSuite } from "../support/browser";
import { boardPack, isAsking, playUntil, readQuestion, startSolo } from "../support/play";

const test = browserSuite("a pack's own cards");
const answers = [{ text: "Yes", correct: true }, { text: "No" }];
const cards = [1, 2, 3].map((number) => ({ id: `q-${number}`, kind: "quiz", text: `Ours ${number}?`, answers }));

test("on a device, only a pack's questions are asked, at a gate and on plain spaces, until all are met", async (visit) => {
  const cities = ["vancouver", "halifax"].map((city, index) => ({ city, space: 1 + index * 2 }));
  const { page } = await visit({ pack: boardPack([null], { cities }, { cards, rules: { ownCardsOnly: true } }) });
  await startSolo(page);
  const asked = new Set<string>();
  async function isOver(screen: string) {
    if (await isAsking(page)()) asked.add((await readQuestion(page, cards)).card.id);
    return screen === "results";
  }
  await playUntil(page, isOver, { cards });
  assert.equal([...asked].sort(), ["q-1", "q-2", "q-3"]);
});

test.run();
