import { test } from "uvu";
import * as assert from "uvu/assert";
import { bakePixels } from "../../../../systems/render/bake/bake";
import type { Shot } from "../../../../systems/render/bake/baker";
import { BAKE_LIMITS } from "../../../../systems/render/bake/frame";
import { NEUTRAL_LIGHT, shade } from "../../../../systems/render/bake/light";
import { areSame, EVERY_SHAPE, modelsOf, pixelAt, points } from "../../../support/models";

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const WHITE = [255, 255, 255, 255];
const CUBE = { shape: "box", size: [40, 40, 40], colour: "#808080" };
const DOT = { shape: "oval", size: 5, colour: "#FF0000", glow: true };

function bake(parts: object[], shot: Partial<Shot> = {}, resolution = 1) {
  return bakePixels(modelsOf({ id: "it", parts }), { model: "it", yaw: 0, pitch: 0, ...shot }, resolution);
}

test("UI.03 a face keeps its colour in neutral light, warms in the sun and turns violet out of it", () => {
  assert.is(shade(0x808080, NEUTRAL_LIGHT), 0x808080);
  const [sunlit, shaded] = [shade(0x808080, 1), shade(0x808080, -1)];
  assert.ok(sunlit >> 16 > (sunlit & 255) && (sunlit & 255) > 0x80);
  assert.ok(shaded >> 16 < (shaded & 255) && (shaded & 255) < 0x80);
});

test("UI.03 the sun stays at the upper left however a model is turned or mirrored", () => {
  const mirrored = { shape: "group", mirror: "x", parts: [CUBE] };
  for (const [part, yaw] of [
    [CUBE, 45],
    [CUBE, 135],
    [CUBE, 225],
    [mirrored, 45],
  ] as const) {
    const cube = bake([part], { yaw, pitch: 36 });
    const [top, left, right] = [pixelAt(cube, 0, 34), pixelAt(cube, -14, 8), pixelAt(cube, 14, 8)].map(([red]) => red);
    assert.ok(top > left && left > right && right > 0, `${top}, ${left}, ${right} at yaw ${yaw}`);
  }
});

test("UI.03 every shape shows its near side, and so does its mirror image", () => {
  const core = { shape: "ball", size: 1.5, colour: "#FF0000", glow: true };
  const middles = { ring: [0, 10, 0], rod: [8, 10, 0], pebble: [0, 0, 0], ball: [0, 0, 0], blob: [0, 0, 0] };
  for (const part of EVERY_SHAPE.filter(({ shape }) => !["sheet", "oval", "line"].includes(shape))) {
    const [x, y, z] = middles[part.shape] ?? [0, 5, 0];
    const parts = [
      { ...part, colour: "#0000FF", glow: true },
      { ...core, at: [x, y, z] },
    ];
    const pair = bake([{ shape: "group", at: [40, 0, 0], mirror: "x", parts }]);
    assert.equal([pixelAt(pair, 40 + x, y), pixelAt(pair, -40 - x, y)], [BLUE, BLUE], part.shape);
  }
});

test("UI.03 an outline with a notch is not filled in", () => {
  const notched = bake([
    { shape: "sheet", points: points("0,0 40,0 40,40 20,10 0,40"), colour: "#FF0000", glow: true },
  ]);
  assert.equal([pixelAt(notched, 4, 20), pixelAt(notched, 36, 20), pixelAt(notched, 20, 30)[3]], [RED, RED, 0]);
});

test("UI.03 the nearer part shows whichever is written first", () => {
  const parts = [
    { ...DOT, at: [0, 0, 5] },
    { ...DOT, colour: "#0000FF" },
  ];
  assert.equal(pixelAt(bake(parts), 0, 0), RED);
  assert.equal(pixelAt(bake(parts.reverse()), 0, 0), RED);
  assert.equal(pixelAt(bake(parts, { yaw: 180 }), 0, 0), BLUE);
});

test("UI.03 edges are smooth and keep their colour, and a solid has no pinholes", () => {
  const ball = bake([{ shape: "ball", size: 30, sides: 24, colour: "#FF0000", glow: true }], { yaw: 17, pitch: 23 }, 2);
  const alphas = new Set<number>();
  for (let y = -32; y < 32; y += 0.5) {
    for (let x = -32; x < 32; x += 0.5) {
      const [red, , , alpha] = pixelAt(ball, x, y);
      alphas.add(alpha);
      if (alpha > 0) assert.is(red, 255);
      if (Math.hypot(x, y) < 28) assert.is(alpha, 255);
    }
  }
  assert.is(alphas.size, 5);
});

test("UI.03 the same shot gives the same bytes, and another seed gives another shape", () => {
  const rock = (seed: number) => bake([{ shape: "blob", size: 20, seed }], { shadow: true, outline: 2 });
  assert.ok(areSame(rock(1), rock(1)));
  assert.not.ok(areSame(rock(1), rock(2)));
});

test("UI.03 resolution adds pixels and changes no size", () => {
  const [once, twice] = [1, 2].map((resolution) => bake([CUBE], {}, resolution));
  assert.equal(
    [twice.width, twice.height, twice.originX, twice.originY],
    [once.width, once.height, once.originX, once.originY],
  );
  assert.is(twice.image.length, once.image.length * 4);
});

test("UI.03 the rim is white and as wide as asked", () => {
  const rimmed = bake([{ ...CUBE, colour: "#FF0000", glow: true }], { outline: 3 }, 2);
  assert.equal(
    [19.7, 20.2, 22.7].map((x) => pixelAt(rimmed, x, 20)),
    [RED, WHITE, WHITE],
  );
  assert.is(pixelAt(rimmed, 23.7, 20)[3], 0);
});

test("UI.03 the shadow is made on request, falls to the right and fades at its edge", () => {
  assert.is(bake([CUBE]).shadow, null);
  const cube = bake([CUBE], { pitch: 90, shadow: true });
  const darkness = (x: number) => pixelAt(cube, x, 10, cube.shadow!)[3];
  assert.equal([darkness(32), darkness(-25)], [255, 0]);
  assert.ok(darkness(40.5) > 0 && darkness(40.5) < 255);
});

test("UI.03 a model's own ground shows the shadow of what stands on it", () => {
  const scene = bake([{ shape: "box", at: [0, -5, 0], size: [140, 5, 140], colour: "grass" }, CUBE], { pitch: 90 });
  assert.ok(pixelAt(scene, 32, 10)[1] < pixelAt(scene, -32, 10)[1] - 20);
});

test("UI.03 a surface is shaded just under a part that stands out from it", () => {
  const wall = bake([CUBE, { ...CUBE, at: [0, 25, 24], size: [30, 5, 8] }]);
  assert.ok(pixelAt(wall, 0, 23.5)[1] < pixelAt(wall, 0, 10)[1] - 5);
  assert.equal(pixelAt(wall, 0, 35), pixelAt(wall, 0, 10));
});

test("UI.03 paint lies on the front of its shape, stops at its edge and survives a mirror image", () => {
  const paint = [{ ...DOT, at: [20, 20, 0], size: 10 }];
  const painted = { ...CUBE, colour: "#0000FF", glow: true, paint };
  const front = bake([painted]);
  assert.equal([pixelAt(front, 15, 20), pixelAt(front, 0, 20), pixelAt(front, 21, 20)[3]], [RED, BLUE, 0]);
  assert.equal(pixelAt(bake([painted], { yaw: 180 }), -15, 20), BLUE);
  const bothSides = [{ ...painted, mirror: "z" }];
  assert.equal([pixelAt(bake(bothSides), 15, 20), pixelAt(bake(bothSides, { yaw: 180 }), -15, 20)], [RED, RED]);
});

test("UI.03 repeat, copies and mirror multiply a part", () => {
  const repeat = { count: 2, move: [20, 0, 0], colours: ["#FF0000", "#0000FF"] };
  const dots = bake([{ ...DOT, at: [20, 0, 0], repeat, copies: points("0,0,0 0,30,0"), mirror: "x" }]);
  for (const y of [0, 30])
    assert.equal(
      [-40, -20, 20, 40].map((x) => pixelAt(dots, x, y)),
      [BLUE, RED, RED, BLUE],
    );
  const wheel = bake([{ ...DOT, at: [20, 0, 0], repeat: { count: 3, turn: [0, 0, 90], fade: "#0000FF" } }]);
  assert.equal([pixelAt(wheel, 20, 0), pixelAt(wheel, 0, 20), pixelAt(wheel, -20, 0)], [RED, [128, 0, 128, 255], BLUE]);
});

const POSED = [
  { ...DOT, poses: { hop: { at: [0, 30, 0], colour: "#0000FF" } } },
  { ...DOT, at: [20, 0, 0], only: ["cheer"] },
  { ...DOT, at: [-20, 0, 0], except: ["cheer"] },
];

test("UI.03 a pose shows, hides, moves and recolours parts, and an unknown one is plain", () => {
  const shown = (pose?: string) => [-20, 0, 20].map((x) => pixelAt(bake(POSED, { pose }), x, 0)[3] > 0);
  assert.equal(
    [shown(), shown("cheer"), shown("hop")],
    [
      [true, true, false],
      [false, true, true],
      [true, false, false],
    ],
  );
  assert.equal(pixelAt(bake(POSED, { pose: "hop" }), 0, 30), BLUE);
  const plainOnly = [{ ...DOT, only: ["plain"] }];
  for (const pose of ["juggle", "constructor"]) assert.ok(areSame(bake(plainOnly, { pose }), bake(plainOnly)));
});

test("UI.03 a reused model takes the pose unless its own is fixed", () => {
  const reuse = { shape: "model", model: "inner" };
  const models = modelsOf(
    { id: "inner", parts: POSED },
    { id: "outer", parts: [reuse, { ...reuse, at: [60, 0, 0], pose: "plain" }] },
  );
  const outer = bakePixels(models, { model: "outer", pose: "hop", yaw: 0, pitch: 0 });
  assert.equal([pixelAt(outer, 0, 30), pixelAt(outer, 60, 0)], [BLUE, RED]);
});

test("UI.03 steady shots of every pose share one frame that cuts nothing off", () => {
  const [plain, hop, cheer] = ["plain", "hop", "cheer"].map((pose) => bake(POSED, { pose, steady: true }));
  const frames = [plain, hop, cheer].map(
    ({ width, height, originX, originY }) => `${[width, height, originX, originY]}`,
  );
  assert.is(new Set(frames).size, 1);
  assert.equal([pixelAt(hop, 0, 33), pixelAt(cheer, 23, 0)], [BLUE, RED]);
});

test("UI.03 a shot's colours beat a reuse's, which beat the model's own, which beat the palette", () => {
  const models = modelsOf(
    { id: "inner", colours: { grass: "#FF0000" }, parts: [{ ...DOT, colour: "grass" }] },
    {
      id: "outer",
      colours: { sea: "#0000FF" },
      parts: [{ shape: "model", model: "inner", colours: { grass: "sea" } }],
    },
  );
  const colour = (model: string, colours?: Shot["colours"]) => pixelAt(bakePixels(models, { model, colours }), 0, 0);
  assert.equal([colour("inner"), colour("outer"), colour("outer", { grass: "white" })], [RED, BLUE, WHITE]);
});

test("UI.03 a portrait frames the head, with or without being told where it is", () => {
  const parts = [
    { shape: "box", size: [20, 200, 20], colour: "#0000FF", glow: true },
    { shape: "ball", at: [90, 260, 0], size: 70, colour: "#FF0000", glow: true },
  ];
  const models = modelsOf({ id: "guessed", parts }, { id: "told", parts, portrait: { at: [0, 50, 0], radius: 20 } });
  const middle = (model: string) => {
    const picture = bakePixels(models, { model, portrait: 48 }, 2);
    assert.equal([picture.width, picture.height, picture.columns], [48, 48, 96]);
    return pixelAt(picture, 24 - picture.originX, picture.originY - 24);
  };
  assert.equal([middle("guessed"), middle("told")], [RED, BLUE]);
});

test("UI.03 an unknown model is refused by name", () => {
  assert.throws(() => bake([{ shape: "model", model: "yeti" }]), /no model "yeti"/);
});

test("UI.03 a huge or much overdrawn model keeps its size at a lower resolution", () => {
  const huge = bake([{ ...CUBE, size: [2000, 2000, 1], scale: 50 }], {}, 2);
  assert.ok(huge.width >= 100_000 && huge.columns * huge.rows < BAKE_LIMITS.pixels * 1.01);
  const layers = { ...CUBE, size: [500, 500, 1], repeat: { count: 64 }, copies: Array(32).fill([0, 0, 0]) };
  const overdrawn = bake([layers], {}, 2);
  assert.ok(overdrawn.resolution < 0.25 && pixelAt(overdrawn, 0, 250)[3] === 255);
});

test("UI.03 a model that was never checked and multiplies itself still finishes", () => {
  const endless = bake([DOT, { shape: "model", model: "it", repeat: { count: 64 }, mirror: "xz" }]);
  assert.equal(pixelAt(endless, 0, 0), RED);
});

test("UI.03 shapes with no size, and a pose with no parts, give an empty picture", () => {
  const nothing = [
    { shape: "ball", size: 0, paint: [DOT] },
    { shape: "rod", points: points("1,1,1 1,1,1"), size: 0 },
    { shape: "sheet", points: points("0,0 1,1 2,2") },
  ];
  for (const parts of [nothing, [{ ...DOT, only: ["cheer"] }]]) {
    const { image } = bake(parts, { shadow: true, outline: 2 });
    assert.ok(image.length > 0 && image.every((byte) => byte === 0));
  }
});

test.run();
