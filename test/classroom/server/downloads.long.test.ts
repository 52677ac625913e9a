import readXlsxFile from "read-excel-file/node";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { REPORT_ROUTES } from "../../../src/games/trail/protocol/report";
import { POND_ROUTES } from "../../../src/games/hippos/protocol/pond";
import { ROOM_ROUTES } from "../../../src/classroom/protocol/rooms";
import { addressOf } from "../../../src/net/route";
import { reportOf } from "../../../src/games/trail/server/report";
import { reportSheets } from "../../../src/games/trail/server/sheets";
import { xlsxOf } from "../../../src/files/spreadsheet";
import { must, playGame, until } from "../../support/classroom";
import { openPond } from "../../support/classroom-pond";
import { classroomSuite } from "../../support/classroom-suite";
import { CONTENT } from "../../support/game";

const suite = classroomSuite({ pace: 0.2 });

const rowsIn = async (file: Blob | Response) =>
  (await readXlsxFile(Buffer.from(await file.arrayBuffer()), { trim: false }))[0].data;

test("in XLSX, text stays text and numbers are numbers, however long the table", async () => {
  const texts = ["=1+1", "007", "4-6", " é\r\n<b>&", "constructor", "__proto__", "_x0041_", "\u0007"];
  const sheet = [texts, ...Array.from({ length: 2000 }, (_, row) => texts.map((_, column) => row - column / 2))];
  assert.equal(await rowsIn(await xlsxOf(sheet)), sheet);
});

test("each of a class's tables downloads as XLSX, for its own teacher alone", async () => {
  const { teacher, room, control, pupils } = await suite.lesson(1);
  await playGame(pupils[0], { accuracy: 0.5 });
  must(await control(ROOM_ROUTES.changePupil, { pupil: pupils[0].id, nickname: "=Zoé" }));
  must(await control(ROOM_ROUTES.endRoom));
  const { report } = must(await control(REPORT_ROUTES.report, { language: "en" }));
  const download = (sheet: string, { server } = teacher) =>
    fetch(addressOf(server, REPORT_ROUTES.xlsx.path, { room: room.id, sheet, language: "en" }), server);

  const reply = await download("leaderboard");
  assert.match(reply.headers.get("content-disposition"), `-${room.code}-leaderboard.xlsx"`);
  assert.match(reply.headers.get("content-type"), "spreadsheetml.sheet");
  assert.equal((await rowsIn(reply))[1].slice(0, 2), [1, "=Zoé"]);
  for (const [name, sheet] of Object.entries(reportSheets(CONTENT, "en", report)))
    assert.equal(await rowsIn(await download(name)), sheet);
  const stranger = { server: { base: teacher.server.base } };
  assert.is((await download("pupils", stranger as never)).status, 401);
});

test("a pond's log downloads as XLSX, with the rows of its JSON", async () => {
  const teacher = await suite.server.teacher();
  const pond = await openPond(teacher, {});
  const [conductor, hippo] = [await pond.join("conductor"), await pond.join("bottom")];
  await conductor.lead("start");
  await until(() => hippo.frame()?.tick > 0);
  await conductor.lead("stop");
  const download = (format: string) =>
    fetch(addressOf(teacher.server, POND_ROUTES.log.path, { room: pond.room.id, format }), teacher.server);
  await until(async () => must(await teacher.call(POND_ROUTES.results, { room: pond.room.id })).results.length > 0);
  const entries = await (await download("json")).json();
  assert.equal(await rowsIn(await download("xlsx")), [Object.keys(entries[0]), ...entries.map(Object.values)]);
});

test("the report and its table word a reading over 10 as the pupil saw it", () => {
  const card = { ...[...CONTENT.cards.values()].find(({ kind }) => kind === "air-check"), text: "The AQHI is {aqhi}." };
  const content = { ...CONTENT, cards: new Map([[card.id, card]]) };
  const picked = card.answers.findIndex(({ correct }) => !correct);
  const Answer = { seat: 0, serial: 1, card: card.id, reading: { city: "toronto", aqhi: 13 }, picked, correct: false };
  const game = { players: [{ pupil: "ada" }], snapshot: { entities: [{ Answer }] }, aided: [] };
  const report = reportOf(content, "en", [{ id: "ada", nickname: "Ada" } as never], [game as never]);
  assert.is(report.questions[0].text, "The AQHI is 10+.");
  assert.is(reportSheets(content, "en", report).questions[1][0], "The AQHI is 10+.");
});

test.run();
