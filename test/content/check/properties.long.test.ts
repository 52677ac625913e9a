import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { jsonFaults } from "../../../content/check/json";
import { EXCESSES } from "../../../content/check/limits";
import { checkPack } from "../../../content/check/pack";
import { createContent, mapPackTexts, type Content } from "../../../content/content";
import { builtInPack } from "../../../content/built-in";
import { simulate } from "../../../systems/simulate";
import { bakePixels } from "../../../systems/render/bake/bake";
import { createLayout } from "../../../systems/board/layout/layout";
import { synthesise } from "../../../systems/render/synth/synthesise";
import { damaged, mutated } from "../../support/mutations";
import { EXAMPLES, HARBOUR } from "../../support/packs";

/** The built-in game with a tenth of its cards and no interface, so that each check is quick. */
const whole = builtInPack();
const GAME = { ...whole, strings: {}, cards: whole.cards.filter((_, index) => index % 10 === 0) };
const check = (source: unknown) => checkPack(source, "mod.json", [GAME]);

const { models, regions, sounds, ...north } = mapPackTexts(EXAMPLES["northern-trail"], () => "Words");
const { rules, characters, weather, seasons, solutions, minigames } = mapPackTexts(whole, () => "Words");
const everything = [
  { type: "pompoms", amount: 3, when: { pompomsAtMost: 6, aqhiAtLeast: 2 } },
  { type: "move", spaces: -3 },
  { type: "move", spaces: 2 },
  { type: "card" },
  { type: "minigame", minigame: "bike" },
  { type: "weather", weather: "inversion" },
  { type: "emissions", scale: 2 },
];
const busy = {
  format: 1,
  id: "busy",
  spots: [
    { id: "a", colour: "green", effects: everything },
    {
      id: "b",
      colour: "boss",
      effects: [{ type: "choice", options: ["x", "y"].map((label) => ({ label, effects: everything.slice(0, 2) })) }],
    },
  ],
  boards: [
    {
      id: "busy",
      name: "Busy",
      spaces: ["a", "a", "traffic", "b", "a", "factory", "a", "a", "a"],
      cities: [
        { city: "calgary", space: 2, crate: true },
        { city: "halifax", space: 9 },
      ],
      shortcuts: [{ from: 5, to: 8 }],
    },
  ],
};

function assertPlays(content: Content, board: string) {
  createLayout(content, content.boards.get(board));
  const result = simulate(content, { games: 1, seed: 1, accuracies: [0, 0.6, 1], board });
  assert.ok(result.meanTurns >= 1 && result.meanPompoms >= 0 && result.meanPompoms <= 10);
}

/** Runs a body on each mutated pack that is accepted, and insists that a fair share are. */
function forAccepted(packs: object[], numRuns: number, body: (pack, content: Content) => void) {
  let accepted = 0;
  fc.assert(
    fc.property(mutated(packs), (written) => {
      const { pack, problems } = check(written);
      assert.is(
        pack === null,
        problems.some(({ severity }) => severity === "error"),
      );
      if (!pack) return;
      accepted++;
      body(pack, createContent([GAME, pack]));
    }),
    { seed: 6, numRuns },
  );
  assert.ok(accepted > numRuns / 5, `Only ${accepted} were accepted.`);
}

test("no damaged file crashes or hangs the checker, which agrees with JSON.parse on what is JSON", () => {
  const files = [HARBOUR, EXAMPLES.lookout, busy].map((pack) => JSON.stringify(pack, null, 1));
  fc.assert(
    fc.property(damaged(files), (bytes) => {
      const text = new TextDecoder().decode(bytes);
      const { pack, problems } = check(text);
      assert.ok(pack || problems.length > 0);
      const fault = jsonFaults(text).find(({ isReadable }) => !isReadable);
      if (fault?.message === EXCESSES.depth) return;
      (fault ? assert.throws : assert.not.throws)(() => JSON.parse(text));
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test("any JSON value at all is read as JSON, and refused as a pack without a crash", () => {
  fc.assert(
    fc.property(
      fc.json({ maxDepth: 4, stringUnit: "binary" }),
      (text) => jsonFaults(text).length === 0 && !check(text).pack,
    ),
    { seed: 6, numRuns: 300 },
  );
});

test("a mutated pack that the checker accepts plays to the end", () => {
  const base = { format: 1, id: "base" };
  const packs = [
    busy,
    { ...north, cards: [] },
    { ...base, rules },
    { ...busy, rules },
    { ...base, characters, weather, seasons, solutions, minigames },
  ];
  forAccepted(packs, 400, (pack, content) =>
    assertPlays(content, pack.boards?.[0]?.id ?? content.rules.defaults.board),
  );
});

test("a mutated model, region or sound that the checker accepts can be baked, laid out and played", () => {
  const base = { format: 1, id: "base" };
  const packs = [
    { ...base, models: models.slice(0, 4) },
    { ...base, regions },
    { ...base, sounds: EXAMPLES.skier.sounds },
    { ...base, sounds },
  ];
  forAccepted(packs, 80, (pack, content) => {
    for (const { id } of pack.models ?? []) bakePixels(content.models, { model: id, pose: "constructor" }, 0.25);
    for (const sound of pack.sounds ?? []) assert.ok(synthesise(sound).samples.every(Number.isFinite));
    if (pack.regions) createLayout(content, content.boards.get("northern-trail"));
  });
});

test.run();
