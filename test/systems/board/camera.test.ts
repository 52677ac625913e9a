import { test } from "uvu";
import * as assert from "uvu/assert";
import { anchorAt, fitBoard, framingOf, leftFor } from "../../../systems/board/framing";
import { createLayout } from "../../../systems/board/layout/layout";
import { fold, ROW_GAP } from "../../../systems/board/overview";
import { glideCamera } from "../../../systems/board/parts/follow-camera";
import { whenPainted } from "../../../systems/board/parts/tiles";
import { HOP_MS, offsetOf, standingOn, Walker } from "../../../systems/board/parts/walker";
import { aimCamera, get } from "../../../systems/render";
import { boardOf, canada, content, PAGES } from "../../support/boards";
import { testBoard } from "./test-board";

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
      const left = leftFor(framing, layout.width, space.x, anchorAt(framing.width));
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

/** A board with two tokens, and how far across the page each of them stands. */
async function film(options = {}) {
  const opened = await testBoard({ spaces: [5, 30], ...options });
  const { scene } = opened.board;
  const walkerOf = (seat: number) => get(scene, scene.tokens[seat], Walker);
  const across = (seat: number) => Number(((walkerOf(seat).x - scene.camera.x) / scene.camera.width).toFixed(2));
  return { ...opened, scene, walkerOf, across };
}

test("GBM.08 the camera follows a hopping token, and holds once it stops", async () => {
  const { board, walkerOf, roll, across } = await film();
  assert.is(across(0), 0.46);
  for (let from = 5; from < 11; from++) {
    void board.play({ type: "stepped", seat: 0, from, to: from + 1, way: "forward" });
    await roll(HOP_MS);
    assert.ok(across(0) >= 0.46 && across(0) < 0.6);
  }
  await roll(1200);
  assert.equal(walkerOf(0), standingOn(spaces[10]));
  assert.is(across(0), 0.46);
  assert.is(new Set(await roll(1000)).size, 1);
});

test("GBM.08 the camera glides to the next player, and cuts where the land between is not painted", async () => {
  for (const isPainted of [true, false]) {
    const { board, scene, roll, across } = await film();
    if (isPainted) await Promise.all(spaces.slice(0, 30).map(({ x }) => whenPainted(scene, x)));
    void board.play({ type: "turn-started", seat: 1 });
    const stops = new Set(await roll(1500)).size;
    assert.ok(isPainted ? stops > 30 : stops === 2, `${stops} stops`);
    assert.is(across(1), 0.46);
  }
});

test("GBM.08 the camera stays on a show for as long as that plays, and then comes back", async () => {
  const { scene, walkerOf, roll, across } = await film();
  scene.playing++;
  void glideCamera(scene, walkerOf(1).x);
  await roll(3000);
  assert.is(across(1), 0.5);
  scene.playing--;
  await roll(1400);
  assert.is(across(0), 0.46);
});

test("a page that changes size keeps its token in view, and gets new tiles for its old ones", async () => {
  const { scene, tiles, roll, across } = await film();
  await roll(100);
  const [before, page] = [[...tiles], { width: 390, height: 844 }];
  aimCamera(scene, fitBoard(page), page);
  await roll(100);
  assert.is(across(0), 0.2);
  assert.ok(before.every(({ width }) => width === 0) && tiles.some(({ width }) => width > 0));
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
