import * as v from "valibot";

/** The editor's looks. */
export const THEMES = ["light", "dark"] as const;

/** One of {@link THEMES}. */
export type Theme = (typeof THEMES)[number];

const DraftSchema = v.object({ format: v.literal(1), player: v.string(), problem: v.number(), code: v.string() });
const EditorSchema = v.object({ format: v.literal(1), theme: v.picklist(THEMES) });

/** The code that a player is typing in one quest. */
export type Draft = v.InferOutput<typeof DraftSchema>;

/** A stored draft, or null if it is none that this version knows. */
export function readDraft(stored: unknown): Draft | null {
  return v.is(DraftSchema, stored) ? stored : null;
}

/** The theme in the editor's stored settings, or null if they hold none that this version knows. */
export function readTheme(stored: unknown): Theme | null {
  return v.is(EditorSchema, stored) ? stored.theme : null;
}
