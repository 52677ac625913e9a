import { setImmediate as settle } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import type { Baked } from "../../../../systems/render/bake/baker";
import { createBaker, type BakeJob } from "../../../../systems/render/bake/queue";
import { modelsOf } from "../../../support/models";

const PICTURE_BYTES = 400;

function setUp(cacheBytes = Infinity) {
  const leaf = { id: "leaf", parts: [{ shape: "ball", size: 1 }] };
  const models = modelsOf(leaf, { ...leaf, id: "rock" }, { id: "tree", parts: [{ shape: "model", model: "leaf" }] });
  const jobs: BakeJob[] = [];
  async function run(job: BakeJob) {
    jobs.push(job);
    await settle();
    if (job.models.length === 0) throw new Error("unknown");
    return { width: 10, height: 10, resolution: 1, shadow: null } as Baked;
  }
  return { models, jobs, baker: createBaker({ models: () => models, resolution: () => 2, run, cacheBytes }) };
}

test("UI.03 shots are baked in the order asked, urgent ones ahead of those that wait", async () => {
  const { baker, jobs } = setUp();
  const ask = (yaw: number, urgent = false) => baker.bake({ model: "tree", yaw }, { urgent });
  await Promise.all([...[1, 2, 3, 4, 5, 6, 7].map((yaw) => ask(yaw)), ask(8, true), ask(7, true)]);
  assert.equal(
    jobs.map(({ shot }) => shot.yaw),
    [1, 2, 3, 4, 8, 7, 5, 6],
  );
});

test("UI.03 a shot that is wanted at once is sent before any of the running ones has come back", async () => {
  const { baker, jobs } = setUp();
  const all = [1, 2, 3, 4, 5, 6].map((yaw) => baker.bake({ model: "tree", yaw }, { atOnce: yaw === 6 }));
  await Promise.resolve();
  assert.equal(
    jobs.map(({ shot }) => shot.yaw),
    [1, 2, 3, 4, 6],
  );
  await Promise.all(all);
  assert.is(jobs.length, 6);
});

test("UI.03 a shot is baked once however it is written, and is sent only the models that it needs", async () => {
  const { baker, jobs } = setUp();
  const first = await baker.bake({ model: "tree", yaw: 0 });
  assert.is(await baker.bake({ yaw: 0, pose: undefined, model: "tree" }), first);
  assert.equal(
    jobs.map(({ models }) => models.map(({ id }) => id)),
    [["tree", "leaf"]],
  );
});

test("UI.03 replacing a reused model bakes again only what uses it", async () => {
  const { baker, jobs, models } = setUp();
  const askBoth = () => Promise.all(["tree", "rock"].map((model) => baker.bake({ model })));
  await askBoth();
  models.set("leaf", { ...models.get("leaf")! });
  await askBoth();
  assert.equal(
    jobs.map(({ shot }) => shot.model),
    ["tree", "rock", "tree"],
  );
});

test("UI.03 a failed shot holds up no other and works once its model has loaded", async () => {
  const { baker, models } = setUp();
  const results = await Promise.allSettled(["yeti", "bigfoot", "tree"].map((model) => baker.bake({ model })));
  assert.equal(
    results.map(({ status }) => status),
    ["rejected", "rejected", "fulfilled"],
  );
  models.set("yeti", { ...models.get("rock")!, id: "yeti" });
  assert.is((await baker.bake({ model: "yeti" })).width, 10);
});

test("UI.03 a full cache forgets the picture that was asked for longest ago", async () => {
  const { baker, jobs } = setUp(2 * PICTURE_BYTES);
  for (const yaw of [1, 2, 1, 3, 1, 2]) await baker.bake({ model: "tree", yaw });
  assert.equal(
    jobs.map(({ shot }) => shot.yaw),
    [1, 2, 3, 2],
  );
});

test("a shot with swaps is sent the models that come in, and is baked once for each choice of them", async () => {
  const { baker, jobs } = setUp();
  for (const leaf of ["rock", null, "rock"]) await baker.bake({ model: "tree", swaps: { leaf } });
  assert.equal(
    jobs.map(({ models }) => models.map(({ id }) => id)),
    [
      ["tree", "leaf", "rock"],
      ["tree", "leaf"],
    ],
  );
});

test.run();
