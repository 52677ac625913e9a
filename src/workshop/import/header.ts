import { excerpt } from "./draft";
import { labelledColumns, type Column } from "./labels";
import { because, type Reason } from "./reason";

/** The label that tells our own template from the others. */
export const TEMPLATE_KEY = "Correct answer number";

/**
 * A sheet's columns. Its `style` says how the right answer is given: by `position` in our `template` and the quiz
 * sites' sheets, as `text` beside wrong ones, or in `either` way in a sheet of a teacher's own.
 */
export interface Header {
  columns: Column[];
  style: "template" | "position" | "text" | "either";
  width: number;
}

/** The header that a row is, if it is one. */
export function headerOf(cells: readonly string[]): Header | undefined {
  const columns = labelledColumns(cells);
  const first = (role: string) => columns.find((column) => column.role === role);
  const [text, key] = [first("text"), first("key")];
  if (!text || !(key ?? first("answer"))) return undefined;
  const header = { columns, width: cells.length };
  if (key?.label === TEMPLATE_KEY.toLowerCase()) return { ...header, style: "template" };
  if (!first("answer")) return { ...header, style: "text" };
  return { ...header, style: /^question (text|(. )?max)/.test(text.label) ? "position" : "either" };
}

/** What a header leaves open: which of two columns with one label is meant, or where the right answer is. */
export function doubtAbout({ columns }: Header): Reason | undefined {
  const seen = new Set<string>();
  const doubled = columns.find(
    ({ role, number, language }) => role !== "wrong" && seen.size === seen.add(`${role} ${number} ${language}`).size,
  );
  if (doubled) return because("same-columns", { value: excerpt(doubled.label) });
  return columns.some(({ role }) => role === "key") ? undefined : because("no-key-column");
}
