import { test } from "uvu";
import * as assert from "uvu/assert";
import { modelProblems, mostTriangles } from "../../../content/check/models";
import { MODEL_LIMITS } from "../../../content/model-limits";
import type { Shape } from "../../../content/schema/model";
import { FLATS } from "../../../systems/render/bake/flats";
import { SOLIDS } from "../../../systems/render/bake/solids";
import { EVERY_SHAPE, modelsOf } from "../../support/models";

const BALL = { shape: "ball", size: 5 };
const reuse = (model: string, more = {}) => ({ shape: "model", model, ...more });
const problemsOf = (...models: object[]) =>
  modelProblems(modelsOf(...models)).map(({ model, message }) => `${model} ${message}`);

function nested(depth: number, field: "parts" | "paint"): object[] {
  let parts: object[] = [BALL];
  for (let level = 1; level < depth; level++)
    parts = [{ ...(field === "parts" ? { shape: "group" } : BALL), [field]: parts }];
  return parts;
}

test("UI.03 the schema takes a model at each limit and refuses one past it", () => {
  const atAndPast: [number, (amount: number) => object[]][] = [
    [MODEL_LIMITS.parts, (amount) => [{ shape: "group", parts: Array(amount - 1).fill(BALL) }]],
    [MODEL_LIMITS.nesting, (amount) => nested(amount, "parts")],
    [MODEL_LIMITS.nesting, (amount) => nested(amount, "paint")],
    [MODEL_LIMITS.sides, (sides) => [{ ...BALL, sides }]],
    [MODEL_LIMITS.copies, (count) => [{ ...BALL, repeat: { count } }]],
    [MODEL_LIMITS.copies, (amount) => [{ ...BALL, copies: Array(amount).fill([0, 0, 0]) }]],
    [MODEL_LIMITS.points, (amount) => [{ shape: "sheet", points: Array(amount).fill([0, 0]) }]],
    [2000, (size) => [{ ...BALL, size }]],
  ];
  for (const [limit, make] of atAndPast) {
    assert.is(modelsOf({ id: "it", parts: make(limit) }).size, 1);
    assert.throws(
      () => modelsOf({ id: "it", parts: make(limit + 1) }),
      (error: Error) => error.name === "ValiError",
    );
  }
});

test("UI.03 very deep nesting is refused in words, not by a stack overflow", () => {
  assert.throws(() => modelsOf({ id: "it", parts: nested(50_000, "parts") }), /nested at most 8 deep/);
});

test("UI.03 the schema refuses a misspelt field, shape or colour, and what is no part at all", () => {
  for (const part of [{ ...BALL, color: "red" }, { ...BALL, shape: "sphere" }, { ...BALL, colour: "#F00" }, null, 7]) {
    assert.throws(
      () => modelsOf({ id: "it", parts: [part] }),
      (error: Error) => error.name === "ValiError",
    );
  }
});

test("UI.03 an unknown model or colour is reported against the model that names it", () => {
  const parts = [{ ...BALL, colour: "fur", paint: [reuse("yeti"), { ...BALL, colour: "mauve" }] }];
  assert.equal(problemsOf({ id: "bear", colours: { fur: "wood" }, parts }, { id: "den", parts: [reuse("bear")] }), [
    'bear reuses the unknown model "yeti"',
    'bear names the unknown colour "mauve"',
  ]);
});

test("UI.03 a loop of reuse is reported, and reusing one model twice is not", () => {
  const loop = problemsOf({ id: "hen", parts: [reuse("egg")] }, { id: "egg", parts: [reuse("hen")] });
  assert.equal(
    loop,
    ["hen", "egg"].map((id) => `${id} reuses a model that ends up reusing itself`),
  );
  assert.equal(problemsOf({ id: "pair", parts: [reuse("one"), reuse("one")] }, { id: "one", parts: [BALL] }), []);
});

test("UI.03 models that are small as written but too large once expanded are reported", () => {
  const row = { id: "row", parts: [{ ...BALL, repeat: { count: 64 } }] };
  assert.equal(problemsOf(row, { id: "field", parts: [reuse("row", { mirror: "xz" })] }), [
    "field has 61440 triangles once expanded, and the limit is 60000",
  ]);
  const chain = (more: object) =>
    Array.from({ length: 25 }, (_, link) => ({ id: `m${link}`, parts: [link ? reuse(`m${link - 1}`, more) : BALL] }));
  assert.equal(problemsOf(...chain({})), ["m24 has 25 levels of nesting once expanded, and the limit is 24"]);
  assert.match(problemsOf(...chain({ repeat: { count: 64 } })).join(), /m3 has \d+ pieces/);
  const poses = Array.from({ length: 24 }, (_, index) => ({ ...BALL, only: [`pose-${index}`] }));
  assert.match(problemsOf({ id: "mime", parts: poses }).join(), /mime has 25 poses/);
});

test("UI.03 the checker never counts fewer triangles than the baker makes", () => {
  const meshes = { ...SOLIDS, ...FLATS };
  assert.equal(
    EVERY_SHAPE.map(({ shape }) => shape),
    Object.keys(meshes),
  );
  for (const written of EVERY_SHAPE) {
    for (const sides of [undefined, 3, 7, MODEL_LIMITS.sides]) {
      const part = { ...written, sides } as Shape;
      const made = meshes[part.shape](part as never, 0).length / 9;
      assert.ok(made > 0 && made <= mostTriangles(part), `${part.shape} of ${sides} sides has ${made}`);
    }
  }
});

test.run();
