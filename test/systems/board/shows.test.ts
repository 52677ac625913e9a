import { test } from "uvu";
import * as assert from "uvu/assert";
import { afterEvent, aqhiAt } from "../../../systems/board/displayed";
import { standingOn, Walker } from "../../../systems/board/parts/walker";
import { botCommand } from "../../../systems/bot";
import { applyCommand } from "../../../systems/game";
import { Child, entitiesWith, get, type Scene, Sprite } from "../../../systems/render";
import { transformOf } from "../../../systems/render/entities";
import { Emitter } from "../../../systems/render/motion";
import { testBoard } from "./test-board";

const childrenOf = (scene: Scene, parent: number) =>
  entitiesWith(scene, Child).filter((entity) => get(scene, entity, Child).parent === parent);

test("every event of a whole game settles, and what the camera has left is gone", async () => {
  const { world, board, displayed, roll } = await testBoard({ spaces: [1, 1], isStill: true });
  const { scene } = board;
  for (let command = botCommand(world); command; command = botCommand(world)) {
    for (const event of applyCommand(world, command).events) {
      await board.play(event);
      displayed.value = afterEvent(displayed.value, event);
    }
    await roll(20);
    assert.ok(childrenOf(scene, scene.layers.spaces).length <= 2 * 16);
  }
  assert.is(scene.displayed, displayed.value);
  for (const token of scene.tokens) assert.equal(get(scene, token, Walker), standingOn(scene.layout.trail.spaces[37]));
});

test("a Solution is displayed as it lands, and only the tiles near it are replaced", async () => {
  const { board, displayed, tiles, roll } = await testBoard({ spaces: [35] });
  await roll(100);
  const before = [...tiles];
  void board.play({
    type: "spot-cleaned",
    seat: 0,
    space: 36,
    was: "wildfire",
    spot: "blue-sky",
    solution: "fire-crew",
  });
  await roll(900);
  assert.not(displayed.value.cleaned.has(36));
  await roll(2400);
  assert.ok(displayed.value.cleaned.has(36));
  const freed = before.filter(({ width }) => width === 0).length;
  assert.ok(freed > 0 && freed < before.length, `${freed} of ${before.length} tiles were replaced`);
});

test("a city's AQHI counts to its new reading while the camera is away, and otherwise waits for the session", async () => {
  const { board, displayed, roll } = await testBoard({ spaces: [35] });
  const change = { type: "air-changed", city: "halifax", space: 38, before: 23, aqhi: 20 } as const;
  const readings = new Set<number | undefined>();
  displayed.value = afterEvent(displayed.value, { ...change, aqhi: 23 });
  displayed.subscribe((value) => void readings.add(aqhiAt(value, 38)));
  await board.play(change);
  assert.equal([...readings], [23]);
  void board
    .play({ type: "spot-cleaned", seat: 0, space: 36, was: "wildfire", spot: "blue-sky", solution: null })
    .then(() => board.play(change));
  await roll(4500);
  assert.equal([...readings], [23, 22, 21, 20]);
});

test("a boss that was out of sight when its fight began is found swollen", async () => {
  const { board, roll } = await testBoard({ isStill: true });
  const { scene } = board;
  const { space } = scene.layout.sites.findLast(({ isBoss }) => isBoss)!;
  const size = () => transformOf(scene, childrenOf(scene, scene.layers.bosses).at(-1)!).scaleX;
  await board.play({ type: "stepped", seat: 0, from: space - 1, to: space, way: "forward" });
  await board.play({ type: "boss-started", seat: 0, space, rematch: false });
  await roll(20);
  assert.is(size(), 1.12);
  await board.play({ type: "turn-started", seat: 0 });
  await roll(20);
  assert.is(size(), 1);
});

test("weather has entities only while it shows", async () => {
  const { board, roll } = await testBoard();
  const counts = () => [Emitter, Sprite].map((component) => entitiesWith(board.scene, component).length);
  const bring = async (weather: string) => {
    void board.play({ type: "weather-changed", city: "kelowna", space: 8, weather });
    await roll(3000);
    return counts();
  };
  const clear = await bring(board.scene.content.rules.calmWeather);
  assert.equal(await bring("rain"), [clear[0] + 2, clear[1] + 72 + 7]);
  assert.equal(await bring(board.scene.content.rules.calmWeather), clear);
});

test("pompoms fly from a space to the cup's mouth at any zoom, and the cup waits for the last", async () => {
  const { board, roll } = await testBoard({ spaces: [12] });
  const { scene } = board;
  const flying = () => childrenOf(scene, scene.layers.pompoms).map((pompom) => transformOf(scene, pompom));
  let hasLanded = false;
  void board.flyPompoms(12, { x: 110, y: 420 }, 2).then(() => (hasLanded = true));
  const [first, second] = flying();
  await roll(560);
  assert.equal([flying(), hasLanded], [[second], false]);
  const { zoom, y } = scene.camera;
  assert.equal([first.x * zoom, (first.y - y) * zoom].map(Math.round), [110, 420]);
  await roll(200);
  assert.equal([flying(), hasLanded], [[], true]);
});

test.run();
