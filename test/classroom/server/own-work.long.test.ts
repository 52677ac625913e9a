import { test } from "uvu";
import * as assert from "uvu/assert";
import { inLanguage } from "../../../content/text";
import { PACK_ROUTES } from "../../../src/classroom/protocol/packs";
import { WORKBENCH_ROUTES as ROUTES } from "../../../src/net/workbench";
import { call } from "../../../src/net/route";
import { NO_WORK } from "../../../src/save/packs";
import { answersOf } from "../../../systems/rules/questions";
import { contentOf, must, startGame } from "../../support/classroom";
import { classroomSuite, refused } from "../../support/classroom-suite";
import { CONTENT } from "../../support/game";

const suite = classroomSuite();
const answers = [
  { text: "Yes", correct: true },
  { text: "No", correct: false },
];
const cards = [1, 2, 3, 4, 5].map((number) => ({ id: `hers-${number}`, kind: "quiz", text: `${number}?`, answers }));
const PACK = { format: 1, id: "workshop", cards };

test("in a room, a pupil meets all five of her questions in each game, and no other if she says so", async () => {
  must(await (await suite.server.teacher()).call(PACK_ROUTES.savePack, { pack: PACK }));
  for (const ownCardsOnly of [false, true]) {
    const { pupils } = await suite.lesson(1, { packs: ["workshop"], board: "northern-trail", seed: 1, ownCardsOnly });
    for (let round = 0; round < 2; round++) {
      const game = await startGame(pupils[0]);
      game.play(Infinity);
      await game.report();
      const met = new Set(answersOf(game.world, 0).map(({ card }) => card));
      assert.ok(cards.every(({ id }) => met.has(id)));
      assert.is(met.size === cards.length, ownCardsOnly);
    }
  }
});

test("a room's pupils are not sent an old translation as current", async () => {
  const [fact] = [...CONTENT.cards.values()].filter(({ kind }) => kind === "fact");
  const pack = { format: 1, id: "old", cards: [{ ...fact, text: { ...(fact.text as object), en: "Mended." } }] };
  must(await (await suite.server.teacher()).call(PACK_ROUTES.savePack, { pack }));
  const { pupils } = await suite.lesson(1, { packs: ["old"] });
  assert.is(inLanguage((await contentOf(pupils[0])).cards.get(fact.id).text, "fr"), "Mended.");
});

test("a Workshop starts as the pack that the account had, and takes no late, foreign or misshapen save", async () => {
  const [ada, bo] = [await suite.server.teacher("ada"), await suite.server.teacher("bob")];
  must(await ada.call(PACK_ROUTES.savePack, { pack: PACK }));
  const { owner, revision, work } = must(await ada.call(ROUTES.readWorkbench, {}));
  assert.equal([revision, work], [0, { ...NO_WORK, own: PACK }]);

  const save = async (teacher, input) =>
    must(await teacher.call(ROUTES.saveWorkbench, { owner, work, ...input })).isSaved;
  assert.not(await save(bo, { revision }));
  assert.equal(must(await bo.call(ROUTES.readWorkbench, {})).work, NO_WORK);
  assert.ok(await save(ada, { revision, work: NO_WORK }));
  assert.not(await save(ada, { revision }));
  await refused(ada.call(ROUTES.saveWorkbench, { owner, revision: 1, work: { own: 7 } }), "malformed");
  assert.equal(must(await ada.call(ROUTES.readWorkbench, {})), { ok: true, owner, revision: 1, work: NO_WORK });
  assert.equal(must(await ada.call(PACK_ROUTES.listPacks, {})).packs, []);

  assert.is(must(await call(suite.server, ROUTES.findWorkbench, {})).workbench, null);
  await refused(call(suite.server, ROUTES.readWorkbench, {}), "signed-out");
});

suite.run();
