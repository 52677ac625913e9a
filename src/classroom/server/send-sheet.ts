import type { FastifyReply } from "fastify";
import type { SheetFormat } from "../protocol/sheet-formats";
import { xlsxOf, type Sheet } from "../../files/spreadsheet";
import { csvOf } from "./csv";

/** Makes a reply the download of a table, and gives its body. `name` holds only letters, digits and hyphens. */
export async function sendSheet(reply: FastifyReply, name: string, format: SheetFormat, sheet: Sheet): Promise<Buffer> {
  const file = format === "xlsx" ? await xlsxOf(sheet) : new Blob([csvOf(sheet)], { type: "text/csv; charset=utf-8" });
  reply.type(file.type).header("content-disposition", `attachment; filename="${name}.${format}"`);
  return Buffer.from(await file.arrayBuffer());
}
