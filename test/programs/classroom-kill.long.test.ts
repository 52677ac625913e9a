import { test } from "uvu";
import * as assert from "uvu/assert";
import { closeClients, spawnClassroom } from "../support/classroom";
import { playLesson } from "../support/classroom-lesson";

test("through kill -9 in the middle of play, no seat or move is lost and the scores equal an undisturbed run's", async () => {
  const server = await spawnClassroom();
  try {
    const teacher = await server.teacher();
    const calm = await playLesson(teacher, [server.base], []);
    const disturbed = await playLesson(teacher, [server.base], [() => server.kill().then(() => server.restart())]);
    assert.equal(disturbed, calm);
    assert.match(server.output(), "Teachers sign in at");
    assert.equal([await server.close(), server.errors()], [0, ""]);
  } finally {
    closeClients();
    await server.kill();
  }
});

test.run();
