import { openLive, type Listener, type LiveServer } from "../../../classroom/protocol/live";
import type { Dashboard } from "./dashboard";

/**
 * Follows one of the signed-in teacher's rooms, or the one that a projector's key opens, and gives the function that stops.
 * It is dismissed with `signed-out`, `forbidden`, `outdated` or `not-found`, the last also when the room is deleted.
 */
export function watchRoom(
  server: LiveServer,
  room: string | { watch: string },
  listener: Listener<Dashboard>,
): () => void {
  return openLive(server, "board-teacher", typeof room === "string" ? { room } : room, listener).close;
}
