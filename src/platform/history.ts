import type { GameEvent } from "../../components/event";
import { HISTORY_FORMAT, NO_HISTORY, remember, type History } from "../save/history";
import { openRecord } from "./records";

const record = openRecord("history", { format: HISTORY_FORMAT, empty: NO_HISTORY, movesOn: true });

/** The cards that have been met on this device. */
export const loadHistory = (): Promise<History> => record.load();

/** Adds a person's cards and answers to the device's history. */
export async function recordHistory(events: readonly GameEvent[]): Promise<void> {
  if (!events.some(({ type }) => type === "card-drawn" || type === "answered")) return;
  await record.change((before) => remember(before, events));
}
