/** The forms in which a table can be downloaded, the usual one first. */
export const SHEET_FORMATS = ["xlsx", "csv"] as const;

/** One of {@link SHEET_FORMATS}. */
export type SheetFormat = (typeof SHEET_FORMATS)[number];
