import { test } from "uvu";
import * as assert from "uvu/assert";
import { framingOf, leftFor } from "../../../systems/board/camera";
import { createLayout } from "../../../systems/board/layout/layout";
import { createOperator } from "../../../systems/board/operator";
import { fold, ROW_GAP } from "../../../systems/board/overview";
import { createTimeline } from "../../../systems/board/timeline";
import { hop, HOP_MS, offsetOf } from "../../../systems/board/walker";
import { boardOf, canada, content, PAGES } from "../../support/boards";

const layout = createLayout(content, canada);
const { spaces } = layout.trail;

for (const [width, height] of PAGES) {
  test(`GBM.08 at ${width}×${height} the token and the spaces ahead are in view and clear of the HUD`, () => {
    const framing = framingOf(width, height);
    const panels =
      height > width
        ? [{ left: 0, right: width, top: height - 230 }]
        : [
            { left: 0, right: 362, top: height - 256 },
            { left: width - 236, right: width, top: height - 266 },
          ];
    spaces.forEach((space, index) => {
      const left = leftFor(framing, layout.width, space.x, framing.anchor);
      const onPage = ({ x, y }: typeof space) => ({
        x: (x - left) * framing.zoom,
        y: (y - framing.top) * framing.zoom,
      });
      const { x, y } = onPage(space);
      assert.ok(
        x > 60 * framing.zoom && y - 170 * framing.zoom > framing.hudTop,
        `the token on ${index + 1} is cut off`,
      );
      for (const panel of panels)
        assert.not(x > panel.left && x < panel.right && y > panel.top, `${index + 1} is covered`);
      const ahead = spaces.slice(index + 1, index + (width < 700 ? 3 : 4));
      for (const next of ahead) assert.ok(onPage(next).x < width, `a space ahead of ${index + 1} is out of view`);
    });
  });

  test(`the whole of Canada fits the overview at ${width}×${height}`, () => {
    const room = { width: width - 24, height: height - (height > width ? 142 : 102) };
    const { zoom, rows } = fold(layout, room.width, room.height);
    const tall = rows.reduce((sum, { top, bottom }) => sum + (bottom - top) * zoom + ROW_GAP, -ROW_GAP);
    assert.ok(rows.length > 1 && tall <= room.height + 0.01);
    assert.ok(rows.every(({ left, right }) => (right - left) * zoom <= room.width + 0.01));
    for (const { x } of spaces) assert.is(rows.filter(({ left, right }) => x - 50 > left && x + 50 < right).length, 1);
  });
}

test("the overview of a long board keeps its spaces readable, and that of the shortest has one row", () => {
  const long = createLayout(content, boardOf(380));
  const { zoom, rows } = fold(long, 1342, 666);
  assert.ok(zoom >= 0.35);
  for (const { x } of long.trail.spaces) assert.is(rows.filter(({ left, right }) => x > left && x < right).length, 1);
  assert.is(fold(createLayout(content, boardOf(2)), 1342, 666).rows.length, 1);
});

/** An operator over Canada, with two tokens and a clock that the test turns. */
function film(isPainted = true) {
  const timeline = createTimeline({ isInstant: () => false, isPaused: () => false, isHurried: () => false, wake() {} });
  const camera = { ...framingOf(1366, 768), left: 0 };
  const displayed = { seat: 0 };
  const walkers = [5, 30].map((space) => ({ ...spaces[space - 1], lift: 0, squash: 0, facing: 1 as const }));
  const tiles = { covers: () => isPainted, prepare: async () => {} };
  const operator = createOperator({ camera, layout, displayed, timeline } as never, walkers, tiles as never, () => {});
  operator.cut();
  async function roll(ms: number): Promise<number[]> {
    const lefts = [];
    for (let time = 0; time < ms; time += 20) {
      timeline.advance(20);
      operator.frame();
      lefts.push(camera.left);
      await null;
    }
    return lefts;
  }
  const across = (seat: number) => Number(((walkers[seat].x - camera.left) / camera.width).toFixed(2));
  return { timeline, displayed, walkers, operator, roll, across };
}

test("GBM.08 the camera follows a hopping token, and holds once it stops", async () => {
  const { timeline, walkers, roll, across } = film();
  assert.is(across(0), 0.46);
  for (let from = 5; from < 11; from++) {
    void timeline.play(HOP_MS, (progress) => hop(walkers[0], spaces[from - 1], spaces[from], progress));
    await roll(HOP_MS);
    assert.ok(across(0) >= 0.46 && across(0) < 0.6);
  }
  await roll(1200);
  assert.equal(walkers[0], { ...spaces[10], lift: 0, squash: 0, facing: 1 });
  assert.is(across(0), 0.46);
  assert.is(new Set(await roll(1000)).size, 1);
});

test("GBM.08 the camera glides to the next player, and cuts where the land between is not painted", async () => {
  for (const isPainted of [true, false]) {
    const { displayed, operator, roll, across } = film(isPainted);
    displayed.seat = 1;
    void operator.comeBack();
    const stops = new Set(await roll(1500)).size;
    assert.ok(isPainted ? stops > 30 : stops === 2);
    assert.is(across(1), 0.46);
  }
});

test("GBM.08 the camera stays on a show until it is called back", async () => {
  const { walkers, operator, roll, across } = film();
  void operator.visit(walkers[1].x);
  await roll(3000);
  assert.is(across(1), 0.5);
  void operator.comeBack();
  await roll(1200);
  assert.is(across(0), 0.46);
});

test("tokens that share a space stand side by side about its middle", () => {
  const offsets = (...on: number[]) =>
    on.map(
      (_, seat) =>
        Math.sign(
          offsetOf(
            on.map((space) => ({ space })),
            seat,
          ),
        ) || 0,
    );
  assert.equal(offsets(1, 2, 3), [0, 0, 0]);
  assert.equal(offsets(4, 2, 4), [1, 0, -1]);
  assert.equal(offsets(1, 1, 1), [1, 0, -1]);
});

test.run();
