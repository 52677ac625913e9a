import Papa from "papaparse";
import { because, IMPORT_LIMITS, RefusedFile } from "./reason";
import { UNREADABLE } from "./row";
import { findHeader, isTabular, topOf, type Table } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];

/** The delimiter is chosen by this many characters from the start. */
const SAMPLE_LENGTH = 100_000;

/**
 * Makes CSV as people type and paste it strict: one kind of line end, no spaces around a quoted cell, and quotes
 * around a cell that merely starts with a quotation. Otherwise one such cell swallows the rows after it.
 */
function mend(text: string, delimiter: string): string {
  const end = `${delimiter}\\r\\n`;
  const quoted = `("[^"]*(?:""[^"]*)*") *(?![^${end}])`;
  const pattern = new RegExp(`(?<![^${end}]) *(?:${quoted}|("[^${end}]*))|\\r\\r?\\n|\\r`, "g");
  return text.replace(pattern, (_, whole?: string, loose?: string) => {
    if (loose === undefined) return whole ?? "\n";
    return loose.split('"').length % 2 === 1 ? `"${loose.replaceAll('"', '""')}"` : UNREADABLE;
  });
}

function split(text: string, delimiter: string): Table {
  return Papa.parse<string[]>(mend(text, delimiter), { delimiter, newline: "\n" }).data;
}

/** The delimiter with the highest score over 0. */
function best(sample: string, scoreOf: (table: Table, delimiter: string) => number): string | undefined {
  const scores = DELIMITERS.map((delimiter) => scoreOf(split(sample, delimiter), delimiter));
  return Math.max(...scores) > 0 ? DELIMITERS[scores.indexOf(Math.max(...scores))] : undefined;
}

/** How much a table looks like one: most of all by rows of one length, then by that length being the `wanted` one. */
function evenness(table: Table, delimiter: string, wanted?: number): number {
  const rows = topOf(table);
  // A quotation mark at one end of a cell shows a cut through a quoted one.
  const isWhole = (cell: string) => cell !== UNREADABLE && cell.split('"').length % 2 === 1;
  const lengths = rows.filter((row) => isTabular(row) && row.every(isWhole)).map(({ length }) => length);
  if (lengths.length * 2 < rows.length) return 0;
  const scores = lengths.map((length) => {
    const even = lengths.filter((other) => other === length).length;
    // Nobody types a tab inside a cell.
    return even * 4 + Number(delimiter === "\t") * 2 + Number(length === wanted) + (1 - 1 / length);
  });
  return Math.max(0, ...scores);
}

function splitAll(text: string, delimiter: string | undefined): Table | undefined {
  if (!delimiter) return undefined;
  if (text.split(delimiter, IMPORT_LIMITS.cells + 1).length > IMPORT_LIMITS.cells) {
    throw new RefusedFile(because("too-many-cells"));
  }
  return split(text, delimiter);
}

/** The cells of CSV or of text pasted from a spreadsheet, by the delimiter that shows the fullest header, if any does. */
export function splitByLabels(text: string): Table | undefined {
  const labels = (table: Table) => findHeader(table)?.header.columns.length ?? 0;
  return splitAll(text, best(text.slice(0, SAMPLE_LENGTH), labels));
}

/** The same for a text with no known labels, by the delimiter that gives the most even rows, if any gives rows. */
export function splitByShape(text: string, columns?: number): Table | undefined {
  const shape = (table: Table, delimiter: string) => evenness(table, delimiter, columns);
  return splitAll(text, best(text.slice(0, SAMPLE_LENGTH), shape));
}
