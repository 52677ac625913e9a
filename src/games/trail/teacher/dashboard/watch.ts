import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Pack } from "../../../../../content/schema/pack";
import { mods } from "../../../../platform/content";
import type { Dashboard } from "../../protocol/dashboard";
import { BOARD_ROUTES } from "../../protocol/room";
import { watchRoom } from "../../protocol/watch";
import { PROJECTOR_ROUTES } from "../../../../classroom/protocol/projector";
import type { Refused, Reply } from "../../../../net/refusals";
import { account, ask, server, useReply } from "../../../../net/client";

/** However fast a class plays, the page is drawn no more often than this. */
const DRAW_EVERY_MS = 100;
/** With no news, it is still drawn this often, so that a quiet game comes to be marked. */
const TICK_MS = 15_000;

/** A room as it was last heard of. */
export interface Watched {
  dashboard?: Dashboard;
  isLost: boolean;
  dismissed?: Refused;
  /** For how long a game that last moved at a time could have been played and was not. */
  quietMs(movedAt: number): number;
}

/** Follows a room, as its teacher or by a projector's key. While the connection is lost, the last dashboard stays. */
export function useWatched(room: string, watch?: string): Watched {
  const [watched, setWatched] = useState<Watched>({ isLost: false, quietMs: () => 0 });
  useEffect(() => {
    let latest = watched;
    let rest: ReturnType<typeof setTimeout> | undefined;
    // This computer's clock may be wrong, so the server's is worked out from the newest move.
    let aheadMs = -Infinity;
    let resumedAtMs = -Infinity;
    const quietMs = (movedAt: number) => Math.min(Date.now() + aheadMs - movedAt, Date.now() - resumedAtMs);

    function draw(): void {
      const drawn = latest;
      setWatched(drawn);
      rest = setTimeout(() => (latest === drawn ? (rest = undefined) : draw()), DRAW_EVERY_MS);
    }
    function take(news: Partial<Watched>): void {
      if (latest.isLost || latest.dashboard?.room.isPaused) resumedAtMs = Date.now();
      latest = { ...latest, ...news, quietMs };
      if (rest === undefined) draw();
    }

    const ticker = setInterval(() => take({}), TICK_MS);
    const stop = watchRoom(server, watch ? { watch } : room, {
      onState(dashboard) {
        for (const { movedAt } of dashboard.games) aheadMs = Math.max(aheadMs, movedAt - Date.now());
        take({ dashboard });
      },
      onOnline: (isOnline) => take({ isLost: !isOnline }),
      onDismissed: (refusal) =>
        refusal === "signed-out" ? (account.value = null) : take({ dismissed: { ok: false, refusal } }),
    });
    return () => (stop(), clearInterval(ticker), clearTimeout(rest));
  }, [room]);
  return watched;
}

/** Makes a room's packs the page's mods while the room is on show, so that its board and its heroes are known. */
export function useRoomPacks(room: string, watch?: string): Reply | undefined {
  const reply = useReply(() =>
    watch ? ask(PROJECTOR_ROUTES.packs, { watch }) : ask(BOARD_ROUTES.roomPacks, { room }),
  );
  const [isStacked, setStacked] = useState(false);
  useEffect(() => {
    if (!reply?.ok) return;
    let own: readonly Pack[] = [];
    // The browser's own packs may still be on their way, and are set aside whenever they come.
    const release = effect(() => {
      if (mods.value !== reply.packs) [own, mods.value] = [mods.peek(), reply.packs];
    });
    setStacked(true);
    return () => (release(), void (mods.value = own));
  }, [reply]);
  return reply?.ok && !isStacked ? undefined : reply;
}
