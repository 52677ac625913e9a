// Writes a table as XLSX, for the server and the page alike. Unlike CSV, that opens the same in every country's Excel.
import type { CellObject } from "write-excel-file/universal";

/** A table with its header row first. */
export type Sheet = (string | number)[][];

/** A column's width, in characters. */
const WIDTH = { least: 10, most: 50 };

/** The format that keeps what is typed in a cell as text, so that `4-6` does not become a date. */
const AS_TYPED = "@";

/** A text as XLSX stores it, where `_x000D_` stands for a character that XML cannot hold. */
function stored(text: string): string {
  const code = (sign: string) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  const escaped = text.replace(/_(?=x[\da-f]{4})|[^\P{Cc}\t\n]|[\ufffd-\uffff]/giu, code);
  // write-excel-file 4.1 looks texts up in a plain object, and finds "constructor" there. It drops a final \0.
  return escaped in Object.prototype ? `${escaped}\0` : escaped;
}

function cellOf(value: string | number, isLabel: boolean): CellObject {
  if (typeof value === "number") return { type: Number, value, alignVertical: "top" };
  const text = { type: String, value: stored(value), format: AS_TYPED, wrap: true, alignVertical: "top" } as const;
  return isLabel ? { ...text, fontWeight: "bold" } : text;
}

/** A sheet as an XLSX file. Numbers are numbers, and text is text even where it looks like a formula or a date. */
export async function xlsxOf(sheet: Sheet): Promise<Blob> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const columns = sheet[0].map((_, column) => {
    const longest = sheet.reduce((most, row) => Math.max(most, `${row[column]}`.length + 2), WIDTH.least);
    return { width: Math.min(longest, WIDTH.most) };
  });
  const cells = sheet.map((row, index) => row.map((value) => cellOf(value, index === 0)));
  return writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBlob();
}
