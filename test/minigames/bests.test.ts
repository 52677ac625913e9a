import { test } from "uvu";
import * as assert from "uvu/assert";
import { unseal } from "../../src/save/format";
import { BESTS_FORMAT } from "../../src/shell/arcade/bests";

test("damaged personal bests are dropped one by one", () => {
  assert.equal(unseal(BESTS_FORMAT, { format: 1, scores: { bike: 640, trees: "many", mask: NaN } }), { bike: 640 });
  for (const stored of [null, "text", 4, { format: 1, scores: null }])
    assert.is(unseal(BESTS_FORMAT, stored), "damaged");
});

test("personal bests from a later version are refused", () => {
  assert.is(unseal(BESTS_FORMAT, { format: 2, scores: { bike: 640 } }), "newer");
});

test.run();
