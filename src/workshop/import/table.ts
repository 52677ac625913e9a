import type { FoundRow } from "./draft";
import { doubtAbout, headerOf, type Header } from "./header";
import { labelledColumns } from "./labels";
import { contradictedLabels, faultOfRoles, headerFor, rolesIn, type ColumnLayout, type Role } from "./layout";
import { because, type Reason, type Remark } from "./reason";
import { readRow } from "./row";

/** A sheet's cells as text, row by row. */
export type Table = readonly (readonly string[])[];

/** The top of a sheet, for a teacher to name its columns by, and what its labels already say of them. */
export interface Sample {
  rows: Table;
  layout: ColumnLayout;
}

/** A header must stand within this many rows that are not empty. */
const HEADER_ROWS = 20;
const SAMPLE = { rows: 4, columns: 40 };

const hasWords = (cell: string): boolean => cell.trim() !== "";

/** Whether a row holds anything. */
export const isFilled = (row: readonly string[]): boolean => row.some(hasWords);

/** Whether a row has several cells in use, as a title or a line of prose has not. */
export const isTabular = (row: readonly string[]): boolean => row.filter(hasWords).length > 1;

/** The first rows of a table that are not empty. */
export const topOf = (table: Table): Table => table.filter(isFilled).slice(0, HEADER_ROWS);

/** The first header near the top of a table, and the index of its row. */
export function findHeader(table: Table): { header: Header; index: number } | undefined {
  for (const row of topOf(table)) {
    const header = headerOf(row);
    if (header) return { header, index: table.indexOf(row) };
  }
}

const namesQuestion = (row: readonly string[]): boolean =>
  labelledColumns(row).some(({ role, label }) => role === "text" && /^\w+( text)?$/.test(label));

/** The index of the row where a table starts, under any title. */
function startOf(table: Table): number {
  const top = topOf(table);
  const rows = top.filter(isTabular);
  return findHeader(table)?.index ?? table.indexOf(rows.find(namesQuestion) ?? top.find(namesQuestion) ?? rows[0]);
}

/** The top of a table, from where it starts. */
export function sampleOf(table: Table): Sample {
  const top = topOf(table.slice(Math.max(0, startOf(table))));
  const used = Math.max(...top.map((row) => row.map(hasWords).lastIndexOf(true) + 1));
  const width = Math.min(used, SAMPLE.columns);
  const found = rolesIn(top[0], width);
  // One lone letter is a first question's key, and no label.
  const hasLabels = found.flatMap((role, index) => (role === "skip" ? [] : top[0][index].trim())).join().length > 1;
  const roles = hasLabels ? found : found.map((): Role => "skip");
  return {
    rows: top.slice(0, SAMPLE.rows).map((row) => roles.map((_, index) => row[index] ?? "")),
    layout: { roles, hasLabels },
  };
}

/** Reads the rows under the one at `start`, which holds the labels. With none, `start` is -1. */
function readRows(table: Table, header: Header, start: number): FoundRow[] {
  const labels = table[start];
  const found = table.flatMap((cells, index): FoundRow[] => {
    const isHeaderAgain = labels && header.columns.every((column) => cells[column.index] === labels[column.index]);
    const reading = index > start && !isHeaderAgain && readRow(cells, header);
    if (!reading) return [];
    // A comma outside quotation marks moves every later cell along, so none of them can be trusted.
    const overflows = "draft" in reading && isFilled(cells.slice(header.width));
    return [{ row: index + 1, ...(overflows ? { reason: because("extra-cells") } : reading) }];
  });
  return header.style === "either" ? doubtNumbers(found, table, header) : found;
}

/** A key of 0 shows that a sheet may count its answers from 0, which would put every numbered key out by one. */
function doubtNumbers(found: FoundRow[], table: Table, { columns }: Header): FoundRow[] {
  const column = columns.find(({ role }) => role === "key")?.index ?? -1;
  const keyOf = ({ row }: FoundRow) => table[row - 1][column]?.trim() ?? "";
  const zero = found.find(
    (entry) => "reason" in entry && entry.reason.key === "import.bad-key" && keyOf(entry) === "0",
  );
  if (!zero) return found;
  const reason = because("zero-key", { line: zero.row });
  return found.map((entry) => (/^\d$/.test(keyOf(entry)) ? { row: entry.row, reason } : entry));
}

/** Reads a table by its labels, or says why they are not enough. */
export function readByLabels(table: Table): FoundRow[] | Reason {
  const start = findHeader(table);
  if (!start) return because("no-labels");
  const { header, index } = start;
  const doubt = doubtAbout(header);
  if (doubt) return doubt;
  const found = readRows(table, header, index);
  const isTyped = found.some((entry) => "reason" in entry && entry.reason.key === "import.typed");
  const hasOtherColumns = table[index].filter(hasWords).length > header.columns.length;
  const hasAnswers = header.columns.some(({ role }) => role === "answer" || role === "wrong");
  const gaveCards = found.some((entry) => "draft" in entry);
  return isTyped && hasOtherColumns && !hasAnswers && !gaveCards ? because("no-answer-columns") : found;
}

/** Reads a table by what a teacher has said of its columns, or says why that does not fit. */
export function readByLayout(table: Table, { roles, hasLabels }: ColumnLayout): FoundRow[] | Reason {
  const start = hasLabels ? startOf(table) : -1;
  const width = table.reduce((most, row) => Math.max(most, row.length), 0);
  const named = roles.map((role) => role !== "skip").lastIndexOf(true) + 1;
  const fault = faultOfRoles(roles) ?? (named > width ? because("few-columns", { named, width }) : undefined);
  return fault ?? readRows(table, headerFor(roles, table[start]?.length ?? 0), start);
}

/** Where a table's own labels say something else than a layout does. The layout holds, since a label can be wrong. */
export function labelsAgainst(table: Table, { roles, hasLabels }: ColumnLayout): Remark[] {
  const start = findHeader(table);
  if (!hasLabels) return start ? [{ row: start.index + 1, reason: because("labels-row") }] : [];
  const index = startOf(table);
  return contradictedLabels(table[index], roles).map((reason) => ({ row: index + 1, reason }));
}
