import { openRecord } from "../../../platform";
import { NEW_RECORD, POND_FORMAT, type PondRecord } from "../rules/record";

const saved = openRecord("hippos", { format: POND_FORMAT, empty: NEW_RECORD, movesOn: true });

/** What this device remembers of the pond. Change it with {@link keep}. */
export const record = saved.value;

/** Reads the saved record. */
export const loadRecord = saved.load;

/** Changes some fields of the record at once, and saves them. */
export function keep(change: Partial<PondRecord>): void {
  void saved.change((before) => ({ ...before, ...change }));
}
