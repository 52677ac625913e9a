import { createAdapter } from "@socket.io/redis-streams-adapter";
import { createClient } from "redis";
import type { Context } from "./context";
import { reasonOf } from "./database/db";
import { warn } from "./refuse";
import { dropConnections } from "./sockets";
import { MINUTE_MS } from "./time";

const STREAM = "clean-air-trail";

/** The link between this process and the others. */
export interface Relay {
  /** Rejects if Redis is known to be lost. A silent one never answers. */
  ping(): Promise<unknown>;
  /** Drops updates that are over a minute old, since they hold nicknames. */
  trim(): Promise<void>;
  close(): void;
}

/** Has updates reach the clients of every process, through Redis. It holds no truth: losing it loses no move. */
export async function openRelay(context: Context, url: string): Promise<Relay> {
  if (!/^rediss?:\/\//.test(url)) throw new Error("REDIS_URL must start with redis://.");
  let hasConnected = false;
  let isLost = false;
  const client = createClient({
    url,
    RESP: 2,
    socket: { reconnectStrategy: (_, cause) => (hasConnected ? 500 : cause) },
  });
  client.on("error", (error) => {
    if (hasConnected && !isLost)
      warn(new Error(`Redis was lost (${reasonOf(error)}). Screens will lag until it is back.`));
    isLost = hasConnected;
  });
  await client.connect().catch((error) => {
    throw new Error(`Redis cannot be reached at REDIS_URL: ${reasonOf(error)}.`, { cause: error });
  });
  hasConnected = true;

  // Updates may have been missed meanwhile. The pause lets the adapter's own connections come back first.
  client.on("ready", () => {
    isLost = false;
    setTimeout(() => dropConnections(context), 1000).unref();
  });
  // The adapter drops the promise of each `publish`, which fails after five seconds without Redis. Those carry only
  // steering and nudges, which are of no use late.
  const publish = client.publish.bind(client);
  Object.assign(client, {
    publish: async (channel: string, message: Buffer) => client.isReady && publish(channel, message).catch(() => 0),
  });
  context.io.adapter(
    createAdapter(client, { streamName: STREAM, channelPrefix: STREAM, onlyPlaintext: true, blockTimeInMs: 1000 }),
  );

  return {
    ping: () => (client.isReady ? client.ping() : Promise.reject(new Error("Redis is lost."))),
    async trim() {
      const TRIM = { strategy: "MINID", threshold: Date.now() - MINUTE_MS } as const;
      // Until the adapter has read one entry it asks only for new ones, and can miss one between two reads.
      if (client.isReady) await client.xAdd(STREAM, "*", { trimmed: "" }, { TRIM });
    },
    close: () => client.destroy(),
  };
}
