import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { closeClients, must, spawnClassroom, teacherAt, until } from "../support/classroom";
import { connectChild, openPond, scoresIn } from "../support/classroom-pond";
import { flakyLink, freshPostgres, serviceUrl } from "../support/classroom-services";

test("one of two processes owns a match, and when it is killed the other takes over with the scores", async () => {
  const env = { DATABASE_URL: await freshPostgres(), REDIS_URL: serviceUrl("TEST_REDIS_URL") };
  const servers = [await spawnClassroom({ env }), await spawnClassroom({ env })];
  const database = new pg.Client(env.DATABASE_URL);
  await database.connect();
  const row = async () => (await database.query("select owner, term, snapshot from trail.ponds")).rows[0];
  try {
    const teacher = await servers[0].teacher();
    const pond = await openPond(teacher);
    const conductor = await pond.join("conductor");
    const hippos = [await pond.join("bottom"), await pond.join("top", servers[1].base)];
    await conductor.lead("start");
    must(await conductor.say("eat", "apple"));
    // Each hippo is on another process, so one of them is steered and shown through Redis.
    await Promise.all([hippos[0].chase("bottom", 2), hippos[1].chase("top", 2)]);
    assert.ok(
      hippos.every((child) =>
        child
          .frame()
          .hippos.slice(0, 2)
          .every(({ aim }) => aim !== 0),
      ),
    );
    const seen = hippos[1].frame().hippos.map(({ score }) => score);
    const before = await until(async () => {
      const saved = await row();
      return JSON.parse(saved.snapshot).hippos.every(({ score }, seat) => score >= seen[seat]) && saved;
    });
    assert.is(before.term, 1);

    const device = hippos[0].link.state.value.device.id;
    const { rows } = await database.query("select process from trail.devices where id = $1", [device]);
    const [owner, heir] = rows[0].process === before.owner ? servers : servers.toReversed();
    await owner.kill();
    closeClients();
    const [leader, ...back] = await Promise.all(
      [conductor, ...hippos].map(({ token }) => connectChild(heir.base, token)),
    );
    must(await leader.say("eat", "corn"));
    const { hippos: after, launches } = await until(() => back[0].frame()?.eat === "corn" && back[0].frame());
    assert.ok(launches === 2 && after.every(({ score }, seat) => score >= seen[seat]));
    assert.equal([(await row()).term, (await row()).owner === before.owner], [2, false]);
    await back[1].chase("top", after[1].score + 1);

    // As if a third process had taken the match and died too: the heir's saves are refused, and it has to claim it anew.
    await database.query("update trail.ponds set owner = 'third', term = 3, saved_at = 0");
    await until(async () => (await row()).term === 4);

    await leader.lead("stop");
    const { ending } = await until(() => leader.pond().stage === "over" && leader.pond());
    const scores = Object.fromEntries(ending.hippos.map(({ edge, score }) => [edge, score]));
    assert.equal(scoresIn(await pond.log(teacherAt(heir.base, teacher.cookie))), { added: scores, final: scores });
    assert.is(heir.errors(), "");
  } finally {
    closeClients();
    await Promise.all([database.end(), ...servers.map(({ kill }) => kill())]);
  }
});

test("with Redis down, steering for a match on another process ends neither process", async () => {
  const redis = await flakyLink(serviceUrl("TEST_REDIS_URL"));
  const env = { DATABASE_URL: await freshPostgres(), REDIS_URL: redis.url };
  const servers = [await spawnClassroom({ env }), await spawnClassroom({ env })];
  try {
    const pond = await openPond(await servers[0].teacher());
    const conductor = await pond.join("conductor");
    const hippos = [await pond.join("bottom"), await pond.join("top", servers[1].base)];
    await conductor.lead("start");
    await until(() => hippos.every((child) => child.frame()));
    redis.cut();
    await until(() => servers.every(({ errors }) => errors().includes("Redis was lost")));
    for (const child of hippos) must(await child.ask("steer", { aim: 50 }));
    // The Redis client gives a command up after five seconds.
    await sleep(6000);
    for (const { errors } of servers) assert.is(errors().trim().split("\n").length, 1);
    closeClients();
    assert.equal(await Promise.all(servers.map(({ close }) => close())), [0, 0]);
  } finally {
    closeClients();
    await Promise.all(servers.map(({ kill }) => kill()));
  }
});

test.run();
