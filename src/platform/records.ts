import { computed, signal } from "@preact/signals";
import { keyOf, prefixOf, type RecordName } from "../save/keys";
import { createRecord, type RecordOptions, type SavedRecord } from "../save/record";
import { device, isLate } from "./device";

/** What {@link openRecord} is given. */
export interface OpenOptions<Value> extends Omit<RecordOptions<Value>, "onSettled"> {
  /** Which one, where there are many of a kind. */
  id?: string;
  /** Whether a value is somebody's work, for which the browser is asked not to clear its storage. It is, unless told. */
  isWork?(value: Value): boolean;
}

const records = new Map<string, SavedRecord<unknown>>();
const unsaved = new Set<string>();
const isFailing = signal(false);
let hasAskedToPersist = false;

/** False while something is not reaching the device, so that the page can say that it is not saving. */
export const isSaving = computed(() => !isFailing.value && !isLate.value);

/** Safari clears a site's storage after a week without a visit, and any browser may when the disk is full. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Plain HTTP has no `navigator.storage`, and a refusal leaves things as they were.
  navigator.storage?.persist?.().catch(() => {});
}

function tellOtherTabs(name: RecordName): void {
  const channel = new BroadcastChannel(prefixOf(name));
  channel.postMessage(null);
  channel.close();
}

/** The saved record of a name and id, which is the same object each time. It holds `empty` until it is loaded. */
export function openRecord<Value extends object | null>(
  name: RecordName,
  { id, isWork = (value) => value !== null, ...options }: OpenOptions<Value>,
): SavedRecord<Value> {
  const key = keyOf(name, id);
  const record: SavedRecord<Value> =
    (records.get(key) as SavedRecord<Value> | undefined) ??
    createRecord(device, (place) => keyOf(name, id, place), {
      ...options,
      onSettled({ hasFailed, hasWritten, hasUnsaved }) {
        if (hasUnsaved) unsaved.add(key);
        else unsaved.delete(key);
        isFailing.value = hasFailed || unsaved.size > 0;
        if (hasWritten) tellOtherTabs(name);
        if (hasWritten && isWork(record.value.peek())) askToPersist();
      },
    });
  records.set(key, record as SavedRecord<unknown>);
  return record;
}

/** The ids of the records of one name, with those that have not reached storage yet. */
export async function listRecords(name: RecordName): Promise<string[]> {
  const prefix = prefixOf(name);
  const keys = [...records].flatMap(([key, { isWriting }]) => (isWriting.peek() || unsaved.has(key) ? key : []));
  await device.waitFor(
    device.keys().then(
      (stored) => void keys.push(...stored),
      () => void (isFailing.value = true),
    ),
  );
  return [...new Set(keys)].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Calls `listener` after any tab, this one too, has written a record of a name. It gives the way to stop. */
export function watchRecords(name: RecordName, listener: () => void): () => void {
  const channel = new BroadcastChannel(prefixOf(name));
  channel.onmessage = listener;
  return () => channel.close();
}
