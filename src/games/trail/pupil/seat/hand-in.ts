import type { KeptSeat } from "../../../../classroom/pupil/seat/format";
import { HAND_IN } from "../../protocol/hand-in";
import { LIMITS } from "../../../../net/limits";
import { isPassing } from "../../../../net/refusals";
import { call } from "../../../../net/route";
import { listSeats } from "../../../../classroom/pupil/seat/store";

const RETRY_MS = 30_000;

/** Sends one seat's queue, and tells whether it is worth sending again. */
async function send({ token, game }: KeptSeat): Promise<boolean> {
  for (let at = 0; game && at < game.queue.length; at += LIMITS.commandsPerReport) {
    const commands = game.queue.slice(at, at + LIMITS.commandsPerReport);
    const reply = await call({ base: location.href }, HAND_IN, {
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
  const isUnsent = await Promise.all((await listSeats()).map(send));
  if (isUnsent.includes(true)) setTimeout(handInOwedMoves, RETRY_MS);
}
