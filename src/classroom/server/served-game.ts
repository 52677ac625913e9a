import type { Chore } from "./chores";
import type { OnRenamed } from "./rooms/pupils";

/** What the rest of the server has to call, once a game's routes and sockets are being served. */
export interface ServedGame {
  chores: Chore[];
  /** Called when a teacher renames a pupil, in a room of any kind. */
  onRenamed?: OnRenamed;
  /** Called on shutdown, after the last request and before the database closes. */
  close?(): Promise<void>;
}
