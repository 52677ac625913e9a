// The roles that a teacher gave to a sheet's columns, for the next time that she imports it.
import * as v from "valibot";
import { openRecord } from "../../platform";
import { checksumOf } from "../../save/game";
import { ROLES, type ColumnLayout } from "./layout";
import type { Sample } from "./table";

const SHEETS_KEPT = 50;

/** Newest first. A sheet is known by checksums, so that none of its words stay on a shared computer. */
const StoredSchema = v.object({
  sheets: v.array(
    v.object({
      marks: v.array(v.number()),
      layout: v.object({ roles: v.pipe(v.array(v.picklist(ROLES)), v.readonly()), hasLabels: v.boolean() }),
    }),
  ),
});

const record = openRecord<v.InferOutput<typeof StoredSchema>>("sheetColumns", {
  movesOn: true,
  empty: { sheets: [] },
  format: { read: (stored) => (v.is(StoredSchema, stored) ? { sheets: stored.sheets } : null) },
  isWork: () => false,
});

/** A sheet's first row, and then, as that row may be the one that she mends, its file's name with its width. */
function marksOf({ rows: [first] }: Sample, fileName: string): number[] {
  return [first, ...(fileName ? [[fileName, first.length]] : [])].map(checksumOf);
}

/** What was last said of this sheet's columns on this device. */
export async function recallLayout(sample: Sample, fileName: string): Promise<ColumnLayout | undefined> {
  const { sheets } = await record.load();
  const found = marksOf(sample, fileName).flatMap((mark) => sheets.filter(({ marks }) => marks.includes(mark)));
  return found.at(0)?.layout;
}

/** Keeps a layout for a sheet. One with labels holds only under those labels. */
export function rememberLayout(sample: Sample, fileName: string, layout: ColumnLayout): Promise<void> {
  const marks = marksOf(sample, layout.hasLabels ? "" : fileName);
  return record.change(({ sheets }) => ({ sheets: [{ marks, layout }, ...sheets].slice(0, SHEETS_KEPT) }));
}
