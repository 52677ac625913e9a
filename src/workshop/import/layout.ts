// A sheet's columns as a teacher names them, where its labels do not.
import { excerpt, tidy } from "./draft";
import type { Header } from "./header";
import { labelledColumns } from "./labels";
import { because, type Reason } from "./reason";

/** What a column can be said to hold. `right` is an answer that is the right one, and `answers` is several in one cell. */
export const ROLES = ["question", "answer", "right", "answers", "key", "why", "skip"] as const;
/** One of {@link ROLES}. */
export type Role = (typeof ROLES)[number];

/** Each column's role, in order, and whether the first row is labels. */
export interface ColumnLayout {
  roles: readonly Role[];
  hasLabels: boolean;
}

/** What keeps some roles from making cards. */
export function faultOfRoles(roles: readonly Role[]): Reason | undefined {
  const count = (...wanted: Role[]) => roles.filter((role) => wanted.includes(role)).length;
  if (count("question") !== 1) return because("one-question");
  if (count("key", "right") !== 1) return because("one-key");
  return count("answers") > 1 || count("why") > 1 ? because("one-each") : undefined;
}

/** The header that some roles stand for. Cells past both them and the sheet's `width` belong to no column. */
export function headerFor(roles: readonly Role[], width: number): Header {
  let answers = 0;
  const columns = roles.flatMap((role, index) => {
    if (role === "skip") return [];
    const number = role === "answer" || role === "right" ? ++answers : 0;
    const named = role === "question" ? "text" : role === "why" ? "explanation" : role;
    return { index, role: named, number, language: "", label: role };
  });
  return { columns, style: "either", width: Math.max(width, roles.length) };
}

/** The roles that a row's labels state, as a start for the teacher. The other columns are left out. */
export function rolesIn(labels: readonly string[], width: number): Role[] {
  const columns = labelledColumns(labels).filter(({ language }) => language === "");
  const hasWrong = columns.some(({ role }) => role === "wrong");
  const byLabel: Partial<Record<string, Role>> = {
    text: "question",
    answer: "answer",
    wrong: "answer",
    key: hasWrong ? "right" : "key",
    explanation: "why",
  };
  const roleAt = (place: number) => byLabel[columns.find(({ index }) => index === place)?.role ?? ""];
  return Array.from({ length: width }, (_, place) => roleAt(place) ?? "skip");
}

/** By what a label says, the roles that agree with it. */
const AGREEING: Partial<Record<string, Role[]>> = {
  text: ["question"],
  answer: ["answer", "right", "answers", "skip"],
  wrong: ["answer", "answers", "skip"],
  key: ["key", "right"],
  explanation: ["why", "skip"],
};

/** A note for each label that its column's role contradicts. Labels that several columns share say nothing. */
export function contradictedLabels(labels: readonly string[], roles: readonly Role[]): Reason[] {
  const columns = labelledColumns(labels).filter(({ language }) => language === "");
  return columns
    .filter(({ index, role }) => AGREEING[role]?.includes(roles[index] ?? "skip") === false)
    .filter(({ role, number }) => columns.filter((other) => other.role === role && other.number === number).length < 2)
    .map(({ index }) => because("other-label", { column: index + 1, value: excerpt(tidy(labels[index])) }));
}
