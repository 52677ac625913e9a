import { readFileSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { botCommand } from "../../systems/bot";
import { applyCommand } from "../../systems/game";
import type { LiveServer } from "../../src/net/connection";
import { takeSeat, type ClassSeat } from "../../src/games/trail/pupil/seat/class-seat";
import { seal, unseal } from "../../src/save/format";
import { SEAT_FORMAT, type KeptSeat } from "../../src/classroom/pupil/seat/format";
import { restoreSnapshot, takeSnapshot } from "../../src/save/snapshot";
import { closeClients, connectPupil, joinPupil, must, startClassroom, startGame, until } from "../support/classroom";
import { CONTENT } from "../support/game";
import { openWifi } from "../support/wifi";

const test = suite("a pupil's device");
const closers: (() => unknown)[] = [closeClients];
let server: Awaited<ReturnType<typeof startClassroom>>;
test.before(async () => void (server = await startClassroom()));
test.after.each(() => closers.forEach((close) => close()));
test.after(() => server.close());

/** A device with a game just dealt, behind a Wi-Fi of its own. `reload` starts again from what it stored. */
async function dealtDevice(transports?: LiveServer["transports"]) {
  const teacher = await server.teacher();
  const { id, code } = await teacher.openRoom({ seed: 3 });
  const [watch, wifi, pupil] = await Promise.all([
    teacher.watch(id),
    openWifi(server.port),
    joinPupil(server.base, code),
  ]);
  must(await pupil.ask("start", { players: [{ pupil: pupil.id, character: "ranger" }] }));
  pupil.close();
  let stored = JSON.stringify(seal(SEAT_FORMAT, { code, token: pupil.token, seen: null, language: null, game: null }));
  const write = async (seat: KeptSeat) => (stored = JSON.stringify(seal(SEAT_FORMAT, seat)));
  const open = () =>
    takeSeat({ base: wifi.loopback, transports }, { seat: unseal(SEAT_FORMAT, JSON.parse(stored)) as KeptSeat, write });
  const device = {
    wifi,
    token: pupil.token,
    seat: open(),
    onServer: () => watch.state.games[0].commands,
    reload: () => (device.seat.close(), (device.seat = open())),
  };
  closers.push(() => (device.seat.close(), wifi.close()));
  await until(() => device.seat.kept.value.game);
  return device;
}

async function play(seat: ClassSeat, count: number) {
  const world = restoreSnapshot(CONTENT, seat.kept.value.game.snapshot);
  for (let played = 0; played < count; played++) {
    const command = botCommand(world, 0.6);
    applyCommand(world, command);
    await seat.record(command, takeSnapshot(world));
  }
}

async function serversCopy(token: string) {
  return (await connectPupil(server.base, token)).game();
}

test("moves whose replies were lost, and moves made offline across a reload, each count once", async () => {
  // A connection that is changing from polling to a WebSocket sends nothing until it hears back, so this one starts as a WebSocket.
  const device = await dealtDevice(["websocket"]);
  device.wifi.loseReplies();
  await play(device.seat, 1);
  await until(() => device.onServer() === 1);
  device.wifi.cut();
  await play(device.seat, 9);
  await play(device.reload(), 10);
  assert.is(device.seat.kept.value.game.queue.length, 20);
  device.wifi.mend();
  await device.seat.handIn();

  const { from, queue, snapshot } = device.seat.kept.value.game;
  const copy = await serversCopy(device.token);
  assert.equal([from, queue, device.seat.deals.value, copy.commands], [20, [], 0, 20]);
  assert.equal(snapshot, copy.snapshot);
});

for (const [elsewhere, where] of [
  [2, "within its queue"],
  [9, "past its queue"],
] as const)
  test(`a device goes on from the server's game when that was played elsewhere to a point ${where}`, async () => {
    const device = await dealtDevice();
    device.wifi.cut();
    await until(() => !device.seat.isOnline.value);
    await device.seat.record({ type: "set-early-reader", seat: 0, on: true }, device.seat.kept.value.game.snapshot);
    await play(device.seat, 4);
    const twin = await connectPupil(server.base, device.token);
    const game = await startGame(twin);
    game.play(elsewhere);
    await game.report();
    twin.close();

    const dealt = device.seat.deals.value;
    device.wifi.mend();
    await until(() => device.seat.deals.value > dealt);
    const { from, queue, snapshot } = device.seat.kept.value.game;
    assert.equal([from, queue, snapshot], [elsewhere, [], takeSnapshot(game.world)]);
  });

test("leaving a game waits for the network, and hands in its moves first", async () => {
  const { seat, wifi, onServer } = await dealtDevice();
  wifi.cut();
  await play(seat, 6);
  const leaving = seat.leave(seat.kept.value.game.id);
  wifi.mend();
  must(await leaving);
  assert.is(seat.kept.value.game, null);
  await until(() => onServer() === 6);
});

test("a seat of format 1 opens and plays on, and a newer or damaged one is told apart", () => {
  const stored = JSON.parse(readFileSync("test/fixtures/class-seat-1.json", "utf8"));
  const { game } = unseal(SEAT_FORMAT, stored) as KeptSeat;
  const world = restoreSnapshot(CONTENT, game.snapshot);
  assert.equal([game.queue.length, applyCommand(world, botCommand(world, 1)).refusal], [3, null]);
  assert.is(unseal(SEAT_FORMAT, { ...stored, format: 2 }), "newer");
  for (const damaged of [null, "seat", { ...stored, seat: { ...stored.seat, token: "0" } }])
    assert.is(unseal(SEAT_FORMAT, damaged), "damaged");
});

test.run();
