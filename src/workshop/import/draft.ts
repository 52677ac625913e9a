import type { Card } from "../../../content/schema/card";
import type { RowAddress, Reason } from "./reason";

/** A card as a file gives it, before it is checked. */
export type CardDraft = Pick<Card, "text" | "answers"> &
  Partial<Record<Exclude<keyof Card, "text" | "answers">, unknown>>;

/** What a reader makes of one question: a draft, perhaps without the picture that it had, or the reason for none. */
export type RowResult = { draft: CardDraft; hadPicture?: boolean } | { reason: Reason };

/** A {@link RowResult} and where it stands in the file. */
export type FoundRow = RowAddress & RowResult;

/** Text on one line, with its stray spaces gone. No-break spaces between words stay, as French needs them. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufeff]|[^\P{Cc}\s]/gu, "")
    .replace(/[ \t\r\n]+/g, " ")
    .trim()
    .normalize();
}

/** The start of a value, short enough to quote in a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** The lines of a text, whichever system ended them. */
export function linesOf(text: string): string[] {
  return text.split(/\r\r?\n|[\r\n]/);
}
