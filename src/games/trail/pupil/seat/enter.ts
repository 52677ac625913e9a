import type { Pack } from "../../../../../content/schema/pack";
import type { KeptSeat } from "../../../../classroom/pupil/seat/format";
import { keepPacks, keptPacks, openSeat, type OpenedSeat } from "../../../../classroom/pupil/seat/store";
import { lendMods } from "../../../../classroom/room-packs";
import { ask, pageServer } from "../../../../net/client";
import { isPassing, type Refusal } from "../../../../net/refusals";
import { loadBundle } from "../../../../platform/content";
import { BOARD_ROUTES } from "../../protocol/room";
import { takeSeat, type ClassSeat } from "./class-seat";

/** A seat that is ready to be taken, with the packs of its room. */
export type ReadySeat = OpenedSeat & { packs: Pack[] };

/** Fetches what a seat needs, or gives the reason that the server has no such seat. It rejects if it is worth another try. */
export async function prepare(known: KeptSeat): Promise<ReadySeat | Refusal> {
  const { token } = known;
  const [reply, opened] = await Promise.all([
    ask(BOARD_ROUTES.seatPacks, { token }),
    openSeat(known),
    loadBundle("game", "cast"),
  ]);
  if (!reply.ok && !isPassing(reply.refusal)) return reply.refusal;
  const packs = reply.ok ? reply.packs : await keptPacks(token);
  if (!packs) throw new Error("The room's packs could not be fetched.");
  if (reply.ok) await keepPacks(token, packs);
  return { ...opened, packs };
}

/** Takes a seat. `exit` gives the device its own packs back, which were never changed in storage. */
export function enter(ready: ReadySeat): { classSeat: ClassSeat; exit(): void } {
  const giveBack = lendMods(ready.packs);
  const classSeat = takeSeat(pageServer, ready);
  return { classSeat, exit: () => (classSeat.close(), giveBack()) };
}
