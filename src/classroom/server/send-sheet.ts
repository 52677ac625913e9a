import type { FastifyReply } from "fastify";
import Papa from "papaparse";
import type { SheetFormat } from "../protocol/sheet-formats";
import { xlsxOf, type Sheet } from "../../files/spreadsheet";

/** A sheet as a spreadsheet opens it: marked as UTF-8, and with no text that it could take for a formula or a date. */
export function csvOf(sheet: Sheet): string {
  // Papa's own pattern misses a cell with a line break in it, and an answer such as 7-10.
  return `\uFEFF${Papa.unparse(sheet, { escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\d\d?[-/]\d\d?$/ })}\r\n`;
}

/** Makes a reply the download of a table, and gives its body. `name` holds only letters, digits and hyphens. */
export async function sendSheet(reply: FastifyReply, name: string, format: SheetFormat, sheet: Sheet): Promise<Buffer> {
  const file = format === "xlsx" ? await xlsxOf(sheet) : new Blob([csvOf(sheet)], { type: "text/csv; charset=utf-8" });
  reply.type(file.type).header("content-disposition", `attachment; filename="${name}.${format}"`);
  return Buffer.from(await file.arrayBuffer());
}
