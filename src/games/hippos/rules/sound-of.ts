import type { Edge } from "./edges";
import type { PondEvent } from "./frame";

/** The name of an event's sound on a device with some hippos of its own. Short of full sound, only their food is heard. */
export function soundOf(event: PondEvent, own: readonly Edge[], isFull: boolean): string | null {
  if (event.type === "launch") return "launch";
  if (event.outcome === "trap") return event.thing;
  return isFull || own.includes(event.edge) ? event.outcome : null;
}
