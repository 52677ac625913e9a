import * as v from "valibot";
import type { Format } from "../../../save/format";

/** The editor's looks. */
export const THEMES = ["light", "dark"] as const;

/** One of {@link THEMES}. */
export type Theme = (typeof THEMES)[number];

const DraftSchema = v.object({ player: v.string(), problem: v.number(), code: v.string() });
const EditorSchema = v.object({ theme: v.picklist(THEMES) });

/** The code that a player is typing in one quest. */
export type TypedCode = v.InferOutput<typeof DraftSchema>;

/** The editor's settings on a device. */
export type Editor = v.InferOutput<typeof EditorSchema>;

/** How a draft is stored. */
export const DRAFT_FORMAT: Format<TypedCode> = { read: (stored) => (v.is(DraftSchema, stored) ? stored : null) };

/** How the editor's settings are stored. */
export const EDITOR_FORMAT: Format<Editor> = { read: (stored) => (v.is(EditorSchema, stored) ? stored : null) };
