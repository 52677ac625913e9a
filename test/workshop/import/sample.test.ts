import { test } from "uvu";
import * as assert from "uvu/assert";
import { sampleOf } from "../../../src/workshop/import/table";

const layoutOf = (first: string) => sampleOf([first.split(","), ["What floats?", "Smoke", "Stone", "A"]]).layout;

test("a first question whose key is a letter is not taken for a row of labels, and real labels are", () => {
  for (const key of "ABCD")
    assert.equal(layoutOf(`What washes smoke away?,Rain,Fog,${key}`), {
      roles: Array(4).fill("skip"),
      hasLabels: false,
    });
  for (const labels of ["Question,This,That,Mine", "Ask,A,B,Mine"]) assert.ok(layoutOf(labels).hasLabels, labels);
});

test.run();
