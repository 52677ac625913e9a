import * as assert from "uvu/assert";
import { REPORT_ROUTES } from "../../src/games/trail/protocol/report";
import { PACK_ROUTES } from "../../src/classroom/protocol/packs";
import { ROOM_ROUTES } from "../../src/classroom/protocol/rooms";
import { insist, joinPupil, must, playTable, startGame, startTable, until, type Teacher } from "./classroom-clients";
import { SHORT_PACK } from "./classroom-suite";

/** How many commands the table gets through between one mishap and the next. */
const CALM_COMMANDS = 5;

/**
 * Two pupils play at a table and two alone, move by move, on the servers in turn. Each mishap strikes while moves are
 * on their way. It gives all that the room came to, which is the same for every lesson that loses and doubles nothing.
 */
export async function playLesson(teacher: Teacher, bases: string[], mishaps: (() => Promise<unknown>)[]) {
  must(await teacher.call(PACK_ROUTES.savePack, { pack: SHORT_PACK }));
  const room = await teacher.openRoom({ seed: 4, packs: ["short"], board: "short", allowsTyping: true });
  const watch = await teacher.watch(room.id);
  const pupils = [];
  for (const nickname of ["Ana", "Ben", "Cam", "Dee"])
    pupils.push(await joinPupil(bases[pupils.length % bases.length], room.code, { nickname }));
  const [ana, ben, ...alone] = pupils;
  await startTable([ana, ben]);
  const games = [await startGame(alone[0], { accuracy: 0.3 }), await startGame(alone[1], { accuracy: 0.9 })];

  // The table may run only a little ahead of the next mishap, so that it cannot finish first.
  let allowed = CALM_COMMANDS + 3;
  async function disturb(): Promise<void> {
    for (const mishap of mishaps) {
      await until(() => ana.game().commands >= allowed - 3);
      assert.is(ana.game().status, "playing");
      await mishap();
      allowed += CALM_COMMANDS;
    }
    allowed = Infinity;
  }
  async function playAtTable(pupil): Promise<void> {
    const isHeld = () => pupil.game().commands >= allowed;
    while (pupil.game().status === "playing") await until(() => !isHeld()).then(() => playTable(pupil, isHeld));
  }
  async function playAlone(game): Promise<void> {
    while ((await until(() => game.commands.length < allowed)) && game.play(1)) await game.report();
  }
  await Promise.all([disturb(), ...[ana, ben].map(playAtTable), ...games.map(playAlone)]);

  await until(() => watch.state.games.filter(({ status }) => status === "finished").length === 3);
  await until(() => watch.state.devices.filter(({ isOnline }) => isOnline).length === 4);
  const ask = async (route, input = {}) => must(await insist(() => teacher.call(route, { room: room.id, ...input })));
  await ask(ROOM_ROUTES.endRoom);
  await until(() => pupils.every(({ state }) => state.room.endedAt));
  const { placings } = await ask(REPORT_ROUTES.leaderboard);
  const { report } = await ask(REPORT_ROUTES.report, { language: "en" });
  assert.is(placings.length, 4);
  return {
    commands: watch.state.games.map(({ commands }) => commands).sort(),
    placings: placings.map((placing) => ({ ...placing, pupil: "" })),
    answers: report.pupils.map((pupil) => ({ ...pupil, pupil: "" })),
  };
}
