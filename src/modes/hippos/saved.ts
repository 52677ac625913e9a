import { signal } from "@preact/signals";
import { storage } from "../../platform/storage";
import { NEW_RECORD, readRecord, RECORD_FORMAT, type PondRecord } from "./rules/record";

const KEY = "hippos";

/** What this device remembers of the pond. Change it with {@link keep}. */
export const record = signal<PondRecord>(NEW_RECORD);

let writing = Promise.resolve();

/** Reads the saved record. */
export async function loadRecord(): Promise<void> {
  await writing;
  record.value = readRecord(await storage.get(KEY)) ?? record.value;
}

/** Changes the record at once, and saves the change. A later version's record is left as it is. */
export function keep(change: Partial<PondRecord>): void {
  record.value = { ...record.peek(), ...change };
  writing = writing.then(async () => {
    const stored = readRecord(await storage.get(KEY));
    if (stored) await storage.set(KEY, { format: RECORD_FORMAT, ...stored, ...change });
  });
}
