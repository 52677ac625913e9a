import { test } from "uvu";
import * as assert from "uvu/assert";
import { headStartOn } from "../../../systems/board/terrain/head-start";
import type { Order } from "../../../systems/board/terrain/painter";

const orderAt = (x: number, dressing = {}) => ({ tile: { x, dressing }, props: [] }) as Order;

function lend(paint = async (count: number) => count) {
  const painted: Order[] = [];
  const easel = { paint: (order: Order) => paint(painted.push(order)) as Promise<never>, close() {} };
  return { painted, headStart: headStartOn(easel) };
}

test("a board gets each tile of its rehearsal once, and only if it is dressed the same", async () => {
  const { painted, headStart } = lend();
  for (const x of [0, 512]) void headStart.rehearsal.paint(orderAt(x));
  const easel = headStart.take();
  void headStart.rehearsal.paint(orderAt(1024));
  assert.is(painted.length, 2, "a rehearsal that is over paints no more");
  const orders = [orderAt(512), orderAt(0, { hazes: [1] }), orderAt(512)];
  assert.equal(await Promise.all(orders.map(easel.paint)), [2, 3, 4]);
});

test("a rehearsal whose easel failed says so", async () => {
  const { headStart } = lend(() => Promise.reject(new Error("No worker.")));
  assert.not.ok(headStart.isBroken());
  void headStart.rehearsal.paint(orderAt(0));
  await Promise.resolve();
  assert.ok(headStart.isBroken());
});

test.run();
