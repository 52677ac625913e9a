import { test } from "uvu";
import * as assert from "uvu/assert";
import { measureShares, SEATINGS } from "../../support/hippos";

// Where one edge faces an empty bank and another does not, bounces would favour one. Those are the hard seatings.
for (const edges of SEATINGS.slice(1))
  test(`over 10,000 launches, ${edges.join(", ")} each get within two points of an equal share`, () => {
    const { total, shares } = measureShares(edges, 10_000, "fair");
    assert.ok(total >= 20_000 * edges.length, `${total} arrived`);
    assert.ok(
      shares.every((share) => Math.abs(share - 100 / edges.length) <= 2),
      `${shares}`,
    );
  });

test.run();
