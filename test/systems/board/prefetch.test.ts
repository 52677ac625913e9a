import { test } from "uvu";
import * as assert from "uvu/assert";
import { prefetchOn } from "../../../systems/board/terrain/prefetch";
import type { TileRequest } from "../../../systems/board/terrain/painter";

const orderAt = (x: number, contents = {}) => ({ tile: { x, contents }, props: [] }) as TileRequest;

function lend(paint = async (count: number) => count) {
  const painted: TileRequest[] = [];
  const worker = { paint: (order: TileRequest) => paint(painted.push(order)) as Promise<never>, close() {} };
  return { painted, prefetch: prefetchOn(worker) };
}

test("a board gets each tile of its warm-up once, and only if its contents are the same", async () => {
  const { painted, prefetch } = lend();
  for (const x of [0, 512]) void prefetch.warmUp.paint(orderAt(x));
  const worker = prefetch.take();
  void prefetch.warmUp.paint(orderAt(1024));
  assert.is(painted.length, 2, "a warm-up that is over paints no more");
  const orders = [orderAt(512), orderAt(0, { hazes: [1] }), orderAt(512)];
  assert.equal(await Promise.all(orders.map(worker.paint)), [2, 3, 4]);
});

test("a warm-up whose worker failed says so", async () => {
  const { prefetch } = lend(() => Promise.reject(new Error("No worker.")));
  assert.not.ok(prefetch.isBroken());
  void prefetch.warmUp.paint(orderAt(0));
  await Promise.resolve();
  assert.ok(prefetch.isBroken());
});

test.run();
