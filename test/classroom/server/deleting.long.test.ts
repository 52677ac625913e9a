import { sql } from "drizzle-orm";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES as ACCOUNT } from "../../../src/classroom/protocol/accounts";
import { PACK_ROUTES } from "../../../src/classroom/protocol/packs";
import { ROOM_ROUTES } from "../../../src/classroom/protocol/rooms";
import { call } from "../../../src/net/route";
import { GUILD_ROUTES } from "../../../src/games/quests/protocol/guilds";
import { QUEST_ROUTES } from "../../../src/games/quests/protocol/quests";
import { rowsOf } from "../../../src/classroom/server/database/db";
import { connectTo } from "../../../src/classroom/server/database/connect";
import { closeClients, joinPupil, must, PASSWORD, playGame, startClassroom, until } from "../../support/classroom";
import type { Teacher } from "../../support/classroom";
import { openPond } from "../../support/classroom-pond";
import { refused } from "../../support/classroom-suite";
import { PLAN, signUp } from "../../support/quests";

let server: Awaited<ReturnType<typeof startClassroom>>;
const leave = async (player: Teacher) => must(await player.call(ACCOUNT.deleteAccount, { password: PASSWORD }));
const isOwner = async (player: Teacher) => must(await player.call(ACCOUNT.whoAmI, {})).account.isOwner;

test.before(async () => void (server = await startClassroom({ pace: 0.1 })));
test.after(() => (closeClients(), server.close()));

test("a teacher's account goes with all its data, its pupils are sent out, and the others carry on", async () => {
  const { base, data, firstLink } = server;
  await server.close();
  // A second start leaves a second, unused link for the first account.
  server = await startClassroom({ data, port: Number(new URL(base).port) });
  const [owner, second, third] = [await server.teacher(), await server.teacher("bea"), await server.teacher("cleo")];
  const learner = await signUp(base, "maple");

  must(await owner.call(PACK_ROUTES.savePack, { pack: { format: 1, id: "mine" } }));
  const [room, pond, kept] = [await owner.openRoom({ packs: ["mine"] }), await openPond(owner), await third.openRoom()];
  const [pupil, desk] = [await joinPupil(base, room.code), await owner.watch(room.id)];
  await playGame(pupil);
  const [hippo, conductor] = [await pond.join("top"), await pond.join("conductor")];
  await conductor.lead("start");
  const { guild } = must(await owner.call(GUILD_ROUTES.found, { name: "Sky Sweepers" }));
  const { code } = must(await owner.call(GUILD_ROUTES.read, { guild })).guild;
  must(await learner.call(QUEST_ROUTES.join, { code }));
  const { assignment } = must(await owner.call(GUILD_ROUTES.assign, { guild, plan: PLAN }));
  must(await learner.call(QUEST_ROUTES.undertake, { assignment, isParty: false, spoken: "en" }));
  must(await owner.call(QUEST_ROUTES.create, { plan: PLAN, isParty: false, spoken: "en" }));
  const { invitation } = must(await owner.call(ACCOUNT.invite, {}));

  assert.equal(await owner.call(ACCOUNT.beforeDeleting, {}), { ok: true, openRooms: 2, heir: "bea" });
  assert.is(must(await third.call(ACCOUNT.beforeDeleting, {})).heir, null);
  await refused(owner.call(ACCOUNT.deleteAccount, { password: "not hers" }), "wrong-password");
  await leave(owner);
  await until(() => pupil.dismissal === "seat-unknown" && hippo.link.dismissal.value && desk.dismissal);
  await refused(call({ base }, ACCOUNT.signIn, { username: "teacher", password: PASSWORD }), "wrong-password");
  await refused(call({ base }, ACCOUNT.readInvitation, { invitation }), "invitation-invalid");
  const camp = must(await learner.call(QUEST_ROUTES.camp, {}));
  assert.equal([camp.guilds.length, camp.quests.length], [0, 1]);
  assert.equal([await isOwner(second), await isOwner(third)], [true, false]);
  assert.is(must(await third.call(ROOM_ROUTES.listRooms, {})).rooms[0].id, kept.id);

  await Promise.all([second, third].map(leave));
  assert.is(await isOwner(learner), false);
  await refused(
    call({ base }, ACCOUNT.readInvitation, { invitation: firstLink.split("=").at(-1) }),
    "invitation-invalid",
  );
  await leave(learner);
});

test("with every account deleted no row is left, and the next start offers a first account", async () => {
  await server.close();
  const { db, close } = await connectTo({ data: server.data });
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'trail'`,
  );
  const used = [];
  for (const { name } of tables)
    if ((await rowsOf(db, sql`select 1 from trail.${sql.identifier(name)}`)).length > 0) used.push(name);
  await close();
  assert.equal(
    used.filter((name) => name !== "processes"),
    ["version"],
  );
  server = await startClassroom({ data: server.data });
  assert.ok(await isOwner(await server.teacher()));
});

test.run();
