import { sql } from "drizzle-orm";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { reasonOf, rowsOf, type Db } from "../../../src/classroom/server/database/db";
import { openPostgres } from "../../../src/classroom/server/database/postgres";
import { flakyLink, freshPostgres } from "../../support/classroom-services";

const POOL_SIZE = 10;

const one = (db: Db) => rowsOf(db, sql`select 1 as one`);

test("transactions that begin on lost connections fail alone: the next ones work, and the database closes", async () => {
  const link = await flakyLink(await freshPostgres());
  const { db, close } = await openPostgres(link.url);
  for (let outage = 0; outage <= POOL_SIZE; outage++) {
    link.cut();
    link.mend();
    assert.match(await db.transaction(one).catch((error) => error.message), "begin");
    assert.equal(await db.transaction(one), [{ one: 1 }]);
  }
  await close();
});

test("on a silent Postgres a query and a transaction each fail, and the next ones work", async () => {
  const link = await flakyLink(await freshPostgres());
  const { db, close } = await openPostgres(link.url, 1000);
  const failureOf = (attempt: Promise<unknown>) => attempt.then(() => "It succeeded.", reasonOf);
  link.silence();
  assert.match(await failureOf(one(db)), "timeout");
  link.mend();
  assert.not.match(await failureOf(db.transaction((tx) => (link.silence(), one(tx)))), "succeeded");
  link.mend();
  assert.equal([await one(db), await db.transaction(one)], [[{ one: 1 }], [{ one: 1 }]]);
  await close();
});

test.run();
