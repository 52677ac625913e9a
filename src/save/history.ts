import type { GameEvent } from "../../components/event";
import type { Format } from "./format";

/** The cards that the people at a device have met, and those that they last answered wrongly. */
export interface History {
  seen: string[];
  missed: string[];
}

/** The history of a new device. */
export const NO_HISTORY: History = { seen: [], missed: [] };

const isIds = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((id) => typeof id === "string");

/** How the history is stored. */
export const HISTORY_FORMAT: Format<History> = {
  read: ({ seen, missed }) => (isIds(seen) && isIds(missed) ? { seen, missed } : null),
};

/** A history after some events. A miss is only mended by a right answer outside the shelter, where options fall away. */
export function remember(history: History, events: readonly GameEvent[]): History {
  const seen = new Set(history.seen);
  const missed = new Set(history.missed);
  for (const event of events) {
    if (event.type === "card-drawn") seen.add(event.card);
    if (event.type === "answered" && !event.correct) missed.add(event.card);
    if (event.type === "answered" && event.correct && event.occasion !== "shelter") missed.delete(event.card);
  }
  return { seen: [...seen], missed: [...missed] };
}
