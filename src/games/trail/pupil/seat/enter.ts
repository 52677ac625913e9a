import { effect } from "@preact/signals";
import type { Pack } from "../../../../../content/schema/pack";
import { loadBundle, mods } from "../../../../platform/content";
import type { KeptSeat } from "../../../../classroom/pupil/seat/format";
import { BOARD_ROUTES } from "../../protocol/room";
import { isPassing, type Refusal } from "../../../../net/refusals";
import { call } from "../../../../net/route";
import { takePlace, type Place } from "./class-seat";
import { keepPacks, keptPacks, openSeat } from "../../../../classroom/pupil/seat/store";

/** A seat that is ready to be taken, with the packs of its room. */
export type Ready = Awaited<ReturnType<typeof openSeat>> & { packs: Pack[] };

/** Fetches what a seat needs, or gives the reason that the server has no such seat. It rejects if it is worth another try. */
export async function prepare(known: KeptSeat): Promise<Ready | Refusal> {
  const { token } = known;
  const [reply, opened] = await Promise.all([
    call({ base: location.href }, BOARD_ROUTES.seatPacks, { token }),
    openSeat(known),
    loadBundle("game", "cast"),
  ]);
  if (!reply.ok && !isPassing(reply.refusal)) return reply.refusal;
  const packs = reply.ok ? reply.packs : await keptPacks(token);
  if (!packs) throw new Error("The room's packs could not be fetched.");
  if (reply.ok) await keepPacks(token, packs);
  return { ...opened, packs };
}

/** Makes a room's packs the only mods, until the function that it gives is called. The shelf may restack meanwhile. */
function lendMods(packs: readonly Pack[]): () => void {
  let own = mods.peek();
  const stop = effect(() => {
    if (mods.value === packs) return;
    own = mods.value;
    mods.value = packs;
  });
  return () => (stop(), void (mods.value = own));
}

/** Takes a seat. `exit` gives the device its own packs back, which were never changed in storage. */
export function enter({ seat, write, packs }: Ready): { place: Place; exit(): void } {
  const giveBack = lendMods(packs);
  const place = takePlace({ base: location.href }, seat, write);
  return {
    place,
    exit() {
      place.close();
      giveBack();
    },
  };
}
