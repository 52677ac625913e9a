import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import pg from "pg";
import { newToken } from "../../src/classroom/protocol/codes";

/** The address of the real Postgres or Redis. Without one, the test fails. */
export function serviceUrl(name: "TEST_DATABASE_URL" | "TEST_REDIS_URL"): string {
  if (process.env[name]) return process.env[name];
  throw new Error(`This test needs real Postgres and Redis, and ${name} is not set. Run: npm run test:long`);
}

/** Makes an empty database on the real Postgres, and gives its address. */
export async function freshPostgres(): Promise<string> {
  const address = new URL(serviceUrl("TEST_DATABASE_URL"));
  const client = new pg.Client(address.href);
  const name = `trail_${newToken()}`;
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return Object.assign(address, { pathname: name }).href;
}

/** A way to a service that can be cut, or made to go silent, and mended. */
export async function flakyLink(url: string) {
  const target = new URL(url);
  const sockets = new Set<Socket>();
  let [isCut, isSilent] = [false, false];
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .on("data", (bytes) => isSilent || to.write(bytes));
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    /** Connections stay open, and all that is sent on them is lost. */
    silence: () => void (isSilent = true),
    mend: () => void (isCut = isSilent = false),
  };
}
