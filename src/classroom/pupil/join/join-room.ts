import { ask } from "../../../net/client";
import { isPassing, type Refusal } from "../../../net/refusals";
import { parameter } from "../../../platform";
import { newToken } from "../../protocol/codes";
import { JOIN_ROUTES } from "../../protocol/rooms";
import type { KeptSeat } from "../seat/format";
import { blankSeat, forgetSeat, listSeats, openSeat } from "../seat/store";

/** Takes a new seat in a room. The token is stored first, so that after a lost reply the next try gets the same seat. */
export async function joinRoom(code: string): Promise<KeptSeat | Refusal> {
  const unanswered = (await listSeats()).find((seat) => seat.code === code && !seat.seen);
  const { seat, write } = await openSeat(unanswered ?? blankSeat(code, newToken()));
  await write(seat);
  const key = parameter("key");
  const reply = await ask(JOIN_ROUTES.join, { code, key, token: seat.token });
  if (!reply.ok) {
    if (!isPassing(reply.refusal)) await forgetSeat(seat.token);
    return reply.refusal;
  }
  const joined = { ...seat, seen: { room: reply.room, device: reply.device } };
  await write(joined);
  return joined;
}
