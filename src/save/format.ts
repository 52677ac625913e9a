/** Why a stored value cannot be used by this build. Such a value is kept as it is. */
export type SaveFault = "damaged" | "newer";

/** The fields of a stored value, none of them checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

/** How one kind of value is stored. Its version, which is stored as `format`, is one more than its number of steps. */
export interface Format<Value> {
  /** The first turns the fields of version 1 into those of version 2, and so on. */
  steps?: readonly ((stored: Fields) => Fields)[];
  /** The value in fields of the latest version, or null if they are damaged. */
  read(stored: Fields): Value | null;
  /** The fields to store, if they are not the value's own. */
  write?(value: Value): object;
}

/** A value as it is stored, with its version. */
export function seal<Value>({ steps = [], write }: Format<Value>, value: Value): Fields {
  return { ...(write ? write(value) : value), format: steps.length + 1 };
}

/** Reads what was stored, after taking it up to the latest version one step at a time. No version means 1. */
export function unseal<Value>({ steps = [], read }: Format<Value>, stored: unknown): Value | SaveFault {
  if (typeof stored !== "object" || stored === null || Array.isArray(stored)) return "damaged";
  const { format: version = 1, ...fields } = stored as { format?: number };
  if (!Number.isInteger(version) || version < 1) return "damaged";
  if (version > steps.length + 1) return "newer";
  try {
    return read(steps.slice(version - 1).reduce((older, step) => step(older), fields)) ?? "damaged";
  } catch {
    return "damaged";
  }
}
