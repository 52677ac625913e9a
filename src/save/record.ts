import { batch, signal, type ReadonlySignal } from "@preact/signals";
import { seal, unseal, type Fields, type Format, type SaveFault } from "./format";

const HOLD_MS = 400;

/** Where records are stored. */
export interface Device {
  /** The value under a key, or null if there is none. It rejects if that cannot be told. */
  read(key: string): Promise<unknown>;
  /** Reads and writes in one step that no other tab can come between. Null removes the value, and undefined leaves it. */
  update(key: string, next: (stored: unknown) => Fields | null | undefined): Promise<void>;
  /** Waits for work, but not for long. The work goes on. */
  waitFor(work: Promise<void>): Promise<void>;
}

/** What a record is made from. */
export interface RecordOptions<Value> {
  format: Format<NonNullable<Value>>;
  /** The value while nothing is stored. A change back to it removes the record. */
  empty: Value;
  /** Whether to go on saving in the next place when a stored value cannot be read. */
  movesOn?: boolean;
  /** Told each time that storage has answered, or failed to. */
  onSettled?(outcome: { hasFailed: boolean; hasWritten: boolean; hasUnsaved: boolean }): void;
}

/** A stored value that several tabs may change. Nothing here rejects: what cannot be stored lives on in memory. */
export interface SavedRecord<Value> {
  /** What was last read, with this tab's changes since. */
  value: ReadonlySignal<Value>;
  /** What is wrong with a stored value that is being left as it is. */
  fault: ReadonlySignal<SaveFault | null>;
  /** Whether a change is still on its way to storage. */
  isWriting: ReadonlySignal<boolean>;
  /** Takes in what is stored, and writes whatever is waiting. */
  load(): Promise<Value>;
  /**
   * Shows a change at once, then makes it again on what is stored at the moment of writing, which is how tabs merge.
   * So `edit` must have no side effects, and must change only what the user changed in the value that it is given.
   */
  change(edit: (value: Value) => Value): Promise<void>;
  /** Holds writing back for a moment, so that a run of key presses costs one write. */
  hold(): void;
  /** Removes the record, even one that cannot be read. */
  erase(): Promise<void>;
}

/** Makes a record. The page gets its records from `openRecord`, which makes each only once. */
export function createRecord<Value extends object | null>(
  device: Device,
  keyAt: (place: number) => string,
  { format, empty, movesOn, onSettled }: RecordOptions<Value>,
): SavedRecord<Value> {
  const value = signal(empty);
  const fault = signal<SaveFault | null>(null);
  const isWriting = signal(false);
  const pending: ((value: Value) => Value)[] = [];
  const erasure = () => empty;
  /** What was last read or written, so that an unchanged record is neither checked again nor shown as new. */
  let known = { json: "null", value: empty };
  let queue = Promise.resolve();
  let holding: ReturnType<typeof setTimeout> | undefined;

  const edited = (edits: typeof pending, from: Value) => edits.reduce((before, edit) => edit(before), from);

  /** Brings one key and this tab into step, unless what is under the key cannot be read. */
  async function exchange(at: string): Promise<SaveFault | "read" | "written"> {
    const edits = [...pending];
    const shown = value.peek();
    let outcome = "read" as SaveFault | "read" | "written";
    let [found, next] = [known, known];
    function merge(stored: unknown): Fields | null | undefined {
      const json = JSON.stringify(stored);
      const isErased = edits.includes(erasure);
      const read = stored === null || isErased ? empty : json === known.json ? known.value : unseal(format, stored);
      if (typeof read === "string") return void (outcome = read);
      next = found = { json, value: read };
      const merged = read === known.value ? shown : edited(edits, read);
      if (merged === read && !isErased) return undefined;
      const sealed = merged === empty || merged === null ? null : seal(format, merged);
      next = { json: JSON.stringify(sealed), value: merged };
      outcome = "written";
      return sealed;
    }
    await (edits.length > 0 ? device.update(at, merge) : device.read(at).then(merge));
    if (outcome !== "read" && outcome !== "written") return outcome;
    pending.splice(0, edits.length);
    const isNews = found.value !== known.value;
    known = next;
    if (isNews) value.value = edited(pending, known.value);
    return outcome;
  }

  async function catchUp(): Promise<void> {
    const count = pending.length;
    let passed: SaveFault | null = null;
    let outcome;
    for (let place = 1; place === 1 || (movesOn && outcome === passed); place++) {
      outcome = await exchange(keyAt(place)).catch(() => "failed" as const);
      if (outcome === "damaged" || outcome === "newer") passed = outcome;
    }
    const [hasFailed, hasWritten] = [outcome === "failed", outcome === "written"];
    const isStuck = hasFailed || outcome === passed;
    batch(() => {
      if (!hasFailed) fault.value = passed;
      isWriting.value = pending.length > (isStuck ? count : 0);
      onSettled?.({ hasFailed, hasWritten, hasUnsaved: isStuck && pending.length > 0 });
    });
  }

  async function load(): Promise<Value> {
    clearTimeout(holding);
    holding = undefined;
    await device.waitFor((queue = queue.then(catchUp)));
    return value.peek();
  }

  function change(edit: (value: Value) => Value): Promise<void> {
    const next = edit(value.peek());
    pending.push(edit);
    isWriting.value = true;
    value.value = next;
    return device.waitFor((queue = queue.then(() => (pending.length > 0 && !holding ? catchUp() : undefined))));
  }

  function hold(): void {
    clearTimeout(holding);
    holding = setTimeout(load, HOLD_MS);
  }

  return { value, fault, isWriting, load, change, hold, erase: () => change(erasure) };
}
