import { withinReach } from "./edges";
import type { HippoFrame } from "./frame";
import { slide } from "./movement";

/** The server takes 30 asks a second from a seat. */
const SEND_EVERY_MS = 60;
/** An aim that the server's hippo does not show after this long was lost, as in an outage or a takeover. */
const RESEND_AFTER_MS = 700;

/** A child's own hippo, which moves at once and does not wait for the server to agree. */
export interface Prediction {
  steer(aim: number): void;
  /** Where to show the hippo, given the server's. One that cannot move now goes back to where the server has it. */
  advance(told: HippoFrame, isHeld: boolean, elapsedMs: number): number;
}

/** Makes a prediction, which passes each new aim to `send`. */
export function createPrediction(send: (aim: number) => void): Prediction {
  let at: number | undefined;
  let aim: number | undefined;
  let sent: number | undefined;
  let sinceSentMs = Infinity;
  return {
    steer: (wanted) => void (aim = Math.round(withinReach(wanted))),
    advance(told, isHeld, elapsedMs) {
      sinceSentMs += elapsedMs;
      if (
        aim !== undefined &&
        (aim !== sent ? sinceSentMs >= SEND_EVERY_MS : aim !== told.aim && sinceSentMs >= RESEND_AFTER_MS)
      ) {
        send((sent = aim));
        sinceSentMs = 0;
      }
      const isStuck = isHeld || told.trouble === "freeze";
      at ??= told.at;
      return (at = isStuck ? slide(at, told.at, null, elapsedMs) : slide(at, aim ?? told.aim, told.trouble, elapsedMs));
    },
  };
}
