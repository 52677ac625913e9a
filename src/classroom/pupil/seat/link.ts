import { batch, signal, type Signal } from "@preact/signals";
import { until } from "../../../platform/until";
import { connectSeat, type Seat, type SeatState } from "../../../games/trail/protocol/seat";
import type { LiveServer } from "../../protocol/live";
import { isPassing, type Refusal, type Refused } from "../../../net/refusals";

const RETRY_MS = 1000;

/** A seat's connection, as signals. */
export interface Link extends Seat {
  /** What the server last said. It stays while the network is down. */
  state: Signal<SeatState | null>;
  /** Null until the first try has come to something. */
  isOnline: Signal<boolean | null>;
  /** Why the server will not have this tab. */
  dismissal: Signal<Refusal | null>;
  /** After a refusal, waits until it is worth asking again, and tells whether it ever is. */
  mayRetry(reply: Refused): Promise<boolean>;
}

/** Connects a seat. `onState` hears of each state in the same batch as the signal's readers, and before them. */
export function openLink(
  server: LiveServer,
  token: string,
  onState: (state: SeatState, isWhole: boolean) => void,
): Link {
  const state = signal<SeatState | null>(null);
  const isOnline = signal<boolean | null>(null);
  const dismissal = signal<Refusal | null>(null);
  const isClosed = signal(false);
  const isOver = () => isClosed.value || dismissal.value !== null;
  const seat = connectSeat(server, token, {
    onState: (next, isWhole) =>
      batch(() => {
        onState(next, isWhole);
        state.value = next;
        isOnline.value = true;
      }),
    onOnline: (isOn) => (isOnline.value = isOn),
    onDismissed: (refusal) => (dismissal.value = refusal),
  });

  return {
    ...{ state, isOnline, dismissal },
    ask: seat.ask,
    close() {
      isClosed.value = true;
      seat.close();
    },
    async mayRetry({ refusal, retryAfterMs = RETRY_MS }) {
      if (!isPassing(refusal)) return false;
      if (isOnline.value) await new Promise((resolve) => setTimeout(resolve, retryAfterMs));
      await until(() => isOnline.value || isOver());
      return !isOver();
    },
  };
}
