import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { connect as connectPlain, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { connect } from "node:tls";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { makeCertificate, ownCertificate } from "../../src/classroom/server/https/certificate";
import { DAY_MS } from "../../src/classroom/server/time";
import { scratchFolder, spawnClassroom, until } from "../support/classroom";

type Served = Awaited<ReturnType<typeof spawnClassroom>>;

const serve = (args: string[] = [], data = scratchFolder()) => spawnClassroom({ data, args });
const httpsPortOf = (server: Served) => Number(/https:\/\/127\.0\.0\.1:(\d+)\//.exec(server.output())[1]);
const failureOf = (args: string[]) => serve(args).then(({ close }) => close().then(() => "It started."), String);

async function fingerprintOf(server: Served): Promise<string> {
  const socket = connect({ host: "127.0.0.1", port: httpsPortOf(server), rejectUnauthorized: false });
  await once(socket, "secureConnect");
  const { fingerprint256 } = socket.getPeerCertificate();
  socket.destroy();
  return fingerprint256;
}

test("the server's own certificate lasts until a month before its end, and a damaged one is replaced", async () => {
  const [data, now] = [scratchFolder(), Date.now()];
  const on = async (day: number) => (await ownCertificate(data, now + day * DAY_MS, assert.unreachable)).cert;
  const idOf = (cert: string) => new X509Certificate(cert).fingerprint256;
  const first = await on(0);
  assert.ok(new X509Certificate(first).checkIP("127.0.0.1"));
  assert.is(idOf(await on(780)), idOf(first));
  assert.is.not(idOf(await on(800)), idOf(first));
  writeFileSync(join(data, "certificate.pem"), first.slice(0, 200));
  assert.is(idOf(await on(0)), idOf(await on(1)));
});

test("serve keeps a private certificate, prints its fingerprint, and moves off its usual port if that is taken", async () => {
  const server = await serve();
  const squatter = createServer();
  try {
    const fingerprint = await fingerprintOf(server);
    assert.match(server.output(), fingerprint);
    assert.is(statSync(join(server.data, "certificate.pem")).mode & 0o077, 0);
    const silent = connectPlain(httpsPortOf(server), "127.0.0.1").on("error", () => {});
    await once(silent, "connect");
    assert.equal([await server.close(), server.errors()], [0, ""]);

    // A passing connection of another program may hold that port for a moment.
    await until(() => once(squatter.listen(server.port + 363, "127.0.0.1"), "listening").catch(() => null));
    await server.restart();
    assert.is(await fingerprintOf(server), fingerprint);
    await until(() => server.errors().includes(`so it is on port ${httpsPortOf(server)} this time`));
  } finally {
    squatter.close();
    await server.kill();
  }
});

test("a certificate that cannot be written stops neither port, and leaves no draft", async () => {
  const data = scratchFolder();
  mkdirSync(join(data, "certificate.pem"));
  const server = await serve([], data);
  try {
    assert.ok((await fetch(server.base)).ok);
    assert.match(server.output(), await fingerprintOf(server));
    await until(() => server.errors().includes("certificate could not be kept"));
    assert.equal(readdirSync(data), ["certificate.pem"]);
  } finally {
    await server.kill();
  }
});

test("a given certificate is served, an HTTPS proxy needs none, and bad flags are named", async () => {
  const [pair, other] = [await makeCertificate(Date.now()), await makeCertificate(Date.now())];
  const folder = scratchFolder();
  const [cert, key, wrong] = [pair.cert, pair.key, other.key].map((text, index) => {
    writeFileSync(join(folder, `${index}.pem`), text);
    return join(folder, `${index}.pem`);
  });
  const given = await serve(["--https-cert", cert, "--https-key", key]);
  assert.is(await fingerprintOf(given).finally(given.kill), new X509Certificate(pair.cert).fingerprint256);
  const proxied = await serve(["--public-url", "https://example.org/air/", "--behind-proxy"]);
  await proxied.kill();
  assert.not.match(proxied.output(), "fingerprint");
  assert.not.ok([given, proxied].some(({ data }) => existsSync(join(data, "certificate.pem"))));

  assert.match(await failureOf(["--https-cert", cert]), "go together");
  assert.match(await failureOf(["--https-cert", cert, "--https-key", wrong]), "a PEM certificate and its key");
  const taken = createServer().listen(0, "127.0.0.1").unref();
  await once(taken, "listening");
  const { port } = taken.address() as AddressInfo;
  assert.match(await failureOf(["--https-port", `${port}`]), "Pick another with --https-port");
});

test.run();
