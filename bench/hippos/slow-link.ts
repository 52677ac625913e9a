import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom, nextBetween } from "../../components/random";

/** Relays to a port on loopback, holding everything in each direction for a delay give or take some jitter, in order. */
export async function openSlowLink(port: number, delayMs: number, jitterMs: number): Promise<string> {
  const random = createRandom("jitter");
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      let queue: Promise<unknown> = Promise.resolve();
      from.on("data", (bytes) => {
        const due = sleep(delayMs + nextBetween(random, -jitterMs, jitterMs));
        queue = Promise.all([queue, due]).then(() => to.write(bytes));
      });
      from.on("error", () => {}).on("close", () => queue.then(() => to.destroy()));
    }
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`;
}
