import * as v from "valibot";
import { EDGES } from "./edges";
import { DEFAULT_POND, SettingsSchema } from "./settings";
import { SnapshotSchema } from "./snapshot-schema";

/** The version of the record that this build writes. */
export const RECORD_FORMAT = 1;

/** How much the pond can be heard. The board's speech is not part of it. */
export const LOUDNESS = ["low", "off", "full"] as const;

const RecordSchema = v.object({
  loudness: v.fallback(v.picklist(LOUDNESS), "low"),
  settings: v.fallback(SettingsSchema, DEFAULT_POND),
  /** The edges that children play on this device. */
  children: v.fallback(v.array(v.picklist(EDGES)), ["bottom"]),
  match: v.fallback(v.nullable(SnapshotSchema), null),
});

/** What a device remembers of the pond. It holds no name and no log. */
export type PondRecord = v.InferOutput<typeof RecordSchema>;

/** The record of a new device. */
export const NEW_RECORD: PondRecord = v.parse(RecordSchema, {});

/** A record from whatever was stored, or null for a later version's. A damaged field spoils no other. */
export function readRecord(stored: unknown): PondRecord | null {
  const found: { format?: unknown } = typeof stored === "object" && stored !== null ? stored : {};
  return typeof found.format === "number" && found.format > RECORD_FORMAT ? null : v.parse(RecordSchema, { ...found });
}
