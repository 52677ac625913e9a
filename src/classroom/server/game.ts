import type { PgTable } from "drizzle-orm/pg-core";
import type { Context } from "./context";
import type { Job } from "./jobs";
import type { RoomKind } from "./rooms/kinds";

/** What a game leaves to the classroom. */
export interface ServedGame {
  /** The kind of room that teachers open for it. */
  rooms?: RoomKind;
  jobs?: Job[];
  /** The tables whose rows change with every move, which the embedded database has to be told to compact. */
  busyTables?: PgTable[];
  /** The refusals that it alone gives, each with its HTTP status. */
  refusals?: Record<string, number>;
  /** A line for `serve` to print as it starts. */
  notice?: string;
  /** For a game that learners sign in to: the link at which one of them sets a new password. */
  learnerLink?(address: string, invitation: string): string;
  /** Runs just before an account is deleted. */
  onAccountDeleted?(account: string): Promise<void>;
  /** Runs on shutdown, after the last request and before the database closes. */
  close?(): Promise<void>;
}

/** A game's part of the server. It serves the game's own routes, and throws if the game's settings are wrong. */
export type ServeGame = (context: Context) => ServedGame;
