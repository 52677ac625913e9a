import type { Imported } from "./cards";
import type { FoundRow } from "./draft";
import type { ColumnLayout } from "./layout";
import { because, RefusedFile } from "./reason";
import {
  findHeader,
  isFilled,
  isTabular,
  labelsAgainst,
  readByLabels,
  readByLayout,
  sampleOf,
  type Table,
} from "./table";

/** All that was found in a file, and the top of the sheet whose columns a teacher may name. */
export interface FileContents extends Partial<Pick<Imported, "notes" | "sample" | "spellings">> {
  found: FoundRow[];
}

/** Reads every sheet of a file. A `layout` is for those whose labels are not enough, or for all if there is no such sheet. */
export function readSheets(all: readonly { name: string; table: Table }[], layout?: ColumnLayout): FileContents {
  const sheets = all
    .filter(({ table }) => table.some(isFilled))
    .map((sheet) => ({ ...sheet, byLabels: readByLabels(sheet.table) }));
  if (sheets.length === 0) return { found: [] };
  const tables = sheets.filter(({ table }) => table.some(isTabular));
  if (tables.length === 0) throw new RefusedFile(because("unknown-format"));

  const unclear = tables.filter(({ byLabels }) => !Array.isArray(byLabels));
  const named = unclear.length > 0 ? unclear : tables;
  const readings = sheets.map((sheet) =>
    layout && named.includes(sheet) ? readByLayout(sheet.table, layout) : sheet.byLabels,
  );
  // Our own template holds more than roles can name.
  const sample = findHeader(named[0].table)?.header.style === "template" ? {} : { sample: sampleOf(named[0].table) };
  const doubt = readings[sheets.indexOf(named[0])];
  if (!Array.isArray(doubt) && !readings.some(Array.isArray)) return { found: [{ row: 0, reason: doubt }], ...sample };

  const found = readings.flatMap((reading, index) => {
    const entries = Array.isArray(reading) ? reading : [{ row: 1, reason: reading }];
    return sheets.length > 1 ? entries.map((entry) => ({ ...entry, sheet: sheets[index].name })) : entries;
  });
  const notes = named.flatMap(({ name, table }) =>
    (layout ? labelsAgainst(table, layout) : []).map((note) => ({
      ...note,
      ...(sheets.length > 1 && { sheet: name }),
    })),
  );
  return { found, notes, ...sample };
}
