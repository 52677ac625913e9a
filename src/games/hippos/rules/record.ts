import * as v from "valibot";
import type { Format } from "../../../save/format";
import { EDGES } from "./edges";
import { DEFAULT_POND, SettingsSchema } from "./settings";
import { SnapshotSchema } from "./snapshot-schema";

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

/** How the record is stored. A damaged field spoils no other. */
export const POND_FORMAT: Format<PondRecord> = { read: (stored) => v.parse(RecordSchema, stored) };
