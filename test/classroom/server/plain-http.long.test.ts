import type { IncomingMessage } from "node:http";
import { sql } from "drizzle-orm";
import MIGRATIONS from "migrations:sql";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES as ACCOUNT, LEARNER_ROUTES as LEARNER } from "../../../src/classroom/protocol/accounts";
import { newPassphrase, PASSPHRASE_WORDS, readPassphrase } from "../../../src/classroom/protocol/passphrase";
import { ROOM_ROUTES } from "../../../src/classroom/protocol/rooms";
import { migrate } from "../../../src/classroom/server/database/migrate";
import { connectTo } from "../../../src/classroom/server/database/connect";
import { hashPassword } from "../../../src/classroom/server/accounts/passwords";
import { transportOf } from "../../../src/classroom/server/https/transport";
import { hashOf } from "../../../src/classroom/server/secrets";
import { dataFolder, must, PASSWORD, signInBy, startClassroom, teacherAt } from "../../support/classroom";
import { classroomSuite, refused } from "../../support/classroom-suite";
import { browserAt } from "../../support/cookie-jar";

const suite = classroomSuite();
const plainBase = () => `http://school.test:${suite.server.port}/`;
const httpsBase = async () => must(await browserAt(plainBase()).call(ACCOUNT.httpsWay, {})).way.address;
const nameOn = async (browser: ReturnType<typeof browserAt>) =>
  must(await browser.call(ACCOUNT.whoAmI, {})).account?.username;

test("a request's transport goes by the address that its sender used, and a proxy's word needs --behind-proxy", () => {
  const [secure, plain] = ["https://example.org/air/", "http://example.org/"];
  for (const [expected, headers, options] of [
    ["loopback", { host: "localhost:8080", origin: "http://localhost:8080" }, {}],
    ["loopback", { host: "[::1]:8080" }, { publicUrl: secure, isBehindProxy: true }],
    ["plain", { host: "10.0.0.7:8080" }, {}],
    ["plain", { host: "localhost.example.org" }, {}],
    ["plain", { host: "10.0.0.7:8080", "x-forwarded-proto": "https" }, {}],
    ["plain", { host: "10.0.0.7:8080", referer: "https://lessons.example.org/" }, {}],
    ["plain", { host: "10.0.0.7:8080" }, { publicUrl: secure }],
    ["plain", { host: "example.org", origin: "http://example.org" }, { publicUrl: secure, isBehindProxy: true }],
    ["plain", { host: "127.0.0.1:8080", origin: "http://example.org" }, { publicUrl: plain, isBehindProxy: true }],
    ["plain", { host: "example.org", "x-forwarded-proto": "https, http" }, { isBehindProxy: true }],
    ["plain", {}, {}],
    ["https", { host: "example.org" }, { publicUrl: secure }],
    ["https", { host: "example.org" }, { isBehindProxy: true }],
    ["https", { host: "example.org", origin: "https://example.org" }, {}],
    ["https", { host: "example.org", referer: "https://example.org/?mode=teacher" }, {}],
    ["https", { host: "127.0.0.1:8080", origin: "https://example.org" }, { publicUrl: secure }],
  ] as const) {
    const found = transportOf({ headers, socket: {} } as IncomingMessage, { data: "", keepDays: 1, ...options });
    assert.is(found, expected, JSON.stringify([headers, options]));
  }
});

test("a passphrase is read however a child types it, and nothing else passes for one", () => {
  for (const [language, words] of Object.entries(PASSPHRASE_WORDS)) {
    assert.ok(new Set(words).size >= 120 && words.every((word) => /^[a-z]+$/.test(word)), language);
    const made = newPassphrase(`${language}-CA`);
    assert.ok(words.includes(made.split("-")[0]));
    assert.is(readPassphrase(` ${made.toUpperCase().replaceAll("-", ",  ")} `), made);
  }
  assert.is(readPassphrase("Mélon lac loup nid47"), "melon-lac-loup-nid-47");
  for (const chosen of [PASSWORD, "", "47", "otter kite 47", "otter kite drum hat", "my own secret words 47"])
    assert.is(readPassphrase(chosen), null);
});

test("plain HTTP takes no teacher: no link, no password, right or wrong, and no cookie", async () => {
  const owner = await suite.server.teacher();
  const plain = browserAt(plainBase());
  const { invitation } = must(await owner.call(ACCOUNT.invite, {}));
  const passphrase = newPassphrase("en");
  await refused(plain.call(ACCOUNT.readInvitation, { invitation }), "https-needed");
  for (const password of [PASSWORD, passphrase])
    await refused(plain.call(ACCOUNT.acceptInvitation, { invitation, username: "emma", password }), "https-needed");
  for (const password of [PASSWORD, "a wrong one"])
    await refused(plain.call(ACCOUNT.signIn, { username: "teacher", password }), "https-needed");

  const secure = browserAt(await httpsBase(), { jar: plain.jar });
  must(await secure.call(ACCOUNT.acceptInvitation, { invitation, username: "emma", password: passphrase }));
  await refused(plain.call(ACCOUNT.signIn, { username: "emma", password: passphrase }), "https-needed");
  assert.equal([...plain.jar.keys()], ["__Host-trail_login", "__Host-trail_device"]);
  assert.equal([await nameOn(secure), await nameOn(plain)], ["emma", undefined]);
  const careless = browserAt(plainBase(), { headers: { cookie: owner.cookie } });
  await refused(careless.call(ROOM_ROUTES.listRooms, {}), "signed-out");
  assert.is(must(await secure.call(ACCOUNT.addresses, {})).page, plainBase());
});

test("on plain HTTP a learner signs up, changes, is reset and leaves with passphrases alone", async () => {
  const [plain, username] = [browserAt(plainBase()), "maple"];
  const [first, second, third] = ["en", "fr", "es"].map(newPassphrase);
  await refused(plain.call(LEARNER.signUp, { username, password: PASSWORD }), "https-needed");
  must(await plain.call(LEARNER.signUp, { username, password: first }));
  await refused(plain.call(ACCOUNT.changePassword, { old: first, password: PASSWORD }), "https-needed");
  await refused(plain.call(ACCOUNT.changePassword, { old: PASSWORD, password: second }), "https-needed");
  must(await plain.call(ACCOUNT.changePassword, { old: first, password: second }));
  await signInBy(suite.server.base, ACCOUNT.signIn, { username, password: second.replaceAll("-", " ") });

  const { invitation } = must(await (await suite.server.teacher()).call(LEARNER.resetLearner, { username }));
  await refused(plain.call(ACCOUNT.acceptInvitation, { invitation, username, password: PASSWORD }), "https-needed");
  must(await plain.call(ACCOUNT.acceptInvitation, { invitation, username, password: third }));
  await refused(plain.call(ACCOUNT.deleteAccount, { password: PASSWORD }), "https-needed");
  must(await plain.call(ACCOUNT.deleteAccount, { password: third }));
  await refused(plain.call(ACCOUNT.signIn, { username, password: third }), "wrong-password");
});

test("a teacher on HTTPS and a learner on plain HTTP share a browser, and signing out leaves neither in", async () => {
  const plain = browserAt(plainBase());
  const secure = browserAt(await httpsBase(), { jar: plain.jar });
  must(await secure.call(ACCOUNT.signIn, { username: "teacher", password: PASSWORD }));
  must(await plain.call(LEARNER.signUp, { username: "cedar", password: newPassphrase("en") }));
  assert.equal([await nameOn(secure), await nameOn(plain)], ["teacher", "cedar"]);
  const copied = new Map(plain.jar);
  must(await secure.call(ACCOUNT.signOut, {}));
  for (const base of [plainBase(), await httpsBase()]) assert.not.ok(await nameOn(browserAt(base, { jar: copied })));
});

test("a teacher's cookie from database version 3 is worth nothing, and every account still gets in", async () => {
  const data = await dataFolder();
  const { db, close } = await connectTo({ data });
  await db.execute(sql`drop schema trail cascade`);
  await migrate(db, MIGRATIONS.slice(0, 3));
  const hash = await hashPassword(PASSWORD);
  for (const role of ["teacher", "learner"]) {
    await db.execute(
      sql`insert into trail.accounts values (${role}, ${role}, ${hash}, ${role}, ${role === "teacher"}, ${Date.now()})`,
    );
    await db.execute(sql`insert into trail.logins values (${hashOf(role)}, ${role}, ${Date.now() + 3_600_000})`);
  }
  await close();
  const server = await startClassroom({ data });
  try {
    const holderOf = async (token: string) =>
      must(await teacherAt(server.base, `trail_login=${token}`).call(ACCOUNT.whoAmI, {})).account?.username;
    assert.equal([await holderOf("teacher"), await holderOf("learner")], [undefined, "learner"]);
    const secure = browserAt(`https://school.test:${server.app.https.port}/`);
    for (const username of ["teacher", "learner"])
      must(await secure.call(ACCOUNT.signIn, { username, password: PASSWORD }));
  } finally {
    await server.close();
  }
});

suite.run();
