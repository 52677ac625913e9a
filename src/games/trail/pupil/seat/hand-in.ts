import { listSeats } from "../../../../classroom/pupil/seat/store";
import { ask } from "../../../../net/client";
import { isPassing } from "../../../../net/refusals";
import { HAND_IN } from "../../protocol/hand-in";
import { TRAIL_LIMITS } from "../../protocol/limits";
import { BOARD_KIND } from "../../protocol/room";
import type { TrailSeat } from "./class-seat";

const RETRY_MS = 30_000;

/** Sends one seat's queue, and tells whether it is worth sending again. */
async function send({ token, game }: TrailSeat): Promise<boolean> {
  for (let at = 0; game && at < game.queue.length; at += TRAIL_LIMITS.commandsPerReport) {
    const commands = game.queue.slice(at, at + TRAIL_LIMITS.commandsPerReport);
    const reply = await ask(HAND_IN, {
      token,
      game: game.id,
      from: game.from + at,
      commands,
    });
    if (!reply.ok) return isPassing(reply.refusal);
  }
  return false;
}

/**
 * Sends the moves that any seat on this device still owes, whoever has opened the game: the child who made them may
 * never sit here again. The seats are not changed, since another tab may hold one, and the server skips repeats.
 */
export async function handInOwedMoves(): Promise<void> {
  const isUnsent = await Promise.all(
    ((await listSeats()) as TrailSeat[]).filter(({ seen }) => seen?.room.kind === BOARD_KIND).map(send),
  );
  if (isUnsent.includes(true)) setTimeout(handInOwedMoves, RETRY_MS);
}
