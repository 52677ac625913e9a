import { test } from "uvu";
import * as assert from "uvu/assert";
import type { Refusal, Reply } from "../../src/net/refusals";
import { closeClients, joinPupil, startClassroom } from "./classroom";

/** A short board on which every space asks a question, so that whole games are quick. */
export const SHORT_PACK = {
  format: 1,
  id: "short",
  spots: [{ id: "ask", colour: "blue", effects: [{ type: "card", kind: "quiz" }] }],
  boards: [{ id: "short", name: "Short", spaces: [null, ...Array(12).fill("ask"), null] }],
};

/** Makes the database of each classroom. With none, that is PGlite. */
export const storage: { freshUrl?(): Promise<string> } = {};

/** Asserts that a request is refused, and why. */
export async function refused(asked: Promise<Reply>, refusal: Refusal, detail?: string): Promise<void> {
  const reply = await asked;
  assert.is(reply.ok ? "accepted" : reply.refusal, refusal);
  if (detail && !reply.ok) assert.match(`${reply.detail}`, detail);
}

/** One classroom for all of a file's tests, each of which opens its own room. Nothing may be logged as a failure. */
export function classroomSuite(options: Parameters<typeof startClassroom>[0] = {}) {
  const warnings: unknown[] = [];
  const shared = {
    server: undefined as unknown as Awaited<ReturnType<typeof startClassroom>>,
    /** Opens a room that its teacher watches, with some pupils in it. */
    async lesson(size: number, settings: object = {}) {
      const teacher = await shared.server.teacher();
      const room = await teacher.openRoom(settings);
      const watch = await teacher.watch(room.id);
      const pupils = [];
      while (pupils.length < size) pupils.push(await joinPupil(shared.server.base, room.code));
      const control = (route, input: object = {}) => teacher.call(route, { room: room.id, ...input });
      return { teacher, room, watch, pupils, control, base: shared.server.base };
    },
  };
  test.before(async () => {
    console.error = (warning) => warnings.push(warning);
    shared.server = await startClassroom({ pace: 0.1, databaseUrl: await storage.freshUrl?.(), ...options });
  });
  test.after.each(closeClients);
  test.after(() => shared.server.close());
  return Object.assign(shared, {
    run() {
      test("the server logged no failure", () => assert.equal(warnings, []));
      test.run();
    },
  });
}
