import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { gradeOutputs, passes } from "../../../src/games/quests/rules/grading";
import { writeValue } from "../../../src/games/quests/rules/literals";

const CASES = Array.from({ length: 10 }, (_, n) => ({ input: [n], expected: n + 100 }));
const rightUpTo = (count: number) => CASES.map(({ expected }, place) => ({ value: place < count ? expected : 0 }));
const counts = (expected, value) => passes({ input: [], expected }, { value });

test("half the cases is valid and earns three stars, and only all of them earn five", () => {
  const verdicts = Array.from({ length: 11 }, (_, count) => gradeOutputs(CASES, rightUpTo(count)));
  assert.equal(
    verdicts.map(({ stars }) => stars),
    [1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5],
  );
  assert.is(
    verdicts.findIndex(({ valid }) => valid),
    5,
  );
  assert.is(verdicts[10].firstFailing, null);
});

test("the first failing case comes with its input, its answer and what was got", () => {
  assert.equal(gradeOutputs(CASES, rightUpTo(7)), {
    valid: true,
    passed: 7,
    total: 10,
    stars: 3,
    firstFailing: { input: [7], expected: 107, got: { value: 0 } },
  });
  const failure = { kind: "crash", message: "NameError", line: 2 };
  assert.equal(gradeOutputs(CASES, [{ failure }]).firstFailing.got, { failure });
});

test("float dust and the order of keys do not matter, but types and the order of a list do", () => {
  assert.ok(counts(0.3, 0.1 + 0.2) && counts(0, -1e-12) && counts({ a: 1, b: [2] }, { b: [2], a: 1 }));
  for (const [expected, value] of [
    [3, "3"],
    [1, true],
    [
      [1, 2],
      [2, 1],
    ],
    [[], {}],
    [[1], 1],
    [2.5, 2.51],
    ["low", "Low"],
  ])
    assert.not(counts(expected, value), `${expected}`);
});

test("whatever a device sends is graded, and nothing huge or deep comes back", () => {
  const deep = JSON.parse("[".repeat(20_000) + "]".repeat(20_000));
  for (const output of [{ value: deep }, { value: "a".repeat(2000) }, { failure: { kind: "won" } }, {}, null])
    assert.equal(gradeOutputs(CASES, [output]).firstFailing.got, { failure: { kind: "odd-answer" } });
  const sent = fc.oneof(fc.jsonValue(), fc.array(fc.record({ value: fc.jsonValue() })));
  fc.assert(
    fc.property(sent, (outputs) => !gradeOutputs(CASES, outputs).valid),
    { seed: 1 },
  );
});

test("a value is written as each language would have it", () => {
  const input = [[1, true], { city: "true", gap: null }];
  assert.is(writeValue(input, "javascript"), '[[1, true], {"city": "true", "gap": null}]');
  assert.is(writeValue(input, "python"), '[[1, True], {"city": "true", "gap": None}]');
});

test.run();
