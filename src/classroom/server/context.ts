import type { FastifyInstance } from "fastify";
import type { Server as SocketServer } from "socket.io";
import type { Pack } from "../../../content/schema/pack";
import type { Db } from "./database/db";
import type { Place } from "./database/place";

/** What a classroom is started with. */
export interface ClassroomOptions extends Place {
  /** Relays updates between processes that share `databaseUrl`. */
  redisUrl?: string;
  /** The address that people type, when a proxy stands in front. */
  publicUrl?: string;
  /** Believes the proxy's `X-Forwarded-For`, so that limits go by each visitor's address. */
  isBehindProxy?: boolean;
  /** How long a room is kept after it opens. */
  keepDays: number;
  /** The clock, in milliseconds since 1970. */
  now?: () => number;
  /** Scales how long bots seem to think and how often chores run. */
  pace?: number;
}

/** What every part of the classroom works with. Nothing that must last is here: that is all in the database. */
export interface Context {
  app: FastifyInstance;
  io: SocketServer;
  options: ClassroomOptions;
  /** The packs that the server was started with. */
  packs: readonly Pack[];
  /** This process, among those that share the database. */
  process: string;
  /** The socket namespaces that are being served. */
  namespaces: string[];
  db(): Promise<Db>;
  now(): number;
  /** Runs work that a clean shutdown waits for. Once that has begun, it refuses with `unavailable`. */
  work<Result>(task: () => Promise<Result>): Promise<Result>;
}
